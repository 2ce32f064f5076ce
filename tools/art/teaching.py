"""What the lessons and the bubbles show: the pointing paw, its badges, and a few large signs."""

import numpy as np

from art import fonts, icons
from art.canvas import Canvas, Picture, recoloured
from art.maps import pixel_maps
from art.motifs import CROWN, HEART, STAR, TICK, frame
from art.palette import CLEAR, INK
from art.shapes import Shape, arc, box, ellipse, polygon, stroke
from art.sheet import Sheet, pick
from catgames.core.numbers import has_bit

ARROW = box(-0.9, -0.27, 0.2, 0.27) | polygon(0.05, -0.8, 0.98, 0, 0.05, 0.8)
_STAR = STAR.scaled(1.15)
_BOTH_WAYS = (box(0, -0.15, 0.5, 0.15) | polygon(0.4, -0.5, 1, 0, 0.4, 0.5)).mirrored()


def paw(width: int, height: int) -> Picture:
    """The mascot's paw, reaching upwards behind an arrowhead."""
    canvas = Canvas(width, height, (width - 2) / 15)
    canvas.solid(polygon(0, -11.6, 4.6, -6.6, -4.6, -6.6, rounding=0.4), "y")
    canvas.solid(box(-4.6, 4, 4.6, 11.4, 1), "o")
    canvas.fill(box(-5, 9, 1, 10.2), "u", on="o")
    toes = (ellipse(2.2, -1.8, 2.7, 3) | ellipse(5.2, 0.8, 2.3, 2.8)).mirrored()
    canvas.solid(toes | ellipse(0, 3, 6.8, 4.8), "w", "l")
    beans = (ellipse(2, -1.6, 1.2, 1.5) | ellipse(5, 1, 1.1, 1.4)).mirrored()
    canvas.fill(beans | ellipse(0, 3.8, 2.8, 2.1), "P")
    return canvas.pixels


def _button(size: int, colour: str, letter: str) -> Picture:
    canvas = frame(size)
    canvas.solid(ellipse(0, 0, 1.02), colour)
    height = size * 3 // 5 | 1
    width, pen = height - 2, 1 + size // 11
    face = fonts.Face((width, height), width, (0, 3, height, height), pen, pen)
    canvas.stamp(fonts.glyph(letter, face))
    return canvas.pixels


def _badge(size: int, sign: Shape) -> Picture:
    canvas = frame(size)
    canvas.solid(box(-1, -1, 1, 1, 0.3), "e")
    canvas.fill(sign, INK)
    return canvas.pixels


def face(size: int, good: bool) -> Picture:
    """A green smile or a red frown, to show at a glance what is good and what is bad."""
    canvas = frame(size)
    canvas.solid(ellipse(0, 0, 1.02), "e" if good else "R")
    mouth = arc(0, 0.02, 0.56, 25, 155) if good else arc(0, 0.78, 0.56, 222, 318)
    eyes = ellipse(0.36, -0.3, 0.14, 0.21).mirrored()
    canvas.fill(eyes | stroke(mouth, 0.19), INK if good else "w")
    return canvas.pixels


def _sign(size: int, shape: Shape, colour: str, shade: str = "") -> Picture:
    canvas = frame(size)
    canvas.solid(shape, colour, shade)
    return canvas.pixels


def _medal(size: int, metal: str, shade: str, ribbon: str) -> Picture:
    canvas = frame(size)
    canvas.solid(polygon(0, -0.4, 0.2, -1, 0.7, -1, 0.3, 0, 0, 0).mirrored(), ribbon)
    canvas.solid(ellipse(0, 0.34, 0.68), metal, shade)
    canvas.fill(STAR.scaled(0.44).moved(0, 0.3), shade)
    return canvas.pixels


def _three(shape: Shape, side: int, lit: list[bool]) -> Picture:
    """Three small medals or stars in a row. Those that are still to be won are faint."""
    pictures = []
    for won in lit:
        canvas = frame(side)
        canvas.solid(shape, "y", edge="u")
        picture = (
            pixel_maps("marks-9")["small-star"] if (shape, side) == (_STAR, 7) else canvas.pixels
        )
        pictures.append(
            np.pad(
                picture if won else recoloured(picture, "yu", "ct"),
                ((0, 0), (0, 1)),
                constant_values=CLEAR,
            )
        )
    return np.hstack(pictures)


def _small_rows(screen: str) -> list[Sheet]:
    medals = [[bool(has_bit(bits, at)) for at in range(3)] for bits in range(8)]
    stars = [[at < count for at in range(3)] for count in range(4)]
    return [
        Sheet(
            "medals", [_three(ellipse(0, 0, 1.05), pick(screen, 7, 11, 15), it) for it in medals]
        ),
        Sheet("stars", [_three(_STAR, pick(screen, 7, 11, 15), it) for it in stars]),
    ]


def sheets(screen: str) -> list[Sheet]:
    key = pick(screen, 15, 21, 29)
    keys = [_button(key, "e", "A"), _button(key, "p", "B")]
    keys += [_badge(key, ARROW.scaled(0.82).turned(degrees)) for degrees in (270, 90, 180, 0)]
    keys.append(_badge(key, TICK.scaled(0.7)))
    size = pick(screen, 22, 32, 44)
    signs = [
        _sign(size, CROWN, "y", "o"),
        face(size, True),
        face(size, False),
        _sign(size, ARROW.scaled(0.7), "w", "l"),
        *(_sign(size, _BOTH_WAYS.turned(degrees), "w") for degrees in (0, 90, 135)),
        icons.icon(icons.flag, size),
        _medal(size, "y", "o", "R"),
        _medal(size, "l", "g", "g"),
        _sign(size, STAR, "y", "o"),
        _sign(size, STAR, "l", "g"),
        _sign(size, HEART.scaled(0.85), "R"),
    ]
    return [
        Sheet("paw", [paw(*pick(screen, (17, 26), (24, 38), (32, 50)))]),
        Sheet("keys", keys),
        Sheet("signs", signs),
        *_small_rows(screen),
    ]
