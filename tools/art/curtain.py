"""The curtain that hides a hand while the device is passed, and the cats that peek round it."""

import numpy as np

from art.canvas import Canvas, Picture, grown
from art.cat import draw_head, draw_whiskers
from art.cats import SEAT_CATS
from art.palette import CLEAR, INK
from art.shapes import Mask, box, ellipse, points, star
from art.sheet import Sheet, pick

CLOTH, SHADE, HIGHLIGHT = "B", "n", "a"


def folds(side: int) -> Canvas:
    """One fold, with its edges dithered so that the cloth looks round."""
    canvas = Canvas(side, side, side / 16, CLOTH)
    rows, columns = np.indices((side, side))
    valley = side * 5 // 16
    chequer = (rows + columns) % 2 == 0
    canvas.fill((columns < valley - 1) | (columns < valley + side // 24) & chequer, SHADE)
    canvas.fill((columns == side - 1) & chequer, SHADE)
    return canvas


def sparkling(side: int) -> Picture:
    canvas = folds(side)
    spark = Canvas(side // 2 - 1, side // 2 - 1, side / 4 - 0.5)
    spark.fill(star(4, 1.1, 0.5), HIGHLIGHT)
    spark.fill(ellipse(0, 0, 0.2), "w")
    canvas.stamp(spark.pixels, 2, 0)
    return canvas.pixels


def pelmet(side: int) -> Picture:
    canvas = folds(side)

    def swag(drop: float) -> Mask:
        return canvas.mask(ellipse(0, drop - 6, 8.6, 6) | box(-9, -9, 9, drop - 6))

    canvas.fill(swag(7), SHADE)
    canvas.fill(grown(swag(4)), INK)
    canvas.fill(swag(4), "o")
    canvas.fill(swag(3.4), "y")
    canvas.fill(swag(2), SHADE)
    canvas.fill(swag(-0.6) & ~swag(-2), CLOTH)
    canvas.fill(box(-9, -9, 9, -6), "y")
    canvas.fill(box(-9, -6.6, 9, -5.4), INK)
    return canvas.pixels


def peeking(width: int, height: int) -> list[Picture]:
    frames = []
    for cat in SEAT_CATS:
        canvas = Canvas(width, height, width / 50)
        canvas.origin = (width // 2 + 0.5, round(19.4 * canvas.scale))
        draw_head(canvas, cat)
        draw_whiskers(canvas)
        canvas.pixels[height - height // 8 :] = CLEAR
        canvas.origin = (canvas.origin[0], height - 1)
        colour = cat.socks or cat.points or cat.coat
        canvas.solid(ellipse(13, -3, 4.4, 3.2, 2.4).mirrored(), colour)
        for toe in (11.6, 14.4):
            canvas.line(points(toe, -2, toe, -0.4), INK, mirror=True)
        frames.append(canvas.pixels)
    return frames


def sheets(screen: str) -> list[Sheet]:
    side = pick(screen, 16, 24, 32)
    return [
        Sheet(
            "curtain",
            [folds(side).pixels, sparkling(side), pelmet(side)],
            CLOTH + SHADE + HIGHLIGHT,
        ),
        Sheet("peek", peeking(3 * side, 2 * side)),
    ]
