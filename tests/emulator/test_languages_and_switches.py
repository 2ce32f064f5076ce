"""Languages, one switch and two buttons, on real CircuitPython."""

import re

import pytest
from PIL import Image

from catgames.games import CATALOGUE, manifest
from catgames_desktop import paths
from tests.access.players import PICO, only, pad_and_a, two_buttons
from tests.emulator.test_python_stack import SPARE, STACK_OF_9_2
from tests.ui.helpers import device, toml

FILES = {"carpets/Gärtchen.txt": (paths.DRIVE / "assets/carpets/a.txt").read_bytes()}


def free_at_home(serial):
    return int(re.search(r"screen home free=(\d+)", serial)[1])


def test_a_language_costs_less_than_a_kilobyte(emulate, tmp_path):
    free = [
        free_at_home(
            emulate(
                "expect screen home\nsettle",
                board="pybadge",
                settings=toml(language=code),
                out=tmp_path / code,
            ).serial
        )
        for code in ("en", "de")
    ]
    print(free)
    assert free[0] - free[1] <= 1024


def test_a_change_of_language_and_a_carpets_accent_look_as_in_the_simulator(emulate):
    with device(files=FILES) as child:
        child.choose("More", "Settings")
        child.dial("Language")
        child.home()
        child.set_up("Wolle", Carpet=2)
        child.pick(0)
        last = child.sim.screenshot()
    script = "\n".join(["quiet 700", *child.script, "screenshot end"])
    result = emulate(script, board="pybadge", settings=toml(), files=FILES)
    assert result.report["failure"] is None
    with Image.open(result.out / "end.png") as shot:
        assert shot.tobytes() == last.convert("RGB").tobytes()


@pytest.mark.parametrize("game", [entry[0] for entry in CATALOGUE])
def test_one_switch_has_the_heap_and_the_stack_for_a_full_table(emulate, game):
    seats = ",".join(["human"] + ["hard"] * (max(manifest(game).seats) - 1))
    settings = toml(switch="on", switch_pace=0.5, language="de", start=game, seats=seats)
    settings += f"CIRCUITPY_PYSTACK_SIZE = {STACK_OF_9_2 - SPARE}\n"
    waits = [600, 1300, 600, 1800, 600, 2300, 600, 600] * 3
    script = "expect asking\nwait 6000\n" + "".join(f"wait {ms}\ntap B\n" for ms in waits)
    result = emulate(script, board="pybadge", settings=settings)
    print(game, min(map(int, re.findall(r"free=(\d+)", result.serial))))
    assert result.report["failure"] is None and "retry" not in result.serial
    assert result.serial.count("asking") > 1


@pytest.mark.parametrize(
    ("player", "keys"), [(two_buttons, ["B"]), (pad_and_a, ["UP", "DOWN", "LEFT", "RIGHT"])]
)
def test_few_buttons_play_and_pause_on_a_pico(emulate, player, keys):
    with player() as child:
        child.set_up("Wolle")
        child.start()
        child.play(4)
        child.tap("START")
        last = child.sim.screenshot()
    script = "\n".join(["quiet 700", *child.script, "screenshot end"])
    result = emulate(script, board=PICO, settings=toml(**only("A", *keys)))
    assert result.report["failure"] is None
    with Image.open(result.out / "end.png") as shot:
        assert shot.tobytes() == last.convert("RGB").tobytes()
