"""Rat-a-Tat Cat: the cards in two sizes, the large pictures and the icon."""

from dataclasses import replace

import numpy as np

from art import cards, dials, icons, rats
from art.canvas import Canvas, Picture, grown, recoloured
from art.cat import draw_body, draw_head
from art.cats import MASCOT, SEAT_CATS, face
from art.fur import FINE, dye
from art.maps import pixel_maps
from art.motifs import PAW
from art.palette import CLEAR, INK
from art.shapes import Shape, arc, bar, box, curve, ellipse, points, polygon, star, stroke
from art.sheet import Sheet, pick

COOL, WARM, POWER = "a", "o", "e"
# By a card's width: the numeral's width, height and pen, then the size of a cat's and a rat's head.
LAYOUTS = {
    23: ((11, 13, 3), (13, 13), (21, 13)),
    36: ((16, 20, 4), (25, 23), (32, 23)),
    40: ((17, 22, 4), (25, 23), (36, 26)),
    56: ((22, 30, 6), (38, 35), (48, 36)),
}
TINY_NUMERALS = {7: (5, 7, 1), 11: (7, 11, 2), 14: (8, 12, 2), 21: (13, 19, 3)}


def _ground(value: int) -> str:
    return WARM if value in rats.RATS else COOL


def number_card(value: int, width: int, height: int) -> Picture:
    """The number on white, over a head on the ground of its kind."""
    digit, cat, rat = LAYOUTS[width]
    canvas = cards.blank(width, height, _ground(value))
    panel = cards.inset(canvas, 2 + width // 50)
    canvas.fill(panel & canvas.mask(ellipse(0, -height / 2, width * 0.66, height * 0.62)), "w")
    head = rats.head(value, *rat) if value in rats.RATS else face(SEAT_CATS[value], *cat)
    canvas.paste(head, (width - head.shape[1]) // 2, height - len(head) - width // 18)
    canvas.paste(cards.numeral(str(value), *digit), (width - digit[0]) // 2, 3 + width // 50 * 2)
    return canvas.pixels


def _plus_two(width: int, height: int, pen: int) -> Picture:
    thin = pen - 2 if pen > 5 else pen - 1 if pen > 2 else pen
    side = thin * 3
    gap = (pen + 2) // 4
    canvas = Canvas(side + gap + width, height)
    canvas.paste(cards.plus(side, thin), 0, (height - side) // 2)
    canvas.paste(cards.numeral("2", width, height, pen), side + gap, 0)
    return canvas.pixels


def power_cards(width: int, height: int) -> list[Picture]:
    peek, swap, two = (cards.blank(width, height, POWER, 1 + width // 50) for _ in range(3))
    room = width - 4 - width // 30 * 2 - width // 50 * 2
    for x, y in points(0, -0.28, 0.24, -0.22):
        lash = bar(
            1 + width // 30 + width // 50, x * room, y * room, x * room * 1.4, (y - 0.16) * room
        )
        peek.fill(lash.mirrored().moved(0, height // 16), INK)
    peek.stamp(cards.eye(room), 0, height // 16)
    swap.stamp(cards.arrows(room, room * 5 // 4 | 1))
    across, down, pen = LAYOUTS[width][0]
    two.stamp(_plus_two(across - 2, down - 2, pen - 1 if width < 30 else pen), 0, -height * 0.22)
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
        signs += cards.eye(19), cards.arrows(17, 21), _plus_two(10, 15, 3)
    frames = []
    for value, sign in enumerate(signs):
        canvas = cards.blank(width, height, _ground(value) if value < 10 else POWER)
        if width == 7:  # the sign needs the outline's pixels
            canvas.fill(canvas.pixels == INK, canvas.pixels[1, 2])
        canvas.stamp(sign)
        frames.append(canvas.pixels)
    changed = recoloured(cards.back(width, height, "y", "V"), "w", "y")
    if width == 7:
        changed[3:6, 3] = changed[4, 2:5] = "V"
    return [*frames, cards.back(width, height), changed]


def _stage(size: int) -> Canvas:
    canvas = Canvas(size, size, size / 48)
    canvas.origin = (size // 2 - 0.5, size // 2)
    return canvas


def peek(size: int) -> Picture:
    """A cat with one enormous eye behind a magnifying glass."""
    canvas = _stage(size)
    x, y = canvas.origin
    detective = replace(MASCOT, eyes="a", tail="none")
    canvas.origin = (x - round(4.4 * canvas.scale), y - round(2 * canvas.scale))
    draw_body(canvas, detective, front_legs=False)
    canvas.solid(stroke(curve(-7, 13, -8, 17, -4, 17.6), 4.4), "o")
    canvas.solid(ellipse(-3, 17.4, 2.6, 2.3), "w", "l")
    draw_head(canvas, detective)
    canvas.origin = (x, y)
    canvas.solid(bar(3.2, 13, 5, 20, 19), "R")
    canvas.solid(stroke(curve(3, 12.6, 10, 17, 16, 13), 4.6), "o", "u")
    paw = canvas.solid(ellipse(17, 12.6, 3.4, 3.2), "w", "l")
    canvas.solid(ellipse(10, -3.4, 11.4), "y", "o")
    lens = canvas.solid(ellipse(10, -3.4, 8.8), "c")
    dye(canvas, lens, ellipse(11, -2.4, 8.8), "o")
    canvas.fill(ellipse(10, -3.2, 6.8), INK)
    canvas.fill(ellipse(10, -3.2, 6.8 - 1 / canvas.scale) & box(0, -4, 20, 9), "a")
    canvas.fill(ellipse(10, -4, 4.4, 4.8), INK)
    canvas.fill(ellipse(7.6, -5.8, 2.1) | ellipse(12.4, -1.2, 1), "w")
    if canvas.scale > FINE:
        canvas.line(arc(10, -3.4, 10.4, 190, 260), "w", on="y")
        for toe in (11.6, 13.6):
            dye(canvas, paw, canvas.trace(points(18.4, toe, 21, toe - 1)), "g")
    return canvas.pixels


def _tilted_card(canvas: Canvas, x: float, y: float, angle: float, ground: str) -> None:
    def placed(shape: Shape) -> Shape:
        return shape.turned(angle).moved(x, y)

    canvas.solid(placed(box(-8.6, -11.6, 8.6, 11.6, 2)), "w", "l" if canvas.scale > FINE else "")
    canvas.fill(placed(box(-7, -10, 7, 9.8, 1)), ground)
    if canvas.scale > FINE:
        canvas.fill(placed(ellipse(4.6, 7.4, 1.1, power=1).mirrored()), "w")
        canvas.fill(placed(ellipse(4.6, -7.6, 1.1, power=1).mirrored()), "w")
        canvas.fill(placed(PAW.scaled(5.2)), "w")
    else:
        canvas.stamp(cards.paw(11, "w"), x, y)


def swap(size: int) -> Picture:
    canvas = Canvas(size, size, size / 48)
    _tilted_card(canvas, -11.4, 2.4, -10, "V")
    _tilted_card(canvas, 11.4, -2.4, 10, "R")
    tip = polygon(-0.6, -22.8, 7.4, -17.4, -1.4, -13)
    arrow = stroke(curve(-14, -13.4, -11, -19, 0, -18), 3.6) | tip
    canvas.solid(arrow, "y", "o")
    canvas.solid(arrow.turned(180), "y", "o")
    return canvas.pixels


def draw_two(size: int) -> Picture:
    canvas = Canvas(size, size, size / 48)
    _tilted_card(canvas, -10.4, -9, -14, "V")
    _tilted_card(canvas, 9.6, -9, 14, "V")
    sign = Canvas(size, size, canvas.scale)
    sign.stamp(_plus_two(size // 3, size * 7 // 16, size // 9), 0, 11)
    letters = sign.pixels == INK
    canvas.fill(grown(grown(letters)) if size > 48 else letters, INK)
    canvas.solid(letters, "y", "o")
    return canvas.pixels


def knock(size: int) -> Picture:
    """A cat that brings its paw down on the table."""
    canvas = _stage(size)
    x, y = canvas.origin
    canvas.origin = (x - round(5 * canvas.scale), y - round(4.6 * canvas.scale))
    chest = canvas.solid(ellipse(0, 20, 11, 15) & box(-20, 0, 20, 22), "o")
    dye(canvas, chest, ellipse(0, 12, 5.4, 7.4), "w")
    draw_head(canvas, MASCOT, "joyful")
    canvas.origin = (x, y)
    table = canvas.solid(box(-22, 15.6, 22.6, 22.4, 2), "t", "u")
    for grain in (points(-19, 19.6, -12, 19.6), points(-9, 18, -4, 18)):
        dye(canvas, table, canvas.trace(grain), "u")
    canvas.solid(ellipse(-13, 15, 3.8, 2.6, 2.4), "w", "l")
    canvas.solid(star(10, 12.6, 8).turned(18).scaled(1, 0.72).moved(10.4, 13.4), "y", "o")
    canvas.solid(stroke(curve(2, 9.6, 7, 3, 10, 6), 5.6, 8), "o")
    toes = ellipse(10.4, 13, 2.8, 3.4) | ellipse(4.4, 0, 2.8, 3.4).mirrored().moved(10.4, 12)
    paw = canvas.solid(ellipse(10.4, 10, 6.6, 4.8) | toes, "w", "l")
    for gap in (8, 12.8):
        dye(canvas, paw, canvas.trace(points(gap, 12, gap, 17)), INK)
    for ray in (
        points(14.4, -2, 15.4, -9),
        points(17.6, 0.6, 21.4, -4.4),
        points(19.6, 4.6, 22, 3.4),
    ):
        canvas.solid(stroke(ray, 1.8, 2.8), "y")
    return canvas.pixels


def icon(side: int) -> Picture:
    rat = Canvas(side, side)
    if side < 32:
        rat.stamp(pixel_maps("rats")[f"icon{side}"])
        rat.outline()
    else:
        rat.stamp(rats.head(rats.NIBBLER, side, side * 3 // 4))
    return recoloured(rat.pixels, CLEAR, COOL)


def _limit(c: Canvas) -> None:
    c.solid(box(-7, -7, 7, -4.4), "R")
    c.solid(polygon(0, -2.8, 5.6, 2.6, 2.2, 2.6, 2.2, 7, 0, 7).mirrored(), "o")


def _row(outer: str) -> icons.Drawing:
    def draw(c: Canvas) -> None:
        for left, colour in ((-7, outer), (-3.2, "V"), (0.6, "V"), (4.4, outer)):
            c.solid(box(left, -3.6, left + 2.6, 3.6), colour)

    return draw


def _maybe_hints(c: Canvas) -> None:
    icons.bulb(c)
    c.fill(box(0, -9, 9, 9), "l", on="yo")


def _options(screen: str) -> Sheet:
    ends = (icons.again, icons.hourglass, _limit)
    hints = (_maybe_hints, icons.bulb, dials.switched_off(icons.bulb))
    drawings = (*ends, _row("V"), _row("w"), dials.switched_off(dials.eye), dials.eye, *hints)
    return dials.sheet("rat-a-tat/options", screen, drawings)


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
        Sheet("rat-a-tat/pictures", [recoloured(each, "bP", "uR") for each in pictures]),
        Sheet("rat-a-tat/icon", [icon(pick(screen, 16, 24, 32))], "a"),
        _options(screen),
    ]
