"""Time the rules on a board or the emulator: use this as a bundle's code.py."""

import gc
import time

from catgames.games.big_cat.options import OPTIONS
from catgames.games.big_cat.rules import Rules

SAMPLES = {"a card": [], "a card that ends a pile": [], "seen_by": []}

for seats in (2, 3, 4):
    game = Rules(seats, [option.default for option in OPTIONS], seats)
    while game.winners() is None:
        move = game.legal()[0]
        gc.collect()
        began = time.monotonic_ns()
        game.play(move)
        played = time.monotonic_ns()
        game.seen_by(0)
        SAMPLES["seen_by"].append((time.monotonic_ns() - played) // 100000)
        SAMPLES["a card" if game.pile() else "a card that ends a pile"].append(
            (played - began) // 100000
        )

for name in sorted(SAMPLES):
    tenths = sorted(SAMPLES[name])
    median, p95, most = (tenths[(len(tenths) - 1) * share // 100] / 10 for share in (50, 95, 100))
    print(f"{name}: n={len(tenths)} median {median:.1f}, p95 {p95:.1f}, max {most:.1f} ms")
print("timing done")
