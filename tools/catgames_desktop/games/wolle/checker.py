"""Finds the faults in a carpet or a puzzle, and a puzzle's best score."""

from catgames.core.text import read_lines
from catgames.games.wolle import carpet, carpet_check, puzzle_file
from catgames_desktop.games.wolle.solver import solve

KIND = "carpet"
KINDS = (KIND, "puzzle")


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


def _puzzle(path: str, lines: list[str]) -> tuple[str, list[str]]:
    try:
        puzzle = puzzle_file.Puzzle(lines)
    except carpet.CarpetError as fault:
        return "puzzle", [f"{path}:{fault.line}:{fault.column}: {fault.fault}"]
    best = solve(puzzle).score
    if not best:
        return "puzzle", [f"{path}:1:1: no thread scores a point with these rolls"]
    if puzzle.best == puzzle_file.NO_BEST:
        return f"puzzle. Its best score is {best}: for stars, add the line `best {best}`", []
    if puzzle.best != best:
        return "puzzle", [
            f"{path}:{puzzle.best_line}:1: the best score is {best}, not {puzzle.best}"
        ]
    return f"puzzle. Its best score is {best}", []


def check(path: str) -> tuple[str, list[str]]:
    """What kind of file this is, and a line for each fault."""
    try:
        lines = read_lines(path, carpet.LIMIT)
    except ValueError as fault:
        return KIND, [str(fault)]
    return _puzzle(path, lines) if any(map(puzzle_file.keyword, lines)) else (KIND, faults(path))


def faults(path: str) -> list[str]:
    """A line for each fault of a carpet. Raises OSError if the file cannot be read."""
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
