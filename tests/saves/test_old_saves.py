"""Saves that every later release must open. Never make these files again (docs/saves.md).

Each was made in the simulator: three rolls of the die, a whole game of Sequence Cats, then the
game of its name, paused in mid-turn. Wolle's was on a carpet file that is not here.
"""

import json
import struct
from pathlib import Path

import pytest

from catgames.core.match import EASY, HARD, HUMAN
from catgames.core.records import recall, tally
from catgames.core.saves import ALBUM, TALLY
from catgames.games import CATALOGUE
from tests.ui.helpers import device, game

HERE = Path(__file__).parent
ENDINGS = json.loads((HERE / "endings.json").read_text())
SAVED = [entry for entry in CATALOGUE if entry[2] < 4]
SEATS = range(3)

#: The levels, options, deal and move count.
MATCHES = {
    "sequence": ([HUMAN, EASY], [0, 0, 1], 8, 15),
    "rat-a-tat": ([HUMAN, EASY, HARD], [0, 5, 10, 100, 0, 0, 0], 7, 42),
    "big-cat": ([HUMAN, EASY, HARD], [0, 0x5321], 7, 25),
    "wolle": ([HUMAN, EASY, HARD], [8499, 0, 0, 1, 0, 0], 7, 13),
}


def sequence(game):
    assert game.drawing()
    assert (game.hand(0), game.hand(1)) == ([11, 8, 32, 34], [1, 30, 22, 19, 20])
    assert (game.deck(), game.discard(0)) == (71, 33)


def rat_a_tat(game):
    assert (game.round(), game.held(), game.top()) == (2, 8, 10)
    assert [list(game.row(seat)) for seat in SEATS] == [[0, 3, 9, 7], [1, 1, 7, 11], [9, 9, 2, 4]]
    assert [game.score(seat) for seat in SEATS] == [2, 10, 21]


def big_cat(game):
    assert (list(game.pile()), game.owed(), game.owner()) == ([3, 2, 13, 5, 12], 3, 2)
    assert [game.count(seat) for seat in SEATS] == [13, 25, 9]


def wolle(game):
    assert (game.roll(), game.timer()) == (3, [6, 5, 1])
    assert [game.head(seat) for seat in SEATS] == [56, 2, 23]
    assert [game.counts(seat) for seat in SEATS] == [(1, 0, 1, 0), (1, 0, 0, 0), (0, 1, 1, 0)]
    assert game.cups(0) == [20, 46, 109, 42, 99, 52]


POSITIONS = {"sequence": sequence, "rat-a-tat": rat_a_tat, "big-cat": big_cat, "wolle": wolle}


def opened(name):
    return device(nvm=(HERE / f"{name}.nvm").read_bytes())


@pytest.mark.parametrize(("name", "title", "number"), SAVED)
def test_it_opens_whole(name, title, number):
    levels, options, _, _ = MATCHES[name]
    with opened(name) as child:
        assert child.name == "home"  # and not a notice of damage
        store = child.app.store
        assert recall(store, number)[1] == levels
        assert recall(store, number)[2][: len(options)] == options
        assert tally(store, 0)[:8] == [0, 0, 0, 0, 1, 0, 0, 0]
        assert struct.unpack_from("<B6H", store.get(TALLY)) == (1, 0, 2, 1, 0, 0, 0)
        assert store.get(ALBUM).hex() == ("29501ad71301" if number else "29501ad77301")


@pytest.mark.parametrize(("name", "title", "number"), SAVED)
def test_it_shows_the_same_position_and_plays_to_the_same_end(name, title, number):
    levels, options, deal, moves = MATCHES[name]
    with opened(name) as child:
        child.choose(title, "Continue")
        saved = game(child)
        assert child.name == ".view"
        assert list(child.app.saver.match.levels) == levels
        assert list(saved.options[: len(options)]) == options
        assert (saved.deal, saved.moves, saved.turn()) == (deal, moves, 0)
        POSITIONS[name](saved)
        # The moves are recorded, so that the computer players are free to improve.
        for move in ENDINGS[name]["moves"]:
            saved.play(move)
        assert saved.winners() == ENDINGS[name]["winners"]
        assert [saved.score(seat) for seat in range(saved.seats)] == ENDINGS[name]["scores"]


@pytest.mark.parametrize(("name", "title", "number"), SAVED)
def test_it_plays_on_by_presses(name, title, number):
    with opened(name) as child:
        child.choose(title, "Continue")
        child.play()
        assert child.name == "result"
