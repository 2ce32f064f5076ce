"""Imports point one way: screens and views -> core <- rules and bots."""

import ast
import graphlib

import pytest

from catgames_desktop import paths

PLAIN = {"array", "binascii", "collections", "errno", "math", "struct"}
SCREEN = {"adafruit_display_text", "adafruit_displayio_layout", "bitmaptools", "displayio"}
SCREEN |= {"fontio", "io", "vectorio", "zlib"}
SYSTEM = {"gc", "os", "supervisor", "sys", "time", "traceback"}
#: The parts of a game that run without a screen, and may be imported by its rules.
RULES = {"__init__", "rules", "bot"}


def imports(source, package):
    """What a module imports when it runs, so not for the type checker alone."""
    waiting = [ast.parse(source)]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else []
            origin = ".".join([*base, *filter(None, [node.module])])
            yield from (f"{origin}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            waiting += node.orelse
        else:
            waiting += ast.iter_child_nodes(node)


def graph(sources):
    return {name: set(imports(text, name.split(".")[:-1])) for name, text in sources.items()}


def screenless(modules):
    """Core, the catalogue, rules and bots, and all that these import."""
    found = {
        name
        for name in modules
        if name.startswith("catgames.core.")
        or (name.startswith("catgames.games.") and name.rpartition(".")[2] in RULES)
    }
    while True:
        wanted = {
            part for name in found for i in modules[name] for part in (i, i.rpartition(".")[0])
        }
        more = {name for name in wanted & modules.keys() if name.startswith("catgames.games.")}
        if more <= found:
            return found
        found |= more


def allowed(name, imported, pure):
    room, top = name.split(".")[1], imported.split(".")[0]
    if top != "catgames":
        if room in ("config", "hardware", "rescue", "released"):
            return top != "catgames_desktop"
        return top in (PLAIN | {"os"} if pure else PLAIN | SCREEN | SYSTEM)
    _, target, *rest = imported.split(".")
    if target == "released":
        return True  # only to add the older names, which a compiled bundle does without
    if target == "games" and rest and (paths.FIRMWARE / "games" / rest[0]).is_dir():
        return name.startswith(f"catgames.games.{rest[0]}.")  # others go by the catalogue
    if room == "core":
        return target == "core"
    if room == "hardware":
        return target in ("core", "hardware")
    if room in ("config", "rescue"):
        return target != "ui"
    return target in ("core", "games") or not pure


def breaches(sources):
    modules = graph(sources)
    pure = screenless(modules)
    pairs = ((name, imported) for name in modules for imported in modules[name])
    return sorted(f"{n} imports {i}" for n, i in pairs if not allowed(n, i, n in pure))


def firmware():
    return {
        ".".join(path.relative_to(paths.CHECKOUT).with_suffix("").parts): path.read_bytes()
        for path in paths.FIRMWARE.rglob("*.py")
    }


def test_firmware_imports_point_one_way():
    sources = firmware()
    assert "catgames.games.wolle.rules" in screenless(graph(sources))
    assert breaches(sources) == []


def circle(modules):
    """Modules that import one another in a ring as they load or later, or None."""
    sorter = graphlib.TopologicalSorter()
    for name, imported in modules.items():
        wanted = {part for it in imported for part in (it, it.rpartition(".")[0])}
        sorter.add(name, *(wanted & modules.keys() - {name}))
    try:
        sorter.prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


def test_no_modules_import_each_other_in_a_ring():
    assert circle(graph(firmware())) is None
    assert circle(graph({"a.one": "from a import two", "a.two": "from a.one import X"}))


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("core.match", "from catgames.games import CATALOGUE"),
        ("core.match", "import time"),
        ("core.match", "from typing import Any"),
        ("games.wolle.bot", "def f():\n    import random"),
        ("games.wolle.rules", "from ...ui import theme"),
        ("games.other.view", "from catgames.games.wolle import rules"),
        ("games.wolle.view", "import board"),
        ("ui.app", "import microcontroller"),
        ("ui.app", "import catgames.games.wolle.view"),
        ("hardware.touch", "from catgames.ui.app import App"),
        ("hardware.opening", "from catgames.games import CATALOGUE"),
        ("hardware.opening", "from catgames.config.settings import read"),
    ],
)
def test_wrong_import_is_caught(name, source):
    assert len(breaches({f"catgames.{name}": source})) == 1


def test_what_the_rules_import_is_held_to_their_limits():
    rules = "from catgames.games.wolle.carpet import load"
    sources = {
        "catgames.games.wolle.rules": rules,
        "catgames.games.wolle.carpet": "import displayio",
    }
    assert breaches(sources) == ["catgames.games.wolle.carpet imports displayio"]
