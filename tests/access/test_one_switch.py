"""How the cursor steps, and what a press does."""

from itertools import pairwise

import pytest

from catgames_desktop.lab.few_buttons import SwitchChild
from catgames_desktop.simulator import Simulator
from tests.access.players import PICO, one_switch, only
from tests.ui.helpers import device, toml, words


def stops(child, ms):
    """When the round came to each stop, and which that was."""
    seen = []
    for now in range(0, ms, 50):
        if not seen or seen[-1][1] != child.app.adapter.at:
            seen.append((now, child.app.adapter.at))
        child.sim.wait(50)
    return seen


@pytest.mark.parametrize(
    ("typed", "ms"), [("0.5", 500), ("2", 2000), ("1,2 s", 1200), (None, 1500)]
)
def test_the_cursor_goes_round_at_its_pace(typed, ms):
    with one_switch(switch_pace=typed) as child:
        seen = stops(child, 12 * ms)[1:]
        assert {at for _, at in seen} == set(range(len(child.app.adapter.stops)))
        gaps = [later - sooner for (sooner, _), (later, _) in pairwise(seen)]
        assert gaps == pytest.approx([ms] * len(gaps), abs=60)


@pytest.mark.parametrize("typed", ["0.4", "11", "fast", "-1", "1.5.2", ""])
def test_a_pace_that_cannot_be_is_named(typed):
    with Simulator("pybadge", toml(switch="on", switch_pace=typed)) as sim:
        sim.wait(1000)
        assert "CATGAMES_SWITCH_PACE" in sim.serial


@pytest.mark.parametrize("button", ["A", "B", "START", "SELECT", "UP", "LEFT"])
def test_any_button_chooses(button):
    with one_switch(button=button) as child:
        child.choose("Wolle")
        assert child.name == "setup"


@pytest.mark.parametrize(("board", "pin"), [("pybadge", "D2"), ("pyportal", "D3"), (PICO, "GP0")])
def test_a_wired_switch_chooses_and_needs_no_other_line(board, pin):
    with one_switch(board, "SWITCH", switch=None, pin_switch=pin) as child:
        child.choose("Wolle")
        assert child.name == "setup"


def test_a_board_with_one_button_is_played_so():
    with Simulator(PICO, toml(**only("A"))) as sim:
        child = SwitchChild(sim, "A")
        child.choose("Wolle")
        assert child.name == "setup"


def test_a_shaky_second_press_and_a_long_one_count_once():
    with one_switch() as child:
        child.sim.tap("A")
        child.sim.wait(40)
        child.sim.hold_ms = 3000
        child.sim.tap("A")
        child.settle()
        assert child.name == "setup"


def test_it_is_switched_on_and_off_in_the_settings_and_kept():
    with device() as child:
        child.choose("More", "Settings")
        child.dial("Switch pace")
        child.dial("One switch")
        SwitchChild(child.sim, "B").home()
        child.sim.wait(5000)
        nvm = bytes(child.sim.nvm)
    with Simulator("pybadge", toml(), nvm) as sim:
        child = SwitchChild(sim, "B")
        assert child.app.adapter.pace == 2000
        child.choose("More", "Settings")
        child.dial("One switch")
        child.tap("A")  # the question's first answer
        assert child.app.adapter
        child.dial("One switch")
        child.choose("Turn it off")
        assert child.app.adapter is None and child.view.word(0) == "Off"


@pytest.mark.parametrize("gap", [300, 1000, 1700])
@pytest.mark.parametrize(
    ("title", "shut"), [("Sequence Cats", "curtain"), ("Rat-a-Tat Cat", ".since")]
)
def test_no_run_of_presses_opens_the_next_players_secrets(title, shut, gap):
    with one_switch(seats="human,human", switch_pace=0.5) as child:
        child.set_up(title)
        child.start()
        for _ in range(20):
            child.sim.tap("A")
            child.sim.wait(gap)
            assert child.name == shut and "Wait" in words(child)
        child.tap("A")
        assert child.name == ".view"


def test_a_secret_shows_from_one_press_to_the_next():
    with one_switch(seats="human,human", switch_pace=2) as child:
        child.set_up("Rat-a-Tat Cat")
        child.start()
        child.tap("A")
        child.sim.tap("A")
        child.sim.wait(3000)
        assert child.view.looking and "Press to stop" in words(child)
        child.sim.tap("A")
        child.sim.wait(300)
        assert not child.view.looking and "Press to stop" not in words(child)


def test_in_wolle_a_prompt_press_draws_and_passing_comes_last():
    with one_switch() as child:
        child.set_up("Wolle")
        child.start()
        child.tap("A")
        choices = [first for _, first, _ in child.app.adapter.stops if first >= 0]
        assert len(child.view.path) > 1 and choices[-1] == 0


def test_dice_are_added_rolled_and_held():
    with one_switch() as child:
        child.choose("Dice")
        for _ in range(2):
            child.pick(1)
        child.pick(0)
        assert len(child.view.faces) == 3
        child.pick(2)
        assert child.view.holds == [False, True, False] and "Let go" in words(child)
        child.pick(5)
        assert child.view.count == 2


def test_a_touch_screen_shows_no_button_that_a_tap_would_not_press():
    with one_switch("pyportal", "TOUCH") as child:
        child.set_up("BIG CAT")
        child.start()
        toolbar = child.app.strip.toolbar
        assert all(it.x < 0 for it in [*toolbar.buttons, toolbar.bulb])


def test_a_wired_switch_leaves_the_self_test():
    with one_switch("pybadge", "SWITCH", pin_switch="D2") as child:
        child.choose("More", "Self-test")
        child.sim.tap("SWITCH")
        child.sim.wait(300)
        assert child.name == "more"


def test_a_game_of_computers_alone_can_be_paused():
    with one_switch(seats="easy,easy", pace="slow") as child:
        child.set_up("Sequence Cats")
        child.steer(1)
        child._reach("A")
        child.sim.tap("A")
        child.sim.wait(3000)
        child.sim.tap("A")
        child.sim.wait(1000)
        assert child.name == "pause"


def test_left_alone_it_rests_and_the_press_that_wakes_it_chooses_nothing():
    with one_switch() as child:
        child.sim.wait(120_000)
        assert child.app.idle
        child.sim.tap("A")
        child.settle()
        assert (child.app.idle, child.name) == (None, "home")


def test_many_choices_come_by_rows():
    with one_switch(players="on") as child:
        child.set_up("Wolle")
        child.pick(2)
        child.choose("New")
        child.pick_cell(0)
        assert len(child.app.adapter.stops) < 12 < len(child.view.items)
        child.type_name("Zoé")
        assert "Zoé" in words(child)
