"""The layers of `displayio` and `vectorio`. They take and refuse what a board's do.

That includes an attribute that a layer does not have, which its `__slots__` refuse.
"""

from collections.abc import Callable
from typing import Any

from catgames_desktop.simulator.bitmaps import Bitmap, Edits, Palette, whole


def _field(name: str, checked: Callable[[Any], Any]) -> Any:
    """A property that is kept under this name, and counts as a change when it is set."""

    def store(self: object, value: object) -> None:
        setattr(self, name, checked(value))
        Edits.count += 1

    return property(lambda self: getattr(self, name), store)


def _fixed(name: str) -> Any:
    """A property that can only be read."""
    return property(lambda self: getattr(self, name))


def _palette(value: object) -> Palette:
    if not isinstance(value, Palette):
        raise TypeError("pixel_shader must be of type Palette")
    return value


def _size(value: object) -> int:
    return abs(whole(value))


def _scale(value: object) -> int:
    if whole(value) < 1:
        raise ValueError("scale must be 1-32767")
    return whole(value)


class _Layer:
    """What can be put into a group. Its names are ones that no library's subclass uses."""

    __slots__ = ("_in_group", "_layer_hidden", "_layer_x", "_layer_y")
    x = _field("_layer_x", whole)
    y = _field("_layer_y", whole)
    hidden = _field("_layer_hidden", bool)

    def __init__(self, x: int, y: int) -> None:
        self._layer_x, self._layer_y = whole(x), whole(y)
        self._in_group = self._layer_hidden = False


class TileGrid(_Layer):
    """A grid of tiles that are cut from one bitmap."""

    __slots__ = (
        "_bitmap",
        "_columns",
        "_flip_x",
        "_flip_y",
        "_pixel_shader",
        "_rows",
        "_tile_count",
        "_tile_height",
        "_tile_width",
        "_tiles",
        "_transpose_xy",
    )
    pixel_shader = _field("_pixel_shader", _palette)
    flip_x = _field("_flip_x", bool)
    flip_y = _field("_flip_y", bool)
    transpose_xy = _field("_transpose_xy", bool)
    width, height = _fixed("_columns"), _fixed("_rows")
    tile_width, tile_height = _fixed("_tile_width"), _fixed("_tile_height")

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        super().__init__(x, y)
        if not isinstance(bitmap, Bitmap):
            raise TypeError("unsupported bitmap type")
        across, down = whole(tile_width) or bitmap.width, whole(tile_height) or bitmap.height
        if min(across, down) < 1 or bitmap.width % across or bitmap.height % down:
            raise ValueError("Tile size must exactly divide bitmap size")
        self._bitmap, self._pixel_shader = bitmap, _palette(pixel_shader)
        self._columns, self._rows = whole(width), whole(height)
        self._tile_width, self._tile_height = across, down
        self._tile_count = (bitmap.width // across) * (bitmap.height // down)
        self._tiles = bytearray([whole(default_tile)] * (width * height))
        self._flip_x = self._flip_y = self._transpose_xy = False

    @property
    def bitmap(self) -> Bitmap:
        return self._bitmap

    @bitmap.setter
    def bitmap(self, new: Bitmap) -> None:
        if (new.width, new.height) != (self._bitmap.width, self._bitmap.height):
            raise ValueError("New bitmap must be same size as old bitmap")
        self._bitmap = new
        Edits.count += 1

    def contains(self, touch_tuple: tuple[int, int, int]) -> bool:
        x, y = touch_tuple[0] - self._layer_x, touch_tuple[1] - self._layer_y
        return 0 <= x < self._columns * self._tile_width and 0 <= y < self._rows * self._tile_height

    def _place(self, index: Any) -> int:
        columns = self._columns
        x, y = (index % columns, index // columns) if isinstance(index, int) else index
        if not (0 <= x < columns and 0 <= y < self._rows):
            raise IndexError("Tile index out of bounds")
        return int(y * columns + x)

    def __getitem__(self, index: Any) -> int:
        return self._tiles[self._place(index)]

    def __setitem__(self, index: Any, tile: int) -> None:
        if not 0 <= tile < min(256, self._tile_count):
            raise ValueError("Tile index out of bounds")
        self._tiles[self._place(index)] = tile
        Edits.count += 1


class Rectangle(_Layer):
    """A filled rectangle. Only a new one must be a pixel or more."""

    __slots__ = ("_color_index", "_height", "_pixel_shader", "_width")
    pixel_shader = _field("_pixel_shader", _palette)
    color_index = _field("_color_index", _size)
    width, height = _field("_width", _size), _field("_height", _size)

    def __init__(
        self,
        *,
        pixel_shader: Palette,
        width: int,
        height: int,
        x: int = 0,
        y: int = 0,
        color_index: int = 0,
    ) -> None:
        super().__init__(x, y)
        if whole(width) < 1 or whole(height) < 1:
            raise ValueError("width and height must be >= 1")
        self._pixel_shader, self._color_index = _palette(pixel_shader), _size(color_index)
        self._width, self._height = width, height

    @property
    def location(self) -> tuple[int, int]:
        return self._layer_x, self._layer_y

    @location.setter
    def location(self, place: tuple[int, int]) -> None:
        self.x, self.y = place


class Group(_Layer):
    """Layers, from the back to the front."""

    __slots__ = ("_layer_scale", "_layers")
    scale = _field("_layer_scale", _scale)

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__(x, y)
        self._layer_scale = _scale(scale)
        self._layers: list[Any] = []

    def insert(self, index: int, layer: Any) -> None:
        if not isinstance(layer, _Layer):
            raise ValueError("Layer must be a Group or TileGrid subclass")
        if layer._in_group:
            raise ValueError("Layer already in a group")
        if not -len(self._layers) <= index <= len(self._layers):
            raise IndexError("index out of range")
        self._layers.insert(index, layer)
        layer._in_group = True
        Edits.count += 1

    def append(self, layer: Any) -> None:
        self.insert(len(self._layers), layer)

    def pop(self, index: int = -1) -> Any:
        layer = self._layers.pop(index)
        layer._in_group = False
        Edits.count += 1
        return layer

    def index(self, layer: Any) -> int:
        return self._layers.index(layer)

    def remove(self, layer: Any) -> None:
        self.pop(self.index(layer))

    def sort(self, key: Any = None, reverse: bool = False) -> None:
        self._layers.sort(key=key, reverse=reverse)
        Edits.count += 1

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> int:
        return len(self._layers)

    def __getitem__(self, index: int) -> Any:
        if isinstance(index, slice):
            raise NotImplementedError("Slices not supported")
        return self._layers[index]

    def __setitem__(self, index: int, layer: Any) -> None:
        index = range(len(self._layers))[index]
        self.insert(index, layer)
        self.pop(index + 1)

    def __delitem__(self, index: int) -> None:
        self.pop(index)
