"""Menu icons, and the touch buttons. Icons are drawn on a grid from -7 to 7."""

from collections.abc import Callable

import numpy as np

from art import fonts
from art.canvas import Canvas, Picture, recoloured, shifted
from art.maps import pixel_maps
from art.motifs import CROSS, HEART, PAUSE, PAW, QUESTION, TICK, UNDO, draw_hourglass, frame
from art.palette import INK, SHADES
from art.shapes import NOTHING, Shape, arc, bar, box, ellipse, points, polygon, star, stroke
from art.sheet import Sheet, pick
from catgames.core.sizes import LARGE, named

Drawing = Callable[[Canvas], None]


def _plain(shape: Shape, colour: str) -> Drawing:
    def draw(c: Canvas) -> None:
        c.solid(shape, colour, SHADES[colour])

    return draw


def _die(c: Canvas) -> None:
    c.solid(box(-7, -7, 7, 7, 2.6), "w", "l")
    pip = frame(round(2.4 * c.scale / 2) * 2, margin=0)
    pip.fill(ellipse(0, 0, 1), INK)
    for x, y in ((-3.9, -3.9), (3.9, -3.9), (-3.9, 3.7), (3.9, 3.7)):
        c.stamp(pip.pixels, x, y)
    c.stamp(recoloured(pip.pixels, INK, "R"))


def _album(c: Canvas) -> None:
    c.solid(box(-6, -7, 6, 7, 1), "R")
    c.fill(box(-6, -7, -4, 7), "r", on="R")
    c.solid(box(-4, 5, 6, 7), "w", "l")
    c.fill(
        (ellipse(0, 0, 3.6, 2.9, 2.6) | polygon(0.5, -2, 3.4, -5.4, 3.4, 0)).mirrored().moved(1, 0),
        "c",
    )
    c.fill(ellipse(1.5, -0.5, 0.62).mirrored().moved(1, 0), INK)


def _sliders(c: Canvas) -> None:
    for x, y, colour in ((-3, -5, "e"), (3, 0, "R"), (-1, 5, "a")):
        c.fill(box(-7, y - 0.9, 7, y + 0.9, 0.5), "k")
        c.solid(ellipse(x, y, 2.1), colour)


def _trophy(c: Canvas) -> None:
    c.solid((ellipse(4.4, -3.2, 2.7) - ellipse(4.2, -3.2, 1.5)).mirrored(), "o")
    c.solid(ellipse(0, -5, 4.3, 6.6, 2.4) & box(-7, -7, 7, 7) | box(-1, 0, 1, 5), "y", "o")
    c.solid(box(-4, 5, 4, 7), "u")
    c.fill(bar(1.1, -2.4, -5.4, -2.4, -2.4), "w")


def _help(c: Canvas) -> None:
    c.solid(ellipse(0, 0, 7.1), "B", "n")
    c.fill(QUESTION.scaled(5.2).moved(0, -0.2), "w")


def bulb(c: Canvas) -> None:
    c.solid(box(-2, 3, 2, 7, 1), "l", "g")
    c.solid(ellipse(0, -2.4, 4.9, 4.7) | box(-2.2, 0, 2.2, 3.2), "y", "o")
    c.fill(stroke(arc(0, -2.4, 2.9, 185, 255), 1.3), "w")


def _house(c: Canvas) -> None:
    c.solid(box(-5, -1, 5, 7), "w", "l")
    c.solid(box(3, -6, 5, -2), "u")
    c.solid(polygon(0, -6.8, 6.8, -0.3, -6.8, -0.3, rounding=0.3), "R", "r")
    c.fill(box(-2, 2, 2, 10, 1.6), "u", on="wl")


def _page(c: Canvas) -> None:
    c.solid(box(-6, -7, 6, 7, 0.8), "w", "l")
    for y, colour in ((-4, "R"), (0, "B"), (4, "e")):
        c.fill(box(-4.2, y - 1, -2, y + 1), colour)
        c.line(points(-0.6, y, 3.8, y), "s")


def _bookmark(c: Canvas) -> None:
    c.solid(polygon(0, -7, 5, -7, 5, 7, 0, 3).mirrored(), "R", "r")
    c.fill(HEART.scaled(3.3).moved(0, -2.2), "y")


def _paw(c: Canvas) -> None:
    c.solid(PAW.scaled(7.1), "p", "P")


def hourglass(c: Canvas) -> None:
    c.scale *= 7
    draw_hourglass(c, "u", "o")


def speaker(c: Canvas) -> None:
    c.solid(box(-7, -2.4, -3, 2.4) | polygon(-4, -2, 0.2, -6.2, 0.2, 6.2, -4, 2), "g", "s")
    c.fill(stroke(arc(0, 0, 3.6, -40, 40), 1.4) | stroke(arc(0, 0, 6.7, -48, 48), 1.4), "B")


def sun(c: Canvas) -> None:
    c.solid(star(8, 6.7, 4.3, 0.4), "o")
    c.fill(ellipse(0, 0, 4), "y")
    c.fill(stroke(arc(0, 0, 2.4, 195, 255), 1.1), "w")


def dustbin(c: Canvas) -> None:
    c.solid(polygon(-5, -3, 5, -3, 4.2, 7, -4.2, 7), "l", "g")
    c.solid(box(-6, -5, 6, -3, 0.6) | box(-2, -7, 2, -4, 0.6), "g")
    for x in (0.9, 2.9) if c.scale > 2 else (1.6,):
        c.line(points(x, -0.4, x, 4.6), "s", mirror=True)


def _battery(c: Canvas) -> None:
    c.solid(box(4, -2, 7, 2), "g")
    c.solid(box(-7, -4, 5, 4, 0.9), "w", "l")
    c.fill(box(-6, -3, -3, 3), "R")


def _padlock(c: Canvas) -> None:
    c.solid(box(-4, -7, 4, 4, 3.8) - box(-2, -5, 2, 4, 1.9), "l")
    c.solid(box(-6, -1, 6, 7, 1.3), "y", "o")
    c.fill(ellipse(0, 2, 1.5) | box(-0.7, 2, 0.7, 5), INK)


def flag(c: Canvas) -> None:
    cloth = c.solid(box(-5, -7, 7, 2), "w")
    squares = [(x, y) for x in range(4) for y in range(3) if (x + y) % 2]
    for x, y in squares:
        c.fill(cloth & c.mask(box(-5, -7, -2, -4).moved(3 * x, 3 * y)), INK)
    c.solid(box(-7, -7, -6, 7), "y")


def _jigsaw(c: Canvas) -> None:
    piece = box(-7, -3.4, 3.4, 7, 0.8) | ellipse(-1.8, -4.8, 2.3) | ellipse(4.8, 1.8, 2.3)
    c.solid(piece - ellipse(-6.2, 1.8, 2) - ellipse(-1.8, 6.2, 2), "o", "u")


def _guest(c: Canvas) -> None:
    ears = polygon(1, -4, 6, -7, 6.4, 0).mirrored()
    c.solid(ellipse(0, 1.4, 7, 5.6, 2.5) | ears, "l", "g")
    c.fill(QUESTION.scaled(4).moved(0, 1.2), INK)


def _robot(colour: str, mouth: Shape, brows: Shape = NOTHING) -> Drawing:
    def draw(c: Canvas) -> None:
        c.solid(bar(1, 0, -6, 0, -3) | ellipse(0, -5.8, 1.3), "R")
        c.solid(box(-6.4, -3.4, 6.4, 7, 2), colour)
        c.fill(ellipse(2.8, 0.8, 1.3).mirrored() | mouth | brows, INK)

    return draw


again = _plain(stroke(arc(0, 0.4, 5, 35, 310), 2.8) | polygon(6.8, -6.8, 6.8, -0.6, 0.6, -0.6), "a")

ICONS: tuple[Drawing, ...] = (
    _die,
    _album,
    _sliders,
    _trophy,
    _plain(polygon(-4, -5.8, 5.4, 0, -4, 5.8, rounding=1), "e"),  # play
    _help,
    bulb,
    _house,
    again,
    _plain(UNDO.scaled(7.2), "o"),
    _plain(TICK.scaled(7.2), "e"),
    _plain(CROSS.scaled(7.2), "R"),
    _page,
    _bookmark,
    _paw,
    hourglass,
    speaker,
    sun,
    dustbin,
    _plain(
        (bar(3.2, 0, -3, 0, 7) | ellipse(0, -4, 4.2) - box(-1.6, -9, 1.6, -3.6, 0.8)).turned(45),
        "g",
    ),  # spanner
    _plain(polygon(-6.4, -5.4, 2, 0, -6.4, 5.4, rounding=0.6) | box(4, -6, 7, 6, 0.6), "a"),  # pass
    _battery,
    _padlock,
    flag,
    _jigsaw,
    _plain(box(-6.4, -1.9, 6.4, 1.9, 0.6) | box(-1.9, -6.4, 1.9, 6.4, 0.6), "e"),  # plus
    _guest,
    _robot("p", ellipse(0, 4.4, 1.8, 1.5)),
    _robot("a", stroke(arc(0, 2, 3, 35, 145), 1.1)),
    _robot("o", box(-3, 4, 3, 5), bar(1.1, 1.2, -0.8, 4.6, -2).mirrored()),
)
BULB = ellipse(0, -0.36, 0.64) | box(-0.3, 0, 0.3, 0.46) | box(-0.3, 0.6, 0.3, 1, 0.12)
# The key with the same job, the symbol, the colour and the colour of the lip.
BUTTONS = (
    ("B", UNDO, "p", "P"),
    ("SELECT", QUESTION, "a", "B"),
    ("START", PAUSE, "c", "t"),
    ("B", BULB, "y", "o"),
)


def icon(draw: Drawing, size: int) -> Picture:
    canvas = Canvas(size, size, (size - 2) / 14)
    draw(canvas)
    return canvas.pixels


def _word(text: str, screen: str) -> Picture:
    """A word in that screen's font, set tight and cut to its width."""
    letters = [fonts.text_glyph(letter, screen) for letter in text]
    inked = [np.flatnonzero((letter == INK).any(axis=0)) for letter in letters]
    return np.hstack(
        [letter[:, ink[0] : ink[-1] + 2] for letter, ink in zip(letters, inked, strict=True)]
    )[:, :-1]


def button(index: int, screen: str, keys: bool) -> Picture:
    """One of the toolbar's small buttons. The firmware writes its word on the lower half."""
    key, symbol, colour, lip = BUTTONS[index]
    large = named(screen).layout == LARGE
    width, height = (60, 52) if large else (40, 44)
    canvas = Canvas(width, height, ground="k")
    right, bottom = width / 2 - 2, height / 2 - 2
    body = canvas.solid(box(-right, -bottom, right, bottom, 5), lip)
    canvas.fill(body & shifted(body, 0, -3), colour)
    canvas.line(points(5 - right, 1 - bottom, right - 5, 1 - bottom), "w")
    if not keys:
        canvas.fill(symbol.scaled(10 if large else 9).moved(0, -8 if large else -6), INK)
    elif len(key) == 1:
        canvas.stamp(fonts.glyph(key, fonts.TITLES[1 if large else 0]), 0, -5 if large else -4)
    else:
        word = _word(key, fonts.one_size_down(screen))
        canvas.fill(box(-right, -15 if large else -12, right, 1), INK)
        canvas.stamp(np.where(word == INK, "w", word), 0, -5 if large else -4)
    return canvas.pixels


def sheets(screen: str) -> list[Sheet]:
    size = pick(screen, 16, 24, 32)
    icons = [icon(draw, size) for draw in ICONS]
    if size == 16:
        icons[:2] = (pixel_maps("icons-16")[name] for name in ("die", "album"))
        # Four shades fewer fit 4 bits, which halves the file for the smallest drive.
        icons = [recoloured(picture, "nscP", "kkwp") for picture in icons]
    result = [Sheet("icons", icons, most_colours=32)]
    if named(screen).toolbar:
        frames = [button(index, screen, keys) for keys in (False, True) for index in range(3)]
        frames += [button(3, screen, keys) for keys in (False, True)]
        result.append(Sheet("buttons", frames, "k" + INK))
    return result
