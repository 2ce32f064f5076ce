"""Time the rules and `hard` on a board or the emulator: use this as a bundle's code.py."""

import gc
import time

from catgames.core.match import LEVELS, Match
from catgames.games import load

HARD = LEVELS.index("hard")  # a bundle's modules keep none of their whole-number constants
SAMPLES = {}


def timed(name, work, *arguments):
    began = time.monotonic_ns()
    result = work(*arguments)
    SAMPLES.setdefault(name, []).append((time.monotonic_ns() - began) // 100000)
    return result


def decide(match):
    thinking = match.think(choose, HARD)
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        return done.value


def time_slices(thinking):
    try:
        while True:
            timed("between yields", next, thinking)
    except StopIteration:
        pass


Rules = load("rat-a-tat", "rules").Rules
choose = load("rat-a-tat", "bot").choose
words = load("rat-a-tat", "words")

for deal, seats in ((1, 2), (2, 6), (3, 6)):
    gc.collect()
    game = timed("start", Rules, seats, (0, 1, 10, 100, 0, 0, 0), deal)
    match = Match(game, [HARD] * seats)
    while game.winners() is None:
        gc.collect()
        timed("unpack", Rules.unpack, game.pack())
        timed("seen_by", game.seen_by, 0)
        if game.moves % 4 == 0:
            time_slices(match.think(choose, HARD))
            timed("recap", words.recap, game, game.turn())
        gc.collect()
        timed("play", game.play, timed("hard move", decide, match))
    print("deal", deal, "moves", game.moves, "winners", game.winners())

for name in sorted(SAMPLES):
    tenths = sorted(SAMPLES[name])
    median, p95, most = (tenths[(len(tenths) - 1) * share // 100] / 10 for share in (50, 95, 100))
    print(f"{name}: n={len(tenths)} median {median:.1f}, p95 {p95:.1f}, max {most:.1f} ms")
print("timing done")
