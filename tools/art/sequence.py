"""Sequence Cats: the board's tiles, what is laid over them, the portraits and the icon."""

import numpy as np

from art import chips
from art.canvas import Canvas, Picture, recoloured
from art.maps import pixel_maps
from art.palette import CLEAR
from art.sheet import Sheet, pick


def _fitted(picture: Picture, width: int, height: int) -> Picture:
    rows, columns = picture.shape
    return picture[np.arange(height) * rows // height][:, np.arange(width) * columns // width]


def sheets(screen: str) -> list[Sheet]:
    width, height = pick(screen, (13, 13), (19, 24), (26, 24), (39, 34))
    size = pick(screen, 48, 72, 96, 128)
    heads = pixel_maps("breeds-13" if width == 13 else "breeds-25").values()
    tiles = [_fitted(head, width, height) for head in heads] + chips.pieces(width, height)
    side = pick(screen, 16, 24, 32)
    icon = Canvas(side, side, ground="e")
    icon.stamp(pixel_maps("breeds-13")["Siamese"])
    return [
        Sheet("sequence/tiles", [recoloured(tile, CLEAR + "ak", "4B#") for tile in tiles], "4"),
        Sheet("sequence/over", chips.overlays(width, height)),
        Sheet(
            "sequence/portraits", [_fitted(p, size, size) for p in pixel_maps("breeds-48").values()]
        ),
        Sheet("sequence/icon", [icon.pixels], "e"),
    ]
