"""Paints shapes and pixel maps on to pixels, with no anti-aliasing."""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from art.palette import CLEAR, INK, SHADES
from art.shapes import SLACK, Mask, Point, Shape

Picture = NDArray[np.str_]  # rows of palette characters


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    pad = max(abs(dx), abs(dy))
    height, width = mask.shape
    return np.pad(mask, pad)[pad - dy : pad - dy + height, pad - dx : pad - dx + width]


def grown(mask: Mask) -> Mask:
    """One pixel larger on four sides, which leaves corners round."""
    for step in [shifted(mask, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))]:
        mask = mask | step
    return mask


def recoloured(picture: Picture, old: str, new: str) -> Picture:
    result = picture.copy()
    for before, after in zip(old, new, strict=True):
        result[picture == before] = after
    return result


class Canvas:
    """A picture in the making: `scale` pixels to a unit, with the origin in the middle."""

    def __init__(self, width: int, height: int, scale: float = 1, ground: str = CLEAR) -> None:
        self.pixels: Picture = np.full((height, width), ground)
        self.scale = scale
        self.stretch = 1.0  # how much taller than wide a unit is
        self.origin: Point = (width / 2, height / 2)

    def mask(self, shape: Shape | Mask) -> Mask:
        if not isinstance(shape, Shape):
            return shape
        rows, columns = np.indices(self.pixels.shape) + 0.5
        left, top = self.origin
        return shape.holds((columns - left) / self.scale, (rows - top) / self.scale / self.stretch)

    def fill(self, shape: Shape | Mask, colour: str, on: str = "") -> None:
        """Paint flat; with `on`, only over those colours."""
        mask = self.mask(shape)
        self.pixels[mask & np.isin(self.pixels, list(on)) if on else mask] = colour

    def solid(self, shape: Shape | Mask, colour: str, shade: str = "", edge: str = INK) -> Mask:
        """Paint with an outline round it and, if given, a shade along the lower edge."""
        mask = self.mask(shape)
        self.fill(grown(mask), edge)
        self.fill(mask, colour)
        if shade:
            depth = 1 + min(self.pixels.shape) // 30
            self.fill(mask & ~shifted(mask, 0, -depth), shade)
        return mask

    def darken(self, shape: Shape | Mask, spare: str = "") -> None:
        """Put whatever is there in shadow, but for the colours in `spare`."""
        mask = self.mask(shape) & ~np.isin(self.pixels, list(spare + CLEAR))
        self.pixels[mask] = recoloured(self.pixels, "".join(SHADES), "".join(SHADES.values()))[mask]

    def trace(self, path: list[Point]) -> Mask:
        """A line exactly one pixel thick at any scale, without doubled corners."""
        cells: list[tuple[int, int]] = []
        for (ax, ay), (bx, by) in pairwise(path):
            steps = 2 + int(3 * self.scale * math.hypot(bx - ax, by - ay) + SLACK)
            for t in np.linspace(0, 1, steps):
                cell = self.cell(ax + t * (bx - ax), ay + t * (by - ay))
                if cells and cell == cells[-1]:
                    continue
                if len(cells) > 1 and np.abs(np.subtract(cell, cells[-2])).max() == 1:
                    cells.pop()
                cells.append(cell)
        height, width = self.pixels.shape
        mask = np.zeros((height, width), bool)
        for column, row in cells:
            if 0 <= row < height and 0 <= column < width:
                mask[row, column] = True
        return mask

    def line(self, path: list[Point], colour: str, on: str = "", mirror: bool = False) -> None:
        self.fill(self.trace(path), colour, on)
        if mirror:
            self.fill(self.trace([(-x, y) for x, y in path]), colour, on)

    def cell(self, x: float, y: float) -> tuple[int, int]:
        """The pixel under a point. A tie goes away from x = 0, so that mirror images match."""
        column = self.origin[0] + x * self.scale + math.copysign(SLACK, x)
        row = self.origin[1] + y * self.scale * self.stretch + SLACK
        return math.floor(column), math.floor(row)

    def paste(self, picture: Picture, left: int, top: int) -> None:
        """Lay a picture's solid pixels at a pixel position; what falls outside is cut off."""
        height, width = self.pixels.shape
        for row, column in np.argwhere(picture != CLEAR):
            if 0 <= top + row < height and 0 <= left + column < width:
                self.pixels[top + row, left + column] = picture[row, column]

    def stamp(self, picture: Picture, x: float = 0, y: float = 0) -> None:
        """Paste a picture with its middle at a point."""
        height, width = picture.shape
        x -= (width - 1) / 2 / self.scale
        y -= (height - 1) / 2 / self.scale / self.stretch
        self.paste(picture, *self.cell(x, y))

    def outline(self, colour: str = INK) -> None:
        """Draw round everything so far."""
        self.fill(grown(self.pixels != CLEAR), colour, on=CLEAR)
