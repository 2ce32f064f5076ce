"""The six seat cats and the mascot: heads, faces and portraits."""

from dataclasses import replace

from art.canvas import Canvas, Picture, recoloured
from art.cat import Cat, Mood, draw_body, draw_head, draw_paws, draw_raised_paws, draw_whiskers
from art.maps import pixel_maps
from art.moods import Feeling, felt
from art.motifs import CROWN, HEART, QUESTION, draw_wool, frame
from art.palette import INK
from art.shapes import bar, box, curve, ellipse, points, polygon, star, stroke, union
from art.sheet import Sheet, pick

SEAT_CATS = (
    Cat("Mochi", "w", "y", patches="ok"),
    Cat("Tigs", "o", "e", stripes="u", muzzle="c", bib="w", socks="w", fluff=2),
    Cat("Luna", "k", "o", sheen="s"),
    Cat("Suki", "c", "a", head="wedge", ears="tall", tail="thin", points="b"),
    Cat("Pip", "s", "y", blaze="w", bib="w", socks="w", fluff=2),
    Cat("Ash", "l", "o", head="wide", ears="folded", stripes="g", muzzle="w", bib="w", socks="w"),
)
MASCOT = SEAT_CATS[1]
#: Every sheet of heads has these in this order, so that a picture can change from one to another.
FACE_COLOURS = ".#ksglwctoubpyea"
_MOODS: dict[Feeling | None, Mood] = {None: "calm", "glad": "joyful", "sad": "sad"}


def _stage(width: int, height: int, scale: float, x: float, y: float) -> Canvas:
    """A canvas with the head at (x, y) units, on a pixel's middle so the nose has a centre."""
    canvas = Canvas(width, height, scale)
    canvas.origin = (int(x * scale) + 0.5, round(y * scale))
    return canvas


def face(cat: Cat, width: int, height: int, feeling: Feeling | None = None) -> Picture:
    """The head alone, as large as fits."""
    canvas = Canvas(width, height)
    if width in (13, 19):
        canvas.stamp(pixel_maps(f"heads-{width}")[cat.name])
        canvas.outline()
        return felt(canvas.pixels, feeling) if feeling else canvas.pixels
    if width in (25, 26):
        calm = pixel_maps("faces-25")[cat.name]
        canvas.stamp(felt(calm, feeling) if feeling else calm)
    else:
        canvas.scale = min((width - 2) / 30.5, (height - 2) / 29.8)
        canvas.origin = ((width - 1) // 2 + 0.5, height - 1 - 11.5 * canvas.scale)
        draw_head(canvas, cat, _MOODS[feeling])
    return canvas.pixels


def faces(width: int, height: int) -> list[Picture]:
    """The six cats calm, then glad, then sad."""
    every = [face(cat, width, height, feeling) for feeling in _MOODS for cat in SEAT_CATS]
    return [recoloured(picture, "R", "u") for picture in every]  # there is no slot for a red mouth


def _sitting(canvas: Canvas, cat: Cat, mood: Mood = "calm") -> Canvas:
    draw_body(canvas, cat, front_legs=mood in ("calm", "puzzled"))
    draw_head(canvas, cat, mood)
    draw_whiskers(canvas)
    return canvas


def _portrait_stage(size: int) -> Canvas:
    return _stage(size, size, size / 48, 22, 22)


def portrait(cat: Cat, size: int) -> Picture:
    return _sitting(_portrait_stage(size), cat).pixels


def winner(cat: Cat, size: int) -> Picture:
    canvas = _portrait_stage(size)
    draw_body(canvas, replace(cat, tail="low"), front_legs=False)
    draw_raised_paws(canvas, cat)
    draw_head(canvas, cat, "joyful")
    canvas.solid(CROWN.scaled(7, 5.8).moved(0, -14.4), "y", "o")
    canvas.fill(ellipse(0, -13, 1.3), "R")
    canvas.fill(ellipse(3.8, -12.6, 0.8).mirrored(), "a")
    for x, y, reach in ((20.5, -13, 3.4), (-18.6, -9, 2.4)):
        column, row = canvas.cell(x, y)
        sparkle = Canvas(size, size, canvas.scale)
        sparkle.origin = (column + 0.5, row + 0.5)
        canvas.solid(sparkle.mask(star(4, reach, reach * 0.42)), "y", edge="o")
    return canvas.pixels


def tangled(size: int) -> Picture:
    canvas = _sitting(_portrait_stage(size), MASCOT, "puzzled")
    for loop in (
        curve(-9, 12.5, -2, 19, 12, 18),
        curve(9, 12.5, 2, 20, -8, 19, -15, 21),
        curve(-14.5, -5, -8, -9, 3, -12, 7, -17, 1, -19, -1, -13, 5, -10, 13.5, -8),
    ):
        canvas.solid(stroke(loop, 1.5), "R", edge=INK if size > 48 else "b")
    draw_wool(canvas, -16, 19.6, 5, "b")
    canvas.solid(QUESTION.scaled(6).moved(20.4, -13.5), "a")
    return canvas.pixels


def asleep(size: int) -> Picture:
    canvas = _stage(size, size, size / 48, 17.6, 33)
    back = canvas.solid(ellipse(13, 4, 15.6, 12.5) & box(-9, -20, 40, 13), "o", "u")
    bands = union(
        *(
            stroke(curve(x, y, x + 1, y + 3, x - 1, y + 7), 2.8, 1)
            for x, y in ((18, -9), (23, -7), (27.4, -3))
        )
    )
    canvas.fill(back & canvas.mask(bands), "u")
    draw_head(canvas, MASCOT, "asleep")
    tail = canvas.solid(stroke(curve(26.6, 7, 25, 12, 14, 11.4), 4, 4.6), "o")
    canvas.fill(
        tail & canvas.mask(union(*(bar(1.8, x, 7, x + 1, 14) for x in (15, 19.4, 23.6)))), "u"
    )
    draw_paws(canvas, MASCOT, 7, 11.6, 3.4)
    for x, y, side in ((16.4, -19, 4), (22, -29, 6)):
        left, top = canvas.cell(x, y)
        pixels = round(side * canvas.scale) + 1
        letter = Canvas(pixels + 2, pixels + 2, pixels / 2)
        letter.solid(box(-1, -1, 1, 1) & bar(0.62, -1, -0.9, 0.85, -0.9, -0.85, 0.9, 1, 0.9), "a")
        canvas.paste(letter.pixels, left - 1, top - 1)
    return canvas.pixels


def reading(size: int) -> Picture:
    canvas = _sitting(_portrait_stage(size), MASCOT, "reading")
    emblem = frame(size // 10 | 1, margin=0)
    emblem.fill(HEART, "y")
    canvas.solid(polygon(0, 13.6, 5, 10.6, 11, 10, 11, 20, 0, 20).mirrored(), "w")
    canvas.solid(polygon(0, 15, 12.4, 12.4, 12.4, 22, 0, 24.4).mirrored(), "R")
    canvas.line(points(0, 13, 0, 23.8), INK)
    canvas.stamp(emblem.pixels, 5.4, 18.4)
    for y in (17, 19.6):
        canvas.line(points(-8, y - 1, -3, y), "c")
    canvas.solid(ellipse(12.6, 17.6, 2.2, 2.6).mirrored(), "w", "l")
    return canvas.pixels


def mascot(width: int, height: int) -> Picture:
    canvas = _stage(width, height, width / 56, 27.6, 22)
    canvas.solid(ellipse(25, 25, 1.7).mirrored(), "y")
    cushion = canvas.solid(ellipse(0, 24.6, 24, 6.2, 3), "R")
    canvas.fill(cushion & ~canvas.mask(ellipse(0, 22.4, 25, 6, 2.6)), "r")
    canvas.fill(ellipse(0.6, 24, 15, 2.8), "r")
    canvas.line(curve(-21, 23, -20, 20.6, -16, 20.4), "p")
    return _sitting(canvas, MASCOT).pixels


def face_sizes(screen: str) -> dict[str, tuple[int, int]]:
    """The two sheets of heads, and the size of their frames."""
    head = pick(screen, 13, 19, 26)
    return {"heads": (head, head), "faces": pick(screen, (25, 23), (38, 35), (50, 46))}


def sheets(screen: str) -> list[Sheet]:
    size = pick(screen, 48, 72, 96)
    portraits = [draw(cat, size) for draw in (portrait, winner) for cat in SEAT_CATS]
    portraits += tangled(size), asleep(size), reading(size)
    return [
        *(Sheet(name, faces(*sides), FACE_COLOURS) for name, sides in face_sizes(screen).items()),
        # The cats take all 15 colours, so one of their greys makes way for the red of the wool.
        Sheet("portraits", [recoloured(frame, "g", "s") for frame in portraits]),
        Sheet("mascot", [mascot(*pick(screen, (56, 54), (84, 81), (112, 108)))]),
    ]
