"""The RP2040 emulator is JavaScript and the rest is Python. These hold the two sides together."""

import json
import random
import shutil
import subprocess

import pytest

from catgames_desktop import paths
from catgames_desktop.errors import UserError
from catgames_desktop.simulator import script
from catgames_desktop.simulator.boards import BOARDS
from samd51 import __main__ as samd51
from samd51.meter import Meter
from samd51.player import Player

FOLDER = paths.DRIVE / "tools/emulator"
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed")
LINES = [
    *("wait 1.5", "wait", "wait -1", "tap up", "tap Z", "press", "release START", "settle now"),
    *("drawn", "drawn 5", "heap OFF", "heap on", "heap", "monkey 1 20", "monkey 1", "stats"),
    *("screenshot a.png", "screenshot ../a", "send \\x03", "powercycle", "touch 1 2", "quiet 9"),
    *("timeout 5", "hold 30", "patience x", "# a comment", "", "jump", "shake 500"),
]


def javascript(module, body, given):
    """What the body returns. It sees the module as `it`, and `given`."""
    program = (
        f"import * as it from './src/{module}.mjs'; import fs from 'node:fs';"
        "const given = JSON.parse(fs.readFileSync(0));"
        f"console.log(JSON.stringify((() => {{{body}}})()))"
    )
    command = ["node", "--input-type=module", "-e", program]
    return json.loads(
        subprocess.check_output(command, cwd=FOLDER, input=json.dumps(given).encode())
    )


def parsed_by_javascript(lines):
    body = """return given.map((line) => {
        try { return it.parseScript(line).map((step) => [step.command, ...step.args]); }
        catch (error) { return error.message; }
    });"""
    return javascript("script", body, lines)


@needs_node
def test_both_parsers_give_the_same_steps_and_the_same_errors():
    def parsed(line):
        try:
            steps = script.parse(line, BOARDS["raspberry_pi_pico"])
        except UserError as error:
            return str(error)
        return [[step.command, *step.args] for step in steps]

    assert parsed_by_javascript(LINES) == list(map(parsed, LINES))


@needs_node
def test_the_rp2040_says_which_board_has_what_it_lacks():
    for said in parsed_by_javascript(["brownout", "battery 3300"]):
        assert "use --board pybadge" in said


def test_the_samd51_carries_out_or_refuses_each_command():
    assert {name for name in script.COMMANDS if not hasattr(Player, name)} == set(samd51.LACKS)


TRACEBACK = 'Traceback (most recent call last):\n  File "code.py", line 6, in main\n'
#: A console, and whether it shows a crash.
CONSOLES = {
    TRACEBACK + "ValueError: no\n": True,
    TRACEBACK: False,  # not yet
    TRACEBACK + "KeyboardInterrupt: \n": False,
    "code.py output:\nMemoryError: \nalive\n": True,
    "MemoryError: memory allocation failed, allocating 64 bytes\n": True,
    "MemoryError: caught, and going on\n": False,
    "OSError: 5\n\nCode done running.\n": True,
    "Running in safe mode! Not running saved code.\n": True,
    "safemode.py output:\ncatgames: screen home\n": False,
}


def test_a_crash_is_known_by_the_console():
    assert {text: bool(script.find_crash(text)) for text in CONSOLES} == CONSOLES


@needs_node
def test_both_sides_find_the_same_crashes():
    found = javascript("player", "return given.map(it.findCrash);", list(CONSOLES))
    assert found == list(map(script.find_crash, CONSOLES))


@needs_node
def test_both_meters_give_the_same_figures():
    chance, now, events = random.Random(3), 0, [["reset", 0, "power"]]
    for _ in range(600):
        now += chance.choice([0.25, 1, 1, 7.75, 8, 19, 20, 100, 250, 400])
        key = chance.choice("AB")
        press = [["press", key, now], ["release", key, now + 0.125]]
        kinds = [[["pixel", now]], press, [["reset", now, "software"]]]
        events += chance.choices(kinds, [20, 6, 1])[0]
    meter = Meter()
    for name, *args in events:
        meter.paint(1, *args) if name == "pixel" else getattr(meter, name)(*args)

    body = """const meter = new it.Meter();
        for (const [name, ...args] of given) meter[name](...args);
        return [meter.summary(1e9), meter.resets, meter.presses, meter.paints, meter.taps];"""
    ours = [meter.summary(1e9), meter.resets, meter.presses, meter.paints]
    assert javascript("meter", body, events) == [*ours, [tap.as_tap() for tap in meter.taps]]


@needs_node
@pytest.mark.skipif(
    not (FOLDER / "node_modules/rp2040js").exists(), reason="run `tools/dev.py lint` once first"
)
def test_the_rp2040s_fast_path_equals_rp2040js():
    done = subprocess.run(
        ["node", "test/thumb.test.mjs"], cwd=FOLDER, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout
