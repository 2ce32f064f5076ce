"""Set up games of Wolle on made-up carpets, load the die, and spell moves as "RRD" or "RR*"."""

from unittest import mock

from catgames.games.wolle import carpet
from catgames.games.wolle.options import OPTIONS
from catgames.games.wolle.rules import ROLL, ROLLING, STEPS, THREAD, WIDTH, Rules, stops
from catgames_desktop.game_options import parse


def dot(row, column):
    return row * WIDTH + column


def carpet_text(*rows, timer="4 4 3 3 2 2 1"):
    """The given top rows, then plain ones, and a bottom row of shaded dots."""
    rows = list(rows) or [".....W......"]
    return "\n".join([*rows, *["." * WIDTH] * (9 - len(rows)), "o" * WIDTH, f"timer {timer}"])


def table(*rows, seats=1, deal=1, timer="4 4 3 3 2 2 1", cups="none", **options):
    typed = [f"{name}={value}" for name, value in {"cups": cups, **options}.items()]
    lines = carpet_text(*rows, timer=timer).splitlines()
    with mock.patch.object(carpet, "read_lines", return_value=lines):
        return Rules(seats, parse(OPTIONS, typed, seats), deal)


def roll(game, die):
    with mock.patch.object(game.chance, "below", return_value=die - 1):
        game.play(ROLL)


def spell(game, move):
    if move < THREAD:
        return "pass"
    dots = [game.head(game.turn()), *game.path(game.turn(), move)]
    steps = ["URDL"[STEPS.index(dots[at] - dots[at - 1])] for at in range(1, len(dots))]
    return "".join(steps) + "*" * stops(move)


def threads(game):
    return {spell(game, move) for move in game.legal() if move >= THREAD}


def go(game, *texts):
    """Draw each move for the seat to act, first rolling its length if a roll is due."""
    for text in texts:
        if game.phase() == ROLLING:
            roll(game, len(text.rstrip("*")))
        (move,) = (move for move in game.legal() if spell(game, move) == text)
        game.play(move)
