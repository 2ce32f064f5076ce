"""Blinka's displayio layers, mended where they differ from a board's.

Every change bumps `Edits.count`, so a refresh with nothing to draw costs next to nothing.
"""

import functools
import warnings
from typing import Any, BinaryIO

from catgames.core.numbers import divide_up

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import displayio as _displayio
    import vectorio as _vectorio

# The stubs describe a board's modules, which lack the parts of Blinka's that are used here.
blinka: Any = _displayio
shapes: Any = _vectorio
blinka._stop_background()


class Edits:
    """The base of every layer. It counts changes, and takes only what a board's layers take."""

    count = 0

    def __setattr__(self, name: str, value: object) -> None:
        if name in ("hidden", "flip_x", "flip_y", "transpose_xy"):
            value = bool(value)
        elif name[0] != "_" and type(self).__module__ == __name__:
            if not hasattr(type(self), name):
                raise AttributeError(f"can't set attribute '{name}'")
            if name in ("x", "y", "width", "height", "color_index", "scale"):
                _whole(value)
        Edits.count += 1
        object.__setattr__(self, name, value)


def _whole(*values: object) -> None:
    for value in values:
        if not isinstance(value, int):
            raise TypeError(f"can't convert {type(value).__name__} to int")


class Bitmap(blinka.Bitmap):
    """One byte a pixel, with a board's range checks."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        _whole(width, height, value_count)
        if not (0 <= width <= 32767 and 0 <= height <= 32767):
            raise ValueError("width and height must be 0-32767")
        if not 1 <= value_count <= 256:
            raise ValueError("value_count must be 1-256 in the simulator")
        bits = next(bits for bits in (1, 2, 4, 8) if value_count <= 2**bits)
        self._from_buffer(width, height, bits, b"unused", False)
        self._pixels = bytearray(width * height)
        self._frozen: bytes | None = None

    @property
    def bits_per_value(self) -> int:
        return int(self._bits_per_value)

    def _offset(self, index: Any) -> int:
        width, height = self._bmp_width, self._bmp_height
        x, y = (index % width, index // width) if isinstance(index, int) else index
        if not (0 <= x < width and 0 <= y < height):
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

    def _get_pixel(self, x: int, y: int) -> int:
        inside = 0 <= x < self._bmp_width and 0 <= y < self._bmp_height
        return self[x, y] if inside else 0

    def _write_pixel(self, x: int, y: int, value: int) -> None:
        if 0 <= x < self._bmp_width and 0 <= y < self._bmp_height:
            self[x, y] = value & self._bitmask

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


@functools.cache
def _pixel_of_each_byte(shift: int, mask: int) -> bytes:
    return bytes((byte >> shift) & mask for byte in range(256))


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
        data = b"".join(data[i : i + element_size][::-1] for i in range(0, len(data), element_size))
    # A byte holds several pixels. Each pass takes the one at the same place out of every byte.
    mask = (2**bits_per_pixel - 1) & bitmap._bitmask
    spread = bytearray(len(data) * per_byte)
    for place in range(per_byte):
        shift = (per_byte - 1 - place if reverse_pixels_in_element else place) * bits_per_pixel
        spread[place::per_byte] = data.translate(_pixel_of_each_byte(shift, mask))
    starts = [row * row_size * per_byte for row in range(height)]
    if reverse_rows:
        starts.reverse()
    bitmap._pixels[:] = b"".join(spread[start : start + width] for start in starts)
    bitmap.dirty()


def blit(
    dest: Bitmap, source: Bitmap, x: int, y: int, *, x1: int, y1: int, x2: int, y2: int
) -> None:
    """`bitmaptools.blit` of a block that lies wholly inside both bitmaps, a row at a time."""
    for row in range(y2 - y1):
        start, to = source._offset((x1, y1 + row)), dest._offset((x, y + row))
        dest._offset((x + x2 - x1 - 1, y + row))
        dest._pixels[to : to + x2 - x1] = source._pixels[start : start + x2 - x1]
    dest.dirty()


class Palette(blinka.Palette):
    """A palette with a board's index errors."""

    _frozen: tuple[int, ...] | None = None

    @property
    def _needs_refresh(self) -> bool:
        return self._frozen is None

    @_needs_refresh.setter
    def _needs_refresh(self, _: bool) -> None:
        self._frozen = None
        Edits.count += 1

    def __getitem__(self, index: int) -> int:
        return int(self._colors[index].rgb888)

    def frozen(self) -> tuple[int, ...]:
        """The colours as they are now, with -1 for a transparent one."""
        if self._frozen is None:
            self._frozen = tuple(-1 if c.transparent else c.rgb888 for c in self._colors)
        return self._frozen


class TileGrid(Edits, blinka.TileGrid):
    """A tile grid that refuses a tile or a place which does not exist."""

    def __init__(self, bitmap: Bitmap, **options: Any) -> None:
        _whole(*(value for name, value in options.items() if name != "pixel_shader"))
        super().__init__(bitmap, **options)

    def _place(self, index: Any) -> int:
        width = self._width_in_tiles
        x, y = (index % width, index // width) if isinstance(index, int) else index
        if not (0 <= x < width and 0 <= y < self._height_in_tiles):
            raise IndexError("Tile index out of bounds")
        return int(y * width + x)

    def __getitem__(self, index: Any) -> int:
        return int(self._tiles[self._place(index)])

    def __setitem__(self, index: Any, tile: int) -> None:
        if not 0 <= tile < min(256, self._tiles_in_bitmap):
            raise ValueError("Tile index out of bounds")
        self._tiles[self._place(index)] = tile
        Edits.count += 1


class Rectangle(Edits, shapes.Rectangle):
    """A rectangle without Blinka's list of dirty areas, which grows until Blinka paints."""

    def __init__(self, *, pixel_shader: Palette, width: int, height: int, **more: int) -> None:
        _whole(width, height, *more.values())
        super().__init__(pixel_shader=pixel_shader, width=width, height=height, **more)
        self._in_group = False

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("width", "height") and hasattr(self, "_in_group"):
            _whole(value)  # only a new rectangle must be a pixel or more
            name, value = f"_{name}", abs(value)
        super().__setattr__(name, value)

    def _shape_set_dirty(self) -> None:
        pass


class Group(Edits, blinka.Group):
    """A group without Blinka's bookkeeping of removed areas."""

    def _check(self, layer: Any) -> None:
        if not isinstance(layer, (Group, TileGrid, Rectangle)):
            raise ValueError("Layer must be a Group or TileGrid subclass")
        if layer._in_group:
            raise ValueError("Layer already in a group")

    def _layer_update(self, index: int) -> None:
        self._layers[index]._in_group = True

    def _removal_cleanup(self, layer: Any) -> None:
        layer._in_group = False

    def _update_child_transforms(self) -> None:
        """Places are worked out at each refresh instead."""

    def insert(self, index: int, layer: Any) -> None:
        self._check(layer)
        if not -len(self._layers) <= index <= len(self._layers):
            raise IndexError("index out of range")
        self._layers.insert(index, layer)
        layer._in_group = True

    def __getitem__(self, index: int) -> Any:
        if isinstance(index, slice):
            raise NotImplementedError("Slices not supported")
        return self._layers[index]

    def __setitem__(self, index: int, layer: Any) -> None:
        self._check(layer)
        super().__setitem__(index, layer)

    def sort(self, key: Any = None, reverse: bool = False) -> None:
        super().sort(key, reverse)
        Edits.count += 1
