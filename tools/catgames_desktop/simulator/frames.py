"""What is on the glass, noted cheaply at each refresh. Pillow or the web page paints it."""

from collections import namedtuple
from collections.abc import Iterator
from typing import Any

from catgames_desktop.simulator.scene import Group, Rectangle

#: A filled rectangle.
Box = namedtuple("Box", ("x", "y", "width", "height", "colour"))
#: A tile grid, wherever it stands. `sheet` and `tile` are sizes, and `flips` has x, y and the swap.
Tiles = namedtuple(
    "Tiles", ("pixels", "sheet", "colours", "tiles", "columns", "tile", "flips", "scale")
)


def flatten(group: Any, x: int = 0, y: int = 0, scale: int = 1) -> Iterator[Any]:
    """The visible layers of a group, back to front, as values that no later change can reach."""
    if group._layer_hidden:
        return
    x, y = x + group._layer_x * scale, y + group._layer_y * scale
    scale *= group._layer_scale
    for layer in group._layers:
        if layer._layer_hidden:
            continue
        left, top = x + layer._layer_x * scale, y + layer._layer_y * scale
        if isinstance(layer, Group):
            yield from flatten(layer, x, y, scale)
        elif isinstance(layer, Rectangle):
            # A board scales a shape's place but not its size, and has no transparent shapes.
            colours, index = layer._pixel_shader.frozen(), layer._color_index
            colour = max(0, colours[index]) if index < len(colours) else 0
            yield Box(left, top, layer._width, layer._height, colour)
        else:
            bitmap = layer._bitmap
            tiles = Tiles(
                bitmap.frozen(),
                (bitmap._width, bitmap._height),
                layer._pixel_shader.frozen(),
                bytes(layer._tiles),
                layer._columns,
                (layer._tile_width, layer._tile_height),
                (layer._flip_x, layer._flip_y, layer._transpose_xy),
                scale,
            )
            yield left, top, tiles


def on_glass(colour: int) -> tuple[int, int, int]:
    """A colour as a 16-bit panel shows it."""
    red, green, blue = (colour & 0xFFFFFF).to_bytes(3, "big")
    red, green, blue = red // 8, green // 4, blue // 8  # it keeps 5, 6 and 5 bits of them
    return round(red * 255 / 31), round(green * 255 / 63), round(blue * 255 / 31)


def glow(light: tuple[int, int, int]) -> tuple[int, ...]:
    """How a NeoPixel looks: at a tenth of its power it is bright to the eye."""
    strongest = max(light)
    gain = 255 * (strongest / 255) ** 0.1 / strongest if strongest else 0
    return tuple([int(part * gain) for part in light])
