"""The logo, the wallpaper, and the win screen's rays and confetti."""

import numpy as np

from art import fonts
from art.canvas import Canvas, Picture, grown, shifted
from art.motifs import DIAMOND, HEART, PAW, STAR, frame
from art.palette import INK
from art.shapes import box, curve, ellipse, polygon, stroke, union
from art.sheet import Sheet, pick

SPARKLE = ellipse(0, 0, 1.15, 1.15, 0.65)
CONFETTI = (
    (HEART, "R"),
    (DIAMOND, "B"),
    (STAR, "y"),
    (box(-1, -0.45, 1, 0.45).turned(40), "P"),
    (ellipse(0, 0, 0.85), "o"),
    (stroke(curve(-0.8, 0.7, -0.6, -0.5, 0.6, 0.5, 0.8, -0.7), 0.55), "V"),
    (box(-1, -0.45, 1, 0.45).turned(-50), "e"),
    (SPARKLE, "w"),
)


def logo(width: int, height: int) -> Picture:
    canvas = Canvas(width, height)
    canvas.origin = (0, 0)
    unit = width / 56
    pen = round(2.7 * unit)
    for word, widths, top, tall, colours in (
        ("Cat", (12, 11, 9), 1, 14, "yo"),
        ("Games", (10, 9, 13, 9, 9), 17, 13, "wp"),
    ):
        spans = [int(span * unit) for span in widths]
        gap, base, y = round(unit), int(tall * unit), round(top * unit)
        x = (width - sum(spans) - gap * (len(word) - 1)) // 2
        letters = []
        for letter, span in zip(word, spans, strict=True):
            # These have three strokes one above another, which the full pen would close up.
            crowded = word == "Games" and letter in "aes"
            nib = pen - 1 if crowded else pen
            face = fonts.Face((span, base), span, (0, round(base * 0.18), base, base), nib, nib)
            letters.append(fonts.lettering(letter, face).moved(x, y))
            x += span + gap
        ink = canvas.mask(union(*letters))
        canvas.fill(shifted(grown(ink), 0, gap), INK)
        canvas.solid(ink, colours[0])
        canvas.fill(ink & canvas.mask(box(0, y + base * 0.62, width, height)), colours[1])
    inset = int(5 * unit) + 0.5
    for middle in (inset, width - inset):
        canvas.solid(HEART.scaled(3.4 * unit).moved(middle, 8.5 * unit), "P")
    return canvas.pixels


def wall(size: int) -> Picture:
    canvas = Canvas(size, size, size / 32, "L")
    for place, lean in ((-8, -20), (8, 20)):
        paw = PAW.scaled(4.6).turned(lean if size > 32 else 0)
        canvas.fill(paw.moved(place + 0.5, place + 0.5), "v")
        canvas.fill(ellipse(place, -place, 0.9), "v")
    return canvas.pixels


def rays(width: int, height: int) -> Picture:
    """The top left quarter. A ray is centred on each axis, so the mirror seams do not show."""
    canvas = Canvas(width, height, ground="a")
    canvas.origin = (width, height)
    half = 500 * float(np.tan(np.radians(90 / 16)))
    ray = polygon(0, 0, -500, -half, -500, half)
    canvas.fill(union(*(ray.turned(22.5 * n) for n in range(5))), "m")
    return canvas.pixels


def sheets(screen: str) -> list[Sheet]:
    confetti = []
    for shape, colour in CONFETTI:
        canvas = frame(pick(screen, 5, 7, 10), margin=0)
        canvas.fill(shape if canvas.scale > 3 or shape is not STAR else SPARKLE, colour)
        confetti.append(canvas.pixels)
    return [
        Sheet("logo", [logo(*pick(screen, (56, 32), (84, 48), (112, 64)))]),
        Sheet("wall", [wall(pick(screen, 32, 48, 64))], "Lv"),
        Sheet("rays", [rays(*pick(screen, (80, 59), (120, 112), (160, 90), (240, 123)))], "am"),
        Sheet("confetti", confetti),
    ]
