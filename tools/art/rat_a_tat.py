"""Rat-a-Tat Cat: the cards in two sizes, the large pictures and the icon."""

import numpy as np

from art import cards, rats
from art.canvas import Canvas, Picture, grown, recoloured
from art.cat import draw_head
from art.cats import MASCOT, SEAT_CATS, face
from art.fur import FINE, dye, round_off
from art.maps import pixel_maps
from art.motifs import PAW
from art.palette import INK
from art.shapes import Shape, arc, bar, box, curve, ellipse, points, polygon, star, stroke, union
from art.sheet import Sheet, pick

COOL, WARM, POWER = "a", "o", "e"
# By a card's width: the numeral's width, height and pen, then the size of a cat's and a rat's head.
LAYOUTS = {
    23: ((11, 13, 3), (13, 13), (17, 14)),
    36: ((16, 21, 4), (19, 19), (30, 22)),
    40: ((16, 21, 4), (25, 23), (34, 25)),
    56: ((22, 30, 6), (38, 35), (48, 36)),
}
TINY_NUMERALS = {7: (3, 5, 1), 11: (7, 9, 2), 14: (8, 12, 2), 21: (13, 19, 3)}


def _ground(value: int) -> str:
    return WARM if value in rats.RATS else COOL


def number_card(value: int, width: int, height: int) -> Picture:
    """The number on white, over a head on a hill of its ground."""
    digit, cat, rat = LAYOUTS[width]
    canvas = cards.blank(width, height, _ground(value))
    panel = cards.inset(canvas, 2 + width // 50)
    canvas.fill(panel & canvas.mask(ellipse(0, -height / 2, width * 0.8, height * 0.58, 3)), "w")
    head = rats.head(value, *rat) if value in rats.RATS else face(SEAT_CATS[value], *cat)
    canvas.paste(head, (width - head.shape[1]) // 2, height - len(head) - 1 - (width > 23))
    canvas.paste(cards.numeral(str(value), *digit), (width - digit[0]) // 2, 3 + width // 50 * 2)
    return canvas.pixels


def _plus_two(width: int, height: int, pen: int) -> Picture:
    side = pen * 3 - 2 * (pen > 2)
    canvas = Canvas(side + 1 + width, height)
    canvas.paste(cards.plus(side, pen), 0, (height - side) // 2)
    canvas.paste(cards.numeral("2", width, height, pen), side + 1, 0)
    return canvas.pixels


def power_cards(width: int, height: int) -> list[Picture]:
    peek, swap, two = (cards.blank(width, height, POWER, 1 + width // 50) for _ in range(3))
    room = width - 4 - width // 30 * 2 - width // 50 * 2
    peek.stamp(cards.eye(room), 0, height // 16)
    for x, y in points(0, -0.3, 0.2, -0.26, 0.36, -0.14):
        lash = bar(1 + width // 30, x * room, y * room, x * room * 1.25, (y - 0.13) * room)
        peek.fill(lash.mirrored().moved(0, height // 16), INK)
    swap.stamp(cards.arrows(room, room * 5 // 4 | 1))
    across, down, pen = LAYOUTS[width][0]
    two.stamp(_plus_two(across - 2, down - 2, pen), 0, -height * 0.22)
    small = cards.back(*{23: (9, 11), 36: (13, 17), 40: (14, 18), 56: (21, 27)}[width])
    two.stamp(small, -width * 0.13, height * 0.18)
    two.stamp(small, width * 0.13, height * 0.23)
    return [peek.pixels, swap.pixels, two.pixels]


def empty_place(width: int, height: int) -> Picture:
    canvas = Canvas(width, height)
    line = cards.inset(canvas, 0) & ~cards.inset(canvas, 1 + width // 36)
    rows, columns = np.indices(line.shape)
    gaps = np.zeros(line.shape, bool)
    for along, length, count in ((columns, width, 3), (rows, height, 4)):
        for i in range(count):
            middle = (length - 1) * (i + 1) / (count + 1) + (i - (count - 1) / 2) * 0.4
            gaps |= abs(along - middle) < width / 22
    canvas.fill(line & ~gaps, "l")
    return canvas.pixels


def tiny_cards(width: int, height: int) -> list[Picture]:
    signs = [cards.numeral(str(value), *TINY_NUMERALS[width]) for value in range(10)]
    if width < 21:
        signs += (pixel_maps("cards")[f"{name}{width}"] for name in ("peek", "swap", "two"))
    else:
        signs += cards.eye(19), cards.arrows(17, 21), _plus_two(9, 15, 3)
    frames = []
    for value, sign in enumerate(signs):
        canvas = cards.blank(width, height, _ground(value) if value < 10 else POWER)
        canvas.stamp(sign)
        frames.append(canvas.pixels)
    return [*frames, cards.back(width, height), cards.back(width, height, "y", "V")]


def _stage(size: int) -> Canvas:
    canvas = Canvas(size, size, size / 48)
    canvas.origin = (size // 2 - 0.5, size // 2)
    return canvas


def peek(size: int) -> Picture:
    """A cat with one enormous eye behind a magnifying glass."""
    canvas = _stage(size)
    x, y = canvas.origin
    body = canvas.solid(ellipse(-4, 22, 12, 18) & box(-30, 0, 30, 22.6), "o")
    dye(canvas, body, ellipse(-4, 18, 6, 9), "w")
    round_off(canvas, body)
    canvas.origin = (x - round(4 * canvas.scale), y - round(3 * canvas.scale))
    draw_head(canvas, MASCOT)
    canvas.origin = (x, y)
    canvas.solid(bar(3.4, 13, 6, 20, 19.6), "k")
    canvas.solid(stroke(curve(6, 19, 12, 20, 16, 14), 5.6), "o", "u")
    canvas.solid(ellipse(17, 13.6, 3.6, 3.2), "w", "l")
    canvas.solid(ellipse(9, -3, 11.4), "y", "o")
    lens = canvas.solid(ellipse(9, -3, 8.8), "a")
    canvas.solid(ellipse(9, -3, 6.4), "e")
    canvas.fill(ellipse(9, -3.8, 4.4, 5), INK)
    canvas.fill(ellipse(6.6, -5.8, 2.1) | ellipse(11.4, -0.8, 1), "w")
    if canvas.scale > FINE:
        dye(canvas, lens, canvas.trace(arc(9, -3, 7.9, 195, 255)), "w")
        canvas.line(arc(9, -3, 10.4, 190, 260), "w", on="y")
    return canvas.pixels


def _tilted_card(canvas: Canvas, x: float, y: float, angle: float, ground: str) -> None:
    def placed(shape: Shape) -> Shape:
        return shape.turned(angle).moved(x, y)

    canvas.solid(placed(box(-8.6, -11.6, 8.6, 11.6, 2)), "w", "l" * (canvas.scale > FINE))
    canvas.fill(placed(box(-7, -10, 7, 9.8, 1)), ground)
    if canvas.scale > FINE:
        canvas.fill(placed(ellipse(4.6, 7.4, 1.1, power=1).mirrored()), "w")
        canvas.fill(placed(ellipse(4.6, -7.6, 1.1, power=1).mirrored()), "w")
        canvas.fill(placed(PAW.scaled(5.2)), "w")
    else:
        canvas.stamp(cards.paw(11, "w"), x, y)


def swap(size: int) -> Picture:
    canvas = Canvas(size, size, size / 48)
    _tilted_card(canvas, -11.4, 1.6, -10, "V")
    _tilted_card(canvas, 11.4, -1.6, 10, "R")
    arrow = stroke(curve(-13, -14.4, -7, -23.4, 4, -18), 3.6) | polygon(7, -22.8, 11, -13, 0.6, -14)
    canvas.solid(arrow, "y", "o")
    canvas.solid(arrow.turned(180), "y", "o")
    return canvas.pixels


def draw_two(size: int) -> Picture:
    canvas = Canvas(size, size, size / 48)
    _tilted_card(canvas, -10.4, -8, -14, "V")
    _tilted_card(canvas, 9.6, -8, 14, "V")
    sign = Canvas(size, size, canvas.scale)
    sign.stamp(_plus_two(size // 3, size * 7 // 16, size // 10), 0, 11)
    letters = sign.pixels == INK
    canvas.fill(grown(grown(letters)) if size > 48 else letters, INK)
    canvas.solid(letters, "y", "o")
    return canvas.pixels


def knock(size: int) -> Picture:
    """A paw that comes down on the table."""
    canvas = Canvas(size, size, size / 48)
    canvas.solid(star(9, 21, 13.6).scaled(1, 0.62).moved(0, 9.6), "y", "o")
    toes = union(ellipse(3.2, 9, 3.8, 4.6), ellipse(8.4, 6.6, 3.6, 4.6)).mirrored()
    leg = canvas.solid(box(-7.4, -22.6, 7.4, 0, 2.4) | ellipse(0, 3, 11, 8) | toes, "o")
    for i, y in enumerate((-19, -14.6, -10.2)):
        dye(canvas, leg, stroke(points(-8, y, 1, y + 0.6), 3, 0.8).scaled((-1) ** i, 1), "u")
    dye(
        canvas, leg, box(-20, -1.6, 20, 20) | union(*(ellipse(x, -1.6, 3) for x in (-6, 0, 6))), "w"
    )
    round_off(canvas, leg)
    canvas.line(points(0, 7, 0, 13), INK)
    canvas.line(curve(5.4, 5, 6.6, 7, 6.4, 11), INK, mirror=True)
    for radius, width in ((15.4, 2), (20.6, 2.2)):
        canvas.solid(stroke(arc(0, -2, radius, -46, -8), width).mirrored(), "w")
    return canvas.pixels


def icon(side: int) -> Picture:
    canvas = Canvas(side, side, ground="a")
    canvas.stamp(rats.head(rats.NIBBLER, *((17, 14) if side < 24 else (side, side * 3 // 4))))
    return canvas.pixels


def sheets(screen: str) -> list[Sheet]:
    width, height = pick(screen, (23, 31), (36, 48), (40, 52), (56, 74))
    size = pick(screen, 48, 72, 96, 128)
    deck = [number_card(value, width, height) for value in range(10)]
    deck += *power_cards(width, height), cards.back(width, height), empty_place(width, height)
    pictures = [rats.portrait(rat, size) for rat in rats.RATS]
    pictures += (draw(size) for draw in (peek, swap, draw_two, knock))
    # Each sheet has room for 15 colours, so the rarest give way to their neighbours.
    return [
        Sheet("rat-a-tat/cards", [recoloured(card, "bvtP", "kguR") for card in deck]),
        Sheet("rat-a-tat/tiny", tiny_cards(*pick(screen, (7, 9), (11, 15), (14, 18), (21, 27)))),
        Sheet("rat-a-tat/pictures", [recoloured(each, "bkP", "uVR") for each in pictures]),
        Sheet("rat-a-tat/icon", [icon(pick(screen, 16, 24, 32))], "a"),
    ]
