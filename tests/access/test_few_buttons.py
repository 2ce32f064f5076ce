"""Boards with two to seven buttons."""

import random

import pytest

from catgames.ui.theme import HOURGLASS, MARK_B, MARK_SELECT, MARK_START, UP_ARROW
from catgames_desktop.lab.child import Child
from catgames_desktop.lab.few_buttons import PadChild, TwoButtonChild
from catgames_desktop.simulator import Simulator
from tests.access.players import PAD, PICO, only, pad_and_a, two_buttons
from tests.ui.helpers import toml, words

OTHERS = ("RIGHT", "DOWN", "LEFT", "UP", "SELECT", "START", "B")  # the first there is steps
MARKS = {"B": MARK_B, "START": MARK_START, "SELECT": MARK_SELECT}
CHANCE = random.Random(15)
SETS = [sorted(CHANCE.sample(OTHERS, n), key=OTHERS.index) for n in [1, 2, 3, 4, 5, 6] * 2]
SETS += [[*PAD, "B"], [*PAD, "START", "SELECT"]]


@pytest.mark.parametrize("keys", SETS, ids="+".join)
def test_back_pause_and_help_are_in_reach_and_the_strip_shows_no_button_that_is_not_there(keys):
    absent = {mark for key, mark in MARKS.items() if key not in keys}

    def look():
        shown = {mark[0] for mark, text in child.app.strip.slots if text.words}
        assert shown and not shown & absent, child.name

    with Simulator(PICO, toml(**only("A", *keys))) as sim:
        child = PadChild(sim) if set(PAD) <= set(keys) else TwoButtonChild(sim, keys[0])
        child.on_rest = look
        child.set_up("Wolle")
        child.tap("SELECT")
        assert child.name == "help"
        child.tap("B")
        assert child.name == "setup"
        child.start()
        child.play(4)
        child.tap("START")
        assert child.name == "pause"
        child.choose("Home")
        assert child.name == "home"


def test_the_strip_tells_of_the_hold_that_pauses():
    with pad_and_a() as child:
        child.set_up("BIG CAT")
        child.start()
        assert f"{HOURGLASS}{UP_ARROW}Pause" in words(child)


def test_with_two_buttons_a_hold_pauses():
    with two_buttons() as child:
        child.set_up("Wolle")
        child.start()
        Child.hold(child, 1000, "B")
        assert child.name == "pause"


def test_a_board_cannot_do_without_a():
    with Simulator(PICO, toml(pin_a="none")) as sim:
        sim.wait(1000)
        assert "CATGAMES_PIN_A: this pin is needed" in sim.serial
