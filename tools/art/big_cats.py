"""The heads of BIG CAT's four reward cats. Each fills 48 units."""

from art.canvas import Canvas, Picture
from art.fur import DARKER, FINE, FINEST, blobs, dye, flicks, hairs, lock, ring, round_off
from art.palette import INK
from art.shapes import (
    NOTHING,
    Mask,
    Point,
    Shape,
    arc,
    curve,
    ellipse,
    points,
    polygon,
    stroke,
    union,
)


def _stage(size: int) -> Canvas:
    """One column is left spare, so that the nose has a middle."""
    canvas = Canvas(size, size, (size - 3) / 46)
    canvas.origin = (size // 2 - 0.5, size // 2)
    return canvas


def _stripe(width: float, *xy: float) -> Shape:
    return stroke(curve(*xy), width, 0.6).mirrored()


def _eyes(canvas: Canvas, x: float, y: float, radius: float, colour: str) -> None:
    size = round(2 * radius * canvas.scale)
    eye = Canvas(size, size, size / 2)
    eye.fill(ellipse(0, 0, 1.03, power=2.1), INK)
    iris = ellipse(0, 0, 1.03 - 1 / eye.scale, power=2.1) & ellipse(0, 0.5, 1.2, 0.9)
    eye.fill(iris, colour)
    eye.fill(ellipse(0, -0.16, 0.66, 0.68), INK)
    eye.fill(ellipse(-0.3, -0.34, 0.28), "w")
    if size > 10:
        eye.fill(ellipse(0.34, 0.26, 0.13), "w")
    for side in (-1, 1):
        canvas.stamp(eye.pixels, side * x, y)


def _muzzle(canvas: Canvas, y: float, size: float, fur: str, nose: str, roar: bool = False) -> None:
    """A nose at `y`, whisker pads and a smile, which may be open."""

    def placed(shape: Shape) -> Shape:
        return shape.mirrored().scaled(size).moved(0, y)

    def path(*xy: float) -> list[tuple[float, float]]:
        return [(px * size, y + py * size) for px, py in curve(*xy)]

    canvas.fill(placed(ellipse(0, 6.6, 4.6, 3.4 + roar * 0.8)), fur)
    if roar:
        mouth = canvas.solid(placed(ellipse(0, 5, 3.4, 3.6)), "b")
        dye(canvas, mouth, placed(ellipse(0, 8.2, 2.8, 2)), "p")
    canvas.fill(placed(ellipse(3.3, 2.2, 4.2, 3.2)), fur)
    smile = path(0, 3.2, 1.4, 5.6, 5, 5.6, 6.6, 3.4)
    canvas.line(path(0, 0, 0, 3.2) + smile, INK, mirror=True)
    if canvas.scale > FINEST:
        canvas.fill(stroke(smile, 0.7).mirrored(), INK)
    canvas.solid(placed(polygon(0, -1.2, 2.2, -1.2, 0, 0.8, rounding=0.6)), nose)
    if canvas.scale > FINE:
        canvas.fill(placed(blobs(points(3.4, 2.8, 5.2, 1.4, 5.2, 3.2), 0.3)), "t")
        canvas.line(path(-1.4, -1.1, -0.2, -1.1), "w" if nose == "p" else "t")


def _blush(canvas: Canvas, x: float, y: float) -> None:
    canvas.fill(ellipse(x, y, 2, 1.1, 3).mirrored(), "p")


def _fur(canvas: Canvas, part: Mask, places: list[Point]) -> None:
    if canvas.scale > FINEST:
        hairs(canvas, part, flicks(places, 0.9, 1.6), DARKER)


def _whiskers(canvas: Canvas, y: float, reach: float) -> None:
    if canvas.scale > FINE:
        for dy in (0, 2):
            path = curve(9, y + dy * 0.8, 14, y + dy - 1, reach - dy / 2, y + dy * 2)
            canvas.line(path, "w", mirror=True)


def _round_ears(canvas: Canvas, x: float, y: float, radius: float, back: str, lining: str) -> None:
    ears = canvas.solid(ellipse(x, y, radius).mirrored(), back)
    dye(canvas, ears, ellipse(x - 0.7, y + 1, radius - 1).mirrored(), "o")
    dye(canvas, ears, ellipse(x - 0.7, y + 1, radius - 2.4).mirrored(), lining)


def _rosette(canvas: Canvas, head: Mask, x: float, y: float, radius: float) -> None:
    dye(canvas, head, ellipse(x, y, radius).mirrored(), "u")
    for start in (0, 120, 240):
        angle = start + 23 * x
        petal = stroke(arc(x, y, radius, angle, angle + 66)[::6], 1.35)
        dye(canvas, head, petal.mirrored(), INK)


def jaguar(size: int) -> Picture:
    canvas = _stage(size)
    _round_ears(canvas, 15, -14, 6, "k", "c")
    head = canvas.solid(ellipse(0, -1, 19, 16, 2.3) | ellipse(0, 3.6, 21, 17, 1.9), "y")
    dye(canvas, head, ellipse(0, 19, 12, 8) | ellipse(9, -0.4, 5.4, 5.8).mirrored(), "w")
    dye(
        canvas,
        head,
        head & ~canvas.mask(ellipse(-1.6, 0.6, 20.6, 19)) & (canvas.pixels == "y"),
        "o",
    )
    for x, y, radius in ((0, -12, 2.2), (7.4, -11.6, 2.1), (14.6, -7, 1.9), (16.2, 5.6, 2.1)):
        _rosette(canvas, head, x, y, radius)
    spots = points(0, -6.6, 2.8, -7.4, 2, -3.6, 17.4, -0.8, 12.6, 12.6)
    dye(canvas, head, blobs(spots, 0.95).mirrored(), INK)
    _blush(canvas, 11, 7.6)
    _eyes(canvas, 8.8, 0.4, 4.6, "e")
    _muzzle(canvas, 8, 1.2, "w", "p")
    return canvas.pixels


def wildcat(size: int) -> Picture:
    canvas = _stage(size)
    ear = polygon(4, -9, 10, -15.6, 15.6, -18.4, 18, -10, 16, 0, rounding=1)
    tufts = lock(13, 2, 9.4, 3.4, 10) | lock(12, 7.4, 9, 5, 10) | lock(8, 11.6, 8.6, 6, 10)
    crest = lock(0, -10, 1.6, -5, 4, -0.2) | lock(-2.4, -10, -0.6, -3.6, 3, -0.2)
    crest = crest if canvas.scale > FINE else NOTHING
    outline = (ear | tufts | lock(15.6, -17.6, 1.4, -5, 3)).mirrored() | crest
    head = canvas.solid(ellipse(0, 4.6, 17.6, 16.2, 2.1) | outline, "g")
    dye(canvas, head, ellipse(17, -21, 5.4).mirrored(), "k")
    dye(canvas, head, ellipse(0, 20, 26, 10) | ellipse(8.4, 2.6, 5.6, 5.8).mirrored(), "l")
    round_off(canvas, head)
    lining = polygon(9, -9.6, 14.6, -14.6, 15.8, -10, 15, -5.4, rounding=0.4)
    dye(canvas, head, lining.mirrored(), "p")
    dye(canvas, head, (lock(10, -8.6, 3.6, -2.6, 2) | lock(12, -7, 3, -1, 1.8)).mirrored(), "w")
    stripes = union(
        _stripe(2.4, 0, -11, 0, -6, 0, -1),
        _stripe(2.4, 4.6, -10.4, 3.6, -7, 3.6, -3.6),
        _stripe(2.6, 18.6, 1.6, 16, 1, 13.4, 2.6),
        _stripe(2.6, 19, 8.6, 17, 6, 13.6, 6.4),
    )
    dye(canvas, head, stripes, "k")
    _fur(canvas, head, points(12, 14, 7.6, 17, 17, 11, 8, -6.6))
    _blush(canvas, 11.4, 10)
    _eyes(canvas, 8.2, 2.8, 4.5, "y")
    _muzzle(canvas, 9, 1.05, "w", "p")
    return canvas.pixels


def tiger(size: int) -> Picture:
    canvas = _stage(size)
    _round_ears(canvas, 14.6, -15.4, 6, "k", "w")
    ruff = lock(14, 1, 8.6, 4.6, 10) | lock(13, 7, 8, 6, 10) | lock(9, 11.6, 7, 6.4, 10)
    head = canvas.solid(ellipse(0, 1.4, 19, 19.4, 2.2) | ruff.mirrored(), "o")
    white = ellipse(0, 12, 30, 13) - ellipse(0, -1, 17.6, 13.4)
    dye(canvas, head, white | ellipse(8.4, -2.4, 5.2, 5.4).mirrored(), "w")
    round_off(canvas, head)
    stripes = union(
        _stripe(1.8, 0, -18, 0, -12, 0, -5),
        _stripe(2.4, 0, -14.4, 4, -16.4, 9, -14.4),
        _stripe(2.2, 0, -10.4, 3, -12.4, 7, -10.8),
        _stripe(3, 17.4, -10, 14, -10.6, 11, -9.6),
        _stripe(3.2, 19.4, -3.6, 17, -5, 14.6, -3.6),
        _stripe(3.2, 20.6, 3.6, 17, 1.4, 12.6, 3.6),
        _stripe(3, 18.4, 11, 16.6, 8, 12.6, 8.6),
    )
    dye(canvas, head, stripes, INK)
    _fur(canvas, head, points(11, 13, 7, 16.6))
    _blush(canvas, 11.4, 5.8)
    _eyes(canvas, 8.4, -1.4, 4.4, "e")
    _muzzle(canvas, 6.4, 1.25, "w", "p", roar=True)
    return canvas.pixels


def _mane(radius: float, length: float, width: float, count: int) -> Shape:
    """Locks that part at the top and fall to either side."""
    locks = [
        lock(x, y, x * length / radius, y * length / radius, width, -0.25 if abs(x) > 1 else 0)
        for x, y in ring(0, 0, radius, radius, count)[: count // 2 + 1]
    ]
    return union(ellipse(0, 0, radius + 1), *locks).mirrored()


def lion(size: int) -> Picture:
    canvas = _stage(size)
    mane = canvas.solid(_mane(16.6, 6, 11, 16), "b")
    inner = _mane(13.4, 6.6, 9, 14)
    dye(canvas, mane, inner, "u")
    if canvas.scale > FINE:
        for x, y in ring(0, 0, 15.4, 15.4, 14)[:8]:
            canvas.line(points(x, y, x * 1.14, y * 1.14), "o", on="u", mirror=True)
    _round_ears(canvas, 11, -10, 4.2, "o", "p")
    head = canvas.solid(ellipse(0, 0, 13.6, 11.6, 2.4) | ellipse(0, 4.6, 13.4, 11.4), "o")
    dye(canvas, head, ellipse(6.6, -0.8, 4.4, 4.8).mirrored(), "c")
    round_off(canvas, head)
    fringe = lock(0, -13, 0.6, 6.4, 6.4, 0.16) | lock(3, -13, 2.6, 4.6, 5).mirrored()
    dye(canvas, head, fringe.moved(0, 1), "b")
    canvas.fill(fringe, "u")
    _blush(canvas, 9.8, 5.2)
    _eyes(canvas, 6.6, 0, 3.9, "y")
    _muzzle(canvas, 5.4, 1, "w", "b", roar=True)
    _whiskers(canvas, 8, 16)
    return canvas.pixels
