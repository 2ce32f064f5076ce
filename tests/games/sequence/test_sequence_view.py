from catgames.core.match import HARD
from catgames.games.sequence.rules import MEOW, SPACES, card_of, space_of
from tests.ui.helpers import device, game, restart, words


def two_people(board="pybadge"):
    return device(board, start="sequence", seats="human,human")


def redraw(child):
    child.app.go(".view")
    child.settle()


def test_one_person_never_sees_the_curtain():
    with device(start="sequence", seats="human,easy,easy") as child:
        child.play()
        assert "screen curtain" not in child.sim.serial


def test_the_curtain_names_the_next_player_and_opens_only_on_a_hold():
    for board in ("pybadge", "pyportal"):
        with two_people(board) as child:
            child.tap("A", "A", "A")
            child.hold(400)
            assert child.name == "curtain" and child.view.seat == 0
            child.hold(600)
            assert child.name == ".view"


def test_a_press_from_before_the_curtain_does_not_open_it():
    with two_people() as child:
        child.open_curtain()
        child.tap("A")
        child.hold(3000)
        assert child.name == "curtain" and child.view.seat == 1


def test_pausing_a_hint_and_a_power_cut_all_return_to_the_curtain():
    with two_people() as child:
        for label in ("Play on", "Hint"):
            child.open_curtain()
            child.tap("START")
            child.choose(label)
            assert child.name == "curtain"
        child.open_curtain()
        move, view = child.decide(HARD), child.view
        assert (view.cards[view.slot], view.spaces[view.picker.index]) == (
            card_of(move),
            space_of(move),
        )
        restart(child)
        assert child.name == "curtain"


def test_the_cats_that_a_person_played_are_marked_in_the_album():
    with device(start="sequence") as child:
        cat = card_of(child.decide())
        child.move()
        child.home()
        restart(child)
        assert int.from_bytes(child.app.store.get(20), "little") == 1 << cat


def test_a_dead_card_offers_one_swap_a_turn():
    with device(start="sequence") as child:
        played = game(child)
        played.hands[0][:] = bytes((0, 1, 2, 3, MEOW))
        for space in range(SPACES):
            played.board[space] = played.layout[space] < 2
        redraw(child)
        child.steer(0)
        assert "Swap" in words(child)
        child.tap("A")
        assert played.hand(0)[0] != 0
        child.steer(1)
        child.tap("A")
        assert "One swap a turn" in words(child)
        child.steer(4)
        child.tap("A")
        assert "No chip to take" in words(child)


def test_every_move_since_the_players_turn_is_marked():
    with device(start="sequence", seats="human,easy,easy,easy,easy,easy") as child:
        child.move()
        assert len(child.view.table.marks.shown) == 5


def test_a_forgotten_card_is_claimed_from_the_curtain():
    with device(seats="human,human") as child:
        child.set_up("Sequence Cats", Loss_of_card=1)
        child.start()
        child.move()
        child.tap("A")
        assert "Mochi forgot a card" in words(child) and len(game(child).hand(0)) == 4
        child.tap("SELECT", "A")
        assert child.name == "curtain" and len(game(child).hand(0)) == 5


def test_a_draw_is_offered_as_soon_as_the_board_is_full():
    with device(start="sequence") as child:
        played = game(child)
        played.board[:] = bytes(1 + (at % 12 // 2 + at // 12) % 2 for at in range(SPACES))
        played.board[played.layout.index(played.hand(0)[0])] = 0
        redraw(child)
        child.steer(0)
        child.tap("A", "A")
        child.choose("It's a draw")
        assert "over sequence winners= " in child.sim.serial
