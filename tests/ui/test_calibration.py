"""Calibrating a touch screen, and getting out of the self-test."""

import random
import struct

import pytest

from catgames.core.saves import CALIBRATION, Store
from catgames_desktop.simulator.boards import KEYS
from tests.ui.helpers import device, restart, texts, words

#: A Titano's top edge in one of Adafruit's guides, and a panel that is off by a whole button.
A_LITTLE_OFF = ((5200, 59000), (9505, 57000))
WELL_OFF = ((13000, 63000), (1000, 47000))
each_board = pytest.mark.parametrize("board", ["pyportal", "pyportal_titano"])


def aim(child, slips=((0, 0),) * 5):
    for (x, y), (right, down) in zip(child.view.spots, slips, strict=True):
        child.touch(x + right, y + down)


def error(child):
    """The most that a tap lands from the finger, on the self-test's own pad."""
    width, height = child.sim.machine.size
    controls, worst = child.app.controls, 0
    for x, y in ((3, 3), (width - 4, 3), (width // 2, height // 2), (3, height // 2)):
        child.touch(x, y)
        worst = max(worst, abs(controls.x - x), abs(controls.y - y))
    return worst


def calibrating(child):
    child.choose("More", "Self-test")
    child.tap("A")
    assert child.name == "calibrate"


@each_board
def test_five_taps_calibrate_and_it_outlives_the_power_and_the_next_class(board):
    with device(board) as child:
        child.sim.machine.touch_range = A_LITTLE_OFF
        child.choose("More", "Self-test")
        assert error(child) > 15
        assert "catgames.ui.screens.calibrate" not in child.sim.modules
        child.tap("A")
        aim(child)
        assert "Touch is calibrated" in words(child) and child.sim.nvm_erases == 1
        width, height = child.sim.machine.size
        assert all(0 <= box[0] < box[2] <= width and box[3] <= height for _, box in texts(child))
        child.sim.wait(2000)
        assert child.name == "selftest" and error(child) <= 1
        child.tap("B")
        child.choose("Settings")
        child.dial("Next class")
        child.choose("Erase all")
        restart(child)
        child.choose("More", "Self-test")
        assert error(child) <= 1


def test_a_childs_slips_are_averaged_out():
    with device("pyportal") as child:
        calibrating(child)
        child.sim.machine.touch_range = WELL_OFF
        aim(child, ((7, -6), (-5, 7), (6, -4), (-7, 6), (5, 5)))
        child.sim.wait(2000)
        assert child.name == "selftest" and error(child) <= 4


def test_a_finger_held_anywhere_in_the_self_test_calibrates():
    with device("pyportal") as child:
        child.choose("More", "Self-test")
        child.sim.finger(200, 40)
        child.sim.wait(3000)
        assert child.name == "calibrate" and not child.view.misses


@each_board
@pytest.mark.parametrize("lock", ["on", "off"])
def test_a_finger_in_the_middle_at_power_on_calibrates(board, lock):
    with device(board, lock=lock) as child:
        sim = child.sim
        sim.machine.touch_range = WELL_OFF
        sim.finger(sim.machine.size[0] // 2, sim.machine.size[1] // 2)
        restart(child)
        sim.lift()
        sim.wait(100)
        aim(child)
        sim.wait(2000)
        assert child.name == "home" and sim.machine.usb["drive"] == (lock == "off")
        child.choose("More", "Self-test")
        assert error(child) <= 1


def test_a_second_tap_on_the_last_target_is_not_counted():
    with device("pyportal") as child:
        calibrating(child)
        for spot in child.view.spots[:-1]:
            child.touch(*spot)
            child.touch(*spot)
        child.touch(*child.view.spots[-1])
        assert "Touch is calibrated" in words(child)


@pytest.mark.parametrize(
    "taps",
    [
        [(160, 120)] * 5,
        [(280, 30), (40, 30), (40, 180), (280, 180), (160, 20)] * 2,
        [(40, 30), (280, 30), (280, 180), (40, 180), (200, 120)],
        [(105, 30), (215, 30), (215, 180), (105, 180), (160, 120)],
        [],
    ],
    ids=["one place", "mirrored", "one astray", "squeezed", "nobody there"],
)
def test_nonsense_changes_nothing_and_the_screen_leaves(taps):
    with device("pyportal") as child:
        calibrating(child)
        for place in taps:
            if child.name == "calibrate" and not child.view.target.hidden:
                child.touch(*place)
        assert not taps or "Nothing was changed" in words(child)
        child.sim.wait(16_000)
        assert child.name == "more" and not child.app.store.has(CALIBRATION)
        assert child.app.controls.edges == child.app.controls.usual


@pytest.mark.parametrize("saved", [b"x", bytes(16), struct.pack("<4i", 59000, 5200, 5800, 57000)])
def test_a_saved_calibration_that_is_nonsense_is_not_used(saved):
    nvm = bytearray(b"\xff" * 8192)
    store = Store(nvm)
    store.put(CALIBRATION, saved)
    store.flush()
    with device("pyportal", nvm) as child:
        child.choose("More", "Self-test")
        assert error(child) == 0


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
def test_pressing_at_random_gets_out_of_the_self_test(board, seed):
    chance = random.Random(seed)
    with device(board) as child:
        sim = child.sim
        child.choose("More", "Self-test")
        began = sim.machine.now
        while child.name != "more":
            assert sim.machine.now - began < 45_000
            if child.by_touch:
                sim.touch(chance.randrange(280), chance.randrange(240))
            else:
                sim.tap(chance.choice(KEYS))
            sim.wait(400)
        assert not child.app.store.has(CALIBRATION)


@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
def test_the_same_press_over_and_over_does_not_keep_the_self_test_open(board):
    with device(board) as child:
        child.choose("More", "Self-test")
        for _ in range(19):
            child.sim.touch(100, 150) if child.by_touch else child.sim.tap("A")
            child.sim.wait(900)
            assert child.name == "selftest"
        child.sim.wait(1500)
        assert child.name == "more" and not any(map(any, child.sim.neopixels))


def test_a_slow_tester_has_time_for_every_key():
    with device() as child:
        child.choose("More", "Self-test")
        for key in KEYS:
            child.sim.wait(15_000)
            assert child.name == "selftest"
            child.tap(key)
        child.sim.wait(5000)
        assert child.name == "more"


def test_a_tap_that_begins_with_the_last_pixel_counts_even_in_the_same_place():
    with device("pyportal") as child:
        sim, machine = child.sim, child.sim.machine
        child.choose("More")
        x, y, width, height = child.view.picker.places[child.labels().index("Self-test")]
        place = x + width // 2, y + height // 2
        steps = iter([None, place])

        def paint_slowly():
            """The finger lifts while the paw is painted, and is back as the new screen is."""
            machine.stall(150)
            machine.finger = next(steps, machine.finger)

        machine.on_frame = paint_slowly
        sim.finger(*place)
        sim.wait(500)
        assert child.name == "selftest" and child.view.presses == 2
