"""Reads the page's address, which holds the board and the settings: `?board=pygamer&deal=42`."""

import json
from collections import OrderedDict
from typing import Any

from catgames.config import game_options, settings
from catgames.core.letters import plain
from catgames.core.words import ENGLISH, _

PREFIX = "CATGAMES_"
#: Mail programs and classroom sites add these to a link.
_NOT_OURS = ("utm_", "fbclid", "gclid", "authuser")
_MOST_PAIRS, _LONGEST, _SHOWN = 24, 200, 28


def _line(name: str, value: str) -> str:
    """A line of settings.toml, which stays one line whatever was typed."""
    line = f'{PREFIX}{name[:_LONGEST].upper()} = "{value[:_LONGEST]}"'
    return "".join(["?" if letter < " " or letter == "#" else letter for letter in line])


def _parsed(lines: list[str], path: str, codes: list[str]) -> settings.Settings:
    with open(path, "wb") as file:
        file.write("".join([f"{line}\n" for line in lines]).encode())
    parsed = settings.read(path, _MOST_PAIRS, codes)
    if parsed.options:
        game_options.resolve(parsed)
    return parsed


def _as_in_an_address(problem: str) -> str:
    """The board's complaint, with the names that the address uses."""
    words = [
        word[len(PREFIX) :].lower() if word.startswith(PREFIX) else word
        for word in problem.split(" ")
    ]
    return " ".join(words)


def _once_each(pairs: list[list[str]]) -> tuple[dict[str, str], list[str]]:
    """The first value of each name that is ours, and a complaint for each further one."""
    given: dict[str, str] = OrderedDict()
    problems = []
    for typed, value in pairs:
        name = typed.strip().lower()
        if name in given:
            problems.append(_("%s is given twice") % plain(name[:_SHOWN]))
        elif not any(name.startswith(start) for start in _NOT_OURS):
            given[name] = value
    return given, problems[:_MOST_PAIRS]


def _choose_board(typed: str, boards: dict[str, Any], usual: str) -> tuple[str, list[str]]:
    if typed.strip().lower() in boards:
        return typed.strip().lower(), []
    problem = _('board: "{typed}" is not one of {boards}')
    return usual, [problem.format(typed=plain(typed[:_SHOWN]), boards=", ".join(sorted(boards)))]


def read(
    pairs: str, every_board: str, usual: str, path: str = "settings.toml", languages: str = ENGLISH
) -> str:
    """Write the settings that are right. The JSON has the board, its drive, and what is wrong.

    `languages` has every code, with spaces between. The first is the page's own.
    """
    given, problems = _once_each(json.loads(pairs))
    boards, codes = json.loads(every_board), languages.split()
    named, wrong = _choose_board(given.pop("board", usual), boards, usual)
    problems += wrong
    board = boards[named]
    lines = [_line(name, value) for name, value in given.items()]
    if len(lines) > _MOST_PAIRS:
        problems.append(_("only the first %d settings are read") % _MOST_PAIRS)
    parsed = _parsed(lines[:_MOST_PAIRS], path, codes)
    problems += [_as_in_an_address(it.partition(": ")[2]) for it in parsed.problems]
    kept = []
    for number, key in sorted([(number, key) for key, number in parsed.lines.items()]):
        if key == "lock" or key in parsed.wiring:
            problems.append(_("%s is only for a real board") % key)
        elif key == "screen" and number == parsed.lines.get("kit"):
            continue
        elif key == "screen" and parsed.screen not in board["screens"]:
            problems.append(_("screen cannot be chosen on a %s") % board["name"])
        elif key != "language":
            kept.append(lines[number - 1])
    if codes[0] != ENGLISH:
        kept.append(_line("language", codes[0]))
    screen = _parsed(kept, path, codes).screen
    size = board["size"] or [int(side) for side in screen.split("x")]
    drive = named if board["size"] else f"{named}-{screen}"
    return json.dumps({"board": board, "size": size, "drive": drive, "problems": problems})
