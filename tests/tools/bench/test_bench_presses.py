"""How the benchmark reads a report, on made-up ones whose answers are known."""

import pytest

from catgames_desktop.errors import UserError
from catgames_desktop.lab.bench.presses import answers
from catgames_desktop.lab.bench.walk import CURSOR, OTHER, SAVE_FIRST, SKIP, Step

WHOLE = 160 * 128
PAW = 81
BOOKMARK = 256
NEW_SCREEN = Step("A", OTHER, "home > setup", pictures=2, log=("screen setup",))
MOVE = Step("LEFT", CURSOR, "home > home", pictures=1)


def timed(step, paints, erases=(), console=()):
    """The answers to one press at 1000 ms, which comes 500 ms after a picture."""
    report = {
        "size": "160x128",
        "emulatedMs": 9000,
        "presses": [{"atMs": 1000}],
        "paints": [[380, 500, WHOLE], *paints],
        "nvmErasesAtMs": erases,
        "console": console,
    }
    return answers([step], report)


def test_a_busy_mark_is_only_the_beginning_of_an_answer():
    (press,) = timed(NEW_SCREEN, [[1010, 1012, PAW], [1600, 1720, WHOLE]])
    assert (press.first, press.last, press.quiet) == (10, 720, 500)


def test_a_screen_that_gets_no_further_than_its_busy_mark_stops_the_benchmark():
    with pytest.raises(UserError, match="out of step"):
        timed(NEW_SCREEN, [[1010, 1012, PAW]])


def test_a_lost_press_stops_the_benchmark():
    with pytest.raises(UserError, match="drew nothing"):
        timed(MOVE, [])


def test_a_press_that_draws_nothing_in_the_simulator_has_no_time():
    assert timed(Step("UP", CURSOR, "home > home"), []) == []


def test_the_computers_turns_are_no_part_of_a_persons_answer():
    step = Step("A", OTHER, ".view > .view", pictures=3, log=("thinking seat=1",))
    paints = [[1010, 1050, 900], [1500, 1540, 900]]
    (press,) = timed(step, paints, console=[[1060, "catgames: thinking seat=1"]])
    assert press.last == 50


def test_the_late_log_line_of_an_earlier_screen_does_not_end_an_answer():
    step = Step("A", OTHER, ".view > .view", pictures=3, log=("thinking seat=1",))
    console = [[1005, "catgames: screen play"], [1060, "catgames: thinking seat=1"]]
    (press,) = timed(step, [[1010, 1050, 900], [1500, 1540, 900]], console=console)
    assert (press.first, press.last) == (10, 50)


def test_a_write_that_comes_first_is_part_of_the_answer():
    step = Step("START", SAVE_FIRST, ".view > pause", pictures=2, log=("screen pause",))
    (press,) = timed(step, [[1008, 1010, BOOKMARK], [1170, 1290, WHOLE]], erases=[1012])
    assert (press.first, press.last, press.during_save) == (8, 290, False)


def test_the_mark_of_a_later_write_is_not():
    paints = [[1010, 1020, 600], [1040, 1042, BOOKMARK], [1100, 1102, BOOKMARK]]
    (press,) = timed(MOVE, paints, erases=[1044])
    assert press.last == 20


def test_a_writes_mark_does_not_pass_for_the_answer_to_a_press_during_it():
    (press,) = timed(MOVE, [[1002, 1004, BOOKMARK], [1065, 1075, 600]], erases=[1005])
    assert (press.first, press.last, press.during_save) == (65, 75, True)


def test_a_press_during_a_computers_picture_waits_for_its_end():
    (press,) = timed(Step("B", SKIP, ".view > .view"), [[990, 1030, 900], [1040, 1042, PAW]])
    assert (press.first, press.quiet) == (40, -30)
