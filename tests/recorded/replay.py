"""Replay recorded games: `micropython tests/recorded/replay.py FILE...`, from the project's root.

It runs on any Python. Every choice is made again by its bot, and every move is played on a game
that was just packed and unpacked.
"""

import binascii
import json
import sys

sys.path.append(".")

from catgames.core.match import HARD, Match
from catgames.games import load


def play(game_id, levels, options, deal):
    """All that is recorded of one game."""
    rules = load(game_id, "rules").Rules
    choose = load(game_id, "rival" if min(levels) > HARD else "bot").choose
    tell = load(game_id, "words").tell
    match = Match(rules(len(levels), options, deal), levels)
    moves = []
    states = words = 0
    while match.game.winners() is None:
        match = Match.unpack(rules, match.pack())
        game = match.game
        thinking = match.think(choose, levels[game.turn()])
        try:
            while True:
                next(thinking)
        except StopIteration as done:
            moves.append(done.value)
        if game_id == "rat-a-tat" and game.moves == 100 and game.asides():
            moves[-1] = game.asides()[0]  # no clock runs here, so time is up now
        game.play(moves[-1])
        states = binascii.crc32(match.pack(), states)
        for event in game.events(game.fresh):
            words = binascii.crc32(tell(game, event).encode(), words)
    return {"moves": moves, "winners": match.game.winners(), "states": states, "words": words}


def replay(path):
    """Replay a file's games and count them. Raises ValueError at the first that differs."""
    count = 0
    with open(path) as file:
        for line in file:
            count += 1
            record = json.loads(line)
            played = play(record["game"], record["levels"], record["options"], record["deal"])
            for key in ("moves", "winners", "states", "words"):
                if played[key] != record[key]:
                    raise ValueError(
                        f"{path}, line {count}: {key} differ: {played[key]}"
                        + "\nIf that is meant, run tests/recorded/record.py."
                    )
    return count


if __name__ == "__main__":
    print("replayed", sum([replay(path) for path in sys.argv[1:]]), "games")
