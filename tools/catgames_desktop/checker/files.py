"""Tells what kind of file something is, and has it checked as that."""

import re
import sys
from pathlib import Path
from types import ModuleType

from catgames.config import game_options, settings, settings_parser
from catgames.core.text import split_lines
from catgames_desktop import games
from catgames_desktop.bundler import contents, needs
from catgames_desktop.checker import formats, wiring
from catgames_desktop.languages import sources

_SETTING = re.compile(r"[^#\w]*(cat_?game|circuitpy_)", re.IGNORECASE)
_OPTION = re.compile(rf"[^#\w]*({'|'.join(games.ids())})\.[\w -]+=", re.IGNORECASE)
_WRONG_NAMES = (*settings.MISNAMED, "settings.txt")


def _start_of(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(settings_parser.LIMIT)


def stray_lines(path: str) -> list[str]:
    """A board leaves a line such as `LOCK = "on"` to other programs, and says nothing."""
    found = []
    for number, line in enumerate(split_lines(_start_of(path)), 1):
        if _OPTION.match(line):
            advice = "move it inside the quotes of the CATGAMES_OPTIONS line"
            found.append(f"line {number}: an option does nothing on a line of its own: {advice}")
        elif re.match(r"\s*\w+\s*=", line) and contents.parse_lines([f"CATGAMES_{line}"]).lines:
            key = line.partition("=")[0].strip().upper()
            found.append(f"line {number}: {key} does nothing for Cat Games: try CATGAMES_{key}")
    return found


def settings_faults(path: str, board: str | None = None) -> list[str]:
    """A line for each fault. Without a board, the wiring is held against the likeliest."""
    read = settings.read(path, sys.maxsize, sources.codes())  # a board stops early
    if read.options:
        game_options.resolve(read)
    problems, data = read.problems, _start_of(path)
    if read.lines:
        problems += wiring.problems(data, board)
    problems += stray_lines(path)
    found = []
    if Path(path).name.lower() in _WRONG_NAMES:
        found.append(f"{path}: a board reads this only if it is named settings.toml")
    if board and (reason := needs.why_not(board, read)):
        found.append(f"{path}: {reason}")
    for problem in problems:
        place = re.fullmatch(r"line (\d+): (.*)", problem)
        found.append(f"{path}:{place[1]}: {place[2]}" if place else problem)
    return found


def _is_settings(path: str) -> bool:
    lines = split_lines(_start_of(path))
    return ".toml" in Path(path).name.lower() or any(
        _SETTING.match(line) or _OPTION.match(line) for line in lines
    )


def checkers() -> list[ModuleType]:
    """The checker of each game that has one."""
    return [checker for game in games.ids() if (checker := games.part(game, "checker"))]


def _checker_for(path: str) -> ModuleType | None:
    """The checker that recognises a file, or else one that takes any file."""
    for checker in checkers():
        if hasattr(checker, "recognises") and checker.recognises(path):
            return checker
    return next((checker for checker in checkers() if not hasattr(checker, "recognises")), None)


def check(path: str, board: str | None = None) -> tuple[str, list[str]]:
    """What kind of file this is, and a line for each fault. Raises OSError if it cannot be read."""
    if faults := formats.faults(path):
        return "file", faults
    checker = None if _is_settings(path) else _checker_for(path)
    if checker is None:
        return "settings file", settings_faults(path, board)
    return (
        checker.check(path) if hasattr(checker, "check") else (checker.KIND, checker.faults(path))
    )
