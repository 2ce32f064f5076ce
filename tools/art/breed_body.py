"""Draws a breed's sitting body. The origin is the middle of the head, as in cat.py."""

from art.breed_head import SKULLS
from art.breeds import Breed
from art.canvas import Canvas, grown
from art.fur import (
    DARKER,
    FINE,
    FINEST,
    LIGHTER,
    blobs,
    curls,
    dye,
    flicks,
    hairs,
    lock,
    ring,
    round_off,
    tint,
    waves,
)
from art.palette import INK
from art.shapes import Mask, Shape, bar, box, curve, ellipse, points, stroke, union

FLOOR = 27.4
# Half the width of the chest, how far out the haunches are, and the width of a leg.
BUILDS = {
    "slim": (6.8, 6, 4),
    "medium": (8.8, 7.4, 5),
    "stocky": (10.8, 8.6, 5.8),
}
# The path, and the width at the root and at the tip.
TAILS = {
    "long": (curve(9, 25, 21, 25.6, 17.6, 16, 22, 11.4), 3.6, 4.2),
    "whip": (curve(8, 25.6, 21, 26, 16, 15, 20, 9.4, 23, 11), 2.8, 1.8),
    "hook": (curve(9, 25, 17, 25, 16, 14, 20.6, 11.4, 23.4, 15), 3.4, 3.4),
    "wrap": (curve(11, 20, 16.4, 21, 16, 25.6, 10, 25.6, 6.4, 24.4), 3.6, 3.8),
    "plume": (curve(9, 24.6, 19.6, 25, 20, 14), 4.4, 8),
    "bob": (curve(11, 23.6, 15.6, 21.6), 5, 6),
}
BODY_SPOTS = points(8.4, 14.6, 5.4, 17, 9.6, 18.6, 12, 21.6, 8.6, 22.4, 2.6, 19.8, 2, 15, 4, 22.6)


def _tail(canvas: Canvas, cat: Breed) -> None:
    path, root, tip = TAILS[cat.tail]
    shape = stroke(path, root, tip)
    if cat.fur == "curly":
        shape |= blobs(ring(19.4, 16.6, 3.4, 5.6, 8), 2.1)
    elif cat.tail == "bob":
        shape |= blobs(ring(15.6, 21.4, 2.2, 2.2, 6), 1.5)
    elif cat.tail == "plume":
        shape |= lock(20, 14, 3, -6.4, 7, -0.25) | lock(21.4, 16, 4, -3, 4.4)
        shape |= lock(20.4, 20.4, 4.6, -2.4, 4.4) | lock(18, 24, 5, -1.2, 4)
    tail = canvas.solid(shape, cat.points or cat.cap or cat.patches[:1].strip(".") or cat.coat)
    if cat.pattern in ("stripes", "swirls", "spots", "rosettes"):
        for i in range(3, len(path) - 1, 2 if cat.tail == "plume" else 3):
            (ax, ay), (x, y), (bx, by) = path[i - 1 : i + 2]
            reach = 5 / abs(complex(bx - ax, by - ay))
            dx, dy = (by - ay) * reach, (ax - bx) * reach
            if cat.tail != "plume":
                dx, dy = dx / 2, dy / 2
            dye(canvas, tail, bar(1.8, x - dx, y - dy, x + dx, y + dy), cat.marks)
    end = ellipse(22, 10, 6) if cat.tail == "plume" else ellipse(*path[-1], 4)
    if cat.tail == "bob":
        dye(canvas, tail, ellipse(18, 23.6, 3.6), cat.patches[1:])
    dye(canvas, tail, end, cat.tip)
    if canvas.scale > FINE or cat.tail == "plume":
        round_off(canvas, tail)
    if cat.fur == "curly":
        curls(canvas, tail, points(19.4, 12.6, 21, 16.4, 18, 19, 19.4, 22.4), cat.marks)
    elif cat.tail == "plume" and canvas.scale > FINE:
        for x, y in ((18, 16), (20.2, 14), (19.6, 20.6)):
            tint(canvas, tail & canvas.trace(curve(x, y, x, y - 2, x + 1.4, y - 3.6)), LIGHTER)


def _markings(canvas: Canvas, cat: Breed, body: Mask) -> None:
    chest, hip, _ = BUILDS[cat.build]
    if cat.pattern in ("stripes", "swirls"):
        bands = union(*(lock(chest + 3, y, -6, 0.8, 2.6, -0.1) for y in (13.6, 17)))
        if cat.pattern == "swirls":
            bands |= stroke(curve(hip + 6, 21, hip + 1, 18.6, hip, 22.6, hip + 3, 22.4), 2.2, 1)
            bands |= stroke(curve(0, 15.6, 3, 15.4, 6, 13), 1.2)
        else:
            bands |= union(*(lock(hip + 6, y, -5, -0.4, 2, 0.1) for y in (20.4, 23.2)))
        dye(canvas, body, bands.mirrored(), cat.marks)
    elif cat.pattern == "spots":
        dye(canvas, body, blobs(BODY_SPOTS, 0.95, 0.8).mirrored(), cat.marks)
    elif cat.pattern == "rosettes":
        big = points(7.4, 15.4, 10, 21.4, 3.2, 20.8)
        dye(canvas, body, blobs(big, 1.9, 1.6).mirrored(), cat.marks)
        dye(canvas, body, blobs([(x, y - 0.3) for x, y in big], 1, 0.9).mirrored(), "u")
        dye(canvas, body, blobs(points(7.6, 18.6, 3.4, 24), 0.7).mirrored(), cat.marks)
    elif cat.pattern == "ticked" and canvas.scale > FINE:
        for x, y in BODY_SPOTS[:5]:
            canvas.line(points(x, y, x + 0.3, y + 0.9), cat.marks, on=cat.coat, mirror=True)
    elif cat.fur == "wavy":
        waves(canvas, body, (14.6, 17.2, 19.8, 22.4), 13, cat.marks)
    elif cat.fur == "curly":
        places = points(chest - 1.4, 15, hip + 2, 19.4, hip + 2.4, 23, 3, 21)
        curls(canvas, body, places + [(-x, y) for x, y in places], cat.marks)
    elif cat.fur == "bare":
        for y in (14.4, 16.4):
            canvas.line(curve(-3.6, y, 0, y + 1.8, 3.6, y), "u")
    if not cat.points:
        dye(
            canvas,
            body,
            ellipse(hip + 4, 20, 5.4, 5),
            cat.patches[:1].strip(".") or cat.patches[1:],
        )
        dye(canvas, body, ellipse(-chest - 1, 17, 4.4, 4.6), cat.patches[1:])


def _paw(canvas: Canvas, shape: Shape, x: float, colour: str) -> None:
    paws = canvas.solid(shape, colour)
    if canvas.scale > FINE:
        toes = [points(toe, FLOOR - 1.2, toe, FLOOR) for toe in (x - 0.9, x + 0.9)]
        hairs(canvas, paws, toes, DARKER)


def _legs(canvas: Canvas, cat: Breed, body: Mask) -> None:
    _, hip, width = BUILDS[cat.build]
    colour = cat.socks or cat.points or cat.coat
    heel = hip + 2.8
    _paw(canvas, box(heel - 3, FLOOR - 3, heel + 3, FLOOR, 1.6).mirrored(), heel + 0.4, colour)
    x = width / 2 + 0.4
    leg = box(0.4, 18, width + 0.2, FLOOR - 1) | box(0.4, FLOOR - 3.4, width + 0.9, FLOOR, 1.6)
    legs = canvas.mask(leg if cat.waving else leg.mirrored())
    canvas.fill(legs & canvas.mask(box(-9, FLOOR - 3.6, 9, 30)), cat.coat)
    dye(canvas, legs, box(-9, 22, 9, 30), cat.points if not cat.socks else "")
    dye(canvas, legs, ellipse(x, FLOOR, 5, 3.6).mirrored(), cat.socks)
    if cat.pattern in ("stripes", "swirls"):
        bands = lock(width + 1, 20.4, -width * 0.8, 0.2, 1.6, 0)
        dye(canvas, legs, (bands | bands.moved(0, 2.3)).mirrored(), cat.marks)
    edge = grown(legs) & ~legs
    canvas.fill(edge & canvas.mask(box(-12, 20, 12, 30)), INK)
    if canvas.scale > FINE:
        tint(canvas, edge & body & canvas.mask(box(1, 18, 12, 20).mirrored()))
        toes = [points(toe, FLOOR - 1.2, toe, FLOOR) for toe in (x - 0.7, x + 1.1)]
        hairs(canvas, legs, toes, DARKER)


def _chest(canvas: Canvas, cat: Breed, body: Mask) -> None:
    chest = BUILDS[cat.build][0]
    if cat.fluffy or cat.fur == "curly":
        x = chest * 0.5
        ruff = (lock(0, 12, 0, 9, 8, 0) | lock(x, 11, -1, 7.6, 6.4, -0.1)).mirrored()
        if cat.fur == "shaggy":
            ruff |= lock(chest - 2, 10.6, 1, 6, 5, -0.1).mirrored()
        if cat.fur == "curly":
            ruff = blobs(points(0, 13, 0, 16.4, 3.6, 15, 6, 12.6), 2.8).mirrored()
        mask = canvas.mask(ruff) & body
        if canvas.scale > FINE or cat.bib in ("", cat.coat):
            tint(canvas, grown(mask) & ~mask & body)
        canvas.fill(mask, cat.bib or cat.coat)
        if canvas.scale > FINE:
            hairs(canvas, mask, [curve(1.8, 14.6, 2, 16, 1.4, 17.4)], DARKER)
    elif cat.bib:
        bib = ellipse(0, 11, 5.4, 6) | lock(0, 14, 0, 5.4, 6, 0) | lock(3, 14, -0.4, 3.6, 3, 0)
        dye(canvas, body, bib.mirrored(), cat.bib)
    elif canvas.scale > FINE and cat.fur == "short" and cat.pattern in ("", "points", "ticked"):
        shades = DARKER if cat.coat in "wc" else LIGHTER
        hairs(canvas, body, [points(0, 17, 1, 15.6, 1.8, 16.4, 2.6, 14.8)], shades)


def _low_body(canvas: Canvas, cat: Breed) -> None:
    """A Munchkin is shown from the side, since sitting would hide how short its legs are."""
    tail = canvas.solid(stroke(curve(17, 18, 24, 17, 21, 8, 24, 4), 3.6, 4), cat.coat)
    rings = union(*(bar(1.6, 19, y - 0.6, 27, y + 0.6) for y in (5.6, 9.4, 13.2)))
    dye(canvas, tail, rings, cat.marks)
    canvas.solid(union(*(box(x, 22, x + 4, FLOOR, 1.6) for x in (-9, 9.6))), DARKER[cat.coat])
    legs = union(*(box(x, 21, x + 5, FLOOR, 1.8) for x in (-3.6, 15)))
    body = canvas.solid(ellipse(5.4, 18.4, 15.4, 6.2, 2.8) | legs, cat.coat)
    dye(canvas, body, union(*(lock(x, 12.6, -0.4, 8, 2.6) for x in (9, 13.4, 17.6))), cat.marks)
    dye(canvas, body, ellipse(-4, 17, 5, 5.6) | box(-9, 24.8, 30, 30), cat.socks)
    tint(canvas, body & canvas.mask(SKULLS[cat.head].moved(-1.6, 6)))
    if canvas.scale > FINE:
        for toe in (-2.2, -0.4, 16.4, 18.2):
            tint(canvas, body & canvas.trace(points(toe, FLOOR - 1.2, toe, FLOOR)))


def draw_body(canvas: Canvas, cat: Breed) -> None:
    if cat.build == "short":
        _low_body(canvas, cat)
        return
    chest, hip, _ = BUILDS[cat.build]
    if cat.tail not in ("none", "wrap"):
        _tail(canvas, cat)
    trunk = ellipse(0, 20, chest, 14) | ellipse(hip, 22.6, 5, 5.2).mirrored()
    if cat.fur == "curly":
        trunk |= blobs(points(chest - 1.6, 14, chest, 17.6, hip + 3.4, 21.4), 2.4).mirrored()
    elif cat.fluffy:
        trunk |= (lock(chest - 3, 13, 4.6, 3.6, 5) | lock(hip + 1, 19.6, 5, 3, 4)).mirrored()
    body = canvas.solid(trunk & box(-20, 0, 20, FLOOR - 1), cat.coat)
    _markings(canvas, cat, body)
    if canvas.scale > FINEST:
        hairs(canvas, body, [curve(hip + 2, 18, hip - 1, 18, hip - 1.6, 20.6)], DARKER)
    if canvas.scale > 2.4 and cat.fur in ("short", "long", "shaggy"):
        places = points(chest - 3, 15.4, hip + 0.6, 20.4, 1.8, 21)
        shades = DARKER if cat.coat in "wc" else LIGHTER
        hairs(canvas, body & (canvas.pixels == cat.coat), flicks(places, 0.3, 1.3), shades)
    round_off(canvas, body)
    _legs(canvas, cat, body)
    _chest(canvas, cat, body)
    tint(canvas, body & canvas.mask(SKULLS[cat.head].moved(0.4, 1.9)))
    if cat.tail == "wrap":
        behind = body & canvas.mask(box(0, 0, 20, 22.4))
        haunch = canvas.pixels[behind]
        _tail(canvas, cat)
        canvas.pixels[behind] = haunch
        canvas.fill(grown(behind) & ~body, INK)


def draw_wave(canvas: Canvas, cat: Breed) -> None:
    """The raised paw of a lucky cat, and its collar and bell."""
    arm = canvas.solid(stroke(curve(-8, 16, -14.6, 15.6, -15.6, 9.6), 5, 5.8), cat.coat)
    canvas.fill(grown(arm) & canvas.mask(ellipse(0, 20, 8.4, 13) & box(-9, 13, 0, 20)), cat.coat)
    pads = ellipse(-15.6, 10.6, 1.4, 1.1)
    if canvas.scale > FINE:
        pads |= blobs(points(-17.2, 8.8, -15.6, 8.1, -14, 8.8), 0.6)
    canvas.fill(pads, "p")
    canvas.solid(ellipse(0, 14, 1.9), "y", "o")
    canvas.line(points(0, 14.2, 0, 15.6), INK)
