"""Reads the pictures: top-down indexed BMPs, with their frames one under another."""

import struct

from displayio import Bitmap, Palette

_HEAD = "<HIHHIIiiHH6I"
_HEAD_SIZE = 54
_SEE_THROUGH = 0xFF00FF


def _stored_like_bmp() -> bool:
    probe = Bitmap(2, 1, 16)
    probe[0, 0] = 1
    try:
        return memoryview(probe)[0] == 0x10  # type: ignore[arg-type]
    except TypeError:
        return False


_DIRECT = _stored_like_bmp()


class Sheet:
    """A picture file's palette and frame size. The pixels stay on the drive until `read`."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.whole: Bitmap | None = None
        with open(path, "rb") as file:
            head = struct.unpack(_HEAD, file.read(_HEAD_SIZE))
            colours = struct.unpack("<%dI" % head[14], file.read(4 * head[14]))
        self.height: int = head[2]
        self.start: int = head[4]
        self.width: int = head[6]
        self.frames: int = -head[7] // head[2]
        self.bits: int = head[9]
        self.palette = palette = Palette(len(colours))
        for index, colour in enumerate(colours):
            palette[index] = colour
        if colours[0] == _SEE_THROUGH:
            palette.make_transparent(0)

    def read(self, frame: int, count: int = 1, into: "Bitmap | None" = None) -> Bitmap:
        """Some frames, in a new bitmap or in one that this sheet made before."""
        bitmap = into or Bitmap(self.width, self.height * count, 1 << self.bits)
        with open(self.path, "rb") as file:
            file.seek(self.start + (self.width * self.bits + 31) // 32 * 4 * self.height * frame)
            if _DIRECT:
                # A hundred times faster than going pixel by pixel.
                file.readinto(bitmap)  # type: ignore[arg-type]
            else:
                import bitmaptools

                bitmaptools.readinto(bitmap, file, self.bits, 4, True)
        bitmap.dirty()
        return bitmap

    def all(self) -> Bitmap:
        """Every frame, read once."""
        if self.whole is None:
            self.whole = self.read(0, self.frames)
        return self.whole
