"""Wolle: the carpet, the thread, the things that lie about, and what is drawn over them."""

from collections.abc import Callable
from itertools import product

import numpy as np

from art import dials
from art.canvas import Canvas, Picture, grown
from art.icons import Drawing
from art.maps import pixel_maps
from art.motifs import HEART, PAW, QUESTION, TICK, draw_hourglass, draw_wool, frame
from art.palette import CLEAR, INK
from art.shapes import (
    NOTHING,
    Field,
    Mask,
    Point,
    Shape,
    arc,
    bar,
    box,
    curve,
    ellipse,
    points,
    polygon,
    stroke,
    union,
)
from art.sheet import Sheet, pick
from catgames.core.numbers import has_bit

# The firmware recolours slots 0 to 3, so the things on the carpet must not use those colours.
CARPET_SLOTS = ",YRr" + INK
OVER_SLOTS = CLEAR + CARPET_SLOTS[1:]
WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))  # link bits 1, 2, 4 and 8

Size = tuple[int, int]


def _block(c: Canvas) -> None:
    c.solid(polygon(-0.95, -0.5, -0.5, -0.95, 0.95, -0.95, 0.95, 0.5, 0.5, 0.95, -0.95, 0.95), "k")
    c.fill(polygon(-0.95, -0.5, -0.5, -0.95, 0.95, -0.95, 0.5, -0.5), "v")
    c.fill(box(-0.95, -0.5, 0.5, 0.95), "V")
    c.fill(bar(0.18, -0.58, -0.14, 0.14, 0.6) | bar(0.18, 0.14, -0.14, -0.58, 0.6), "w")


def _mouse(c: Canvas) -> None:
    c.fill(stroke(curve(0.8, 0.4, 1.15, 0.7, 0.7, 1, 0.1, 0.85, -0.2, 1), 0.16), "p")
    c.solid(
        (ellipse(0.2, 0.2, 0.72, 0.68) | polygon(-0.95, 0.3, -0.3, -0.3, 0, 0.55, -0.7, 0.55))
        & box(-2, -2, 2, 0.56),
        "g",
    )
    c.solid(ellipse(-0.16, -0.48, 0.34), "g")
    c.fill(ellipse(-0.16, -0.46, 0.23), "p")
    c.fill(ellipse(-0.48, 0.14, 0.1), INK)
    c.fill(ellipse(-0.92, 0.32, 0.14), "p")


def _sock(c: Canvas) -> None:
    sock = c.solid(bar(0.8, 0.36, -1, 0.36, 0.36, -0.48, 0.58) & box(-2, -1, 2, 1), "e")
    c.fill(
        sock
        & c.mask(
            box(-1, -1, 1, -0.68) | ellipse(-0.86, 0.66, 0.42, 0.6) | ellipse(0.76, 0.68, 0.42)
        ),
        "w",
    )
    c.fill(sock & c.mask(box(-1, -0.46, 1, -0.28)), "B")


def _plane(c: Canvas) -> None:
    c.solid(
        polygon(-1, -0.05, 1, -0.9, 0.5, 0.75, 0.05, 0.5, -0.3, 0.92, -0.46, 0.24, rounding=0.03),
        "w",
    )
    c.fill(polygon(0.9, -0.8, 0.05, 0.5, -0.3, 0.95, -0.48, 0.24), "a", on="w")
    c.line(points(0.7, -0.6, -0.14, 0.36, -0.26, 0.8), "B", on="aw")


def _paw(c: Canvas) -> None:
    c.solid(ellipse(0, 0, 1.04, power=2.4), "e")
    c.solid(PAW.scaled(0.74).moved(0, -0.04), "w")


_CUP = ellipse(-0.2, -0.3, 0.74, 0.96, 2.8) & box(-2, -0.62, 2, 2)
_HANDLE = ellipse(0.58, -0.08, 0.44) - ellipse(0.56, -0.08, 0.22)


def _cup(c: Canvas) -> None:
    """On a red stop sign, since a plain cup looks like a prize."""
    c.solid(box(-1.04, -1.04, 1.04, 1.04) & ellipse(0, 0, 1.55, power=1), "!")
    c.fill((_CUP | _HANDLE).scaled(0.72).moved(0.04, 0), "w")
    c.line(points(-0.14, -0.5, -0.02, -0.22, -0.22, -0.02, -0.08, 0.26), INK)


def _broken_cup(c: Canvas) -> None:
    c.solid(ellipse(0, 0.76, 0.94, 0.2), "a")
    bite = polygon(-0.8, -1, -0.62, -0.1, -0.38, -0.3, -0.16, 0.22, 0.08, -0.28, 0.3, -0.1, 0.5, -1)
    c.solid(_HANDLE, "w")
    cup = c.solid(_CUP - bite, "w")
    c.fill(cup & c.mask(box(-2, -0.06, 2, 0.2)), "B")
    c.line(points(-0.16, 0.2, -0.3, 0.4, -0.12, 0.64), INK)
    if c.scale > 9:
        c.solid(polygon(-0.42, -0.92, 0.2, -0.86, -0.14, -0.42), "w")


def _tick(c: Canvas) -> None:
    c.solid(TICK.scaled(0.8), "e")


def _crossed_off(c: Canvas) -> None:
    c.fill(bar(0.32, -0.8, -0.8, 0.8, 0.8).mirrored(), INK)


THINGS: dict[str, Callable[[Canvas], None]] = {
    "block": _block,
    "mouse": _mouse,
    "sock": _sock,
    "plane": _plane,
    "paw": _paw,
    "cup": _cup,
    "broken": _broken_cup,
    "tick": _tick,
    "running": lambda c: draw_hourglass(c, "u", "y"),
    "waiting": lambda c: draw_hourglass(c, "g", "g", running=False),
    "crossed": _crossed_off,
}


def thing(name: str, size: Size) -> Picture:
    if size[0] == 11:
        return pixel_maps("wolle-11x10")[name]
    canvas = frame(*size, margin=1.5 if size[0] > 20 else 1)
    THINGS[name](canvas)
    return canvas.pixels


def _tile(size: Size, ground: str = CLEAR) -> Canvas:
    """A canvas in pixels, with the origin on the tile's dot."""
    canvas = Canvas(*size, ground=ground)
    canvas.origin = (size[0] // 2 + 0.5, size[1] // 2 + 0.5)
    return canvas


def _thickness(size: Size) -> int:
    return 3 if size[0] < 15 else 5 if size[0] < 20 else 7


def _diagonals(size: Size, period: float) -> Field:
    """A slanting saw-tooth from 0 to 1 that repeats a whole number of times across and down."""
    rows, columns = np.indices(size[::-1])
    across, down = (round(side / period) for side in size)
    teeth = columns * across * size[1] + rows * down * size[0]
    return np.asarray(teeth % (size[0] * size[1]) / (size[0] * size[1]))


def _strand(size: Size, links: int, thickness: int) -> Mask:
    ways = [way for at, way in enumerate(WAYS) if has_bit(links, at)]
    far = max(size)
    if len(ways) == 2 and links not in (5, 10):
        (ax, ay), (bx, by) = ways
        r = _thickness(size) * 0.8
        bend = curve(ax * r, ay * r, 0, 0, bx * r, by * r)
        shape = stroke([(ax * far, ay * far), *bend, (bx * far, by * far)], thickness)
    else:
        shape = union(*(bar(thickness, 0, 0, x * far, y * far) for x, y in ways))
    return _tile(size).mask(shape)


def _draw_thread(canvas: Canvas, size: Size, links: int) -> None:
    thickness = _thickness(size)
    canvas.fill(_strand(size, links, 5 if thickness == 3 else thickness), "r")
    core = _strand(size, links, max(3, thickness - 2))
    canvas.fill(core, "R")
    period = 4.6 if thickness < 7 else 6
    canvas.fill(core & (_diagonals(size, period) < 1 / period), "r")


def _floor(size: Size) -> Canvas:
    canvas = _tile(size, ",")
    if size[0] > 11:
        # The weave: stitches too slight to be taken for dots.
        canvas.pixels[0, 2] = canvas.pixels[2, 0] = canvas.pixels[0, -2] = canvas.pixels[-2, 0] = (
            "Y"
        )
    return canvas


def carpet(size: Size) -> list[Picture]:
    dot = ellipse(0, 0, {3: 1.5, 5: 2.3, 7: 2.6}[_thickness(size)])
    tiles = [_floor(size) for _ in range(23)]
    tiles[0].fill(dot, "Y")
    for links in range(1, 16):
        _draw_thread(tiles[links], size, links)
    tiles[16].fill(ellipse(0, 0, min(size) * 0.34), "Y")
    tiles[16].fill(dot, "u")
    for tile, name in zip(
        tiles[17:], ("block", "mouse", "sock", "plane", "paw", "cup"), strict=True
    ):
        tile.paste(thing(name, size), 0, 0)
    return [tile.pixels for tile in tiles]


def _striped(size: Size, links: int) -> Picture:
    canvas = _tile(size)
    _draw_thread(canvas, size, links)
    core = _strand(size, links, max(3, _thickness(size) - 2))
    canvas.fill(core, "R")
    period = _thickness(size) + 2
    canvas.fill(
        core & (_diagonals(size, period) < 0.45 + 1 / period), "r"
    )  # white on yellow is faint
    canvas.fill(core & (_diagonals(size, period) < 0.45), "w")
    return canvas.pixels


def _ring(size: Size) -> Picture:
    canvas = Canvas(*size)
    rx, ry, band = size[0] / 2, size[1] / 2, 3 if size[0] > 20 else 2
    for inset, colour in ((0, INK), (1, "w"), (band, CLEAR)):
        canvas.fill(ellipse(0, 0, rx - inset, ry - inset, 2.7), colour)
    return canvas.pixels


def _brackets(size: Size) -> Picture:
    canvas = Canvas(*size)
    x, y, arm, pen = size[0] / 2, size[1] / 2, size[0] // 3, _thickness(size) // 2
    corner = box(x - arm, y - arm, x, y) - box(0, 0, x - pen, y - pen)
    corners = canvas.mask((corner | corner.scaled(1, -1)).mirrored())
    canvas.fill(grown(corners), "w")
    canvas.fill(corners, INK)
    return canvas.pixels


def over(size: Size) -> list[Picture]:
    step = _tile(size)
    step.solid(ellipse(0, 0, _thickness(size) / 2), "R", edge="r")
    return [
        _striped(size, 10),
        _striped(size, 5),
        _ring(size),
        *(thing(name, size) for name in ("tick", "broken", "paw")),
        _brackets(size),
        step.pixels,
        *(
            thing(name, size)
            for name in ("mouse", "sock", "plane", "cup", "running", "waiting", "crossed")
        ),
    ]


def ball(size: int, tile: Size) -> Picture:
    canvas = _tile((size, size))
    thickness = _thickness(tile)
    canvas.fill(bar(max(5, thickness), 0, 0, 0, size), "r")
    canvas.fill(bar(max(3, thickness - 2), 0, 0, 0, size), "R")
    radius = (size - 3) // 2 + 0.4 - (1 if size > 13 else 0)
    draw_wool(canvas, 0, radius + 0.6 - size // 2, radius)
    canvas.fill(box(-1, radius / 2, 1, size), "R", on=INK)
    return canvas.pixels


def icon(size: int) -> Picture:
    canvas = frame(size, margin=0)
    canvas.pixels[:] = "A"
    canvas.fill(stroke(curve(0, 0.66, 0.5, 0.95, 0.7, 0.6, 0.95, 0.8), 0.13), "r")
    draw_wool(canvas, -0.06, -0.08, 0.74)
    canvas.line(arc(-0.06, -0.08, 0.56, 205, 245), "p", on="R")
    return canvas.pixels


def _rug(ground: str, dots: str) -> Drawing:
    def draw(c: Canvas) -> None:
        c.solid(box(-7, -6, 7, 6), ground)
        for x, y in product((-3.9, 0, 3.9), (-2.6, 2.6)):
            c.fill(ellipse(x, y, 1), dots)

    return draw


def _mug(sign: Shape, colour: str) -> Drawing:
    def draw(c: Canvas) -> None:
        c.solid(_HANDLE.scaled(7), "w")
        c.solid(_CUP.scaled(7.4, 9).moved(0, 0), "w", "l")
        c.fill(sign.scaled(3.8).moved(-1.5, -0.4), colour)

    return draw


def _threads(*paths: list[Point]) -> Drawing:
    def draw(c: Canvas) -> None:
        for path in paths:
            c.solid(stroke(path, 2.4), "R")

    return draw


def _handheld(c: Canvas) -> None:
    c.solid(box(-7, -5, 7, 5, 1.6), "B")
    c.solid(box(-3, -2.6, 3, 2.6), "y")
    c.fill(ellipse(5.4, 0, 0.9).mirrored(), "w")


def _pencil(c: Canvas) -> None:
    c.solid(box(-7, -7, 4, 7), "w")
    c.line(points(-4.4, -4, -4.4, 4, -1, 4), "R")
    c.solid(polygon(-1.6, -8, 1.6, -8, 1.6, 2, 0, 6, -1.6, 2).turned(35).moved(2, -0.6), "o")


def _options(screen: str) -> Sheet:
    cup = _mug(NOTHING, "w")
    hook = _threads(points(-5, -6, -5, 5, 5, 5, 5, -2, 1, -2))
    loop = _threads(points(-2, -6, -2, 5, 5, 5, 5, -1), points(5, -1, -6, -1))
    drawings = (
        *(_rug("y", "u"), _rug("a", "B"), _rug("w", "R")),
        *(_mug(QUESTION, "B"), _mug(PAW, "u"), dials.switched_off(cup), _mug(HEART, "R")),
        *(hook, loop),
        *(_threads(points(-6, 5, -2, 5, -2, -4, 6, -4)), _threads(points(-4, 6, -4, -4, 6, -4))),
        *(_handheld, _pencil),
    )
    return dials.sheet("wolle/options", screen, drawings)


def sheets(screen: str) -> list[Sheet]:
    size = pick(screen, (11, 10), (17, 19), (18, 17), (26, 24))
    return [
        Sheet("wolle/icon", [icon(pick(screen, 16, 24, 32))], "A"),
        Sheet("wolle/carpet", carpet(size), CARPET_SLOTS),
        Sheet("wolle/over", over(size), OVER_SLOTS),
        Sheet("wolle/wool", [ball(pick(screen, 13, 21, 17, 24), size)], OVER_SLOTS),
        _options(screen),
    ]
