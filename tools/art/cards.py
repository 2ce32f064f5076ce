"""What the card games share: a blank card, its back, numerals and the Power cards' signs."""

import numpy as np

from art.canvas import Canvas, Picture, grown
from art.fonts import Face, glyph
from art.maps import pixel_maps
from art.motifs import PAW, frame
from art.palette import INK
from art.shapes import Mask, Shape, box, curve, ellipse, polygon, stroke

ARROW = box(-0.9, -0.22, 0.2, 0.22) | polygon(0.15, -0.62, 1, 0, 0.15, 0.62)
PAW_WIDTHS = {11: 5, 13: 7, 14: 8, 20: 12, 21: 11, 23: 11}  # by the card's width


def inset(canvas: Canvas, margin: int) -> Mask:
    """The card's shape, less `margin` pixels all round."""
    height, width = canvas.pixels.shape
    x, y = width / 2 - margin, height / 2 - margin
    radius = max(2 + width // 11 - margin, 0)
    return Canvas(width, height).mask(box(-x, -y, x, y, radius))


def blank(width: int, height: int, ground: str, border: int = 0) -> Canvas:
    """An outlined card with a white border; a unit is a pixel."""
    canvas = Canvas(width, height)
    canvas.fill(inset(canvas, 0), INK)
    card = ~grown(~inset(canvas, 0)) & np.pad(np.ones((height - 2, width - 2), bool), 1)
    canvas.fill(card, "w")
    canvas.fill(inset(canvas, 1 + border) if border else card, ground)
    return canvas


def paw(width: int, colour: str) -> Picture:
    """A paw print; up to 12 pixels wide it is a pixel map."""
    if width <= 12:
        mark = pixel_maps("cards")[f"paw{width}"]
        canvas = Canvas(*mark.shape[::-1])
        canvas.fill(mark == INK, colour)
    else:
        canvas = frame(width, margin=0)
        canvas.fill(PAW, colour)
    return canvas.pixels


def back(width: int, height: int, ground: str = "V", mark: str = "w", dots: str = "v") -> Picture:
    """A paw, on a field of dots if there is room."""
    border = 1 + width // 50
    canvas = blank(width, height, ground, border)
    if width < 11:
        return canvas.pixels
    size = PAW_WIDTHS.get(width, width // 4 * 2)
    if width > 21:
        step = 2 + width // 28 + width // 56
        room = inset(canvas, border + 2) & ~canvas.mask(ellipse(0, 0, size * 0.68))
        for y in range(-8, 9):
            for x in range(y % 2, 6, 2):
                spot = canvas.mask(ellipse(x * step, y * step, 0.8).mirrored())
                if not (spot & ~room).any():
                    canvas.fill(spot, dots)
    canvas.stamp(paw(size, mark))
    return canvas.pixels


def numeral(name: str, width: int, height: int, pen: int) -> Picture:
    """A bold digit. The 9 has a straight leg, so it is not a 6 turned over."""
    if pen == 1:
        return pixel_maps("font-6x10")[name][:height, :width]
    if height == 11 and width == 7:
        return pixel_maps("cards")[name]
    if name != "9":
        lines = 0, height // 4, height, height + 4
        return glyph(name, Face((width, height), width, lines, pen, pen))
    canvas = Canvas(width, height)
    x, y = (width - pen) / 2, (height - pen) / 2
    waist = round(y * 1.2) - y
    bowl = curve(0, waist, -x, waist, -x, -y, x, -y, x, waist, 0, waist)
    leg = curve(x, (waist - y) / 2, x, waist, -x / 6, y)
    canvas.fill(stroke(bowl, pen + 0.02) | stroke(leg, pen + 0.02), INK)
    return canvas.pixels


def _fitted(shape: Shape, x: float, y: float, size: float) -> Shape:
    return shape.scaled(size).moved(x, y)


def eye(width: int) -> Picture:
    """The sign for Peek."""
    canvas = frame(width, width * 3 // 4 | 1)
    canvas.scale = width / 2 - 1
    white = canvas.solid(ellipse(0, 0.62, 1.2) & ellipse(0, -0.62, 1.2), "w")
    canvas.fill(white & canvas.mask(ellipse(0, 0, 0.54)), INK)
    canvas.fill(white & canvas.mask(ellipse(0, 0, 0.54 - 1 / canvas.scale)), "a")
    canvas.fill(ellipse(0, 0, 0.29), INK)
    canvas.fill(ellipse(-0.18, -0.18, 0.14), "w")
    return canvas.pixels


def arrows(width: int, height: int) -> Picture:
    """The sign for Swap."""
    canvas = Canvas(width, height)
    size = width / 2 - 1
    y = int(height / 4) + (0.5 if height % 2 == 0 else 0)
    canvas.solid(_fitted(ARROW, 0, -y, size), "y", "o" if width > 20 else "")
    canvas.solid(_fitted(ARROW.scaled(-1, 1), 0, y, size), "w", "l" if width > 20 else "")
    return canvas.pixels


def plus(size: int, pen: int) -> Picture:
    canvas = Canvas(size, size)
    canvas.fill(box(-size, -pen / 2, size, pen / 2) | box(-pen / 2, -size, pen / 2, size), INK)
    return canvas.pixels
