import pytest

from catgames.hardware import events
from catgames.hardware.events import DOWN, LEFT, RIGHT, TOUCH, UP, A, B

KEYS = ("A", "B", "START", "SELECT", "UP", "DOWN", "LEFT", "RIGHT")
KEY_BOARDS = ("pybadge", "pygamer", "raspberry_pi_pico")
WRAP_MS = 65_536


@pytest.mark.parametrize("board", KEY_BOARDS)
def test_every_key_gives_its_event_once(rig, board):
    badge = rig(board).open()
    assert (badge.controls.keys, badge.controls.touch) == (True, False)
    for name in KEYS:
        assert badge.tap(name) == [getattr(events, name)]
    assert not badge.controls.busy()


def test_a_press_is_seen_at_the_first_scan(rig):
    assert rig().open().key("A", True, 2) == [A]


@pytest.mark.parametrize("start", [0, WRAP_MS - 6, WRAP_MS - 110])
def test_bounces_give_one_press_and_an_unbroken_hold(rig, start):
    pico = rig().open()
    pico.stall(start)
    seen = []
    for down in (True, False, True, False, True):
        seen += pico.key("A", down, 3)
        assert pico.controls.held(A)
    seen += pico.run(90)
    for down in (False, True, False, True, False):
        seen += pico.key("A", down, 3)
    seen += pico.run(30)
    assert seen == [A]
    assert not pico.controls.held(A)
    assert pico.tap("A") == [A]


def test_taps_made_during_a_slow_refresh_all_count(rig):
    pico = rig().open()
    for name in ("A", "A", "DOWN"):
        pico.unpolled_tap(name)
    assert pico.controls.busy()
    assert pico.run(10) == [A, A, DOWN]


@pytest.mark.parametrize("start", [0, WRAP_MS - 200])
@pytest.mark.parametrize("board", KEY_BOARDS)
def test_the_pad_repeats_and_buttons_do_not(rig, board, start):
    badge = rig(board).open()
    badge.stall(start)
    assert badge.key("LEFT", True, 340) == [LEFT]
    assert not badge.controls.repeated
    assert badge.run(260) == [LEFT] * 3
    assert badge.controls.repeated
    assert badge.key("LEFT", False, 500) == []
    assert badge.key("A", True, 1000) == [A]
    assert not badge.controls.repeated


def test_a_slow_screen_piles_up_no_repeats(rig):
    pico = rig().open()
    pico.key("UP", True, 5)
    pico.stall(2000)
    assert pico.run(50) == [UP]
    pico.stall(1000)
    pico.key("UP", False)
    pico.stall(1000)
    assert pico.run(500) == []


def test_two_keys_at_once(rig):
    pico = rig().open()
    pico.key("A", True)
    assert pico.key("B", True, 10) == [A, B]
    assert pico.controls.held(A) and pico.controls.held(B)


@pytest.mark.parametrize("board", KEY_BOARDS)
def test_keys_held_from_power_on_are_held_but_not_pressed(rig, board):
    badge = rig(board, held=("A", "DOWN")).open()
    assert badge.controls.held(A) and badge.controls.held(DOWN) and badge.controls.busy()
    assert not badge.controls.held(B)
    assert badge.run(1000) == []
    assert badge.key("A", False, 40) + badge.tap("A") == [A]


def test_clear_drops_presses_and_keeps_holds(rig):
    pico = rig().open()
    pico.unpolled_tap("A")
    pico.key("RIGHT", True)
    pico.stall(10)
    pico.controls.clear()
    assert pico.controls.held(RIGHT) and not pico.controls.held(A)
    assert pico.run(1000) == []


def test_an_overflowing_queue_leaves_no_key_stuck(rig):
    pico = rig().open()
    pico.key("UP", True, 10)
    for _ in range(40):
        pico.unpolled_tap("A")
    pico.key("UP", False)
    pico.key("B", True)
    pico.stall(30)
    assert pico.run(1000) == []
    assert [event for event in range(1, 10) if pico.controls.held(event)] == [B]
    assert pico.tap("A") == [A]


def push(gamer, x, y, ms=50):
    gamer.controls._across = type("Axis", (), {"value": 32768 + x})
    gamer.controls._along = type("Axis", (), {"value": 32768 + y})
    return gamer.run(ms)


def test_a_stick_wavering_at_the_threshold_moves_once(rig):
    gamer = rig("pygamer").open()
    assert push(gamer, 16000, 0) == []
    seen = [event for x in (18000, 16000, 19000, 12000, 18000) for event in push(gamer, x, 0)]
    assert seen == [RIGHT]
    assert push(gamer, 9000, 0) + push(gamer, 18000, 0) == [RIGHT]


def test_a_diagonal_stick_gives_one_direction_at_a_time(rig):
    gamer = rig("pygamer").open()
    assert push(gamer, -20000, -25000) + push(gamer, -30000, -20000) == [UP]
    assert push(gamer, -30000, 0) == [LEFT]
    assert gamer.controls.held(LEFT) and not gamer.controls.held(UP)


def test_a_stick_springing_back_does_not_go_the_other_way(rig):
    gamer = rig("pygamer").open()
    assert push(gamer, 0, 30000) + push(gamer, 0, -20000, 15) + push(gamer, 0, 0) == [DOWN]


def finger(portal, place, ms):
    portal.machine.finger = place
    return portal.run(ms)


@pytest.mark.parametrize("start", [0, WRAP_MS - 8])
@pytest.mark.parametrize("board", ["pyportal", "pyportal_titano"])
def test_each_finger_down_is_one_touch_at_its_place(rig, board, start):
    portal = rig(board).open()
    portal.stall(start)
    controls = portal.controls
    assert (controls.keys, controls.touch) == (False, True)
    for place in ((5, 7), (300, 20), (300, 20), (160, 230)):
        assert finger(portal, place, 600) == [TOUCH]
        assert (controls.x, controls.y) == place
        assert controls.held(TOUCH) and controls.busy() and not controls.held(A)
        assert finger(portal, None, 40) == []
        assert not controls.held(TOUCH) and not controls.busy()


def test_wild_samples_and_flicker_are_ignored(rig):
    portal = rig("pyportal").open()
    assert finger(portal, (0, 0), 8) + finger(portal, None, 100) == []
    landing = ((319, 0), (100, 100), (10, 239), (101, 99), (100, 100), (100, 100))
    assert [event for place in landing for event in finger(portal, place, 4)] == [TOUCH]
    assert (portal.controls.x, portal.controls.y) == (100, 100)
    for _ in range(5):
        assert finger(portal, None, 16) == []
        assert portal.controls.held(TOUCH)
        assert finger(portal, (100, 100), 30) == []


def test_a_finger_already_down_is_held_but_not_a_touch(rig):
    portal = rig("pyportal")
    portal.machine.finger = (9, 9)
    portal.open()
    assert portal.run(200) == []
    assert portal.controls.held(TOUCH)
    assert finger(portal, None, 50) + finger(portal, (9, 9), 4) == []
    portal.controls.clear()
    assert portal.run(200) == []
