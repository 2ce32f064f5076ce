"""Time the rules and `hard` on a board or the emulator: use this as a bundle's code.py."""

import gc
import time

from catgames.core.match import LEVELS, Match
from catgames.games import load

# A bundle's modules keep none of their whole-number constants.
EASY = LEVELS.index("easy")
HARD = LEVELS.index("hard")
SAMPLES = {}


def timed(name, work, *arguments):
    began = time.monotonic_ns()
    result = work(*arguments)
    SAMPLES.setdefault(name, []).append((time.monotonic_ns() - began) // 100000)
    return result


def decide(thinking):
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        return done.value


def time_slices(thinking):
    gc.collect()
    try:
        while True:
            timed("between yields", next, thinking)
    except StopIteration:
        pass


timed("import the contract", __import__, "catgames.core.game")
load("sequence", "options")
Rules = timed("import rules", load, "sequence", "rules").Rules
choose = timed("import bot", load, "sequence", "bot").choose
words = load("sequence", "words")

for deal, seats in ((1, 2), (2, 2), (3, 2), (4, 6), (5, 6)):
    gc.collect()
    game = timed("start", Rules, seats, (0, 1, 0), deal)
    match = Match(game, [HARD] * seats)
    timed("a cat's name", words.card_name, game, 41)
    while game.winners() is None and game.moves < 60:
        gc.collect()
        timed("unpack", Rules.unpack, game.pack())
        timed("seen_by", game.seen_by, 0)
        timed("since", game.since, game.turn())
        if game.moves % 8 == 0:
            time_slices(match.think(choose, HARD))
            time_slices(match.think(choose, EASY))
        name = f"hard move, {game.sides()} colours"
        move = timed(name, lambda match: decide(match.think(choose, HARD)), match)
        timed("play", game.play, move)

for name in sorted(SAMPLES):
    tenths = sorted(SAMPLES[name])
    median, p95, most = (tenths[(len(tenths) - 1) * share // 100] / 10 for share in (50, 95, 100))
    print(f"{name}: n={len(tenths)} median {median:.1f}, p95 {p95:.1f}, max {most:.1f} ms")
print("timing done")
