"""Compresses the large pictures frame by frame, so that all four sizes fit a Pico's 1 MB drive."""

import functools
import itertools
import struct
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import deflate

from catgames.core.numbers import divide_up
from catgames.core.sizes import SIZES

#: A smaller frame gains little, and is likely to be read often.
LEAST_FRAME = 1000
#: In these sheets each cat has three moods, which differ in little but the eyes.
_WITH_MOODS, _MOODS = ("heads", "faces"), 3
#: On the smallest screen, the shell's sheets below this stay as they are: a frame would cost 4 ms.
_WORTH_IT = 20_000
PIECE = 1600  # as in catgames/ui/sheet.py
BEST = 12  # libdeflate's highest level
#: The boards that have the largest screen have the heap for a piece of this size.
_LARGE_PIECE = 8000
#: These are read where a screen has few other pictures, and so has gaps for a larger piece.
_SELDOM_READ, _MENUS_PIECE = ("breeds", "portraits", "peek", "faces", "dials"), 6400
MARK = b"ZLIB"  # in the header's compression field


class Header(NamedTuple):
    """What a sheet's file says of its frames."""

    width: int
    height: int
    frames: int
    #: The bytes of one frame, and where the first begins.
    size: int
    start: int


def header(data: bytes) -> Header:
    """Read the front of a sheet's file."""
    height, start, width, whole, bits = struct.unpack_from("<6xH2xI4xii2xH", data)
    size = divide_up(width * bits, 32) * 4 * height  # rows are whole 32-bit words
    # A BMP that runs from the top down has a negative height.
    return Header(width, height, -whole // height, size, start)


def is_a_sheet(path: Path) -> bool:
    """An ordinary BMP has 0 where a sheet has the height of its frames."""
    with path.open("rb") as file:
        start = file.read(8)
    return start[:2] == b"BM" and any(start[6:])


def squeeze(
    data: bytes, least: int = LEAST_FRAME, together: int = 1, plain: Collection[int] = ()
) -> bytes:
    """The same header and palette, then where each piece starts and ends, then the pieces.

    With `together`, a piece is that many whole frames, which shrink more than each by itself.
    Without it, the `plain` frames stay as they are. A board must read each of those alone.
    """
    *_, count, size, start = header(data)
    if size * together < least:
        return data
    run, piece = size * together, PIECE if together == 1 else size * together
    runs = [data[at : at + run] for at in range(start, start + size * count, run)]
    frames = [
        it[at : at + piece]
        if number in plain
        else deflate.deflate_compress(it[at : at + piece], BEST)
        for number, it in enumerate(runs)
        for at in range(0, run, piece)
    ]
    ends = list(itertools.accumulate(map(len, frames), initial=start + 4 * (len(frames) + 1)))
    offsets = struct.pack(f"<{len(ends)}I", *ends)
    head = data[:8] + struct.pack("<H", together - 1) + data[10:30] + MARK + data[34:start]
    return head + offsets + b"".join(frames)


@functools.cache
def _squeezed(path: Path, _changed: int, tight: bool, plain: tuple[int, ...]) -> bytes:
    data = path.read_bytes()
    quick = path.parent.name == SIZES[0].name and len(data) < _WORTH_IT
    small = max(1, PIECE // header(data).size)
    if tight and SIZES[-1].name in path.parts[-3:]:
        piece = 2 * _LARGE_PIECE if path.stem in _SELDOM_READ else _LARGE_PIECE
        return squeeze(data, 0, max(2, piece // header(data).size))
    if path.parent.name == "cats" and path.stem in _WITH_MOODS:
        return squeeze(data, 0, max(_MOODS, small // _MOODS * _MOODS))
    if tight and path.stem in _SELDOM_READ and SIZES[0].name not in path.parts[-3:]:
        return squeeze(data, 0, max(1, _MENUS_PIECE // header(data).size))
    if tight:
        return squeeze(data, 0, small)
    return data if quick else squeeze(data, plain=plain)


def squeezed(path: Path, tight: bool = False, plain: tuple[int, ...] = ()) -> bytes:
    """A picture file as it goes onto the drive. `tight` is where room counts for more than time."""
    return _squeezed(path, path.stat().st_mtime_ns, tight, plain)
