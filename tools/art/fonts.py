"""The text and title fonts: pixel maps at the small sizes, and one set of pen strokes above."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from art.canvas import Canvas, Picture
from art.maps import SOURCES, pixel_maps
from art.palette import CLEAR, INK
from art.shapes import Point, Shape, curve, ellipse, stroke, union
from art.sheet import Sheet, pick

ASCII = [chr(code) for code in range(32, 127)]
SIGNS = ["left", "right", "tick", "times", "bulb"]

# Strokes lie on a grid 8 across. Down it: capitals' top, small letters' top, baseline, tails.
GRID_WIDTH = 8
GRID_LINES = (0, 4, 12, 16)
BUSY = "#$%&*@"  # crowded signs get a finer pen, or they would fill in


@dataclass(frozen=True)
class Face:
    """A font at one size."""

    cell: tuple[int, int]
    width: int  # of a letter, pen included
    lines: tuple[int, int, int, int]  # the pixel edges that GRID_LINES reach to
    pen: int
    fine_pen: int


LARGE_TEXT = Face((12, 20), 10, (0, 4, 14, 18), 2, 2)
TITLES = (
    Face((12, 20), 11, (0, 4, 15, 19), 3, 2),
    Face((16, 28), 14, (0, 5, 21, 27), 4, 3),
    Face((24, 40), 21, (0, 8, 30, 38), 5, 4),
)


@cache
def _strokes() -> dict[str, list[list[str]]]:
    lines = (SOURCES / "strokes.txt").read_text("utf-8").splitlines()
    pairs = (line.split(" ", 1) for line in lines)
    return {name: [path.split() for path in paths.split(" / ")] for name, paths in pairs}


def _place(knot: str, face: Face, pen: int) -> Point:
    """Where a knot lands, snapped so that straight strokes are exactly one pen thick."""
    top, small, base, tail = face.lines
    span = face.width - pen
    x = span / 2 + (int(knot[-2]) / GRID_WIDTH - 0.5) * span
    row = int(knot[-1], 17)
    y = float(np.interp(row, GRID_LINES, (top, small, base - pen, tail - pen)))
    if row == 6:  # the waist of B, E and S belongs halfway up a capital
        y = (top + base - pen) / 2
    return round(x) + pen / 2, int(y + 0.5) + pen / 2


def lettering(name: str, face: Face) -> Shape:
    """One character, in pixels from its top left corner."""
    pen = face.fine_pen if name in BUSY else face.pen
    parts = []
    for knots in _strokes().get(name, []):
        if len(knots) == 1:
            parts.append(ellipse(*_place(knots[0], face, pen), pen / 2 + 0.25))
        run: list[float] = []
        for knot in knots:
            run += _place(knot, face, pen)
            if len(run) > 2 and knot[0] != "~":
                parts.append(stroke(curve(*run), pen + 0.02))
                run = run[-2:]
    return union(*parts)


def glyph(name: str, face: Face) -> Picture:
    canvas = Canvas(*face.cell)
    canvas.origin = (0, 0)
    canvas.fill(lettering(name, face), INK)
    return canvas.pixels


def mapped_glyph(name: str, cell: tuple[int, int]) -> Picture:
    canvas = Canvas(*cell)
    if name != " ":
        canvas.paste(pixel_maps("font-{}x{}".format(*cell))[name], 0, 0)
    return canvas.pixels


def text_glyph(name: str, screen: str) -> Picture:
    cell = pick(screen, (6, 10), (8, 14), LARGE_TEXT.cell)
    return glyph(name, LARGE_TEXT) if cell == LARGE_TEXT.cell else mapped_glyph(name, cell)


def sheets(screen: str) -> list[Sheet]:
    return [
        Sheet("font", [text_glyph(name, screen) for name in ASCII + SIGNS], CLEAR + INK),
        Sheet("title", [glyph(name, pick(screen, *TITLES)) for name in ASCII], CLEAR + INK),
    ]
