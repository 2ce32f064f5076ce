"""Screen kits and the boards that came later, against pins that are written out here again."""

import pytest

from catgames.hardware import events
from catgames_desktop.lab.child import Child
from catgames_desktop.lab.few_buttons import TwoButtonChild
from catgames_desktop.simulator import Simulator
from tests.ui.helpers import device, toml

PICOS = ("raspberry_pi_pico", "raspberry_pi_pico2", "raspberry_pi_pico2_w")
WAVESHARE = "dc=8 cs=9 sck=10 mosi=11 reset=12 backlight=13 a=15 b=17"
#: From the sources in docs/hardware.md.
KITS = {
    "waveshare-1.3": f"{WAVESHARE} start=19 select=21 up=2 down=18 left=16 right=20",
    "waveshare-2": f"{WAVESHARE} left=2 right=3",
    "pico-display-2": "dc=16 cs=17 sck=18 mosi=19 backlight=20 a=12 b=13 left=14 right=15",
}
SIZES = {"waveshare-1.3": (240, 240), "waveshare-2": (320, 240), "pico-display-2": (320, 240)}


@pytest.mark.parametrize("board", PICOS)
@pytest.mark.parametrize("kit", KITS)
def test_a_kit_uses_its_own_pins_and_no_others(rig, kit, board):
    pins = dict(pair.split("=") for pair in KITS[kit].split())
    pico = rig(board, f'CATGAMES_KIT = "{kit}"').open()
    display = pico.device.display
    assert not pico.settings.problems and (display.width, display.height) == SIZES[kit]
    assert set(pico.machine.claimed) == {f"GP{number}" for number in pins.values()}
    assert pico.machine.claimed[f"GP{pins['sck']}"] is pico.machine.claimed[f"GP{pins['mosi']}"]


@pytest.mark.parametrize("kit", KITS)
def test_a_game_is_played_on_a_kit(kit):
    with Simulator(PICOS[0], toml(kit=kit)) as sim:
        child = Child(sim) if "start" in KITS[kit] else TwoButtonChild(sim, "RIGHT")
        child.set_up("BIG CAT")
        child.start()
        child.play(3)
        child.home()


@pytest.mark.parametrize("kit", KITS)
def test_a_locked_kit_opens_by_the_buttons_on_the_teachers_card(kit):
    with Simulator(PICOS[0], toml(kit=kit, lock="on")) as sim:
        sim.wait(3000)
        assert not sim.machine.usb["drive"]
        sim.powercycle()
        for key in ("START", "SELECT") if "start" in KITS[kit] else ("A", "B"):
            sim.press(key)
        sim.wait(3000)
        assert sim.machine.usb["drive"]


def test_a_line_of_ones_own_goes_before_the_kits(rig):
    pico = rig(settings="CATGAMES_KIT = Waveshare 2\nCATGAMES_PIN_START = GP22").open()
    assert not pico.settings.problems and "GP22" in pico.machine.claimed


@pytest.mark.parametrize(
    ("board", "lines", "problem"),
    [
        (PICOS[0], "KIT=waveshare-1.44", "is not pico-display-2, waveshare-1.3 or waveshare-2"),
        (PICOS[0], "KIT=waveshare-2 SCREEN=160x128", "the kit's screen is 320x240"),
        (PICOS[0], "KIT=waveshare-2 PIN_START=GP10", "GP10 is already the SCK pin"),
        ("pybadge", "KIT=waveshare-2", "this board has its own screen"),
    ],
)
def test_a_kit_that_cannot_be_is_named(rig, board, lines, problem):
    settings = "\n".join(f"CATGAMES_{line}" for line in lines.split())
    (found,) = rig(board, settings).open().settings.problems
    assert problem in found


def test_a_sprig_has_its_eight_buttons(rig):
    sprig = rig("hack_club_sprig").open()
    assert set(sprig.machine.claimed) == {f"BUTTON_{letter}" for letter in "WASDIJKL"}
    for key in ("A", "B", "START", "SELECT", "UP", "DOWN", "LEFT", "RIGHT"):
        assert sprig.tap(key)[0] == getattr(events, key)


@pytest.mark.parametrize("board", [*PICOS[1:], "raspberry_pi_pico_w", "hack_club_sprig"])
def test_a_game_is_played_to_its_end(board):
    with device(board) as child:
        child.set_up("Wolle")
        child.start()
        child.play()
        assert child.name == "result"
