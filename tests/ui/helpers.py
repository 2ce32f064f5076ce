"""Reading the simulated screen, and starting devices."""

import re
from contextlib import contextmanager

from catgames_desktop.lab.child import Child
from catgames_desktop.lab.misfits import texts
from catgames_desktop.simulator import Simulator

LONG_GAMES = ("sequence", "rat-a-tat", "big-cat", "wolle")


def toml(**settings):
    usual = {"log": "on", "deal": 7, "pace": "instant", "lessons": "off", "players": "off"}
    settings = usual | settings
    return "".join(f'CATGAMES_{k.upper()} = "{v}"\n' for k, v in settings.items() if v is not None)


@contextmanager
def device(board="pybadge", nvm=None, files=None, **settings):
    with Simulator(board, toml(**settings), nvm, files) as sim:
        yield Child(sim)


def play_a_while(child, moves):
    """Make so many moves, or one if the game is so short that those would end it."""
    child.play(moves if child.game_id in LONG_GAMES else 1)


def restart(child):
    child.do("powercycle")
    child.settle()


def words(child):
    return " ".join(text for text, _ in texts(child))


def game(child):
    return child.app.saver.match.game


def over(serial):
    """The winners and the move count of the last `over` line."""
    winners, moves = re.findall(r"catgames: over \S+ winners=(\S*) moves=(\d+)", serial)[-1]
    return [int(seat) for seat in winners.split(",") if seat], int(moves)


def matched(name, seats, deal, capsys, *more):
    """The same, by `catgames match`."""
    import json

    from catgames_desktop.cli import dispatch

    capsys.readouterr()
    assert dispatch(["match", name, "--seats", seats, "--deal", str(deal), "--json", *more]) == 0
    result = json.loads(capsys.readouterr().out)
    return [seat for seat, wins in enumerate(result["wins"]) if wins], result["moves"]
