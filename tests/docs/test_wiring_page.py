"""The wiring page's table, diagram and settings describe one handheld, and it works."""

import re
from pathlib import Path
from xml.etree import ElementTree

from catgames.hardware.boards.raspberry_pi_pico import WIRING
from catgames.ui.theme import GREEN, MIST
from catgames_desktop.bundler.contents import parse_settings
from catgames_desktop.lab.child import Child
from catgames_desktop.simulator import Simulator

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "wiring.md").read_text(encoding="utf-8")
(SETTINGS,) = re.findall(r"```toml\n(.*?)```", PAGE, re.S)
ROWS = re.findall(r"^\| (\w+) \| (\S+) \| (\d+) \| (\w+) \|", PAGE, re.M)
SVG = ElementTree.parse(DOCS / "pictures" / "wiring.svg")
PINOUT = """
GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 ADC_VREF 3V3 3V3_EN GND VSYS VBUS
"""
HEADER = dict(enumerate(PINOUT.split(), 1))


def drawn_pins():
    """The number and name of the pin at each place in the diagram."""
    return {
        (pad.get("cx"), pad.get("cy")): (int(number.text), name.text)
        for pad, number, name in SVG.find(".//*[@id='header']")
    }


def drawn_wires():
    """Each wire's label, and the number and name of the pin on which its line starts."""
    pins = drawn_pins()
    return [
        (label.text, *pins[re.match(r"M(\d+) (\d+)", line.get("d")).groups()])
        for line, label, *_ in SVG.find(".//*[@id='wires']")
    ]


def test_the_diagram_has_the_picos_header():
    assert dict(drawn_pins().values()) == HEADER


def test_the_table_lists_the_diagrams_wires():
    assert sorted((label, int(pin), name) for _, label, pin, name in ROWS) == sorted(drawn_wires())


def test_the_settings_have_no_problem_and_give_the_diagrams_pins():
    settings = parse_settings(SETTINGS.encode())
    assert not settings.problems
    jobs = {"+": "speaker", "DIN": "pixels"}
    drawn = {
        f"pin_{jobs.get(label, label.lower())}": name
        for label, _, name in drawn_wires()
        if name.startswith("GP")
    }
    used = WIRING | settings.wiring
    assert {key: pin for key, pin in used.items() if key.startswith("pin_")} == drawn


def test_a_pico_wired_as_drawn_starts_and_passes_the_self_test():
    keys = ("A", "B", "START", "SELECT", "UP", "DOWN", "LEFT", "RIGHT")
    with Simulator("raspberry_pi_pico", settings=SETTINGS) as sim:
        sim.machine.key_pins = {name: label for label, _, name in drawn_wires() if label in keys}
        child = Child(sim)
        sim.settle()
        assert child.name == "home" and "CATGAMES_" not in sim.serial
        child.choose("More", "Self-test")
        for box, key in zip(child.view.keys, keys, strict=True):
            assert box.color_index == MIST
            child.tap(key)
            assert box.color_index == GREEN
        assert sim.machine.sounds and all(map(any, sim.neopixels))
