"""`Bitmap`, `Palette` and the `bitmaptools` that the firmware uses, with a board's checks.

Every change bumps `Edits.count`, so a refresh with nothing to draw costs next to nothing.
"""

from typing import Any, BinaryIO

from catgames.core.numbers import divide_up


class Edits:
    """Counts the changes to anything that can be shown."""

    count = 0


def whole(value: Any) -> int:
    """The value, if it is a number that a board takes for a place or a size."""
    if not isinstance(value, int):
        raise TypeError(f"can't convert {type(value).__name__} to int")
    return value


class Bitmap:
    """One byte a pixel, whatever the number of colours."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        if not (0 <= whole(width) <= 32767 and 0 <= whole(height) <= 32767):
            raise ValueError("width and height must be 0-32767")
        if not 1 <= whole(value_count) <= 256:
            raise ValueError("value_count must be 1-256 in the simulator")
        self._width, self._height = width, height
        self._bits_per_value = next(bits for bits in (1, 2, 4, 8) if value_count <= 1 << bits)
        self._bitmask = (1 << self._bits_per_value) - 1
        self._pixels = bytearray(width * height)
        self._frozen: bytes | None = None

    @property
    def width(self) -> int:
        return self._width

    @property
    def height(self) -> int:
        return self._height

    @property
    def bits_per_value(self) -> int:
        return self._bits_per_value

    def _offset(self, index: Any) -> int:
        width = self._width
        x, y = (index % width, index // width) if isinstance(index, int) else index
        if not (0 <= x < width and 0 <= y < self._height):
            raise IndexError("pixel coordinates out of bounds")
        return int(y * width + x)

    def _checked(self, value: int) -> int:
        if not 0 <= value <= self._bitmask:
            raise ValueError(f"value must be 0-{self._bitmask}")
        return value

    def __getitem__(self, index: Any) -> int:
        return self._pixels[self._offset(index)]

    def __setitem__(self, index: Any, value: int) -> None:
        self._pixels[self._offset(index)] = self._checked(value)
        self.dirty()

    # Blinka's `bitmaptools`, which the desktop offers too, reach the pixels by these two.

    def _get_pixel(self, x: int, y: int) -> int:
        inside = 0 <= x < self._width and 0 <= y < self._height
        return self[x, y] if inside else 0

    def _write_pixel(self, x: int, y: int, value: int) -> None:
        if 0 <= x < self._width and 0 <= y < self._height:
            self[x, y] = value & self._bitmask

    @property
    def _value_reject(self) -> int:
        return ~self._bitmask

    def fill(self, value: int) -> None:
        self._pixels[:] = bytes([self._checked(value)]) * len(self._pixels)
        self.dirty()

    def dirty(self, x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1) -> None:
        self._frozen = None
        Edits.count += 1

    def frozen(self) -> bytes:
        """The pixels as they are now."""
        if self._frozen is None:
            self._frozen = bytes(self._pixels)
        return self._frozen


_spreads: dict[tuple[int, int, bool], list[bytes]] = {}


def _spread(bits: int, mask: int, highest_first: bool) -> list[bytes]:
    """For each value of a byte, the pixels that it holds."""
    key = bits, mask, highest_first
    if key not in _spreads:
        shifts = sorted(range(0, 8, bits), reverse=highest_first)
        _spreads[key] = [bytes([byte >> it & mask for it in shifts]) for byte in range(256)]
    return _spreads[key]


def readinto(
    bitmap: Bitmap,
    file: BinaryIO,
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    """`bitmaptools.readinto`. Despite its name, a board reverses the pixels in each byte."""
    if bits_per_pixel not in (1, 2, 4, 8) or element_size not in (1, 2, 4):
        raise ValueError("invalid bits_per_pixel or element_size")
    width, height, per_byte = bitmap.width, bitmap.height, 8 // bits_per_pixel
    row_size = divide_up(width, per_byte * element_size) * element_size
    data = file.read(row_size * height)
    if len(data) < row_size * height:
        raise EOFError
    if swap_bytes_in_element:
        data = bytes([data[at ^ (element_size - 1)] for at in range(len(data))])
    mask = ((1 << bits_per_pixel) - 1) & bitmap._bitmask
    pixels_of = _spread(bits_per_pixel, mask, bool(reverse_pixels_in_element))
    pixels = b"".join([pixels_of[byte] for byte in data])
    starts = [row * row_size * per_byte for row in range(height)]
    if reverse_rows:
        starts.reverse()
    bitmap._pixels[:] = b"".join([pixels[start : start + width] for start in starts])
    bitmap.dirty()


def blit(
    dest: Bitmap,
    source: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_source_index: int | None = None,
) -> None:
    """`bitmaptools.blit` of a block that lies wholly inside both bitmaps, a row at a time."""
    x2, y2 = source.width if x2 is None else x2, source.height if y2 is None else y2
    for row in range(y2 - y1):
        start, to = source._offset((x1, y1 + row)), dest._offset((x, y + row))
        dest._offset((x + x2 - x1 - 1, y + row))
        pixels = source._pixels[start : start + x2 - x1]
        if skip_source_index is None:
            dest._pixels[to : to + x2 - x1] = pixels
            continue
        for at, value in enumerate(pixels):
            if value != skip_source_index:
                dest._pixels[to + at] = value
    dest.dirty()


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    """`bitmaptools.fill_region` of a block that lies wholly inside the bitmap."""
    row = bytes([dest_bitmap._checked(value)]) * max(0, x2 - x1)
    for y in range(y1, y2) if row else ():
        last = dest_bitmap._offset((x2 - 1, y))
        dest_bitmap._pixels[dest_bitmap._offset((x1, y)) : last + 1] = row
    dest_bitmap.dirty()


class Palette:
    """The colours of a bitmap's values."""

    def __init__(self, color_count: int, *, dither: bool = False) -> None:
        self.dither = dither
        self._colours = [0] * color_count
        self._clear = [False] * color_count
        self._frozen: tuple[int, ...] | None = None

    def __len__(self) -> int:
        return len(self._colours)

    def __getitem__(self, index: int) -> int:
        return self._colours[index]

    def __setitem__(self, index: int, colour: Any) -> None:
        if isinstance(colour, (tuple, list, bytes, bytearray)):
            colour = (colour[0] & 0xFF) << 16 | (colour[1] & 0xFF) << 8 | colour[2] & 0xFF
        if not 0 <= whole(colour) <= 0xFFFFFF:
            raise ValueError("Color must be between 0x000000 and 0xFFFFFF")
        self._change(self._colours, index, colour)

    def _change(self, values: list[Any], index: int, value: object) -> None:
        if values[index] != value:
            values[index], self._frozen = value, None
            Edits.count += 1

    def make_transparent(self, palette_index: int) -> None:
        self._change(self._clear, palette_index, True)

    def make_opaque(self, palette_index: int) -> None:
        self._change(self._clear, palette_index, False)

    def is_transparent(self, palette_index: int) -> bool:
        return self._clear[palette_index]

    def frozen(self) -> tuple[int, ...]:
        """The colours as they are now, with -1 for a transparent one."""
        if self._frozen is None:
            colours = enumerate(self._colours)
            self._frozen = tuple([-1 if self._clear[at] else colour for at, colour in colours])
        return self._frozen
