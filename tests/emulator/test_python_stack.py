"""CircuitPython 9.2 gives Python calls 1,536 bytes of stack, and 10 gives them 2,048.

The deepest calls are those that build a game's first screen, its options and its pause menu, and
that work out a hint. They are made here on a PyBadge, with some of the stack held back.
"""

import pytest

from catgames.games import CATALOGUE
from catgames_desktop import paths
from catgames_desktop.games.wolle.guide import solve_puzzle
from tests.ui.helpers import device, toml

STACK_OF_9_2 = 1536
SPARE = 64
FILES = {"carpets/garden.txt": (paths.DRIVE / "assets/carpets/a.txt").read_bytes()}


def deepest_calls(emulate, title, stack):
    with device(files=FILES) as child:
        child.set_up(title)
        if title != "BIG CAT":  # which has no options, and no choice to give a hint for
            child.pick(0)
            child.tap("SELECT", "B", "B")
        child.start()
        child.play(2)
        if title == "Wolle":
            child.tap("A")  # the roll, after which there is a choice
        child.tap("START")
        if title != "BIG CAT":
            child.choose("Hint")
    settings = toml() + f"CIRCUITPY_PYSTACK_SIZE = {stack}\n"
    result = emulate("\n".join(child.script), board="pybadge", settings=settings, files=FILES)
    return result.report["failure"], result.serial


@pytest.mark.parametrize("title", [title for _, title, _ in CATALOGUE])
def test_the_deepest_calls_fit_with_room_to_spare(emulate, title):
    failure, serial = deepest_calls(emulate, title, STACK_OF_9_2 - SPARE)
    assert failure is None
    assert "catgames: screen pause" in serial


def test_a_puzzle_fits_too(emulate):
    with device(language="de") as child:
        child.choose("Puzzles")
        child.pick_cell(3)
        solve_puzzle(child)
    settings = toml(language="de") + f"CIRCUITPY_PYSTACK_SIZE = {STACK_OF_9_2 - SPARE}\n"
    result = emulate("\n".join(child.script), board="pybadge", settings=settings)
    assert result.report["failure"] is None
    assert "catgames: solved 4" in result.serial


def test_a_smaller_stack_is_noticed(emulate):
    failure, serial = deepest_calls(emulate, "Rat-a-Tat Cat", 1200)
    assert "pystack exhausted" in failure
    assert "catgames: screen home" in serial
