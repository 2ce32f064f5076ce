"""The text and title fonts: pixel maps at the small sizes, and one set of pen strokes above."""

import unicodedata
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from art.canvas import Canvas, Picture
from art.maps import SOURCES, pixel_maps
from art.palette import CLEAR, INK
from art.shapes import Point, Shape, curve, ellipse, stroke, union
from art.sheet import Sheet, pick
from catgames.core.sizes import LARGE, named
from catgames.core.words import ACCENTED

ASCII = [chr(code) for code in range(32, 127)]
SIGNS = ["left", "right", "tick", "times", "bulb", "up", "down", "hold"]
#: Every font's frames.
LETTERS = [*ASCII, *SIGNS, *ACCENTED]
BELOW = "cedilla"  # every other accent stands above its letter

# Strokes lie on a grid 8 across. Down it: capitals' top, small letters' top, baseline, tails.
GRID_WIDTH = 8
GRID_LINES = (0, 4, 12, 16)
BUSY = "#$%&*@æÆœŒøØ«»"  # crowded signs get a finer pen, or they would fill in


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


def _parts(name: str) -> tuple[str, str]:
    """A letter, and the name of its accent or "". Under an accent, an i has no dot."""
    letter, *accents = list(unicodedata.normalize("NFD", name)) if len(name) == 1 else [name]
    if not accents:
        return letter, ""
    return letter.replace("i", "ı"), unicodedata.name(accents[0]).split()[1].lower()


def _accented(letter: str, accent: str, face: Face) -> Shape:
    """A capital is made lower, to leave room for an accent above it."""
    top, small, base, tail = face.lines
    fine = replace(face, pen=face.fine_pen)
    if accent == BELOW:
        return lettering(letter, face) | lettering(accent, fine)
    above = replace(fine, lines=(top, small - face.fine_pen - 1, base, tail))
    if accent == "diaeresis":
        above = replace(above, pen=min(face.pen, small - 1))
    if letter.isupper():
        face = replace(face, lines=(small, small + (base - small) // 4, base, tail))
    return lettering(letter, face) | lettering(accent, above)


def glyph(name: str, face: Face) -> Picture:
    canvas = Canvas(*face.cell)
    canvas.origin = (0, 0)
    letter, accent = _parts(name)
    canvas.fill(_accented(letter, accent, face) if accent else lettering(letter, face), INK)
    return canvas.pixels


def mapped_glyph(name: str, cell: tuple[int, int]) -> Picture:
    canvas = Canvas(*cell)
    maps = pixel_maps("font-{}x{}".format(*cell))
    letter, accent = (name, "") if name in maps else _parts(name)
    if letter.isupper() and accent not in ("", BELOW):
        letter = f"low-{letter}"
    for part in filter(None, (letter.strip(), accent)):
        canvas.paste(maps[part], 0, 0)
    return canvas.pixels


def text_glyph(name: str, screen: str) -> Picture:
    cell = pick(screen, (6, 10), (8, 14), LARGE_TEXT.cell)
    return glyph(name, LARGE_TEXT) if cell == LARGE_TEXT.cell else mapped_glyph(name, cell)


def one_size_down(screen: str) -> str:
    """The screen whose letters fit this one's toolbar."""
    return "320x240" if named(screen).layout == LARGE else "160x128"


def _side_by_side(name: str, screen: str) -> Sheet:
    return Sheet(name, [np.hstack([text_glyph(it, screen) for it in LETTERS])], CLEAR + INK)


def sheets(screen: str) -> list[Sheet]:
    made = [
        _side_by_side("font", screen),
        Sheet("title", [glyph(name, pick(screen, *TITLES)) for name in LETTERS], CLEAR + INK),
    ]
    if named(screen).toolbar:
        made.append(_side_by_side("captions", one_size_down(screen)))
    return made
