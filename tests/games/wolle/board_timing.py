"""Time the rules and `hard` on a board or the emulator: use this as a bundle's code.py."""

import gc
import time

from catgames.core.match import LEVELS, Match
from catgames.games.wolle import carpet
from catgames.games.wolle.bot import choose
from catgames.games.wolle.rules import Rules

# A bundle's modules keep none of their whole-number constants.
EASY = LEVELS.index("easy")
HARD = LEVELS.index("hard")
SAMPLES = {}


def timed(name, work, *arguments):
    began = time.monotonic_ns()
    result = work(*arguments)
    SAMPLES.setdefault(name, []).append((time.monotonic_ns() - began) // 100000)
    return result


def decide(match, level):
    thinking = match.think(choose, level)
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        return done.value


def time_slices(match):
    thinking = match.think(choose, HARD)
    gc.collect()
    try:
        while True:
            timed("between yields", next, thinking)
    except StopIteration:
        pass


for deal in range(1, 9):
    gc.collect()
    timed("read a carpet", carpet.load, "ab"[deal % 2])
    game = Rules(2, (deal % 2, 0, 0, 1, 0, 0), deal)
    match = Match(game, (HARD, EASY))
    while game.winners() is None:
        level = match.levels[game.turn()]
        if level == HARD and len(game.legal()) > 1:
            gc.collect()
            timed("legal", game.legal)
            timed("seen_by", game.seen_by, 0)
            if deal == 1:
                time_slices(match)
            game.play(timed("hard move", decide, match, level))
        else:
            game.play(decide(match, level))

for name in sorted(SAMPLES):
    tenths = sorted(SAMPLES[name])
    median, p95, most = (tenths[(len(tenths) - 1) * share // 100] / 10 for share in (50, 95, 100))
    print(f"{name}: n={len(tenths)} median {median:.1f}, p95 {p95:.1f}, max {most:.1f} ms")
print("timing done")
