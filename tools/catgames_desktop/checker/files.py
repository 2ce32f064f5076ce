"""Tells what kind of file something is, and has it checked as that."""

import re
import sys
from pathlib import Path
from types import ModuleType

from catgames.config import settings, settings_parser
from catgames.core.text import split_lines
from catgames_desktop import games
from catgames_desktop.languages import sources

_SETTING = re.compile(r"[^#\w]*(catgames|circuitpy)", re.IGNORECASE)


def settings_faults(path: str) -> list[str]:
    """A line for each fault."""
    problems = settings.read(path, sys.maxsize, sources.codes()).problems  # a board stops early
    found = []
    if Path(path).name.lower() in ("settings.toml.txt", "settings.txt"):
        found.append(f"{path}: a board reads this only if it is named settings.toml")
    for problem in problems:
        place = re.fullmatch(r"line (\d+): (.*)", problem)
        found.append(f"{path}:{place[1]}: {place[2]}" if place else problem)
    return found


def _is_settings(path: str) -> bool:
    with open(path, "rb") as file:
        lines = split_lines(file.read(settings_parser.LIMIT))
    return ".toml" in Path(path).name.lower() or any(map(_SETTING.match, lines))


def checkers() -> list[ModuleType]:
    """The checker of each game that has one."""
    return [checker for game in games.ids() if (checker := games.part(game, "checker"))]


def _checker_for(path: str) -> ModuleType | None:
    """The checker that recognises a file, or else one that takes any file."""
    for checker in checkers():
        if hasattr(checker, "recognises") and checker.recognises(path):
            return checker
    return next((checker for checker in checkers() if not hasattr(checker, "recognises")), None)


def check(path: str) -> tuple[str, list[str]]:
    """What kind of file this is, and a line for each fault. Raises OSError if it cannot be read."""
    checker = None if _is_settings(path) else _checker_for(path)
    if checker is None:
        return "settings file", settings_faults(path)
    return (
        checker.check(path) if hasattr(checker, "check") else (checker.KIND, checker.faults(path))
    )
