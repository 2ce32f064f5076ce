"""Leaves `catgames.released` out of a compiled bundle, unless something on it may need that."""

import ast
import re
from collections.abc import Mapping

from catgames.released.names import ANY_OPTIONS, HOOKS, MEMBERS, MODULES, NAMES

FOLDER = "catgames/released/"
_OPTIONS = re.compile(r"catgames/games/\w+/options\.py")
_CALL = re.compile(r"^if not TYPE_CHECKING:\n    from catgames\.released import .*", re.M | re.S)


def _room(module: str) -> str:
    """Such as "catgames.ui"."""
    return ".".join(module.split(".")[:2])


def _uses_an_older_name(path: str, source: str) -> bool:
    """Whether a program imports one, or has an attribute that could be one."""
    imported, attributes = set(), set()
    for node in ast.walk(ast.parse(source, path)):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            imported |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
        elif isinstance(node, ast.Attribute):
            attributes.add(node.attr)
    older_paths = {*MODULES, *(f"{module}.{name}" for module in NAMES for name in NAMES[module])}
    older_attributes = {name for module in NAMES if module in imported for name in NAMES[module]}
    rooms = set(map(_room, imported))
    if "catgames.games" in rooms:
        older_attributes |= ANY_OPTIONS.keys()
    for module, members in (*MEMBERS.items(), *HOOKS.items()):
        if _room(module) in rooms:
            older_attributes |= {older for _owner, older, _now in members}
    return bool(imported & older_paths or attributes & older_attributes)


def needed(firmware: Mapping[str, str], programs: Mapping[str, str]) -> bool:
    """Whether a program, or a game with no manifest, was written for the first release."""
    games = [text for path, text in firmware.items() if _OPTIONS.fullmatch(path)]
    return any("MANIFEST" not in text for text in games) or any(
        _uses_an_older_name(path, text) for path, text in programs.items()
    )


def without(sources: Mapping[str, str]) -> dict[str, str]:
    """The other modules, without the call that ends some of them."""
    return {
        path: _CALL.sub("", source.replace("\r\n", "\n"))
        for path, source in sources.items()
        if not path.startswith(FOLDER)
    }
