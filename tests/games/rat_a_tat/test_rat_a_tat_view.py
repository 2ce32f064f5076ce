import pytest

from catgames.games.rat_a_tat.rules import CLOSING, HIDDEN, HOLDING, PEEK, SCORED, TIME_UP
from tests.ui.helpers import device, game, matched, over, restart, words


def own(child):
    return [card.frame for card in child.view.table.own]


def hold_look(child):
    """Put a finger on the large card, or hold B."""
    x, y, width, height = child.view.table.large.place
    child.sim.finger(x + width // 4, y + height // 2) if child.by_touch else child.sim.press("B")


def let_go(child):
    child.sim.lift() if child.by_touch else child.sim.release("B")
    child.sim.wait(100)


def test_one_person_sees_the_outer_cards_once():
    with device(start="rat-a-tat") as child:
        row = game(child).row(0)
        assert own(child) == [row[0], HIDDEN, HIDDEN, row[3]]
        child.tap("A")
        assert own(child) == [HIDDEN] * 4


@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
def test_with_two_people_a_secret_shows_only_while_held_and_never_on_a_tap(board):
    with device(board, start="rat-a-tat", seats="human,human") as child:
        child.tap("A")
        row = game(child).row(0)
        hold_look(child)
        child.sim.wait(200)
        assert own(child) == [HIDDEN] * 4
        child.sim.wait(200)
        assert own(child) == [row[0], HIDDEN, HIDDEN, row[3]]
        let_go(child)
        assert own(child) == [HIDDEN] * 4

        played = game(child)
        while not (played.phase() == HOLDING and played.held() < PEEK and not played.taken()):
            child.move()
        large = child.view.table.large
        assert large.shown[1] == ""
        hold_look(child)
        child.sim.wait(400)
        assert large.shown[1] == str(played.held())
        let_go(child)
        assert large.shown[1] == ""


def test_tapping_a_does_not_skip_the_opening_look():
    with device(start="rat-a-tat", seats="human,human") as child:
        child.tap("A", "A", "A", "A")
        assert game(child).moves == 0


@pytest.mark.parametrize(("seats", "offered"), [("human,easy", True), ("human,human", False)])
def test_hints_start_off_with_two_people(seats, offered):
    with device(start="rat-a-tat", seats=seats) as child:
        child.play(3)
        child.tap("START")
        assert ("Hint" in child.labels()) == offered


def test_knocking_is_never_the_default_and_asks_first():
    with device(start="rat-a-tat") as child:
        while game(child).phase() != CLOSING:
            child.move()
        assert "Done" in child.app.strip.hints
        child.tap("DOWN", "A", "A")
        assert game(child).knocker() == -1 and game(child).phase() == CLOSING


def test_a_lone_person_is_stopped_by_a_swap_that_touched_their_row():
    with device(start="rat-a-tat", seats="human,random,random,random", deal=3) as child:
        while not (game(child).touched(0) and game(child).phase() != SCORED):
            child.move()
        assert child.name == ".since" and "you were swapped" in words(child)


def test_only_time_in_play_counts_and_it_survives_a_save():
    with device() as child:
        child.set_up("Rat-a-Tat Cat", Game_ends_by=1)
        child.start()
        child.sim.wait(50_000)
        child.tap("START")
        child.sim.wait(20_000)
        restart(child)
        child.choose("Rat-a-Tat Cat", "Continue")
        assert 49 <= game(child).seconds() <= 52
        game(child).spend(600)
        child.move()
        assert not game(child).allows(TIME_UP)
        played = game(child)
        child.play()
        assert played.round() == 1


def test_any_limit_can_be_typed_in():
    with device() as child:
        child.set_up("Rat-a-Tat Cat", Game_ends_by=2)
        child.pick(0)
        child.dial("Limit")
        for key in (0, 2, 6, 8):
            child.pick(key)
        assert "From 1 to 1000" in words(child)
        child.pick(11)
        assert "137" in words(child)


def test_computers_alone_against_the_clock_play_the_game_that_match_plays(capsys):
    with device(seats="hard,easy") as child:
        child.set_up("Rat-a-Tat Cat", Game_ends_by=1)
        child.start()
        assert over(child.sim.serial) == matched(
            "rat-a-tat", "hard,easy", 7, capsys, "--option", "end=time"
        )


def test_the_limit_steps_in_round_tens_from_anywhere():
    with device() as child:
        child.set_up("Rat-a-Tat Cat", Game_ends_by=2)
        child.pick(0)
        child.tap("DOWN", *["LEFT"] * 11, "RIGHT", "RIGHT")
        assert child.view.word(1) == "20"
