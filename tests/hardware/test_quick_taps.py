"""No tap of 60 ms is lost once the loop is polling again, and no hold becomes two taps."""

import pytest

from catgames.hardware.events import TOUCH, UP, A
from catgames_desktop.simulator import Simulator

HERE, THERE = (100, 100), (200, 60)


def finger(portal, place, ms, step=1):
    portal.machine.finger = place
    return portal.run(ms, step)


def tapped_and_blocked(rig):
    """A tap has started slow work, and the finger was last seen down."""
    portal = rig("pyportal").open()
    assert finger(portal, HERE, 14) == [TOUCH]
    portal.stall(300)
    return portal


@pytest.mark.parametrize("after", [1, 5, 20, 30])
def test_the_same_place_just_after_the_picture_is_finished(rig, after):
    portal = tapped_and_blocked(rig)
    assert finger(portal, None, after) + finger(portal, HERE, 60) == [TOUCH]


def test_another_place_with_no_lift_seen(rig):
    portal = tapped_and_blocked(rig)
    assert finger(portal, THERE, 60) == [TOUCH]
    assert (portal.controls.x, portal.controls.y) == THERE


def test_the_same_place_with_the_lift_seen_only_during_the_work(rig):
    portal = tapped_and_blocked(rig)
    portal.machine.finger = None
    portal.controls.watch()
    portal.stall(100)
    assert finger(portal, HERE, 60) == [TOUCH]


def test_a_finger_that_stays_down_through_the_work_is_one_tap(rig):
    portal = tapped_and_blocked(rig)
    portal.controls.watch()
    portal.stall(100)
    assert finger(portal, (110, 95), 200) == []
    assert portal.controls.held(TOUCH)


@pytest.mark.parametrize("wild", [None, (60000, 60000, 20000)])
def test_one_wild_sample_after_the_work_does_not_end_a_hold(rig, wild):
    portal = tapped_and_blocked(rig)
    panel = portal.controls._screen
    samples = iter([wild])
    point = property(lambda _: next(samples, panel.touch_point))
    portal.controls._screen = type("Flickering", (), {"touch_point": point})()
    assert portal.run(200) == []
    assert portal.controls.held(TOUCH)


def test_a_finger_that_slides_is_one_tap(rig):
    portal = rig("pyportal").open()
    assert [event for x in range(20, 300) for event in finger(portal, (x, 50), 1)] == [TOUCH]


LOOP = """
import time
from supervisor import ticks_ms
from catgames.hardware.opening import open_device
from catgames.config.settings import read
controls = open_device(read()).controls
while True:
    if controls.poll(ticks_ms()):
        print("tap")
    time.sleep(%f)
"""


@pytest.mark.parametrize(("pause", "gap"), [(3, 30), (3, 41), (10, 41), (20, 41), (40, 61)])
@pytest.mark.parametrize("board", ["pyportal", "pybadge"])
def test_taps_in_a_row_all_count_however_slow_the_loop(board, pause, gap):
    with Simulator(board, files={"code.py": LOOP % (pause / 1000)}) as sim:
        sim.wait(50)
        for _ in range(25):
            sim.finger(*HERE) if sim.board.touch else sim.press("A")
            sim.wait(60)
            sim.lift() if sim.board.touch else sim.release("A")
            sim.wait(gap)
        assert sim.serial.count("tap") == 25


@pytest.mark.parametrize(
    ("board", "key", "event"), [("pybadge", "A", A), ("pygamer", "UP", UP)], ids=["key", "stick"]
)
def test_a_press_just_after_the_work_that_the_last_one_began(rig, board, key, event):
    badge = rig(board).open()
    assert badge.key(key, True, 10) == [event]
    badge.stall(50)
    badge.key(key, False)
    badge.stall(200)
    assert badge.run(1) + badge.key(key, True, 60) == [event]
