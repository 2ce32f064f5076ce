"""Draws a breed's head, in the units of cat.py."""

from dataclasses import replace

import numpy as np

from art.breeds import Breed
from art.canvas import Canvas, Picture, grown, recoloured, shifted
from art.cat import HEADS
from art.fur import (
    DARKER,
    FINE,
    FINEST,
    LIGHTER,
    blobs,
    curls,
    dye,
    flicks,
    gloss,
    hairs,
    lock,
    ragged,
    ring,
    round_off,
    tint,
    waves,
)
from art.maps import pixel_maps
from art.moods import Feeling, shut_eye
from art.palette import CLEAR, INK
from art.shapes import NOTHING, Mask, Shape, box, curve, ellipse, points, polygon, stroke

SKULLS = {
    "round": ellipse(0, -0.6, 13.2, 10.8, 2.4) | ellipse(0, 2.6, 14.4, 8.8, 2.2),
    "wide": HEADS["wide"],
    "flat": ellipse(0, -0.4, 14.4, 11, 2.4) | ellipse(0, 3.6, 16, 7.8, 2.5),
    "wedge": ellipse(0, -1.6, 13, 9.4, 2.5) | ellipse(0, 1, 14, 10.8, 1.7),
    "heart": ellipse(0, -1.6, 13.4, 9, 2.4) | ellipse(0, 0.6, 14, 11.4, 1.5),
    "narrow": ellipse(0, -1, 11.8, 10, 2.4) | ellipse(0, 1.4, 12.4, 10.4, 1.9),
}


def _leaf(*xy: float) -> Shape:
    """An ear: its inner root, a pull, its tip, a pull and its outer root."""
    edge = curve(*xy[:6])[::2] + curve(*xy[4:])[::2]
    return polygon(*(value for point in edge for value in point), rounding=0.6)


# The right ear: its outside, its inside and its tip.
EARS = {
    "plain": (
        _leaf(3.6, -10, 7.4, -15.4, 12, -17.4, 14, -12, 12.6, -4),
        _leaf(7.4, -10.6, 9, -13, 11, -14.2, 11.8, -11, 11, -8),
    ),
    "small": (
        _leaf(5.4, -10, 8.6, -14.2, 12.4, -15, 14, -11, 13, -5),
        _leaf(8.8, -10.6, 10, -12, 11.4, -12.4, 12, -10.6, 11.6, -8.8),
    ),
    "tall": (
        _leaf(3, -9.6, 7.6, -16.6, 13.6, -19.4, 15.2, -11, 12.4, -3),
        _leaf(6.8, -10.4, 9.4, -14, 12.4, -16, 13, -11, 11.4, -7),
    ),
    "high": (
        _leaf(2.2, -10, 3.6, -18.6, 8.8, -20, 13.4, -15, 11, -4),
        _leaf(5.2, -11, 6, -16, 8.4, -17.2, 10.4, -14, 9.6, -9),
    ),
    "bat": (
        _leaf(4, -9.6, 11, -16, 18.8, -15.6, 18.4, -6, 12.6, -0.6),
        _leaf(8.8, -9.6, 12.4, -13, 16.4, -13.2, 15.8, -7.6, 13, -5),
    ),
    "lynx": (
        _leaf(3.6, -10, 7.4, -15.6, 11.6, -17.6, 14, -12, 12.6, -4) | lock(11.4, -16, 1, -4.4, 2.6),
        _leaf(7.4, -10.6, 9, -13, 10.8, -14.2, 11.8, -11, 11, -8),
    ),
    "curled": (
        stroke(curve(8.6, -8, 10.4, -12.6, 12.6, -14.8), 9.4, 5.4)
        | stroke(curve(12.6, -15.4, 16, -16, 16.2, -12.8), 4.4, 2),
        stroke(curve(9.6, -9.6, 10.4, -12, 12.2, -13.4), 4.6, 2.6),
    ),
    "folded": (polygon(6.4, -11.6, 10.6, -12.2, 14.2, -9.4, 12.8, -5.8, rounding=0.8), NOTHING),
}
EYE_Y = 0.6
TINY = 0.65
GLEAMS = {"e": "y", "o": "y", "a": "l", "y": "c"}
FACE_SPOTS = points(0, -8.8, 4.6, -8.8, 2, -5.2, 7.6, -5.8, 12.4, -2, 13, 2.4, 10.4, 8)


def _ear(cat: Breed, scale: float) -> tuple[Shape, Shape]:
    outside, lining = EARS[cat.ears]
    if cat.ears == "bat" and scale < 0.9:
        return (
            _leaf(4, -9.6, 9, -14, 15.4, -17, 16.4, -8, 12.6, -1),
            _leaf(8.4, -9.4, 11, -12, 13.6, -13.4, 13.8, -9, 12.4, -6),
        )
    return outside, lining


def silhouette(cat: Breed, scale: float) -> Shape:
    skull = SKULLS[cat.head]
    if cat.fur == "curly":
        skull |= blobs(ring(0, 0.6, 13.8, 10.4, 14), 2.7)
    elif cat.fluffy and cat.head == "flat" and scale > TINY:
        for x, y in ring(0, 1.6, 14.2, 8.8, 18)[3:8]:
            skull |= lock(x, y, x * 0.28, 1 + y * 0.3, 7).mirrored()
    elif cat.fluffy:
        x = 10.6 if cat.head == "wedge" else 12
        reach = 6.6 if cat.fur == "shaggy" else 5.2
        reach -= 2 if scale < TINY else 0.8 if scale < FINE else 0
        tufts = lock(x, 0.4, reach, 1.6, 7.4) | lock(x - 1, 4.6, reach, 3, 7.4)
        if cat.fur == "shaggy" and scale > TINY:
            tufts |= lock(x - 4.4, 7.4, 4.6, 4.2, 6)
        skull |= tufts.mirrored()
        if scale > FINE:
            skull |= lock(-0.6, -10, 2.4, -3.6, 3.4, -0.2) | lock(-2.6, -10, 0.4, -3, 2.6, -0.2)
    return skull | _ear(cat, scale)[0].mirrored()


def draw_head(canvas: Canvas, cat: Breed, feeling: Feeling | None = None) -> Mask:
    head = canvas.solid(silhouette(cat, canvas.scale), cat.coat)
    _colour(canvas, cat, head)
    _pattern(canvas, cat, head)
    chin = head & canvas.mask(box(-30, -1, 30, 30))
    rim = chin & ~shifted(head, 0, -max(1, round(canvas.scale * 0.8)))
    if canvas.scale > TINY:
        tint(canvas, rim & ~np.isin(canvas.pixels, list("kb")))
    if canvas.scale > FINEST:
        gloss(canvas, head)
    _texture(canvas, cat, head)
    _ears(canvas, cat, head)
    if not cat.points and cat.coat not in "kbsu":
        x = 8.6 if cat.head in ("wedge", "heart", "narrow") else 10.2
        dye(canvas, head, ellipse(x, 5.9, 1.9, 0.95).mirrored(), "p")
    _eyes(canvas, cat, feeling)
    _mouth(canvas, replace(cat, look="happy") if feeling == "glad" else cat)
    return head


def _colour(canvas: Canvas, cat: Breed, head: Mask) -> None:
    ears = EARS[cat.ears][0].mirrored() - ellipse(0, 1, 14.6, 12)
    if cat.points:
        halo = {"b": "t" if cat.coat == "c" else "u", "t": "c", "g": "l", "s": "l"}[cat.points]
        mask = (
            ellipse(0, 5.2, 7, 5.4) | ellipse(6, 0.8, 5.6, 4.8).mirrored() | ellipse(0, 0, 3, 5.6)
        )
        dye(canvas, head, ragged(ellipse(0, 2, 12.8, 9), canvas.scale), halo)
        dye(canvas, head, ragged(mask, canvas.scale) | ears, cat.points)
    if cat.patches[:1] == cat.patches[1:]:
        dye(canvas, head, ellipse(0, -12, 34, 17), cat.patches[:1])
    else:
        left = ragged(ellipse(-11, -8, 9, 12.4), canvas.scale)
        dye(canvas, head, left | ears & box(-30, -30, 0, 0), cat.patches[0])
        depth = 13 if cat.head == "narrow" else 7
        right = ragged(ellipse(11, -9, 9, depth), canvas.scale)
        dye(canvas, head, right | ears & box(0, -30, 30, 0), cat.patches[1])
    dye(canvas, head, ragged(ellipse(9.6, -11.6, 8, 7.6), canvas.scale).mirrored() | ears, cat.cap)
    dye(canvas, head, ears, cat.ear_backs)
    dye(canvas, head, ellipse(0, 12, 30, 8), cat.jaw)
    blaze = polygon(0, -7.4, 3.6, 1.4, 7, 5, 0, 5).mirrored() | ellipse(0, 11, 22, 7.4)
    dye(canvas, head, blaze, cat.blaze)
    dye(canvas, head, ellipse(2.8, 6.8, 3.8, 3).mirrored() | ellipse(0, 9, 4.4, 3), cat.muzzle)


def _pattern(canvas: Canvas, cat: Breed, head: Mask) -> None:
    small = canvas.scale < 0.9
    marks = NOTHING
    if cat.pattern in ("stripes", "swirls"):
        marks = lock(0, -11, 0, 6, 2.2, 0) | lock(4, -11, -0.6, 5, 2.3, -0.1)
        marks |= lock(16.4, 0.4, -4.6, 0.8, 2.4, 0.1) | lock(16, 4.2, -3.6, -0.4, 2.2, 0.1)
    elif cat.pattern in ("spots", "rosettes"):
        if small:
            for spot in FACE_SPOTS:
                canvas.line([spot, spot], cat.marks, on=cat.coat, mirror=True)
        else:
            marks = blobs(FACE_SPOTS, 0.95, 1.1)
    elif cat.pattern == "ticked":
        marks = polygon(0, -12, 5, -12, 3, -8, 0, -4) if small else lock(0, -11, 0, 7, 4, 0)
        marks |= lock(3.4, -11, -0.6, 4.6, 3, 0) | lock(11, -0.4, 3.4, -1.4, 1.6)
    dye(canvas, head & (canvas.pixels == cat.coat), marks.mirrored(), cat.marks)


def _texture(canvas: Canvas, cat: Breed, head: Mask) -> None:
    if cat.fur == "curly":
        places = points(0, -8.6, -5.4, -6.6, 5.4, -6.6, -13, 5.6, 13, 5.6)
        if canvas.scale > FINE:
            places += points(-13.4, -2.6, 13.4, -2.6, -9.4, 9, 9.4, 9, -10, -6.4, 10, -6.4, 0, -4.4)
        curls(canvas, head, places[: 3 if canvas.scale < TINY else None], cat.marks)
    elif cat.fur == "wavy":
        waves(canvas, head & (canvas.pixels == cat.coat), (-8.4, -5.8), 5.4, cat.marks)
    elif cat.fur == "bare":
        for y, reach in ((-8.4, 4.6), (-6.4, 5.6), (-4.4, 2.6))[:: 1 if canvas.scale > 0.9 else 2]:
            canvas.line(curve(-reach, y, 0, y - 1.4, reach, y), "u")
    elif not (cat.pattern or cat.patches or cat.cap or cat.blaze):
        shine = lock(-2.4, -8.6, -5.4, 2.2, 1.7) | ellipse(0.6, -8.6, 0.9, 0.7)
        tint(canvas, head & canvas.mask(shine), LIGHTER)
    if canvas.scale > FINE and cat.fluffy:
        strands = [curve(12.4, 2.4, 13.6, 3.6, 15.4, 3.8), curve(10.6, 7.4, 11.6, 8.4, 13, 8.6)]
        hairs(canvas, head, strands, DARKER)
    if canvas.scale > FINE and cat.fur not in ("bare", "curly", "wavy"):
        brows = ellipse(5.4, -4.9, 1.3, 0.65).mirrored()
        tint(canvas, canvas.mask(brows) & (canvas.pixels == cat.coat), LIGHTER)
    if canvas.scale > 2.4 and cat.fur in ("short", "long", "shaggy"):
        coat = head & (canvas.pixels == cat.coat)
        shades = DARKER if cat.coat in "wc" else LIGHTER
        hairs(canvas, coat, flicks(points(7.6, -6, 10.4, -4), 0.7, -1.2), shades)


def _ears(canvas: Canvas, cat: Breed, head: Mask) -> None:
    outside, lining = _ear(cat, canvas.scale)
    if cat.ears == "folded":
        flaps = canvas.solid(outside.mirrored(), DARKER[cat.coat], edge="s")
        round_off(canvas, flaps, 0)
        canvas.fill(grown(head) & ~head, INK)
        return
    hollow = canvas.mask(lining.mirrored()) & ~grown(~head)
    canvas.fill(hollow, "u" if cat.fur == "bare" else "p")
    if cat.fur == "bare" and canvas.scale > FINE:
        canvas.fill(hollow & shifted(hollow, 0, round(2 * canvas.scale)), "t")
    if cat.ears == "lynx":
        dye(canvas, head, box(-30, -30, 30, -16.6), "k")
    if canvas.scale > FINE and cat.fur != "bare":
        x, y = {"bat": (11.4, -7), "high": (6.6, -9.4), "small": (9, -8)}.get(cat.ears, (8.4, -8.6))
        tufts = lock(x - 1, y - 0.6, 2.6, -3, 1.5) | lock(x, y + 0.6, 3.2, -1.6, 1.5)
        dye(canvas, hollow, tufts.mirrored(), "w")


def _eye(cat: Breed, scale: float, side: int) -> Picture:
    """One eye with a green iris; `side` is -1 for the left."""
    size = 4 if scale < TINY else 5 if scale < 0.9 else 7 if scale < FINE else round(7.4 * scale)
    dark = cat.coat in "kbs" or cat.points in ("b", "s") or cat.patches in ("kk", "bb")
    if size <= 7:
        kind = "dark" if dark else "round" if size == 4 and cat.look == "almond" else cat.look
        return pixel_maps("breed-features")[
            f"{kind}{size}left" if kind == "almond" and side < 0 else f"{kind}{size}"
        ]
    eye = Canvas(size + 4, size + 2, size / 2)
    rim = 1 / eye.scale
    if cat.look == "happy":
        eye.fill(stroke(curve(-0.85, 0.3, 0, -1, 0.85, 0.3), 0.34), INK)
        return eye.pixels
    ball = ellipse(0, 0, 1.02, 1.04, 2.1)
    if cat.look == "almond":
        ball = ellipse(0, 0, 1.12, 0.92, 1.9).turned(-16).scaled(side, 1)
    whole = eye.mask(ball)
    iris = ~grown(~whole)
    eye.fill(whole, INK)
    iris &= shifted(iris, 0, 1)
    eye.fill(iris if dark else iris & eye.mask(box(-2, -0.3, 2, 2)), "e")
    if size > 12:
        eye.fill(iris & eye.mask(ellipse(0, 0.8, 0.5, 0.3)), "m")
    wide = 0.5 if dark or cat.look == "almond" else 0.6
    eye.fill(ellipse(-side * rim * 0.3, -0.12, wide, 0.64), INK)
    eye.fill(ellipse(-0.3, -0.34, 0.27), "w")
    eye.fill(ellipse(0.3, 0.24, 0.13), "w")
    return eye.pixels


def _eyes(canvas: Canvas, cat: Breed, feeling: Feeling | None) -> None:
    x = 6.2 if cat.head == "narrow" else 7.4 if cat.head == "flat" else 6.8
    if canvas.scale < TINY:
        x = 4 / canvas.scale
    for side, colour in ((-1, cat.eyes[0]), (1, cat.eyes[-1])):
        eye = recoloured(_eye(cat, canvas.scale, side), "em", colour + GLEAMS[colour])
        column, row = canvas.cell(x, EYE_Y)
        if feeling:
            eye = shut_eye(feeling, len(eye), fur=str(canvas.pixels[row, column]))[:, ::-side]
        height, width = eye.shape
        left = column - width // 2
        if width == 4 and cat.head in ("wide", "flat", "round"):
            left += 1
        if side < 0:
            left = 2 * int(canvas.origin[0]) + 1 - left - width
        canvas.paste(eye, left, row - height // 2)


def _mouth(canvas: Canvas, cat: Breed) -> None:
    size = int(np.searchsorted((TINY, 0.9, FINE, FINEST, 2.4), canvas.scale))
    kind = "grin" if cat.look == "happy" and size > 1 else "smile"
    mouth = pixel_maps("breed-features")[f"{kind}{size}"]
    column, row = canvas.cell(0, 2.6 if cat.head == "flat" and size else 3.9)
    ground = str(canvas.pixels[canvas.cell(2, 6.6)[::-1]])
    lips = (
        "g"
        if ground == "k"
        else INK
        if size > 1 or ground in "bs"
        else "s"
        if ground in "wl"
        else "b"
    )
    if not size:
        lips = {"k": "s", "b": INK, "w": "g", "c": "u", "o": "u", "t": "u", "p": "u"}.get(
            ground, lips
        )
    nose = "p" if ground not in "pwcl" or size != 1 else "u"
    shine = "w"
    if ground == "p":
        nose, shine = "u", "p"
    if ground == "b" and cat.points:
        nose, shine = INK, "s"
    picture = recoloured(mouth, "#pwk", lips + nose + shine + INK)
    canvas.paste(recoloured(picture, "P", "p"), column - mouth.shape[1] // 2, row)


def draw_whiskers(canvas: Canvas, cat: Breed, head: Mask) -> None:
    if cat.fur == "bare":
        return
    x = {"narrow": 17, "heart": 17.6, "wedge": 18.4}.get(cat.head, 20.4)
    if cat.fur in ("curly", "wavy"):
        x -= 1.6
    paths = [curve(11, 5.4, 15, 3.6, x, 4), curve(10.6, 7, 15, 6.6, x - 0.8, 8.6)]
    for path in paths:
        canvas.line(path, INK if canvas.scale < FINEST else "k", on=CLEAR, mirror=True)
    if canvas.scale > FINEST:
        dots = [points(4, 5.6, 4, 5.6), points(5.4, 6.2, 5.4, 6.2), points(5.2, 5, 5.2, 5)]
        hairs(canvas, head, dots[: 2 if canvas.scale < 2.4 else 3], {**DARKER, "k": "s"})
