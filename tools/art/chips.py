"""Sequence's chips and special cards, and the signs that are laid over its board."""

from art.canvas import Canvas, Picture, grown, shifted
from art.maps import pixel_maps
from art.motifs import DIAMOND, HEART, PAW, STAR, TICK, frame
from art.palette import INK
from art.shapes import Shape, arc, bar, box, curve, ellipse, star, stroke, union

CHIPS = (("R", HEART, "w"), ("B", DIAMOND, "w"), ("y", STAR, INK))
DISC = ellipse(0, 0, 1.02, 1.02, 2.15)
SMALLEST = 13  # tiles of this width are pixel maps


def _claws(width: float) -> Shape:
    half = stroke(curve(0, 0, 0.08, -0.4, 0.3, -0.84), width, width / 4)
    gash = half | stroke(curve(0, 0, -0.08, 0.4, -0.1, 0.86), width, width / 4)
    return union(*(gash.moved(x, abs(x) * 0.06) for x in (-0.66, -0.04, 0.58))).turned(16)


def _sparkle(canvas: Canvas, column: int, row: int, reach: int, edge: str = "") -> None:
    spark = Canvas(2 * reach + 3, 2 * reach + 3, reach + 0.4)
    spark.fill(star(4, 1.1, 0.36), "y")
    spark.fill(ellipse(0, 0, 0.26), "w")
    if edge:
        spark.outline(edge)
    canvas.paste(spark.pixels, column - reach - 1, row - reach - 1)


def chip(colour: str, emblem: Shape, ink: str, width: int, height: int) -> Picture:
    canvas = frame(width, height)
    disc = canvas.solid(DISC, colour)
    if colour == "y":
        canvas.fill(disc & ~shifted(disc, 0, -1), "o")
    if width > 20:
        canvas.line(arc(0, 0, 0.86, 200, 250), {"R": "p", "B": "l", "y": "w"}[colour])
    size = {"R": (0.64, 0.58), "B": (0.66, 0.66), "y": (0.73, 0.7)}[colour]
    canvas.fill(emblem.scaled(*size).moved(0, 0.06 if colour == "R" else 0), ink)
    return canvas.pixels


def pieces(width: int, height: int) -> list[Picture]:
    """PURRR, MEOW, the three chips, a card back's paw, ADD and REMOVE."""
    purrr, meow, back, add, remove = (frame(width, height) for _ in range(5))
    minus = box(-0.86, -0.29, 0.86, 0.29, 0.1)
    add.solid(minus | minus.turned(90), "e")
    remove.solid(minus, "R")
    if width == SMALLEST:
        maps = pixel_maps("sequence-13")
        names = ("purrr", "meow", "red", "blue", "yellow", "back")
        return [*(maps[name] for name in names), add.pixels, remove.pixels]
    purrr.solid(PAW.scaled(0.9).moved(0, 0.08), "p")
    purrr.fill(ellipse(-0.14, 0.26, 0.1, 0.13), "w")
    reach = width // 9
    _sparkle(purrr, reach, reach + 1, reach)
    _sparkle(purrr, width - 1 - reach, height - 1 - reach, reach)
    meow.solid(_claws(0.42).scaled(0.92, 1.02), "R")
    back.fill(PAW.scaled(0.86), "s")
    chips = [chip(*kind, width, height) for kind in CHIPS]
    return [purrr.pixels, meow.pixels, *chips, back.pixels, add.pixels, remove.pixels]


def _preview(colour: str, emblem: Shape, width: int, height: int) -> Picture:
    canvas = Canvas(width, height)
    canvas.solid(box(1 - width / 2, 1 - height / 2, width / 2 - 1, height / 2 - 1), "w")
    canvas.scale = min(width, height) / 2 - 2.6
    canvas.solid(emblem, colour, {"R": "r", "B": "n", "y": "o"}[colour])
    if emblem is not STAR:
        canvas.line(curve(-0.56, -0.2, -0.36, -0.46), "p" if colour == "R" else "a")
    return canvas.pixels


def _brackets(width: int, height: int) -> Picture:
    canvas = Canvas(width, height)
    x, y = width / 2, height / 2
    arm, thick = width // 4 + 1, 1 + width // 19
    corner = box(x - arm, y - arm, x, y) - box(0, 0, x - thick, y - thick)
    canvas.solid((corner | corner.scaled(1, -1)).mirrored(), "w")
    return canvas.pixels


def _ring(width: int, height: int) -> Picture:
    canvas = frame(width, height, margin=0)
    thick = (0.6 + width / 22) / canvas.scale
    ring = canvas.mask(DISC - DISC.scaled(1 - thick))
    canvas.fill(grown(ring) & ~canvas.mask(DISC), INK)
    canvas.fill(ring, "y")
    canvas.fill(ring & canvas.mask(bar(0.5, -1, -1, 1, 1)), "w")
    canvas.fill(grown(ring) & ~ring & canvas.mask(DISC), "b")
    reach = width // 8
    _sparkle(canvas, width - 1 - reach, reach, reach, "u")
    _sparkle(canvas, reach, height - 1 - reach, reach, "u")
    return canvas.pixels


def _four(width: int, height: int) -> Picture:
    """Fills the tile round a chip, so that four of them join into one bright band."""
    canvas = frame(width, height)
    canvas.pixels[~grown(canvas.mask(DISC.scaled(0.86)))] = "o"
    canvas.pixels[grown(canvas.mask(DISC.scaled(0.86))) & ~canvas.mask(DISC.scaled(0.86))] = "w"
    return canvas.pixels


def overlays(width: int, height: int) -> list[Picture]:
    """Three previews, brackets, claws, a cross, the winner's ring, a tick and a four's ring."""
    claws, cross, played = (frame(width, height) for _ in range(3))
    cross.solid(bar(0.34, -0.74, -0.74, 0.74, 0.74).mirrored(), "R", edge=INK)
    brackets = _brackets(width, height)
    if width == SMALLEST:
        maps = {**pixel_maps("sequence-13"), "brackets": brackets, "cross": cross.pixels}
        names = ("heart", "diamond", "star", "brackets", "claws", "cross", "ring", "tick")
        return [*(maps[name] for name in names), _four(width, height)]
    previews = [_preview(colour, emblem, width, height) for colour, emblem, _ in CHIPS]
    claws.solid(_claws(0.2), "R", edge="w")
    tick = frame(width // 3 + 4)
    tick.solid(TICK, "e")
    played.paste(tick.pixels, width - len(tick.pixels), height - len(tick.pixels) + 1)
    signs = [brackets, claws.pixels, cross.pixels, _ring(width, height), played.pixels]
    return [*previews, *signs, _four(width, height)]
