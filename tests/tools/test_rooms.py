"""The desktop's folders keep to their jobs (docs/tools.md)."""

import ast
import functools
import re

import pytest

from catgames.core.sizes import SIZES
from catgames_desktop import cli, games, paths
from catgames_desktop.lab import emulator
from catgames_desktop.released import names

TOOLS = paths.CHECKOUT / "tools"
DESKTOP = TOOLS / "catgames_desktop"
SOURCES = sorted(DESKTOP.rglob("*.py"))
OUR_GAMES = re.compile(r"wolle|big.?cat|rat.a.tat|(?-i:\bsequence\b|Sequence Cats)", re.IGNORECASE)
LOOSE = {"__init__", "__main__", "cli", "errors", "inputs", "paths", "terminal"}


def room(path):
    return path.relative_to(DESKTOP).parts[0]


@functools.cache
def imported(path):
    """What a file imports of the desktop package, each without the package's name."""
    found = []
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            found += [it.name for it in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, path
            found += [f"{node.module}.{it.name}" for it in node.names]
    return [name.partition(".")[2] for name in found if name.startswith("catgames_desktop.")]


def importers(start, sources):
    return [
        (path.relative_to(TOOLS).as_posix(), name)
        for path in sources
        for name in imported(path)
        if f"{name}.".startswith(f"{start}.")
    ]


def test_each_command_is_one_module_with_its_name():
    modules = {path.stem for path in (DESKTOP / "commands").glob("*.py")} - {"__init__"}
    assert {name: module for name, (module, _) in cli.COMMANDS.items()} == {
        name: f"commands.{name}" for name in modules
    }


def test_few_modules_are_loose():
    assert {path.stem for path in DESKTOP.glob("*.py")} == LOOSE


def test_nothing_imports_a_command():
    assert importers("commands", SOURCES) == []
    assert importers("cli", SOURCES) == [("catgames_desktop/__main__.py", "cli.main")]


def test_no_library_for_users_imports_the_laboratory():
    others = ("commands", "games", "lab", "released")
    assert importers("lab", [path for path in SOURCES if room(path) not in others]) == []


def test_our_own_code_uses_no_older_path():
    moved = [path for path, older in names.MODULES.items() if older.homes]
    sources = [*SOURCES, *(TOOLS / "samd51").rglob("*.py")]
    assert [it for path in (*moved, *names.PACKAGES) for it in importers(path, sources)] == []


def test_no_generic_tool_names_a_game():
    generic = [path for path in SOURCES if room(path) not in ("games", "released")]
    generic += [DESKTOP / "games/__init__.py", TOOLS / "art/build.py", TOOLS / "dev.py"]
    found = [
        f"{path.relative_to(TOOLS)}: {line.strip()}"
        for path in generic
        for line in path.read_text(encoding="utf-8").splitlines()
        if OUR_GAMES.search(line)
    ]
    assert found == []


@pytest.mark.parametrize("part", games.PARTS)
def test_the_manual_has_every_name_of_a_games_part(part):
    page = (paths.CHECKOUT / "docs/tools.md").read_text(encoding="utf-8")
    (section,) = [it for it in page.split("\n### ") if it.startswith(f"`{part}.py`")]
    needed, optional = games.PARTS[part]
    assert [name for name in needed + optional if not re.search(f"`{name}[`(]", section)] == []


def test_the_rp2040_emulator_has_a_panel_for_each_screen_that_can_be_wired():
    source = (TOOLS / "emulator/src/panel.mjs").read_text(encoding="utf-8")
    panels = re.findall(r"^  '(\d+x\d+)': \{", source, re.MULTILINE)
    assert panels == [size.name for size in SIZES if size.drivers] == list(emulator.SIZES)


def test_every_built_in_screen_is_one_of_the_sizes():
    assert set(emulator.BUILT_IN_SIZES.values()) <= {size.name for size in SIZES}
