"""Loaded code is heap, about 1.4 times its `.mpy`. This caps it, with no emulator."""

import functools

import pytest

from catgames.games import CATALOGUE, manifest
from catgames_desktop.bundler import bundle, compiler, contents, name_map
from tests.ui.helpers import device

#: The most bytes of `.mpy` in a PyBadge's `sys.modules` as a game's table opens, and in play.
#: Before you raise one, measure the ballast that a PyBadge survives (docs/performance.md).
CAPS = {
    "sequence": (50_200, 50_200),
    "rat-a-tat": (54_000, 49_600),
    "big-cat": (42_500, 42_500),
    "wolle": (50_000, 50_000),
}
#: For a game that has no line above.
OTHER_GAMES = max(CAPS.values())
MOVES = 12
PYBADGE = bundle.fit_of(contents.choose("pybadge"))

pytestmark = pytest.mark.skipif(not compiler.available(), reason="mpy-cross is not installed")


@functools.cache
def size(module):
    """Without the padding that a bundle adds. An empty `__init__` is left out of a bundle."""
    for path, source in bundle.prepared(fit=PYBADGE).sources.items():
        if name_map.module_name(path) == module and source:
            return len(compiler.compile_module(path, source))
    return 0


def frames(game_id, title):
    """The modules at each frame of the table in a person's first moves, with every seat taken."""
    seats = ["human"] + ["hard"] * (max(manifest(game_id).seats) - 1)
    seen = []
    with device(seats=",".join(seats)) as child:

        def look():
            if child.name == ".view":
                seen.append(sorted(child.sim.modules))

        child.sim.machine.on_frame = look
        child.set_up(title)
        child.start()
        child.play(MOVES)
    return seen


def total(modules):
    return sum(map(size, modules))


@pytest.mark.parametrize(("game_id", "title"), [entry[:2] for entry in CATALOGUE])
def test_the_code_that_a_game_loads_is_within_its_caps(game_id, title):
    opening, *later = frames(game_id, title)
    fullest = max(later, key=total)
    print(f"{game_id}: {total(opening):,} bytes as it opens, and {total(fullest):,} in play")
    for modules, cap in zip((opening, fullest), CAPS.get(game_id, OTHER_GAMES), strict=True):
        table = "".join(f"\n{size(name):7,} {name}" for name in modules if size(name))
        assert size(f"catgames.games.{game_id.replace('-', '_')}.rules") > 0
        assert total(modules) <= cap, table
