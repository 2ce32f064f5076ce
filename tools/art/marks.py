"""Marks the height of a line of text: seat shapes, button hints and small signs."""

import numpy as np

from art import fonts, icons, teaching
from art.canvas import Canvas, Picture, recoloured
from art.maps import pixel_maps
from art.motifs import CROWN, PAUSE, PAW, QUESTION, SEAT_SHAPES, TICK, UNDO, frame
from art.palette import INK, SEAT_COLOURS
from art.shapes import Shape, bar, box, curve, ellipse, polygon, union
from art.sheet import Sheet, pick

SEAT_NAMES = ("heart", "diamond", "star", "square", "triangle", "moon")
SEAT_INKS = "ww###w"
SEAT_EDGES = "ww###w"  # the darker shapes need a light edge, or a dark ground swallows them
SIGNS = (
    "pad",
    "A",
    "B",
    "start",
    "select",
    "tap",
    "paw",
    "person",
    "robot",
    "pointer",
    "crown",
    "tick",
    "good",
    "bad",
    "play",
    "sliders",
)

_SLIDERS = union(
    box(-1, -0.56, 1, -0.34),
    box(-0.6, -0.8, -0.1, -0.1),
    box(-1, 0.34, 1, 0.56),
    box(0.1, 0.1, 0.6, 0.8),
)


def _seat_shape(seat: int, size: int, colour: str) -> Canvas:
    canvas = frame(size)
    if size == 9:
        canvas.stamp(recoloured(pixel_maps("marks-9")[SEAT_NAMES[seat]], INK, colour))
    else:
        canvas.fill(SEAT_SHAPES[seat], colour)
    return canvas


def _flat(size: int, shape: Shape, colour: str) -> Canvas:
    canvas = frame(size, margin=0)
    canvas.fill(shape, colour)
    return canvas


def _key(size: int, colour: str, label: Shape) -> Canvas:
    canvas = _flat(size, ellipse(0, 0, 1.02), colour)
    canvas.fill(label, INK)
    return canvas


def _letter(name: str, size: int) -> Shape:
    face = fonts.Face((9, 11), 9, (0, 3, 11, 11), 2, 2)
    return fonts.lettering(name, face).moved(-4.5, -5.5).scaled(2 / size)


def _outlined(size: int, shape: Shape, colour: str, shade: str) -> Canvas:
    canvas = frame(size)
    canvas.solid(shape, colour, shade)
    return canvas


def _signs(size: int) -> dict[str, Canvas]:
    pad = _flat(size, box(-1, -0.36, 1, 0.36, 0.14) | box(-0.36, -1, 0.36, 1, 0.14), "l")
    pad.fill(ellipse(0, 0, 0.17), "s")
    hand = union(
        bar(0.34, -0.21, -0.55, -0.21, 0.3),
        box(-0.36, -0.02, 0.72, 0.98, 0.3),
        bar(0.3, -0.72, 0.2, -0.25, 0.72),
    )
    tap = _flat(size, hand, "w")
    tap.fill((ellipse(-0.21, -0.5, 0.56) - ellipse(-0.21, -0.5, 0.41)) & box(-1, -2, 1, -0.35), "y")
    for x in (0.05, 0.36):
        tap.line([(x, 0), (x, 0.25)], "g", on="w")
    robot = _flat(
        size,
        box(-0.74, -0.42, 0.74, 0.86, 0.3)
        | box(-1, 0, 1, 0.45)
        | bar(0.14, 0, -0.8, 0, 0)
        | ellipse(0, -0.8, 0.18),
        "k",
    )
    robot.fill(box(0.2, -0.18, 0.5, 0.18).mirrored(), "a")
    robot.line(curve(-0.3, 0.44, -0.15, 0.6, 0.15, 0.6, 0.3, 0.44), "w")
    return {
        "pad": pad,
        "A": _key(size, "e", _letter("A", size)),
        "B": _key(size, "p", _letter("B", size)),
        "start": _key(size, "c", PAUSE.scaled(0.6)),
        "select": _key(size, "a", QUESTION.scaled(0.68)),
        "tap": tap,
        "paw": _flat(size, PAW, "y"),
        "person": _flat(
            size, ellipse(0, -0.44, 0.42) | ellipse(0, 0.86, 0.8, 0.76) & box(-1, 0, 1, 0.88), "k"
        ),
        "robot": robot,
        "pointer": _outlined(
            size, polygon(-0.92, -0.5, 0.92, -0.5, 0, 0.7, rounding=0.08), "y", ""
        ),
        "crown": _outlined(size, CROWN, "y", "o"),
        "tick": _outlined(size, TICK, "e", ""),
        "play": _flat(size, polygon(-0.6, -0.9, 0.85, 0, -0.6, 0.9), INK),
        "sliders": _flat(size, _SLIDERS, "V"),
    }


def _jobs(size: int, signs: dict[str, Picture]) -> Sheet:
    """What each button does, in the order of their events, and then a hint."""
    arrow = _flat(size, box(-1, -1, 1, 1, 0.3), "e")
    arrow.fill(polygon(-0.72, 0.02, 0, -0.76, 0.72, 0.02) | box(-0.25, 0, 0.25, 0.72), INK)
    own = {
        "choose": _key(size, "e", TICK.scaled(0.7)).pixels,
        "back": _key(size, "p", UNDO.scaled(0.72)).pixels,
        "up": arrow.pixels,
        "hint": _key(size, "y", icons.BULB.scaled(0.72)).pixels,
    }
    if size == 9:
        own = pixel_maps("jobs-9")
    arrows = [np.rot90(own["up"], turns) for turns in (0, 2, 1, 3)]
    keys = [own["choose"], own["back"], signs["start"], signs["select"]]
    return Sheet("jobs", [*keys, *arrows, own["hint"]])


def sheets(screen: str) -> list[Sheet]:
    size = pick(screen, 9, 13, 19)
    frames: list[Picture] = [
        _seat_shape(seat, size, ink).pixels for seat, ink in enumerate(SEAT_INKS)
    ]
    for seat, colour in enumerate(SEAT_COLOURS):
        canvas = _seat_shape(seat, size, colour)
        canvas.outline(SEAT_EDGES[seat])
        frames.append(canvas.pixels)
    signs = {name: canvas.pixels for name, canvas in _signs(size).items()}
    signs |= {"good": teaching.face(size, True), "bad": teaching.face(size, False)}
    if size < 19:
        signs |= pixel_maps(f"marks-{size}")
    frames += [recoloured(signs[name], "sg", "kl") for name in SIGNS]
    return [Sheet("marks", frames), _jobs(size, signs)]
