"""What is on the glass: noted cheaply at each refresh, and painted only when someone looks."""

import functools
from collections.abc import Iterator
from typing import Any, NamedTuple

from PIL import Image

from catgames_desktop.simulator.scene import Group, Rectangle


class Box(NamedTuple):
    """A filled rectangle."""

    x: int
    y: int
    width: int
    height: int
    colour: int


class Tiles(NamedTuple):
    """A tile grid, wherever it stands."""

    pixels: bytes
    sheet: tuple[int, int]
    colours: tuple[int, ...]
    tiles: bytes
    columns: int
    tile: tuple[int, int]
    flips: tuple[bool, bool, bool]
    scale: int


Scene = list[Box | tuple[int, int, Tiles]]
_FLIPS = Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM, Image.Transpose.TRANSPOSE


def flatten(group: Any, x: int = 0, y: int = 0, scale: int = 1) -> Iterator[Any]:
    """The visible layers of a group, back to front, as values that no later change can reach."""
    if group._hidden_group:
        return
    x, y, scale = x + group._group_x * scale, y + group._group_y * scale, scale * group._scale
    for layer in group._layers:
        if isinstance(layer, Group):
            yield from flatten(layer, x, y, scale)
        elif layer.hidden:
            continue
        elif isinstance(layer, Rectangle):
            # A board scales a shape's place but not its size, and has no transparent shapes.
            colours, index = layer._pixel_shader.frozen(), layer._color_index - 1
            colour = max(0, colours[index]) if index < len(colours) else 0
            left, top = x + layer._x * scale, y + layer._y * scale
            yield Box(left, top, layer._width, layer._height, colour)
        else:
            bitmap = layer._bitmap
            tiles = Tiles(
                bitmap.frozen(),
                (bitmap._bmp_width, bitmap._bmp_height),
                layer._pixel_shader.frozen(),
                bytes(layer._tiles),
                layer._width_in_tiles,
                (layer._tile_width, layer._tile_height),
                (layer._flip_x, layer._flip_y, layer._transpose_xy),
                scale,
            )
            yield x + layer._x * scale, y + layer._y * scale, tiles


def on_glass(colour: int) -> tuple[int, int, int]:
    """A colour as a 16-bit panel shows it."""
    red, green, blue = (colour & 0xFFFFFF).to_bytes(3)
    red, green, blue = red // 8, green // 4, blue // 8  # it keeps 5, 6 and 5 bits of them
    return round(red * 255 / 31), round(green * 255 / 63), round(blue * 255 / 31)


@functools.lru_cache(maxsize=256)
def _picture(grid: Tiles) -> Image.Image:
    sheet = Image.frombytes("P", grid.sheet, grid.pixels)
    width, height = grid.tile
    across = grid.sheet[0] // width
    picture = Image.new("P", (grid.columns * width, len(grid.tiles) // grid.columns * height))
    cut = {}
    for place, tile in enumerate(grid.tiles):
        if tile not in cut:
            left, top = tile % across * width, tile // across * height
            cut[tile] = sheet.crop((left, top, left + width, top + height))
        picture.paste(cut[tile], (place % grid.columns * width, place // grid.columns * height))
    for wanted, flip in zip(grid.flips, _FLIPS, strict=True):
        if wanted:
            picture = picture.transpose(flip)
    rgba = b"".join(bytes((*on_glass(c), 0 if c < 0 else 255)) for c in grid.colours[:256])
    picture.putpalette(rgba.ljust(1024, b"\0"), "RGBA")
    size = picture.width * grid.scale, picture.height * grid.scale
    return picture.convert("RGBA").resize(size, Image.Resampling.NEAREST)


def paint(scene: Scene | None, size: tuple[int, int]) -> Image.Image:
    """The scene as a picture."""
    glass = Image.new("RGB", size)
    for item in scene or ():
        if isinstance(item, Box):
            corners = item.x, item.y, item.x + item.width, item.y + item.height
            glass.paste(on_glass(item.colour), corners)
        else:
            picture = _picture(item[2])
            glass.paste(picture, item[:2], picture)
    return glass
