"""Writes sheets in the one kind of BMP that the firmware reads."""

import struct
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

HEADERS = 14 + 40


def encode(indices: NDArray[np.uint8], colours: Sequence[int], frame_height: int) -> bytes:
    """A top-down, uncompressed BMP in the fewest of 1, 4 or 8 bits that hold the colours."""
    height, width = indices.shape
    bits = 1 if len(colours) <= 2 else 4 if len(colours) <= 16 else 8
    # Spell each pixel out in bits, keep its last few, and pad each row to whole 32-bit words.
    planes = np.unpackbits(indices[:, :, None], axis=2)[:, :, 8 - bits :].reshape(height, -1)
    rows = np.packbits(np.pad(planes, ((0, 0), (0, -width * bits % 32))), axis=1).tobytes()
    start = HEADERS + 4 * len(colours)
    return (
        struct.pack("<2sIHHI", b"BM", start + len(rows), frame_height, 0, start)
        + struct.pack("<IiiHHII", 40, width, -height, 1, bits, 0, len(rows))
        + struct.pack("<iiII", 0, 0, len(colours), 0)
        + struct.pack(f"<{len(colours)}I", *colours)
        + rows
    )
