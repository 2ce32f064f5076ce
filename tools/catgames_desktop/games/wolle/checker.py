"""Finds the faults in a carpet file."""

from catgames.core.text import read_lines
from catgames.games.wolle import carpet, carpet_check

KIND = "carpet"


def _misread_after(lines: list[str], first: int) -> list[carpet.CarpetError]:
    """The reader stops at its first fault, so each later line is given to it alone."""
    found = []
    for number, line in enumerate(lines[first:], first + 1):
        blank_lines = [""] * (number - 1)  # so that it keeps its line number
        try:
            carpet.Carpet([*blank_lines, line])
        except carpet.CarpetError as fault:
            if fault.line == number:
                found.append(fault)
    return found


def faults(path: str) -> list[str]:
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
