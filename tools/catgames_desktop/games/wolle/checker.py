"""Finds the faults in a carpet or a puzzle, and a puzzle's best score."""

from catgames.core.text import read_lines
from catgames.games.wolle import carpet, puzzle_file
from catgames_desktop.checker import formats
from catgames_desktop.games.wolle.own_carpet import faults_in
from catgames_desktop.games.wolle.solver import solve

KIND = "carpet"
KINDS = (KIND, "puzzle")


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
    if not_plain := formats.faults(path):
        return not_plain
    try:
        lines = read_lines(path, carpet.LIMIT)
    except ValueError as fault:
        return [str(fault)]
    return [f"{path}:{fault.line}:{fault.column}: {fault.fault}" for fault in faults_in(lines)]
