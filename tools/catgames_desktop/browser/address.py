"""Reads the page's address, which holds the board and the settings: `?board=pygamer&deal=42`."""

import json
from typing import Any

from catgames.config import settings
from catgames.core.letters import plain

PREFIX = "CATGAMES_"
#: Mail programs and classroom sites add these to a link.
_NOT_OURS = ("utm_", "fbclid", "gclid", "authuser")
_MOST_PAIRS, _LONGEST, _SHOWN = 24, 200, 28


def _line(name: str, value: str) -> str:
    """A line of settings.toml, which stays one line whatever was typed."""
    line = f'{PREFIX}{name[:_LONGEST].upper()} = "{value[:_LONGEST]}"'
    return "".join(["?" if letter < " " or letter == "#" else letter for letter in line])


def _parsed(lines: list[str], path: str) -> settings.Settings:
    with open(path, "wb") as file:
        file.write("".join([f"{line}\n" for line in lines]).encode())
    return settings.read(path, _MOST_PAIRS)


def _as_in_an_address(problem: str) -> str:
    """The board's complaint, with the names that the address uses."""
    words = [
        word[len(PREFIX) :].lower() if word.startswith(PREFIX) else word
        for word in problem.split(" ")
    ]
    said = " ".join(words)
    twice = said.find(" is already set on line ")
    return said if twice < 0 else said[:twice] + " is given twice"


def _choose_board(typed: list[str], boards: dict[str, Any], usual: str) -> tuple[str, list[str]]:
    wanted = typed[0].strip().lower() if typed else usual
    problems = ["board is given twice"] if typed[1:] else []
    if wanted not in boards:
        shown, known = plain(typed[0][:_SHOWN]), ", ".join(sorted(boards))
        return usual, [f'board: "{shown}" is not one of {known}']
    return wanted, problems


def read(pairs: str, every_board: str, usual: str, path: str = "settings.toml") -> str:
    """Write the settings that are right. The JSON has the board, its drive, and what is wrong."""
    given = [(name.strip().lower(), value) for name, value in json.loads(pairs)]
    given = [it for it in given if not any(it[0].startswith(start) for start in _NOT_OURS)]
    boards = json.loads(every_board)
    named, problems = _choose_board([it for name, it in given if name == "board"], boards, usual)
    board = boards[named]
    lines = [_line(name, value) for name, value in given if name != "board"]
    if len(lines) > _MOST_PAIRS:
        problems.append(f"only the first {_MOST_PAIRS} settings are read")
    parsed = _parsed(lines[:_MOST_PAIRS], path)
    problems += [_as_in_an_address(it.partition(": ")[2]) for it in parsed.problems]
    kept = []
    for number, key in sorted([(number, key) for key, number in parsed.lines.items()]):
        if key == "lock" or key in parsed.wiring:
            problems.append(f"{key} is only for a real board")
        elif key == "screen" and board["size"]:
            problems.append(f"screen cannot be chosen on a {board['name']}")
        else:
            kept.append(lines[number - 1])
    screen = _parsed(kept, path).screen
    size = board["size"] or [int(side) for side in screen.split("x")]
    drive = named if board["size"] else f"{named}-{screen}"
    return json.dumps({"board": board, "size": size, "drive": drive, "problems": problems})
