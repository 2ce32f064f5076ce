"""The simulator and real CircuitPython are held to the same answers."""

from pathlib import Path

from PIL import Image, ImageChops

from catgames_desktop.simulator import Simulator

PROBES = Path(__file__).parent / "probes"
#: The emulator's presses for `monkey 7 12`.
MONKEY = "UP LEFT SELECT RIGHT LEFT DOWN A DOWN DOWN DOWN UP RIGHT"


def probe(name):
    return {"code.py": (PROBES / f"{name}.py").read_bytes()}


def difference(picture):
    with Image.open(PROBES / "picture.png") as reference:
        return ImageChops.difference(picture.convert("RGB"), reference.convert("RGB")).getbbox()


def test_simulator_paints_the_reference_picture():
    with Simulator("raspberry_pi_pico", files=probe("picture")) as sim:
        sim.expect("drawn")
        assert difference(sim.screenshot()) is None


def test_simulator_refuses_what_a_board_refuses():
    with Simulator("raspberry_pi_pico", files=probe("refusals")) as sim:
        assert sim.expect("wrong: (.*)")[1] == "[]"


def test_monkey_presses_the_reference_keys():
    with Simulator("raspberry_pi_pico", files=probe("picture")) as sim:
        pressed = []
        sim.tap = pressed.append
        sim.monkey(7, 12)
    assert " ".join(pressed) == MONKEY


def test_emulator_gives_the_reference_picture_and_keys(emulate):
    script = "expect drawn\nscreenshot it\nquiet 1\npatience 1\nmonkey 7 12"
    result = emulate(script, files=probe("picture"))
    assert result.report["failure"] is None
    with Image.open(result.out / "it.png") as picture:
        assert difference(picture) is None
    assert " ".join(tap["key"] for tap in result.report["taps"]) == MONKEY


def test_emulator_refuses_as_listed(emulate):
    assert "wrong: []" in emulate("expect wrong: .*\\]", files=probe("refusals")).serial
