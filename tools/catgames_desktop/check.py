"""`catgames check`: find the faults in carpets and settings files, with the board's own readers."""

import argparse
import re
import sys
from pathlib import Path

from catgames.config import settings, settings_parser
from catgames.core.text import read_lines, split_lines
from catgames.games.wolle import carpet, carpet_check

_SETTING = re.compile(r"[^#\w]*(catgames|circuitpy)", re.IGNORECASE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a Wolle carpet or settings.toml")


def _misread_after(lines: list[str], first: int) -> list[carpet.CarpetError]:
    """The reader stops at its first fault, so each later line is given to it alone."""
    found = []
    for number, line in enumerate(lines[first:], first + 1):
        try:
            carpet.Carpet([""] * (number - 1) + [line])
        except carpet.CarpetError as fault:
            if fault.line == number:
                found.append(fault)
    return found


def carpet_faults(path: str) -> list[str]:
    """A line for each fault. Raises OSError if the file cannot be read."""
    try:
        lines = read_lines(path, carpet.LIMIT)
    except ValueError as fault:
        return [str(fault)]
    try:
        found = carpet_check.faults(carpet.Carpet(lines))
    except carpet.CarpetError as fault:
        found = [fault, *_misread_after(lines, fault.line)]
    found.sort(key=lambda fault: (fault.line, fault.column))
    return [f"{path}:{fault.line}:{fault.column}: {fault.fault}" for fault in found]


def settings_faults(path: str) -> list[str]:
    """A line for each fault."""
    problems = settings.read(path, most=sys.maxsize).problems  # a board stops early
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


def run(args: argparse.Namespace) -> int:
    status = 0
    for path in args.files:
        try:
            kind = "settings file" if _is_settings(path) else "carpet"
            found = carpet_faults(path) if kind == "carpet" else settings_faults(path)
        except OSError as error:
            print(f"catgames: {path}: {error.strerror or 'cannot be read'}", file=sys.stderr)
            status = 2
            continue
        print("\n".join(found) or f"{path}: a good {kind}")
        status = max(status, int(bool(found)))
    return status
