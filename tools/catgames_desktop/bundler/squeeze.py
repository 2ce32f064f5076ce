"""Compresses the large pictures frame by frame, so that all four sizes fit a Pico's 1 MB drive."""

import functools
import itertools
import struct
import zlib
from pathlib import Path

from catgames.core.numbers import divide_up
from catgames.core.sizes import SIZES

#: A smaller frame gains little, and is likely to be read often.
LEAST_FRAME = 1000
#: The same, where room counts for more than time.
LEAST_TIGHT_FRAME = 100
#: On the smallest screen, the shell's sheets below this stay as they are: a frame would cost 4 ms.
_WORTH_IT = 20_000
PIECE = 1600  # as in catgames/ui/sheet.py
MARK = b"ZLIB"  # in the header's compression field


def squeeze(data: bytes, least: int = LEAST_FRAME) -> bytes:
    """The same header and palette, then where each piece starts and ends, then the pieces."""
    frame_height, start, width, height, bits = struct.unpack_from("<6xH2xI4xii2xH", data)
    size = divide_up(width * bits, 32) * 4 * frame_height  # a BMP's rows are whole 32-bit words
    if size < least:
        return data
    count = -height // frame_height  # a BMP that runs from the top down has a negative height
    whole = [data[start + at * size : start + (at + 1) * size] for at in range(count)]
    frames = [zlib.compress(it[at : at + PIECE], 9) for it in whole for at in range(0, size, PIECE)]
    ends = list(itertools.accumulate(map(len, frames), initial=start + 4 * (len(frames) + 1)))
    offsets = struct.pack(f"<{len(ends)}I", *ends)
    return data[:30] + MARK + data[34:start] + offsets + b"".join(frames)


@functools.cache
def _squeezed(path: Path, _changed: int, tight: bool) -> bytes:
    data = path.read_bytes()
    quick = path.parent.name == SIZES[0].name and len(data) < _WORTH_IT
    return (
        data if quick and not tight else squeeze(data, LEAST_TIGHT_FRAME if tight else LEAST_FRAME)
    )


def squeezed(path: Path, tight: bool = False) -> bytes:
    """A picture file as it goes onto the drive."""
    return _squeezed(path, path.stat().st_mtime_ns, tight)
