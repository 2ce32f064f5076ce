"""What the board shows at a glance, what the table is told, and where a tap goes."""

import pytest

from catgames.games.sequence.rules import SPACES
from tests.games.sequence.sequence_table import at
from tests.ui.helpers import device, game, words


def redraw(child):
    child.app.go(".view")
    child.settle()


def test_every_space_of_the_hand_is_marked_and_the_chosen_cat_is_enlarged():
    with device(start="sequence") as child:
        played = game(child)
        played.hands[0][:] = bytes((0, 1, 2, 3, 4))
        played.board[played.layout.index(4)] = 2
        redraw(child)
        table = child.view.table
        assert sorted(table.reached) == [
            space for space in range(SPACES) if played.layout[space] < 5 and not played.board[space]
        ]
        child.tap("RIGHT")
        assert [(it.x + 2, it.y + 2) for it in table.lit] == [
            table.place(x)[:2] for x in played.spaces(1)
        ]
        large = child.app.scene.sheet("sequence/large").read(1)
        assert table.large.bitmap.frozen() == large.frozen() and large.width == 2 * table.w


@pytest.mark.parametrize(
    ("spaces", "marked"),
    [
        ([at(0, 8), at(0, 9), at(0, 10), at(0, 11)], True),
        ([at(3, 2), at(4, 2), at(5, 2), at(6, 2)], True),
        ([at(1, 3), at(2, 2), at(3, 1), at(4, 0)], True),
        ([at(3, 8), at(4, 9), at(5, 10), at(6, 11)], True),
        ([at(0, 10), at(0, 11), at(1, 0), at(1, 1)], False),
        ([at(1, 2), at(2, 1), at(3, 0), at(3, 11)], False),
        ([at(2, 2), at(2, 3), at(2, 4)], False),
    ],
)
def test_four_in_a_row_is_marked(spaces, marked):
    with device(start="sequence") as child:
        for space in spaces:
            game(child).board[space] = 2
        redraw(child)
        table = child.view.table
        assert sorted(table.marks.shown) == sorted(table.spot(8, x) for x in spaces if marked)


def deal_a_dead_card(played):
    """Card 0, the first of the first seat's hand."""
    played.hands[0][:] = bytes((0, 1, 2, 3, 4))
    for space in played.spaces(0):
        played.board[space] = 2


def test_a_persons_dead_card_is_announced_to_the_next():
    with device(start="sequence", seats="human,human") as child:
        deal_a_dead_card(game(child))
        child.play(2)
        assert child.name == "curtain" and "Mochi had a dead card" in words(child)
        child.play(2)
        assert "dead card" not in words(child)


def test_swapping_ones_own_dead_card_has_no_pause_that_would_take_the_next_press():
    with device(start="sequence", pace="slow") as child:
        deal_a_dead_card(game(child))
        redraw(child)
        child.steer(0)
        child.sim.tap("A")
        assert 0 not in game(child).hand(0) and not child.view.task


def forget(child):
    child.move()
    child.pick(1)


def loss_of_card(child):
    child.set_up("Sequence Cats", Loss_of_card=1)
    child.start()


@pytest.mark.parametrize(("first", "sizes"), [("Take it", [5, 5]), ("No", [4, 5])])
def test_each_forgetful_player_can_claim(first, sizes):
    with device(seats="human,human,human") as child:
        loss_of_card(child)
        forget(child)
        forget(child)
        assert "2 cats forgot a card!" in words(child)
        child.tap("SELECT")
        assert "Mochi," in words(child)
        child.choose(first)
        if child.name == "curtain":
            child.tap("SELECT")
        assert "Tigs," in words(child)
        child.choose("Take it")
        assert [len(game(child).hand(seat)) for seat in range(2)] == sizes


@pytest.mark.parametrize(("answer", "size"), [("Take it", 5), ("No", 4)])
def test_someone_who_plays_alone_is_told_and_can_claim_before_the_computer_draws(answer, size):
    with device(seats="human,easy") as child:
        loss_of_card(child)
        forget(child)
        assert "you forgot" in words(child) and game(child).drawing()
        child.choose(answer)
        assert game(child).turn() == 0 and len(game(child).hand(0)) == size


def test_a_tap_on_a_cat_that_the_hand_lacks_places_nothing():
    with device("pyportal", start="sequence") as child:
        played = game(child)
        played.hands[0][:] = bytes((0, 1, 2, 3, 4))
        redraw(child)
        for space in range(0, SPACES, 3):
            if played.layout[space] > 4:
                child.touch_place(child.view.table.place(space))
                child.touch_place(child.view.table.place(space))
        assert played.moves == 0


def test_a_tap_on_another_cards_cat_picks_that_card():
    with device("pyportal", start="sequence") as child:
        played = game(child)
        played.hands[0][:] = bytes((0, 1, 2, 3, 4))
        redraw(child)
        space = played.layout.index(3)
        child.touch_place(child.view.table.place(space))
        assert (child.view.slot, played.moves) == (3, 0)
        child.touch_place(child.view.table.place(space))
        assert played.board[space] == 1


def test_two_forgetful_people_are_both_asked_before_a_computer_draws():
    with device(seats="human,human,easy") as child:
        loss_of_card(child)
        forget(child)
        forget(child)
        child.choose("Take it", "Take it")
        assert [len(game(child).hand(seat)) for seat in range(3)] == [5, 5, 5]
