"""The pictures on dials: the settings' own, and what the games share. The grid is -7 to 7."""

from collections.abc import Sequence

from art import cards, icons
from art.canvas import Canvas, Picture, recoloured
from art.icons import Drawing
from art.motifs import HEART
from art.palette import INK
from art.shapes import box, ellipse, polygon
from art.sheet import Sheet, pick


def sheet(name: str, screen: str, drawings: Sequence[Drawing | Picture]) -> Sheet:
    """A frame for each drawing. A picture that is ready already is put in the frame's middle."""
    size = side(screen)
    frames = []
    for drawing in drawings:
        if callable(drawing):
            frames.append(icons.icon(drawing, size))
        else:
            canvas = Canvas(size, size)
            canvas.stamp(drawing)
            frames.append(canvas.pixels)
    return Sheet(name, frames)


def side(screen: str) -> int:
    """The width and height of a dial's picture."""
    return pick(screen, 13, 24, 32)


def switched_off(drawing: Drawing) -> Drawing:
    """The same picture in grey, with a red line through it."""

    def draw(c: Canvas) -> None:
        drawing(c)
        c.pixels = recoloured(c.pixels, "RBVurnyoeapPc!", "ssssssllllllls")
        c.fill(box(-0.9, -9, 0.9, 9).turned(45), "R")

    return draw


def card(c: Canvas, x: float, y: float, colour: str) -> None:
    """A small card, with its middle at a point."""
    c.solid(box(x - 3, y - 4.4, x + 3, y + 4.4, 0.8), colour)


def eye(c: Canvas) -> None:
    c.stamp(cards.eye(len(c.pixels)))


def _heart(c: Canvas) -> None:
    c.solid(HEART.scaled(7), "p")


def _pace(c: Canvas) -> None:
    for x in (-6.6, 0):
        c.solid(polygon(x, -5.4, x + 6.6, 0, x, 5.4, rounding=0.3), "e")


def _lights(c: Canvas) -> None:
    for x, y, colour in ((-3.8, 3.4, "R"), (3.8, 3.4, "B"), (0, -3.4, "y")):
        c.solid(ellipse(x, y, 3.2), colour)
        c.fill(ellipse(x - 0.9, y - 0.9, 0.9), "w")


def _deal(c: Canvas) -> None:
    card(c, -3, -2, "B")
    card(c, 0, 0, "R")
    card(c, 3, 2, "w")
    c.fill(ellipse(3, 2, 1.4), INK)


def _speech(c: Canvas) -> None:
    c.solid(ellipse(0, -1.4, 7, 5.2) | polygon(-4.6, 1, 0, 2, -5.4, 7), "w")
    for x in (-3.4, 0, 3.4):
        c.fill(ellipse(x, -1.4, 1.1), "V")


def _switch(c: Canvas) -> None:
    c.solid(ellipse(0, 1, 5.4, 6) & box(-7, -7, 7, 2), "R")
    c.solid(box(-7, 2, 7, 5.6, 1), "g")
    c.fill(ellipse(-2, -2, 1), "w")


def _more(c: Canvas) -> None:
    c.solid(box(-6.4, -1.9, 6.4, 1.9, 0.6) | box(-1.9, -6.4, 1.9, 6.4, 0.6), "a")


def sheets(screen: str) -> list[Sheet]:
    settings = (_pace, icons.speaker, _lights, icons.sun, _deal, icons.dustbin)
    helps = [it for each in (eye, _heart, icons.bulb) for it in (switched_off(each), each)]
    return [sheet("dials", screen, (*settings, *helps, _speech, _switch, icons.hourglass, _more))]
