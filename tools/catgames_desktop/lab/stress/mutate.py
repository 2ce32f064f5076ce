"""Spoils good input, for fuzzing a parser."""

from collections.abc import Sequence
from random import Random

_EDGES = (0, 1, 2, 7, 15, 64, 127, 128, 254, 255)


def mutated(
    good: bytes, chance: Random, tokens: Sequence[bytes] = (), same_size: bool = False
) -> bytes:
    """A few changes: bytes replaced, runs cut or repeated, the end lost, or `tokens` put in."""
    data = bytearray(good)
    for _ in range(chance.choice((1, 1, 2, 3, 8))):
        at = chance.randrange(len(data) or 1)
        end = at + chance.choice((1, 1, 2, 5, 30))
        kind = chance.randrange(2 if same_size else 10 if tokens else 6)
        if kind == 0:
            data[at : at + 1] = chance.randbytes(1)
        elif kind in (1, 2):
            data[at : at + 1] = bytes([chance.choice(_EDGES)])
        elif kind == 3:
            del data[at:end]
        elif kind == 4:
            data[at:at] = data[at:end] * chance.choice((1, 2, 40))
        elif kind == 5:
            del data[at:]
        else:
            data[at : chance.choice((at, end))] = chance.choice(tokens)
    return bytes(data)
