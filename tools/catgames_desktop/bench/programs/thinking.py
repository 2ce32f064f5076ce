"""Run as code.py: times `hard` with every seat taken, and a match ten times the usual length."""

import gc
from time import monotonic_ns

from catgames.core.match import HARD, Match
from catgames.games import CATALOGUE, load, manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def begin(name: str, seats: int, deal: int, **changes: int) -> Match:
    options = [changes.get(it.name, it.default) for it in manifest(name).options]
    game = manifest(name).deal(load(name, "rules").Rules, seats, options, deal)
    return Match(game, [HARD] * seats)


def move(match: Match, choose: "Any") -> int:
    """Think and play. Returns the microseconds that it took."""
    began = monotonic_ns()
    thinking = match.think(choose, HARD)
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        match.play(done.value)
    return (monotonic_ns() - began) // 1000


for name in [line[0] for line in CATALOGUE]:
    choose = load(name, "bot").choose
    match = begin(name, max(manifest(name).seats), 1)
    for _ in range(80):
        if match.game.winners() is not None:
            match = begin(name, match.game.seats, match.game.deal + 1)
        choice = len(match.game.legal()) > 1 or name == "big-cat"
        took = move(match, choose)
        if choice:
            print("hard", name, took)

choose = load("rat-a-tat", "bot").choose
match = begin("rat-a-tat", 2, 1, rounds=50)
game: "Any" = match.game
for part in range(1, 11):
    took = moves = 0
    while game.round() <= 5 * part and game.winners() is None:
        took += move(match, choose)
        moves += 1
    gc.collect()
    print("long", took // moves, gc.mem_free())  # type: ignore[attr-defined]
print("done")
