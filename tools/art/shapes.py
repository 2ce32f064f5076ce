"""Shapes in free units. They have no pixels until a Canvas paints them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]
Point = tuple[float, float]

# Edges often run through pixel centres. The slack keeps the last bit of a sine from deciding.
SLACK = 1e-6


@dataclass(frozen=True)
class Shape:
    """A region of the plane, y downwards. Combine with |, & and -."""

    holds: Callable[[Field, Field], Mask]

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: self.holds(x, y) | other.holds(x, y))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: self.holds(x, y) & other.holds(x, y))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda x, y: self.holds(x, y) & ~other.holds(x, y))

    def moved(self, dx: float, dy: float) -> "Shape":
        return Shape(lambda x, y: self.holds(x - dx, y - dy))

    def scaled(self, across: float, down: float | None = None) -> "Shape":
        return Shape(lambda x, y: self.holds(x / across, y / (down or across)))

    def turned(self, degrees: float) -> "Shape":
        """Turned clockwise about the origin."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return Shape(lambda x, y: self.holds(x * cos + y * sin, y * cos - x * sin))

    def mirrored(self) -> "Shape":
        """This shape together with its reflection in x = 0."""
        return self | self.scaled(-1, 1)


NOTHING = Shape(lambda x, y: np.zeros(x.shape, bool))
EVERYTHING = Shape(lambda x, y: np.ones(x.shape, bool))


def union(*shapes: Shape) -> Shape:
    return Shape(lambda x, y: np.any([s.holds(x, y) for s in (NOTHING, *shapes)], axis=0))


def ellipse(cx: float, cy: float, rx: float, ry: float = 0, power: float = 2) -> Shape:
    """A circle if `ry` is left out. A power over 2 makes it boxier, and under 2 more pointed."""
    return Shape(
        lambda x, y: abs((x - cx) / rx) ** power + abs((y - cy) / (ry or rx)) ** power <= 1 + SLACK
    )


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    def holds(x: Field, y: Field) -> Mask:
        dx = x - np.clip(x, left + radius, right - radius)
        dy = y - np.clip(y, top + radius, bottom - radius)
        return np.asarray(np.hypot(dx, dy) <= radius + SLACK)

    return Shape(holds)


def points(*xy: float) -> list[Point]:
    return list(zip(xy[::2], xy[1::2], strict=True))


def stroke(path: list[Point], width: float, end_width: float = 0) -> Shape:
    """A line with round ends, which tapers if `end_width` is given."""
    radii = np.linspace(width, end_width or width, len(path)) / 2

    def holds(x: Field, y: Field) -> Mask:
        hit = np.zeros(x.shape, bool)
        for i, ((ax, ay), (bx, by)) in enumerate(pairwise(path)):
            dx, dy = bx - ax, by - ay
            along = np.clip(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1), 0, 1)
            reach = radii[i] + along * (radii[i + 1] - radii[i]) + SLACK
            hit |= np.hypot(x - ax - along * dx, y - ay - along * dy) <= reach
        return hit

    return Shape(holds)


def bar(width: float, *xy: float) -> Shape:
    """A stroke through x, y, x, y, ..."""
    return stroke(points(*xy), width)


def polygon(*xy: float, rounding: float = 0) -> Shape:
    """The corners are x, y, x, y, ...; `rounding` grows it by that much and blunts them."""
    ring = points(*xy, *xy[:2])

    def holds(x: Field, y: Field) -> Mask:
        inside = np.zeros(x.shape, bool)
        for (ax, ay), (bx, by) in pairwise(ring):
            if ay != by:
                inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
        return inside

    return Shape(holds) | stroke(ring, 2 * rounding)


def curve(*xy: float) -> list[Point]:
    """A smooth path from the first point to the last, pulled towards those between."""
    knots = np.array(points(*xy), float)
    if len(knots) == 2:
        return points(*xy)
    ends = [knots[0], *((knots[1:-2] + knots[2:-1]) / 2), knots[-1]]
    path = [(xy[0], xy[1])]
    for (start, end), pull in zip(pairwise(ends), knots[1:-1], strict=True):
        for t in np.arange(1, 9) / 8:
            x, y = (1 - t) ** 2 * start + 2 * t * (1 - t) * pull + t * t * end
            path.append((float(x), float(y)))
    return path


def arc(cx: float, cy: float, radius: float, start: float, end: float) -> list[Point]:
    """Part of a circle, in degrees clockwise from three o'clock."""
    angles = np.radians(np.linspace(start, end, 25))
    return [(cx + radius * math.cos(a), cy + radius * math.sin(a)) for a in angles]


def star(tips: int, outer: float, inner: float, rounding: float = 0) -> Shape:
    xy: list[float] = []
    for i in range(2 * tips):
        radius, angle = (inner if i % 2 else outer), math.pi * i / tips
        xy += radius * math.sin(angle), -radius * math.cos(angle)
    return polygon(*xy, rounding=rounding)
