"""Paints what is on the glass, when someone looks."""

import functools

from PIL import Image

from catgames_desktop.simulator.frames import Box, Tiles, on_glass

Scene = list[Box | tuple[int, int, Tiles]]
_FLIPS = Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM, Image.Transpose.TRANSPOSE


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
