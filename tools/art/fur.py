"""Locks, curls, spots and shadows: what makes a shape look furry."""

import math

import numpy as np

from art.canvas import Canvas, recoloured, shifted
from art.palette import SHADES
from art.shapes import Field, Mask, Point, Shape, arc, curve, ellipse, stroke, union

FINE = 1.3  # from this many pixels to a unit there is room for single hairs
FINEST = 1.8
DARKER = {**{fur: SHADES[fur] for fur in "ksglwctou"}, "b": "k", "p": "t", "#": "#"}
LIGHTER = dict(zip("#ksglwctoubp", "ksglwwwccouw", strict=True))


def lock(x: float, y: float, dx: float, dy: float, width: float, bend: float = 0.2) -> Shape:
    """A curved tuft that tapers to a point, `dx` and `dy` from its root."""
    middle = x + dx / 2 - dy * bend, y + dy / 2 + dx * bend
    return stroke(curve(x, y, *middle, x + dx, y + dy)[::2], width, 0.4)


def ring(x: float, y: float, rx: float, ry: float, count: int) -> list[Point]:
    """Points spaced round an ellipse, starting at the top."""
    angles = (2 * math.pi * i / count for i in range(count))
    return [(x + rx * math.sin(angle), y - ry * math.cos(angle)) for angle in angles]


def blobs(places: list[Point], rx: float, ry: float = 0) -> Shape:
    return union(*(ellipse(x, y, rx, ry) for x, y in places))


def dye(canvas: Canvas, part: Mask, shape: Shape | Mask, colour: str) -> None:
    """Paint inside a part of the cat, unless it has no such colour."""
    if colour.strip("."):
        canvas.fill(part & canvas.mask(shape), colour)


def tint(canvas: Canvas, mask: Mask, table: dict[str, str] = DARKER) -> None:
    changed = recoloured(canvas.pixels[mask], "".join(table), "".join(table.values()))
    canvas.pixels[mask] = changed


def round_off(canvas: Canvas, part: Mask, across: int = 1) -> None:
    """Shade the side away from the light, which falls from the top left."""
    depth = max(1, round(canvas.scale * 0.8))
    tint(canvas, part & ~shifted(part, -across * depth, -depth) & (canvas.pixels != "b"))
    if canvas.scale > FINEST:
        gloss(canvas, part)


def gloss(canvas: Canvas, part: Mask) -> None:
    """Dark fur cannot be shaded, so it catches the light along its upper edge."""
    tint(canvas, part & ~shifted(part, 1, 1) & np.isin(canvas.pixels, list("kbsu")), LIGHTER)


def flicks(places: list[Point], dx: float, dy: float) -> list[list[Point]]:
    """Pairs of short hairs that all lie one way."""
    return [
        [(x + gap, y + gap / 3), (x + gap + dx, y + gap / 3 + dy)]
        for x, y in places
        for gap in (0, 1.1)
    ]


def ragged(shape: Shape, scale: float) -> Shape:
    """The same patch, with the saw-toothed edge of real fur if there is room."""
    if scale < FINEST:
        return shape

    def holds(x: Field, y: Field) -> Mask:
        teeth = abs((y - abs(x) * 0.3) / 2.2 % 1 - 0.5) * 2.4 - 0.6
        return shape.holds(x + np.sign(x) * teeth * np.minimum(abs(x) / 6, 1), y)

    return Shape(holds)


def hairs(canvas: Canvas, part: Mask, paths: list[list[Point]], table: dict[str, str]) -> None:
    """Thin lines, on both sides of the cat, one step lighter or darker than what they cross."""
    lines = np.zeros(part.shape, bool)
    for path in paths:
        lines |= canvas.trace(path) | canvas.trace([(-x, y) for x, y in path])
    tint(canvas, part & lines, table)


def curls(canvas: Canvas, part: Mask, places: list[Point], colour: str) -> None:
    for i, (x, y) in enumerate(places):
        start = 110 * i
        path = (
            arc(x, y, 1.5, start, start + 250) if canvas.scale > FINE else arc(x, y, 1.4, 170, 370)
        )
        dye(canvas, part, canvas.trace(path), colour)


def waves(canvas: Canvas, part: Mask, rows: tuple[float, ...], reach: float, colour: str) -> None:
    for y in rows:
        path = [(x, y + 0.55 * math.cos(x * 1.5)) for x in np.linspace(-reach, reach, 41)]
        dye(canvas, part, canvas.trace(path), colour)
