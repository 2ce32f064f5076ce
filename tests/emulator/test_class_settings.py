"""A class's options, a screen kit and a series of computer games, on real CircuitPython."""

import re

import pytest

from catgames.games import CATALOGUE, manifest
from catgames_desktop import paths
from tests.emulator.test_python_stack import SPARE, STACK_OF_9_2
from tests.ui.helpers import device, toml

SMALL_STACK = f"CIRCUITPY_PYSTACK_SIZE = {STACK_OF_9_2 - SPARE}\n"
FILES = paths.DRIVE / "tests/tools/files"


def lines(kind, serial):
    return re.findall(rf"catgames: {kind} (.*?)(?: free=\d+)?\r?\n", serial)


@pytest.mark.parametrize("name", ["titled.txt", "blank-cells.csv"])
def test_the_options_and_a_class_carpet_give_the_simulators_game(emulate, name):
    files = {f"carpets/{name}": (FILES / name).read_bytes()}
    options = f"wolle.cups=none, wolle.carpet={name}, rat-a-tat.younger=on"
    with device(files=files, options=options) as child:
        child.set_up("Wolle")
        child.start()
        child.play()
    settings = toml(options=options) + SMALL_STACK
    script = "\n".join(["quiet 700", *child.script])
    result = emulate(script, board="pybadge", settings=settings, files=files)
    assert result.report["failure"] is None
    assert lines("over", result.serial) == lines("over", child.sim.serial) != []


@pytest.mark.parametrize(("game", "title"), [entry[:2] for entry in CATALOGUE])
def test_a_full_table_plays_a_series_to_the_simulators_score(emulate, game, title):
    seats = ",".join(["hard"] + ["silly"] * (max(manifest(game).seats) - 1))
    with device(seats=seats) as child:
        child.set_up(title)
        child.steer(len(child.view.items) - 1)
        whole_line = r"expect series .*games=10 .*\n timeout 900000"
        script = ["quiet 700", *child.script, "tap A", whole_line]
        child.tap("A")
    result = emulate("\n".join(script), board="pybadge", settings=toml(seats=seats) + SMALL_STACK)
    print(game, result.report["lowestFreeHeap"], "bytes free at the lowest")
    assert result.report["failure"] is None
    assert lines("series", result.serial) == lines("series", child.sim.serial) != []


@pytest.mark.parametrize("kit", ["waveshare-1.3", "waveshare-2", "pico-display-2"])
def test_a_kits_pins_are_ones_that_circuitpython_accepts(emulate, kit):
    """The emulator's own screen and buttons are on other pins, so nothing is seen."""
    result = emulate("expect screen home timeout 9000", settings=toml(kit=kit))
    assert result.report["failure"] is None and "screen notice" not in result.serial
