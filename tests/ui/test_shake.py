import pytest

from catgames_desktop.bundler import bundle
from catgames_desktop.errors import UserError
from catgames_desktop.simulator import boards, script
from tests.ui.helpers import device

DRIVER = "lib/adafruit_lis3dh.py"


def rolls(child):
    return sum(child.view.tally.counts())


def shake(child, ms=600, **how):
    child.sim.wait(600)
    child.sim.machine.tilt.shake(ms, **how)
    child.sim.wait(ms)
    child.settle()


@pytest.mark.parametrize("board", ["pybadge", "pygamer"])
@pytest.mark.parametrize("pace", ["slow", "instant"])
def test_one_shake_is_one_roll_however_long(board, pace):
    with device(board, start="dice", pace=pace) as child:
        for count, ms in enumerate((300, 1000, 6000), 1):
            shake(child, ms)
            assert rolls(child) == count


def test_carrying_and_knocks_do_not_roll():
    with device(start="dice") as child:
        shake(child, 20_000, strength=0.8, hertz=2)
        for _ in range(8):
            shake(child, 50, strength=4, hertz=10)
        assert rolls(child) == 0


def test_a_shake_leaves_a_held_die_alone():
    with device(start="dice") as child:
        child.tap("UP", "A", "DOWN")
        seen = {tuple(child.view.faces)}
        for _ in range(8):
            shake(child)
            seen.add(tuple(child.view.faces))
        assert len({first for first, _ in seen}) == 1 < len(seen)


@pytest.mark.parametrize("ms", [65_000, 200_000])
def test_a_shake_wakes_the_screen_and_rolls(ms):
    with device(start="dice") as child:
        child.tap("A")
        child.sim.wait(ms)
        shake(child)
        assert (rolls(child), child.view.old, child.app.idle) == (2, False, None)
        assert child.sim.machine.display.level == 1 and child.sim.root_group is child.app.scene.root


def test_shaking_keeps_the_screen_awake():
    with device(start="dice") as child:
        child.sim.wait(50_000)
        shake(child)
        child.sim.wait(50_000)
        assert child.sim.machine.display.level == 1


@pytest.mark.parametrize("key", ["B", "SELECT"])
def test_leaving_switches_the_sensor_off_and_lets_go_of_the_bus_and_the_code(key):
    with device() as child:
        machine = child.sim.machine
        assert not machine.tilt.measuring
        child.choose("Dice")
        shake(child)
        assert machine.tilt.measuring and "SDA" in machine.claimed
        child.tap(key)
        assert not machine.tilt.measuring and "SDA" not in machine.claimed
        assert not {"adafruit_lis3dh", "catgames.hardware.tilt"} & child.sim.modules.keys()


@pytest.mark.parametrize("driver", [None, "raise ValueError('incompatible .mpy file')"])
def test_without_a_working_driver_the_buttons_still_roll(driver):
    with device(start="dice", files={DRIVER: driver}) as child:
        shake(child)
        child.tap("A")
        assert rolls(child) == 1


def test_a_bundle_that_has_lost_its_driver_still_starts():
    listing = bundle.build("pybadge", source=True)
    with device(start="dice", files=listing | {DRIVER: None, "settings.toml": b""}) as child:
        assert child.name == "home"


@pytest.mark.parametrize("after_ms", [0, 1000])
def test_a_sensor_that_stops_answering_is_no_error(after_ms):
    with device() as child:
        child.choose("Dice")
        child.sim.wait(after_ms)
        child.sim.machine.tilt = None
        child.tap("A", "UP")
        child.sim.wait(1000)
        child.tap("A")
        assert rolls(child) == 1 and "SDA" not in child.sim.machine.claimed


def test_a_script_may_shake_only_a_board_that_can_feel_it():
    assert script.parse("shake 500", boards.BOARDS["pygamer"])[0].args == (500,)
    with pytest.raises(UserError, match="a PyPortal has no tilt sensor"):
        script.parse("shake 500", boards.BOARDS["pyportal"])
