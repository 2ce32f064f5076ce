"""Panels with no CS pin, boards that lack a module, and the pin of a Pico's UP."""

import ast
from dataclasses import replace

import pytest

from catgames.hardware.events import UP, A
from catgames.ui.theme import GREEN
from catgames_desktop import paths
from catgames_desktop.bundler import contents
from catgames_desktop.lab.child import Child
from catgames_desktop.simulator import Simulator
from catgames_desktop.simulator.boards import BOARDS, PICO_KEYS
from catgames_desktop.simulator.machine import Machine

KEYS = "".join(f"CATGAMES_PIN_{key} = {pin}\n" for pin, key in PICO_KEYS.items())


@pytest.mark.parametrize(
    ("settings", "mode"),
    [
        ("SCREEN=240x240 PIN_CS=none", (1, 1)),
        ("SCREEN=320x240 PIN_CS=none", (1, 1)),
        ("SCREEN=240x240", (0, 0)),
        ("PIN_CS=none", (0, 0)),
        ("SCREEN=320x240 DRIVER=ili9341 PIN_CS=none", (0, 0)),
    ],
)
def test_only_an_st7789_with_no_cs_pin_gets_a_clock_that_rests_high(rig, settings, mode):
    pico = rig(settings="\n".join("CATGAMES_" + line for line in settings.split())).open()
    bus = pico.device.display.bus
    assert (bus.mode, bus.mode_at_reset) == (mode, mode)
    assert pico.machine.claimed["GP6"].try_lock()  # the display needs the bus free


def start(lacks, size=(320, 240)):
    """A board that has no description, with its buttons wired and the lock asked for."""
    model = replace(BOARDS["raspberry_pi_pico"], id="other", size=size, lacks=lacks)
    settings = f"{KEYS}CATGAMES_LOCK = on\nCATGAMES_LOG = on".encode()
    machine = Machine(model, contents.choose(None, settings), b"\xff" * 4096, 0)
    machine.run(1000)
    machine.switch_off()
    assert not machine.crash
    return machine


@pytest.mark.parametrize(
    ("lacks", "size"),
    [
        (("vectorio",), (320, 240)),
        (("bitmaptools", "zlib"), (160, 128)),
        (("displayio", "keypad", "busdisplay", "fourwire"), None),
    ],
)
def test_the_missing_modules_are_named_and_the_board_is_not_locked(lacks, size):
    machine = start(lacks, size)
    assert (
        f"cannot run on this other: its CircuitPython lacks {', '.join(lacks)}." in machine.serial
    )
    assert machine.usb["drive"]


def test_a_board_that_lacks_only_what_is_optional_starts():
    machine = start(("analogio", "audiocore", "audiopwmio", "pwmio", "fourwire", "usb_midi"))
    assert "screen home" in machine.serial


def test_every_module_that_the_screens_import_is_looked_for(rig):
    in_every_build = {"catgames", "gc", "io", "os", "struct", "supervisor", "sys", "time"}
    imported = set()
    for folder in ("core", "games", "ui"):
        for path in (paths.FIRMWARE / folder).rglob("*.py"):
            for node in ast.parse(path.read_bytes()).body:
                if isinstance(node, ast.Import | ast.ImportFrom):
                    imported.add(getattr(node, "module", node.names[0].name).partition(".")[0])
    built_in = {name for name in imported - in_every_build if not name.startswith("adafruit_")}
    assert "vectorio" in built_in
    assert built_in <= set(rig().load("catgames.hardware.wiring").MODULES.split())


@pytest.mark.parametrize(
    ("settings", "up"),
    [
        ("", "GP26"),
        ("PIN_UP=GP26", "GP26"),
        ("PIN_UP=GP23", "GP23"),
        ("PIN_UP=GP2 PIN_SPEAKER=GP26", "GP2"),
        ("PIN_SPEAKER=GP26", "GP23"),
        ("PIN_A=GP26", "GP23"),
        ("PIN_SCK=GP26 PIN_MOSI=GP27", "GP23"),
        ("PIN_BACKLIGHT=GP23", "GP26"),
    ],
)
def test_a_picos_up_is_gp26_unless_the_settings_have_a_use_for_it(settings, up):
    lines = [f"CATGAMES_{line}" for line in ["LOG=on", *settings.split()]]
    with Simulator("raspberry_pi_pico", "\n".join(lines)) as sim:
        child = Child(sim)
        assert child.name == "home" and "settings.toml" not in sim.serial
        assert sim.machine.scanners[0]._pins[UP - A].name == up
        child.choose("More", "Self-test")
        child.tap("UP")
        assert child.view.keys[UP - A].color_index == GREEN


def test_up_keeps_gp26_when_the_line_that_wanted_it_is_refused(rig):
    pico = rig(settings="CATGAMES_PIN_SCK = GP26").open()
    assert len(pico.settings.problems) == 1
    assert pico.machine.claimed["GP26"] is pico.machine.scanners[0]
