"""Run as code.py: times `hard` with every seat taken, and each tenth of a very long match."""

import gc
from time import monotonic_ns

from catgames.core.match import HARD, Match
from catgames.games import CATALOGUE, ID, load, manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The benchmark fills this in: a game, its option for the number of rounds, and that number.
LONG_MATCHES: "tuple[tuple[str, str, int], ...]" = ()
PARTS = 10


def begin(name: str, seats: int, deal: int, option: str = "", value: int = 0) -> Match:
    options = [value if it.name == option else it.default for it in manifest(name).options]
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


for name in [entry[ID] for entry in CATALOGUE]:
    choose = load(name, "bot").choose
    match = begin(name, max(manifest(name).seats), 1)
    for _ in range(80):
        if match.game.winners() is not None:
            match = begin(name, match.game.seats, match.game.deal + 1)
        kind = "hard" if len(match.game.legal()) > 1 else "forced"
        print(kind, name, move(match, choose))

for name, option, rounds in LONG_MATCHES:
    choose = load(name, "bot").choose
    match = begin(name, min(manifest(name).seats), 1, option, rounds)
    game: "Any" = match.game
    for part in range(1, PARTS + 1):
        took = moves = 0
        while game.round() <= rounds * part // PARTS and game.winners() is None:
            took += move(match, choose)
            moves += 1
        gc.collect()
        print("long", name, took // max(1, moves), gc.mem_free())  # type: ignore[attr-defined]
print("done")
