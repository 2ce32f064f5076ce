"""What the lessons and the bubbles show: the pointing paw, its badges, and a few large signs."""

from art import fonts, icons
from art.canvas import Canvas, Picture
from art.motifs import CROWN, TICK, frame
from art.palette import INK
from art.shapes import Shape, arc, box, ellipse, polygon, stroke
from art.sheet import Sheet, pick

ARROW = box(-0.9, -0.27, 0.2, 0.27) | polygon(0.05, -0.8, 0.98, 0, 0.05, 0.8)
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
    ]
    return [
        Sheet("paw", [paw(*pick(screen, (17, 26), (24, 38), (32, 50)))]),
        Sheet("keys", keys),
        Sheet("signs", signs),
    ]
