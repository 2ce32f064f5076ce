"""Dice: the six faces and four frames of a tumble, and the signs and figures of their screen."""

from art.canvas import Canvas, Picture, recoloured, shifted
from art.fonts import Face, glyph
from art.maps import pixel_maps
from art.motifs import PAW, QUESTION, frame
from art.palette import CLEAR, INK
from art.shapes import Shape, box, ellipse, polygon, union
from art.sheet import Sheet, pick

_PAIR, _OTHER_PAIR, _MIDDLE = [(1, -1), (-1, 1)], [(-1, -1), (1, 1)], [(0, 0)]
PIPS = {
    1: _MIDDLE,
    2: _PAIR,
    3: _PAIR + _MIDDLE,
    4: _PAIR + _OTHER_PAIR,
    5: _PAIR + _OTHER_PAIR + _MIDDLE,
    6: [*_PAIR, *_OTHER_PAIR, (-1, 0), (1, 0)],
}
# Each frame: the angle in degrees, the two faces in view, and the share that the upper one takes.
TUMBLE = ((20, 2, 3, 0.34), (62, 3, 5, 0.5), (112, 4, 1, 0.36), (158, 5, 4, 0.6))
_FIGURES = (
    Face((23, 46), 21, (0, 12, 46, 46), 6, 6),
    Face((32, 66), 29, (0, 17, 66, 66), 8, 8),
    Face((54, 100), 48, (0, 26, 100, 100), 13, 13),
)
_ARROW = polygon(0, 0.95, 0.95, -0.05, 0.4, -0.05, 0.4, -0.8, 0, -0.8, rounding=0.02).mirrored()
_MINUS = box(-0.8, -0.24, 0.8, 0.24)


def _blank(size: int) -> Canvas:
    """A die with its front edge in shade; the origin is the middle of the face."""
    canvas = frame(size)
    body = canvas.solid(box(-1, -1, 1, 1, 0.36), "l")
    depth = 2 * (1 + size // 45)
    canvas.fill(body & shifted(body, 0, -depth), "w")
    if size > 30:
        canvas.fill(body & ~shifted(body, 0, -1), "g")
    canvas.origin = (size / 2, (size - depth) / 2)
    return canvas


def face(count: int, size: int) -> Picture:
    canvas = _blank(size)
    if count == 1:
        if size < 30:
            canvas.stamp(
                recoloured(pixel_maps("marks-9" if size < 25 else "marks-13")["paw"], "y", "R")
            )
        else:
            canvas.fill(PAW.scaled(0.62), "R")
        return canvas.pixels
    across = round(size * 0.19)
    across -= (size - across) % 2  # or the pips could not be centred
    pip = frame(across, margin=0)
    pip.fill(ellipse(0, 0, 1.02 if across > 3 else 1.5), INK)
    if across > 6:
        pip.fill(ellipse(-0.32, -0.32, 0.26), "s")
    step = round(size * 0.235) / canvas.scale
    for x, y in PIPS[count]:
        canvas.stamp(pip.pixels, x * step, y * step)
    return canvas.pixels


def tumbling(size: int, degrees: int, upper: int, lower: int, share: float) -> Picture:
    """A die rolling over one edge, so that two faces show."""
    canvas = frame(size)

    def placed(shape: Shape) -> Shape:
        return shape.scaled(0.74, 0.88).turned(degrees)

    body = canvas.solid(placed(box(-1, -1, 1, 1, 0.4)), "w")
    canvas.fill(body & canvas.mask(placed(box(-2, -2, 2, 2 * share - 1))), "l")
    for count, height, middle in ((upper, share, share - 1), (lower, 1 - share, share)):
        pips = union(*(ellipse(x * 0.5, y * 0.54, 0.2, 0.2) for x, y in PIPS[count]))
        if count == 1:
            pips = PAW.scaled(0.66)
        canvas.fill(placed(pips.scaled(1, height).moved(0, middle)), "R" if count == 1 else INK)
    return canvas.pixels


def unrolled(size: int) -> Picture:
    canvas = _blank(size)
    canvas.fill(QUESTION.scaled(0.66), "V")
    return canvas.pixels


def _ten(size: int) -> list[Picture]:
    return [face(count, size) for count in PIPS] + [tumbling(size, *pose) for pose in TUMBLE]


def _padlock(size: int, closed: bool) -> Picture:
    """Closed, it is large and gold. Open, it is small and grey, with its hoop swung aside."""
    canvas = frame(size)
    if closed:
        canvas.solid(box(-0.62, -1, 0.62, 0.6, 0.6) - box(-0.3, -0.7, 0.3, 0.6, 0.29), "l")
        canvas.solid(box(-0.9, -0.12, 0.9, 1, 0.2), "y", "o")
        canvas.fill(ellipse(0, 0.3, 0.22) | box(-0.1, 0.3, 0.1, 0.72), INK)
    else:
        hoop = box(-0.08, -0.72, 0.94, 0.6, 0.5) - box(0.14, -0.5, 0.72, 0.6, 0.28)
        canvas.solid(hoop - box(0.5, -0.05, 1, 1), "l")
        canvas.solid(box(-0.85, 0.2, 0.35, 1, 0.16), "g")
        canvas.fill(box(-0.35, 0.42, -0.15, 0.78), INK)
    return canvas.pixels


def _arrow(size: int) -> Picture:
    canvas = frame(size, margin=2)
    canvas.solid(_ARROW, "y")
    return canvas.pixels


def _sign(size: int, shape: Shape) -> Picture:
    canvas = frame(size)
    canvas.fill(shape, INK)
    return canvas.pixels


def _small_die(size: int) -> Picture:
    canvas = frame(size)
    canvas.solid(box(-1, -1, 1, 1, 0.4), "w", "l")
    canvas.fill(union(*(ellipse(x * 0.46, y * 0.46, 0.23) for x, y in PIPS[3])), INK)
    return canvas.pixels


def _signs(size: int) -> list[Picture]:
    return [
        _padlock(size, closed=False),
        _padlock(size, closed=True),
        _arrow(size),
        _arrow(size)[::-1],
        _sign(size, _MINUS | _MINUS.turned(90)),
        _sign(size, _MINUS),
        _small_die(size),
    ]


def sheets(screen: str) -> list[Sheet]:
    small = pick(screen, 21, 29, 35, 47)
    return [
        Sheet("dice", _ten(pick(screen, 36, 56, 76))),
        Sheet("die", [*_ten(small), unrolled(small)]),
        Sheet("tray/symbols", _signs(pick(screen, 15, 21, 29))),
        Sheet(
            "tray/figures",
            [glyph(it, pick(screen, *_FIGURES)) for it in "0123456789?"],
            CLEAR + INK,
        ),
    ]
