"""Reads the pictures: top-down indexed BMPs, with their frames one under another.

The bundler compresses those with large frames, and says so in the header (docs/art.md).
"""

import struct
from io import BytesIO
from zlib import decompress

from bitmaptools import blit
from displayio import Bitmap, Palette

from catgames.core.numbers import divide_up
from catgames.core.words import ACCENTED
from catgames.ui.theme import FIRST_ACCENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PIECE = 1600  # bytes of a frame that are compressed together
_BARE = -15  # to `decompress`: a piece has no header and no checksum
_HEAD = "<6xHHI4xii2xHI12xI4x"  # of a BMP. An x is a byte that we have no use for
_HEAD_SIZE = 54
_SEE_THROUGH = 0xFF00FF


def _stored_like_bmp() -> bool:
    """Whether a bitmap's bytes are as in the file, so that they can be read straight in."""
    probe = Bitmap(2, 1, 16)
    probe[0, 0] = 1
    try:
        return memoryview(probe)[0] == 0x10  # type: ignore[arg-type]
    except TypeError:
        return False


_DIRECT = _stored_like_bmp()
del _stored_like_bmp  # which would stay in memory


class Sheet:
    """A picture file's palette and frame size. The pixels stay on the drive until `read`."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.whole: Bitmap | None = None
        with open(path, "rb") as file:
            head = struct.unpack(_HEAD, file.read(_HEAD_SIZE))
            frame_height, others, start, width, height, bits, compression, count = head
            if not frame_height:
                raise ValueError(path)  # an ordinary BMP, which the bundler would have converted
            colours = struct.unpack("<%dI" % count, file.read(4 * count))
        self.width: int = width
        self.height: int = frame_height
        self.frames: int = -height // frame_height  # a top-down BMP has a negative height
        self.start: int = start
        self.bits: int = bits
        self.squeezed = compression and 1 + others  # how many frames are compressed together, or 0
        self.palette = palette = Palette(len(colours))
        for index, colour in enumerate(colours):
            palette[index] = colour
        if colours[0] == _SEE_THROUGH:
            palette.make_transparent(0)

    def read(self, frame: int, count: int = 1, into: "Bitmap | None" = None) -> Bitmap:
        """Some frames, in a new bitmap or in one that this sheet made before."""
        bitmap = into or Bitmap(self.width, self.height * count, 1 << self.bits)
        size = divide_up(self.width * self.bits, 32) * 4 * self.height  # rows are whole words
        with open(self.path, "rb") as file:
            source: Any = file
            if self.squeezed:
                # Piece by piece: a whole frame may not find room in a heap that is full of gaps.
                pixels: Any = memoryview(bitmap) if _DIRECT else bytearray(size * count)  # type: ignore[arg-type]
                self._unsqueeze(file, pixels, size, frame, count)
                source = None if _DIRECT else BytesIO(pixels)
            else:
                file.seek(self.start + size * frame)
            if not _DIRECT:
                import bitmaptools

                bitmaptools.readinto(bitmap, source, self.bits, 4, True)
            elif source:
                source.readinto(bitmap)  # a hundred times faster than going pixel by pixel
        bitmap.dirty()
        return bitmap

    def _unsqueeze(self, file: "Any", pixels: "Any", size: int, frame: int, count: int) -> None:
        """A frame may be several pieces, or a piece several frames."""
        together = self.squeezed
        pieces = divide_up(size, PIECE) if together == 1 else 1  # to a frame, or to a run of them
        first = frame // together * pieces
        wanted = divide_up(frame + count, together) * pieces - first
        file.seek(self.start + 4 * first)
        ends = struct.unpack("<%dI" % (wanted + 1), file.read(4 * wanted + 4))
        file.seek(ends[0])
        if together == 1 and ends[-1] - ends[0] == size * count:  # it was left as it is
            file.readinto(pixels)
            return
        at, skip = 0, frame % together * size
        for index in range(wanted):
            piece = memoryview(decompress(file.read(ends[index + 1] - ends[index]), _BARE))
            piece = piece[skip : skip + size * count - at]
            pixels[at : at + len(piece)] = piece
            at, skip = at + len(piece), 0

    def tighten(self) -> None:
        """Hold every frame side by side. A bitmap's rows are padded, and narrow ones mostly so."""
        tall = self.read(0, self.frames)
        self.whole = Bitmap(self.width * self.frames, self.height, 1 << self.bits)
        for at in range(self.frames):
            top = at * self.height
            blit(
                self.whole,
                tall,
                at * self.width,
                0,
                x1=0,
                y1=top,
                x2=self.width,
                y2=top + self.height,
            )

    def all(self) -> Bitmap:
        """Every frame, read once."""
        if self.whole is None:
            self.whole = self.read(0, self.frames)
        return self.whole


class Font(Sheet):
    """A sheet whose one picture has all the letters side by side, and is held whole."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.whole = super().read(0)
        self.frames = FIRST_ACCENT + len(ACCENTED)
        self.width //= self.frames

    def read(self, frame: int, count: int = 1, into: "Bitmap | None" = None) -> Bitmap:
        """One letter."""
        bitmap, left = into or Bitmap(self.width, self.height, 2), frame * self.width
        blit(bitmap, self.all(), 0, 0, x1=left, y1=0, x2=left + self.width, y2=self.height)
        return bitmap
