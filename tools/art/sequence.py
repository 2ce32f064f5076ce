"""Sequence Cats: the board's tiles, what is laid over them, the portraits and the icon."""

import numpy as np

from art import chips, dials
from art.breed_body import draw_body, draw_wave
from art.breed_head import draw_head, draw_whiskers, silhouette
from art.breeds import BREEDS, Breed
from art.canvas import Canvas, Picture, grown, recoloured
from art.icons import Drawing
from art.maps import pixel_maps
from art.palette import CLEAR, INK
from art.shapes import ellipse, polygon
from art.sheet import Sheet, pick

RIMS = (("wl", "s"), ("c", "b"))
SIAMESE = next(cat for cat in BREEDS if cat.name == "Siamese")


def portrait(cat: Breed, size: int) -> Picture:
    canvas = Canvas(size, size, size / 51)
    canvas.origin = (int(23 * canvas.scale) + 0.5, size - 1 - round(27.6 * canvas.scale))
    draw_body(canvas, cat)
    if cat.build == "short":
        x, y = canvas.origin
        canvas.origin = (x - round(2 * canvas.scale), y + round(4.4 * canvas.scale))
    if size == 48 and cat.name in pixel_maps("breeds-45"):
        canvas.stamp(pixel_maps("breeds-45")[cat.name], 0, -5)
    else:
        draw_whiskers(canvas, cat, draw_head(canvas, cat))
    if cat.waving:
        draw_wave(canvas, cat)
    return canvas.pixels


def head(cat: Breed, width: int, height: int) -> Picture:
    """The head alone, squeezed if its ears or its fur would not fit."""
    canvas = Canvas(width, height)
    if width < 19:
        canvas.stamp(pixel_maps("breeds-13")[cat.name])
        return canvas.pixels
    if width == 26 and cat.name in pixel_maps("breeds-25"):
        canvas.paste(pixel_maps("breeds-25")[cat.name], 0, 0)
        return canvas.pixels
    across = {19: 0.57, 24: 0.68, 26: 0.68, 32: 0.92, 39: 1.08}[width]
    ruler = Canvas(100, 100, 2)
    rows, columns = np.nonzero(ruler.mask(silhouette(cat, across)))
    top, bottom, wide = rows.min() / 2 - 25, (rows.max() + 1) / 2 - 25, np.ptp(columns) / 2
    canvas.scale = min(across, ((width - 1 | 1) - 1.6) / wide)
    floor = height - {19: 3, 26: 2}.get(width, 1)
    down = min(max(across, 0.62), (floor - 0.8) / (bottom - top))
    canvas.stretch = down / canvas.scale
    canvas.origin = ((width - 1) // 2 + 0.5, floor - bottom * down + 0.2)
    draw_head(canvas, cat)
    return canvas.pixels


def tile(cat: Breed, width: int, height: int) -> Picture:
    canvas = Canvas(width, height)
    canvas.pixels = head(cat, width, height)
    if width == chips.SMALLEST:
        # Ink all round would drown the chips, so only fur that would be lost, on the felt or on
        # white, has a rim.
        fur = canvas.pixels.copy()
        rims = (("sb", INK), *RIMS) if cat.coat in "sb" else RIMS
        for furs, rim in rims:
            canvas.fill(grown(np.isin(fur, list(furs))), rim, on=CLEAR)
    return canvas.pixels


def icon(side: int) -> Picture:
    canvas = Canvas(side, side, ground="e")
    cat = Canvas(side, side)
    cat.stamp(head(SIAMESE, side, side))
    if side < 19:
        cat.outline()
    canvas.stamp(cat.pixels)
    return canvas.pixels


def _tiles(width: int, height: int, ground: str) -> list[Picture]:
    tiles = [tile(cat, width, height) for cat in BREEDS] + chips.pieces(width, height)
    # The felt and two chips need three slots: blue eyes take the chip's blue, and black fur is ink.
    return [recoloured(picture, CLEAR + "ak", ground + "B" + INK) for picture in tiles]


def _teams(*chips: tuple[float, float, str]) -> Drawing:
    def draw(c: Canvas) -> None:
        for x, y, colour in chips:
            c.solid(ellipse(x, y, 3.4), colour)
            c.fill(ellipse(x, y, 1.2), INK if colour == "y" else "w")

    return draw


def _lost_card(c: Canvas) -> None:
    dials.card(c, -3.6, -2.4, "v")
    c.solid(polygon(2, -3, 5, -3, 5, 2, 7, 2, 3.5, 7, 0, 2, 2, 2), "o")


def _options(screen: str) -> Sheet:
    side = dials.side(screen)
    purrr, *_, add, _ = chips.pieces(side, side)
    two = _teams((-3.4, -3, "R"), (3.4, 3, "B"))
    three = _teams((-3.6, 3.4, "R"), (3.6, 3.4, "B"), (0, -3.4, "y"))
    drawings = (purrr, add, two, three, dials.switched_off(_lost_card), _lost_card)
    return dials.sheet("sequence/options", screen, drawings)


def sheets(screen: str) -> list[Sheet]:
    width, height = pick(screen, (13, 13), (19, 24), (26, 24), (39, 34))
    size = pick(screen, 48, 72, 96, 128)
    felt = pick(screen, "3", "5", "5")
    # A wide screen has no room beside the hand for a large cat, and its tiles are large already.
    large = pick(screen, (26, 24), (39, 34), None, None)
    return [
        Sheet("sequence/tiles", _tiles(width, height, felt), felt),
        *([Sheet("sequence/large", _tiles(*large, "a"), "a")] if large else []),
        Sheet("sequence/over", chips.overlays(width, height)),
        Sheet("cats/breeds", [portrait(cat, size) for cat in BREEDS]),
        Sheet("sequence/icon", [icon(pick(screen, 16, 24, 32))], "e"),
        _options(screen),
    ]
