"""Draws any cat from a description, at any size.

A sitting cat fills 48 units. The origin is the middle of its head, which is about 30 across.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from art.canvas import Canvas, grown, recoloured, shifted
from art.maps import pixel_maps
from art.palette import CLEAR, INK, SHADES
from art.shapes import (
    NOTHING,
    Mask,
    Shape,
    bar,
    box,
    curve,
    ellipse,
    points,
    polygon,
    stroke,
    union,
)

Mood = Literal["calm", "joyful", "puzzled", "sad", "asleep", "reading"]


@dataclass(frozen=True)
class Cat:
    """A colour left empty means that the cat does not have that marking."""

    name: str
    coat: str
    eyes: str
    head: Literal["round", "wide", "wedge"] = "round"
    ears: Literal["upright", "tall", "folded"] = "upright"
    tail: Literal["long", "thin", "low", "plume", "bob", "none"] = "long"
    fluff: float = 0  # how far the cheek fur sticks out, in units
    stripes: str = ""
    points: str = ""  # the mask, ears, paws and tail of a Siamese
    patches: str = ""  # two colours, left and right, as on a calico
    blaze: str = ""  # the lower face, and a wedge up between the eyes
    muzzle: str = ""
    bib: str = ""
    socks: str = ""
    sheen: str = ""


HEADS = {
    "round": ellipse(0, -0.6, 13.6, 10.8, 2.6) | ellipse(0, 2.6, 15, 8.8, 2.3),
    "wide": ellipse(0, -0.8, 14, 11.2, 2.4) | ellipse(0, 2.8, 15.4, 8.6, 2.5),
    "wedge": ellipse(0, -0.8, 13.4, 10.4, 2.6) | ellipse(0, 1.6, 14.4, 10, 1.9),
}
# The right ear: its outside and its inside.
EARS = {
    "upright": (
        polygon(4, -9.5, 9, -15, 11.8, -16.6, 13, -12, 12.4, -4, rounding=1),
        polygon(7.4, -10.2, 11.2, -14.2, 11.8, -11, 11.4, -7.4, rounding=0.4),
    ),
    "tall": (
        polygon(3.5, -9.5, 9, -15.4, 13, -17.2, 14, -12, 12.4, -3, rounding=1),
        polygon(7.4, -10.2, 12, -14.6, 12.5, -11, 11.6, -7, rounding=0.4),
    ),
    "folded": (polygon(6.4, -11.6, 10.6, -12.2, 13.8, -9.4, 12.8, -6.2, rounding=0.8), NOTHING),
}
# Small round ears make a bear, so a tiny head gets a sharper ear.
TINY_EAR = (polygon(3, -9, 13.4, -19.6, 13.4, -4), polygon(7, -9, 11.6, -14, 11.6, -7))
# The path, and the width at the root and at the tip.
TAILS = {
    "long": (curve(9, 22, 20, 22.5, 17.5, 13, 21.5, 8.5), 3.6, 4.4),
    "thin": (curve(9, 22.5, 20, 23, 17.5, 13, 22, 8), 3, 3),
    "low": (curve(9, 22, 17, 24, 21.6, 17.6), 3.4, 3.8),
    "plume": (curve(9, 21.5, 19, 22, 19.5, 11), 4, 8),
    "bob": (curve(10, 21, 15.5, 19), 5, 6),
}
EYE_X, EYE_Y = 7.1, 0.6
TINY = 0.7  # under this many pixels to a unit, fine markings only make dirt


def draw_head(canvas: Canvas, cat: Cat, mood: Mood = "calm") -> None:
    skull = HEADS[cat.head]
    if cat.fluff and canvas.scale > TINY:
        reach = 14.4 + cat.fluff
        skull |= polygon(13, -1, reach, 3, 14, 4, reach - 0.6, 6.6, 11, 8.6).mirrored()
    ears, linings = (part.mirrored() for part in EARS[cat.ears])
    if canvas.scale < TINY and cat.ears != "folded":
        ears, linings = (part.mirrored() for part in TINY_EAR)
    head = canvas.solid(skull | ears, cat.coat)
    _mark_head(canvas, cat, head, ears - ellipse(0, 1, 14.5, 12))
    canvas.darken(
        head & ~shifted(head, 0, -max(1, round(canvas.scale))), spare="bkt" if cat.points else "bk"
    )
    if cat.ears == "folded":
        canvas.solid(ears, SHADES[cat.coat], edge="k" if canvas.scale > TINY else "s")
        canvas.fill(grown(head) & ~head, INK)
    canvas.fill(linings, "p")
    if canvas.scale > 1.3 and cat.ears != "folded":
        for tuft in (points(8, -9.4, 9.8, -11), points(9.4, -8.2, 10.8, -9.2)):
            canvas.line(tuft, "w", on="p", mirror=True)
    canvas.fill(ellipse(10.2, 5.7, 2.1, 1.1).mirrored(), "p")
    _draw_eyes(canvas, cat, mood)
    _draw_mouth(canvas, cat, mood)


def _mark_head(canvas: Canvas, cat: Cat, head: Mask, ears: Shape) -> None:
    def dye(shape: Shape, colour: str) -> None:
        if colour:
            canvas.fill(head & canvas.mask(shape), colour)

    dye(ellipse(-11, -8, 9, 11.4), cat.patches[:1])
    dye(ellipse(12, -12, 9, 9.6), cat.patches[1:])
    if cat.points:
        dye(ellipse(0, 3, 12, 8), SHADES[cat.coat])
        dye(ellipse(0, 5.4, 7.2, 5.2) | ellipse(0, 2, 4.4, 5.6) | ears, cat.points)
    dye(polygon(0, -7, 3.6, 1.5, 0, 4).mirrored() | ellipse(0, 10, 18, 8), cat.blaze)
    dye(ellipse(0, 7.6, 6.4, 4), cat.muzzle)
    brow = stroke(points(0, -12, 0, -5.6), 2.2, 1) | stroke(points(4, -12, 3.4, -7.2), 2.2, 1)
    cheek = stroke(points(16, 0.6, 12.4, 1.4), 2.2, 1) | stroke(points(16, 4.4, 13, 4), 2, 1)
    dye((brow | cheek).mirrored(), cat.stripes)
    dye(
        stroke(curve(-6.5, -6.8, -4.5, -8.8, -1, -8.8), 1.3) | bar(1.3, 1.6, -8.8, 2, -8.8),
        cat.sheen,
    )


def _draw_eyes(canvas: Canvas, cat: Cat, mood: Mood) -> None:
    size = 3 if canvas.scale < TINY else round(7.3 * canvas.scale)
    eye = Canvas(size, size + 1 if size == 3 or size > 12 else size, size / 2)
    dark = cat.coat in "k#"
    if mood in ("joyful", "asleep") and size == 7:
        eye.paste(recoloured(pixel_maps("features")[mood], INK, "l" if dark else INK), 0, 0)
    elif mood in ("joyful", "sad", "asleep"):
        bend = -1 if mood == "joyful" else 1
        lid = (ellipse(0, -0.3, 1, 0.8, 2.2) - ellipse(0, -0.42, 0.72, 0.58, 2.2)) & box(
            -1, -0.25, 1, 1
        )
        eye.fill(lid.scaled(1, bend), "l" if dark else INK)
    elif size <= 8:
        eye.paste(pixel_maps("features")[f"eye{size}dark" if dark else f"eye{size}"], 0, 0)
    else:
        rim = 1 / eye.scale
        tall = 1.02 + rim / 2 if size > 12 else 1.02
        eye.fill(ellipse(0, 0, 1.02, tall, 2.15), INK)
        iris = ellipse(0, 0, 1.02 - rim, tall - rim, 2.15)
        eye.fill(iris & box(-1, -0.4 if dark else 0, 1, 2), "e")
        eye.fill(ellipse(0, -0.14, 0.62, 0.64), INK)
        eye.fill(ellipse(-0.33, -0.36, 0.31), "w")
        if size > 9:
            eye.fill(ellipse(0.38, 0.3, 0.15), "w")
    picture = recoloured(eye.pixels, "e", cat.eyes)
    for side in (-1, 1):
        canvas.stamp(picture, side * EYE_X, EYE_Y + 0.4 if mood == "reading" else EYE_Y)
    if mood == "sad":
        canvas.fill(stroke(points(8.6, 3.6, 8.6, 7), 1.4, 3.2).mirrored(), "a")
        canvas.line(curve(4.4, -5, 7, -3, 10, -2.6), "l" if dark else INK, mirror=True)
    if mood == "puzzled":
        canvas.line(curve(-10, -5, -7, -5, -5, -7), INK)
        canvas.line(curve(5, -6.5, 8, -8, 10, -5.5), INK)


def _draw_mouth(canvas: Canvas, cat: Cat, mood: Mood) -> None:
    size = int(np.searchsorted((TINY, 1.3, 1.8), canvas.scale))
    mood = "puzzled" if mood == "sad" else mood
    kind = mood if mood in ("joyful", "puzzled") and size else "calm"
    mouth = pixel_maps("features")[f"{kind}{size}"]
    column, row = canvas.cell(0, 3.7 if size else 3)
    lips = "g" if cat.coat in "k#" else INK
    canvas.paste(recoloured(mouth, INK, lips), column - mouth.shape[1] // 2, row)


def draw_whiskers(canvas: Canvas) -> None:
    for whisker in (curve(15, 4, 17, 3, 19.4, 3), curve(14, 7, 16.5, 7, 18.6, 8.4)):
        canvas.line(whisker, INK, on=CLEAR, mirror=True)


def draw_tail(canvas: Canvas, cat: Cat) -> None:
    if cat.tail == "none":
        return
    path, root, tip = TAILS[cat.tail]
    tail = canvas.solid(stroke(path, root, tip), cat.points or cat.patches[:1] or cat.coat)
    if cat.stripes:
        rings = bar(1.8, 14, 19, 15, 26) | union(
            *(
                bar(1.8, 15, y - lean, 24, y + lean)
                for y, lean in ((19, 2.5), (14.6, 0.6), (10.4, 2))
            )
        )
        canvas.fill(tail & canvas.mask(rings), cat.stripes)
    if end := cat.patches[1:] or (not cat.stripes and cat.socks):
        canvas.fill(tail & canvas.mask(ellipse(*path[-1], 4.4)), end)


def _paws(x: float, y: float, radius: float = 2.9) -> Shape:
    return box(x - radius, y - 1.8, x + radius, y + 1.7, 1.6).mirrored()


def draw_paws(canvas: Canvas, cat: Cat, x: float, y: float, radius: float = 2.9) -> None:
    """A pair of paws, x either side of the middle."""
    colour = cat.socks or cat.points or cat.coat
    canvas.solid(_paws(x, y, radius), colour)
    if canvas.scale > 1.3:
        for toe in (x - 1, x + 1):
            canvas.line(points(toe, y + 0.7, toe, y + 1.9), SHADES[colour], on=colour, mirror=True)


def draw_body(canvas: Canvas, cat: Cat, front_legs: bool = True) -> None:
    """A sitting body with its tail; the head goes on afterwards."""
    draw_tail(canvas, cat)
    trunk = ellipse(0, 19, 9.6, 13) | ellipse(7.4, 20.2, 5, 5).mirrored()
    body = canvas.solid(trunk & box(-20, 0, 20, 23), cat.coat)
    flanks = union(
        *(stroke(points(13, y, x, y + 0.4), 2.4, 1) for x, y in ((6.6, 14.6), (8.4, 18.2)))
    )
    for shape, colour in (
        (flanks.mirrored(), cat.stripes),
        (ellipse(-10, 15, 5, 4.6), cat.patches[1:]),
        (ellipse(11, 18, 5.4, 5.4), cat.patches[:1]),
        (ellipse(0, 11, 5.8, 7.4, 1.6) if front_legs else ellipse(0, 18, 5.6, 8), cat.bib),
    ):
        if colour:
            canvas.fill(body & canvas.mask(shape), colour)
    canvas.darken(body & canvas.mask(HEADS[cat.head].moved(0, 2.2)))
    draw_paws(canvas, cat, 10, 22.6, 2.7)
    if front_legs:
        canvas.line(points(6.55, 18.6, 6.55, 22), INK, mirror=True)
        paws = canvas.mask(_paws(3.2, 22.6))
        before = canvas.pixels.copy()
        draw_paws(canvas, cat, 3.2, 22.6)
        # Paws are part of the legs, so no outline parts the two.
        ankles = ~paws & canvas.mask(box(-5.6, 0, 5.6, 22.4))
        canvas.pixels[ankles] = before[ankles]
        canvas.line(points(0, 19, 0, 24.3), INK)


def draw_raised_paws(canvas: Canvas, cat: Cat) -> None:
    colour = cat.socks or cat.points or cat.coat
    shoulders = canvas.mask(ellipse(0, 16, 8.8, 8))
    before = canvas.pixels.copy()
    arm = stroke(curve(7, 14, 14, 12.6, 17.4, 8.4), 5.4) | polygon(0, 4, 16, 7, 10, 13, 0, 13)
    arms = canvas.solid(arm.mirrored(), cat.coat)
    canvas.pixels[shoulders] = before[shoulders]
    canvas.fill(arms & canvas.mask(ellipse(17.4, 8, 4).mirrored()), colour)
    pads = ellipse(17.2, 9.1, 1.3, 1.1)
    if canvas.scale > 1.3:
        pads |= union(*(ellipse(x, y, 0.6) for x, y in ((15.9, 7.4), (17.5, 6.7), (19, 7.7))))
    canvas.fill(pads.mirrored(), "p")
