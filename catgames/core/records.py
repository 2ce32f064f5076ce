"""What is remembered about each game: its last set-up, and its wins and best scores.

Both records are a run of entries: the game's number, a length, and that many bytes.
"""

import struct

from catgames.core.numbers import two_bytes
from catgames.core.saves import LIMITS, RECORDS, SETUP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.core.match import Best, Match
    from catgames.core.saves import Store

BEST = 8  # a tally has played and won for each level from HUMAN to HARD, then three best scores
NO_SCORE = -32768
_TALLY = "<11h"
_TALLY_SIZE = 22
_MOST_GAMES = 32767  # that a tally can count


def _split(store: "Store", key: int, number: int) -> tuple[bytes, bytes]:
    """The game's entry, and all the others."""
    data = store.get(key) or b""
    at = 0
    while at + 1 < len(data):
        end = at + 2 + data[at + 1]
        if end > len(data):
            break
        if data[at] == number:
            return data[at + 2 : end], data[:at] + data[end:]
        at = end
    return b"", data[:at]


def _keep(store: "Store", key: int, number: int, entry: bytes) -> None:
    entry = bytes((number, len(entry))) + entry
    data = _split(store, key, number)[1] + entry
    # Eight games fit. If the rest leave no room, they are damaged, and can go.
    store.put(key, data if len(data) <= LIMITS[key - SETUP] else entry)


def remember(
    store: "Store", number: int, stamp: int, levels: "Sequence[int]", options: "Sequence[int]"
) -> None:
    """Keep a set-up, with the stamp of the settings that it was chosen under."""
    entry = struct.pack("<HB", stamp, len(levels)) + bytes(levels)
    _keep(store, SETUP, number, entry + struct.pack("<%dH" % len(options), *options))


def recall(store: "Store", number: int) -> "tuple[int, list[int], list[int]] | None":
    """The stamp, levels and options that `remember` kept."""
    entry = _split(store, SETUP, number)[0]
    if len(entry) < 3 or len(entry) < 3 + entry[2]:
        return None
    end = 3 + entry[2]
    options = struct.unpack_from("<%dH" % ((len(entry) - end) // 2), entry, end)
    return two_bytes(entry[0], entry[1]), list(entry[3:end]), list(options)


def tally(store: "Store", number: int) -> list[int]:
    """The game's records."""
    entry = _split(store, RECORDS, number)[0]
    if len(entry) != _TALLY_SIZE:
        return [0] * BEST + [NO_SCORE] * 3
    return list(struct.unpack(_TALLY, entry))


def enter(store: "Store", number: int, match: "Match", best: "Best | None") -> bool:
    """Count a finished game against the strongest level at its table, if a person played.

    A game in which a move was taken back counts for nothing.

    `best` is a slot and a score, higher being better. Returns whether it beat the slot's best.
    """
    if not match.people or match.took_back():
        return False
    counts = tally(store, number)
    played = 2 * max(match.levels)
    if played < BEST and counts[played] < _MOST_GAMES:  # games with rivals count for each player
        counts[played] += 1
        if any(seat in match.people for seat in match.game.winners() or ()):
            counts[played + 1] += 1
    beaten = best is not None and best[1] > counts[BEST + best[0]]
    if best and beaten:
        counts[BEST + best[0]] = best[1]
    _keep(store, RECORDS, number, struct.pack(_TALLY, *counts))
    return beaten
