"""Rat-a-Tat Cat's four rats. A whole rat fills 48 units, and faces left."""

from art.canvas import Canvas, Picture
from art.fur import FINE, blobs, dye, lock, round_off
from art.maps import pixel_maps
from art.motifs import CROWN
from art.palette import CLEAR, INK
from art.shapes import NOTHING, Mask, bar, box, curve, ellipse, points, polygon, star, stroke, union

NIBBLER, PIRATE, SNEAK, KING = RATS = 6, 7, 8, 9
COATS = {NIBBLER: "lw", PIRATE: "gl", SNEAK: "gl", KING: "sg"}  # the fur, and the paler fur


def _ear(canvas: Canvas, rat: int, x: float, y: float, radius: float, torn: bool) -> None:
    bite = polygon(1, -1, 8, -7, 9, -2).moved(x + 1, y) if torn else NOTHING
    ear = canvas.solid(ellipse(x, y, radius) - bite, COATS[rat][0])
    dye(canvas, ear, ellipse(x - 0.3, y + 0.5, radius - 1.7), "p")


def _eye(canvas: Canvas, rat: int, x: float, y: float, width: float) -> None:
    if canvas.scale < FINE:
        name = "sly" if rat in (SNEAK, KING) else "eye"
        canvas.stamp(pixel_maps("rats")[f"{name}-large" if canvas.scale > 0.98 else name], x, y)
        return
    white = canvas.solid(ellipse(x, y, width, 3.2), "w")
    look = 0.9 if rat == SNEAK else -0.4
    dye(canvas, white, ellipse(x + look, y + 0.6, 1.6, 2.2), INK)
    canvas.fill(ellipse(x + look - 0.2, y - 0.1, 0.62), "w")
    if rat in (SNEAK, KING):
        dye(canvas, white, box(-30, -30, 30, y - 1.2), "k")
        dye(canvas, white, canvas.trace(points(x - 4, y - 1, x + 4, y - 1)), INK)


def draw_head(canvas: Canvas, rat: int) -> None:
    coat, pale = COATS[rat][0], COATS[rat][1]
    _ear(canvas, rat, -6.6, -9, 5, False)
    _ear(canvas, rat, 9, -7.6, 6.2, rat > NIBBLER)
    skull = ellipse(0, 0.4, 10, 8.6) | stroke(points(-2, 2.6, -14.4, 3), 12.4, 5.4)
    tufts = [lock(7, 3, 6, 1.4, 5), lock(5, 5.6, 5.6, 3.2, 4.4), lock(7, 0, 6.4, 0, 4)]
    skull |= union(*tufts[: rat - NIBBLER])
    if rat in (NIBBLER, SNEAK):
        skull |= lock(0, -7, 1.6, -4.4, 3.2, -0.3) | lock(-1.4, -7, -1, -3.4, 2.6, -0.2)
    head = canvas.solid(skull, coat)
    dye(canvas, head, ellipse(-5, 7.4, 12.6, 4.6), pale)
    round_off(canvas, head)
    if rat == SNEAK:
        dye(canvas, head, stroke(curve(-10, -2.6, 0, -2, 10, -0.8), 8.6, 6), "k")
    if rat == PIRATE:
        scarf = canvas.solid(ellipse(0, -0.4, 10.6, 9.8) - ellipse(-3, 6, 19, 11.6), "R")
        dye(canvas, scarf, blobs(points(-4, -7.4, 0.6, -8.4, 4.4, -6.4, 8, -4.8), 0.9), "w")
    _eye(canvas, rat, -5.4, -1.8, 2.4)
    if rat == PIRATE:
        if canvas.scale > 0.98:
            canvas.line(points(-2, -5.4, 9.6, 1.6), INK)
        canvas.solid(ellipse(1.6, -0.8, 2.4, 2.2), "k")
    else:
        _eye(canvas, rat, 1.2, -1.4, 2.7)
    if rat == NIBBLER:
        canvas.fill(ellipse(6, 3, 2, 1.2), "p")
    if rat == KING and canvas.scale > FINE:
        for scar in (points(6.4, -1, 4.8, 3), points(5, 0, 7, 0.8), points(4.4, 1.6, 6.4, 2.4)):
            canvas.line(scar, "p")
    _mouth(canvas, rat)
    canvas.solid(ellipse(-16, 1.8, 2.3, 2), "p")
    if canvas.scale > FINE:
        canvas.fill(ellipse(-16.6, 1.1, 0.8, 0.6), "w")
        canvas.fill(blobs(points(-11, 2.6, -9, 3.4, -9, 1.9), 0.36), "k")
    if rat == KING:
        canvas.solid(CROWN.scaled(5.6, 4.4).turned(-8).moved(0, -10.6), "y", "o")
        canvas.fill(ellipse(0.2, -9.6, 1.2), "R")


def _mouth(canvas: Canvas, rat: int) -> None:
    lip = curve(-13, 5.6, -3, 6.8, 2.6, 3.8)
    if rat in (PIRATE, KING) and canvas.scale > FINE:
        grin = canvas.solid(polygon(-7, 6.2, -2, 5.8, 2.4, 4.2, 0.4, 6.8, -3, 7.8), "k")
        dye(canvas, grin, ellipse(-1.6, 7.8, 2.4, 1.4), "p")
    canvas.line(lip, INK)
    teeth = canvas.solid(box(-11.4, 6.6, -7, 9.8, 0.5), "w")
    if rat == PIRATE:
        dye(canvas, teeth, box(-9.2, 0, 0, 20), "y")
    if canvas.scale > 0.9:
        canvas.line(points(-9.2, 6.6, -9.2, 9.8), INK if canvas.scale > FINE else "g")


def _whiskers(canvas: Canvas, rat: int) -> None:
    kink = 1.4 if rat > PIRATE else 0
    for dy, reach in ((-7, -18), (5.6, -20), (8.6, -17.4)):
        middle = (reach - 12) / 2, 2 + dy / 2 - kink
        canvas.line(points(-13, 2, *middle, reach, 2 + dy), INK, on=CLEAR)


def head(rat: int, width: int, height: int) -> Picture:
    canvas = Canvas(width, height, min((width - 2) / 34, (height - 2) / 25.4))
    if height < 16:
        canvas.stamp(pixel_maps("rats")[f"rat{rat}"])
        canvas.outline()
    else:
        canvas.origin = (width / 2 + 1.5 * canvas.scale, height - 1 - 10 * canvas.scale)
        draw_head(canvas, rat)
    return canvas.pixels


def _tail(canvas: Canvas, *xy: float) -> None:
    path = curve(*xy)
    tail = canvas.solid(stroke(path, 2.8, 1.2), "p")
    if canvas.scale > FINE:
        for (x, y), (ahead, down) in zip(path[1::3], path[2::3], strict=False):
            dx, dy = 2 * (down - y), 2 * (x - ahead)
            dye(canvas, tail, canvas.trace(points(x - dx, y - dy, x + dx, y + dy)), "t")


def _trunk(canvas: Canvas, rat: int, width: float = 9) -> Mask:
    coat, pale = COATS[rat][0], COATS[rat][1]
    body = canvas.solid(ellipse(2, 14, width, 7.4) | ellipse(2, 8, width - 2.4, 9), coat)
    dye(canvas, body, ellipse(-0.6, 14, width - 3.6, 6.4), pale)
    round_off(canvas, body)
    return body


def _foot(canvas: Canvas, x: float, y: float = 21.2) -> None:
    foot = canvas.solid(ellipse(x, y, 4, 1.6, power=2.6), "p")
    if canvas.scale > FINE:
        for toe in (x - 2.4, x - 0.8):
            dye(canvas, foot, canvas.trace(points(toe, y + 0.2, toe - 0.4, y + 2)), INK)


def _arm(canvas: Canvas, colour: str, *xy: float) -> None:
    canvas.solid(stroke(curve(*xy), 3.8, 3), colour)
    canvas.solid(ellipse(xy[-2], xy[-1], 1.9), "p")


def _nibbler(canvas: Canvas) -> None:
    _tail(canvas, 9, 19, 22, 21, 21, 10, 15, 6, 20, 2)
    _trunk(canvas, NIBBLER)
    _foot(canvas, -4)
    _foot(canvas, 7)
    bite = blobs(points(-11.4, 5.4, -8.4, 5), 2.3)
    cheese = canvas.solid(polygon(-21, 10, -9, 4.6, 0, 9, 0, 17, -21, 18.4) - bite, "y", "o")
    dye(canvas, cheese, polygon(-22, 10.4, -9, 3, 1, 9.4), "c")
    dye(canvas, cheese, canvas.trace(points(-21, 10.4, 0, 9.4)), "o")
    holes = ellipse(-16.4, 13.8, 1.9) | ellipse(-9.6, 12.4, 1.3) | ellipse(-6.4, 16, 1.6)
    dye(canvas, cheese, holes | ellipse(-12.4, 16, 0.8), "o")
    _arm(canvas, "l", 7, 8.6, 6, 13.6, 0, 13)
    for x, y in points(-18, 21.6, -13, 22):
        canvas.solid(ellipse(x, y, 0.9), "y")


def _pirate(canvas: Canvas) -> None:
    _tail(canvas, 9, 16, 22, 22, 17, 10, 21.6, 6)
    canvas.solid(stroke(points(7.6, 18, 8, 21.8), 3.6, 2), "u")
    body = _trunk(canvas, PIRATE, 8.4)
    dye(canvas, body, box(-20, 0, 20, 16), "w")
    dye(canvas, body, union(*(box(-20, y, 20, y + 2) for y in (4, 8, 12))), "a")
    dye(canvas, body, box(-20, 15, 20, 18), "k")
    canvas.fill(box(-2.4, 15, 1.2, 18), "y")
    _foot(canvas, -4)
    blade = polygon(-14, 14.6, -19.4, 9, -22.4, 2, -17.4, 4.4, -15.4, 9, -12, 13)
    dye(canvas, canvas.solid(blade, "l"), blade.moved(-1.4, 0.6), "w")
    canvas.solid(bar(1.8, -15.4, 15.8, -10.6, 11.8), "y")
    _arm(canvas, "g", -5.4, 10, -7, 15, -11, 15.8)
    _arm(canvas, "g", 8, 7.6, 15, 11, 9.6, 14.6)


def _sneak(canvas: Canvas) -> None:
    _tail(canvas, 8, 18, 14, 22, 20, 21.4, 21.6, 18)
    sack = canvas.solid(ellipse(15, 8.6, 7.6, 8) | bar(3, 6, 6, 12, 5), "t")
    round_off(canvas, sack)
    wedge = canvas.solid(polygon(13, 9.6, 19.4, 6, 19.4, 12, 13, 12), "y", edge="u")
    dye(canvas, wedge, ellipse(17.2, 10, 1), "o")
    canvas.solid(stroke(curve(-2, 16, -9, 13, -11, 18), 4.6, 2.6), "g")
    canvas.solid(ellipse(0, 0, 4, 1.6).turned(28).moved(-13.4, 18), "p")
    body = _trunk(canvas, SNEAK, 7.6)
    dye(canvas, body, box(-20, 0, 20, 17), "w")
    dye(canvas, body, union(*(box(-20, y, 20, y + 2) for y in (4, 8, 12, 16))), "k")
    _foot(canvas, 3)
    _arm(canvas, "g", -4, 9, -9, 11, -13, 8.6)
    _arm(canvas, "g", 5, 9, 10, 14, 9.4, 6.6)


def _king(canvas: Canvas) -> None:
    _tail(canvas, 12, 20, 23, 21, 19, 11, 21.6, 6)
    robe = canvas.solid(polygon(-6, 2, 10, 2, 16, 21, -11, 21, rounding=1), "R")
    dye(canvas, robe, box(-20, 19, 20, 24), "w")
    dye(canvas, robe, blobs(points(-9.6, 20.4, 13.4, 20.4), 0.7), INK)
    _trunk(canvas, KING, 8.4)
    _foot(canvas, -4)
    _foot(canvas, 7)
    collar = canvas.solid(stroke(curve(-6, 5, 2, 8.6, 11, 4), 4.6), "w", "l")
    dye(canvas, collar, blobs(points(-3, 6.6, 2, 7, 6.6, 6.2, 10.6, 4.6), 0.6, 0.9), INK)
    canvas.solid(ellipse(0.4, 12.4, 2), "y", "o")
    canvas.solid(bar(1.6, -17.6, 8, -16, 22), "y")
    wedge = canvas.solid(polygon(-22, 7.6, -14.4, 4.4, -14, 10.6, -21.6, 11), "y", "o")
    dye(canvas, wedge, ellipse(-17, 8, 1.1), "o")
    _arm(canvas, "R", -7, 11, -10, 16, -16, 15.6)
    if canvas.scale > FINE:
        for x, y in points(-16, -19, 20.4, -2):
            canvas.solid(star(4, 2.8, 1).moved(x, y), "y", edge="o")


def portrait(rat: int, size: int) -> Picture:
    canvas = Canvas(size, size, size / 48)
    (_nibbler, _pirate, _sneak, _king)[rat - NIBBLER](canvas)
    canvas.origin = (size / 2 + canvas.scale, size / 2 - 6.4 * canvas.scale)
    draw_head(canvas, rat)
    _whiskers(canvas, rat)
    return canvas.pixels
