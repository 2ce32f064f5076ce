"""Wolle's pages: a carpet to play on, and a blank one to design."""

from catgames.core.words import N_, _
from catgames.games.wolle import grid
from catgames.games.wolle.carpet import Carpet
from catgames.games.wolle.grid import BLOCK, CUP_COUNT, MOUSE, PAW, SHADED
from catgames_desktop.printing.inks import (
    CREAM,
    GREY,
    INK,
    LILAC,
    MIST,
    RED,
    SLATE,
    VIOLET,
    WHITE,
    WIDTH,
)
from catgames_desktop.printing.pen import Pen, Picture

CREDIT = N_("An unofficial version of Wolle by Moritz Dressler (NSV). The carpets are our own.")
WOOL, CUP, HOURGLASS = ("wolle/wool", 0), ("wolle/over", 11), ("wolle/over", 12)
PITCH = 42  # nearly 15 mm from dot to dot
_TOP = 70
_LEFT = (WIDTH - PITCH * (grid.WIDTH - 1)) / 2
_BELOW = _TOP + PITCH * grid.HEIGHT + 20
_TICK = 25

#: Each sign of a carpet file: its kind, its name and how many a fair carpet has.
LEGEND = (
    ("W", None, N_("start"), N_("1, in the top row")),
    ("M", MOUSE, N_("mouse"), "6"),
    ("S", MOUSE + 1, N_("sock"), "6"),
    ("P", MOUSE + 2, N_("paper plane"), "6"),
    ("*", PAW, N_("paw"), N_("1, on the edge")),
    ("X", BLOCK, N_("block"), N_("8 to 14")),
    ("o", SHADED, N_("shaded dot"), N_("12 or more")),
    (".", 0, N_("plain dot"), N_("all the rest")),
)


def thing(kind: int) -> Picture:
    """The picture of a block, an item or the paw."""
    return "wolle/carpet", 15 + kind


def dot(pen: Pen, kind: int, x: float, y: float, pitch: float = PITCH) -> None:
    """What lies on one dot."""
    if kind > SHADED:
        pen.picture(thing(kind), x, y, pitch * 0.74)
        return
    if kind == SHADED:
        pen.disc(x, y, pitch * 0.27, GREY, "#E4E6EF", 0.8)
    pen.disc(x, y, pitch * 0.055, fill=INK)


def spot(index: int) -> tuple[float, float]:
    """Where a dot is on the page."""
    row, column = divmod(index, grid.WIDTH)
    return _LEFT + column * PITCH, _TOP + 6 + (row + 0.5) * PITCH


def _rug(pen: Pen, colour: str) -> None:
    height = PITCH * grid.HEIGHT + 10
    for y in range(_TOP + 12, _TOP + height - 8, 7):
        pen.line([(0.5, y), (7, y)], colour, 1.2)
        pen.line([(WIDTH - 7, y), (WIDTH - 0.5, y)], colour, 1.2)
    pen.box(7, _TOP, WIDTH - 14, height, colour, weight=3, radius=10)


def _blank_line(pen: Pen, label: str, x: float, y: float, start: float, end: float) -> None:
    pen.text(x, y, label, 11, SLATE, room=start - x - 2)
    pen.line([(start, y + 7), (end, y + 7)], SLATE, 0.7)


def _boxes(pen: Pen, x: float, y: float, labels: list[str], pale: bool = False) -> None:
    for at, label in enumerate(labels):
        left = x + at * (_TICK + 3)
        pen.box(left, y - _TICK / 2, _TICK, _TICK, INK, None if pale or not label else CREAM)
        size, colour = (9, SLATE) if pale else (13, INK)
        pen.text(left + _TICK / 2, y, label, size, colour, not pale, 0.5, _TICK - 3)


def _collection(pen: Pen, bonuses: list[int]) -> None:
    pen.paragraph(
        0, _BELOW - 2, 250, _("<b>Tick what you collect.</b> A full column is a set."), 9.5
    )
    for row in range(3):
        y = _BELOW + 28 + row * 28
        pen.picture(thing(MOUSE + row), 17, y, 26)
        _boxes(pen, 40, y, [""] * len(bonuses))
    y = _BELOW + 113
    pen.text(17, y, _("Set"), 11, bold=True, align=0.5, room=36)
    for at, bonus in enumerate(bonuses):
        x = 40 + _TICK / 2 + at * (_TICK + 3)
        pen.disc(x, y, _TICK / 2, INK, CREAM)
        pen.text(x, y, f"+{bonus}", 11, bold=True, align=0.5, room=_TICK - 4)


def _timer_cups_and_paw(pen: Pen, timer: list[int]) -> None:
    x, y = 250, _BELOW - 2
    words = _(
        "<b>Timer.</b> It starts once anyone has a set. "
        "A roll as big as the next number, or bigger, crosses it off."
    )
    pen.paragraph(x, y, WIDTH - x, words, 9.5)
    pen.picture(HOURGLASS, x + 14, y + 43, 26)
    _boxes(pen, x + 34, y + 43, [str(number) for number in timer])
    pen.paragraph(
        x,
        y + 61,
        205,
        _("<b>Cups.</b> Draw six on shaded dots, then mix up the sheets. Tick each that falls."),
        9.5,
    )
    pen.picture(CUP, x + 14, y + 106, 26)
    _boxes(pen, x + 34, y + 106, ["−2"] * CUP_COUNT, pale=True)
    pen.paragraph(WIDTH - 64, y + 61, 64, _("<b>Paw.</b> Tick if you stop."), 9.5)
    pen.picture(thing(PAW), WIDTH - 50, y + 106, 26)
    _boxes(pen, WIDTH - 33, y + 106, ["+5"], pale=True)


def _sum(pen: Pen) -> None:
    parts = (
        ("", thing(MOUSE), _("Mice")),
        ("+", thing(MOUSE + 1), _("Socks")),
        ("+", thing(MOUSE + 2), _("Planes")),
        ("+", ("wolle/over", 3), _("Sets")),
        ("+", thing(PAW), _("Paw")),
        ("−", CUP, _("Cups")),
        ("=", ("icons", 3), _("Total")),
    )
    y = _BELOW + 143
    pen.line([(0, y - 10), (WIDTH, y - 10)], MIST, 1.5, (0.1, 4))
    for at, (sign, picture, name) in enumerate(parts):
        x = 1 + at * 77.5
        pen.text(x - 8.5, y + 35, sign, 14, bold=True, align=0.5)
        pen.picture(picture, x + 9, y + 5, 18)
        pen.text(x + 21, y + 6, name, 10, bold=True, room=46)
        pen.box(x, y + 17, 60.5, 36, weight=2.2 if sign == "=" else 1, radius=7)


def playing_page(pen: Pen, carpet: Carpet, name: str, colour: str, cat: int) -> None:
    """One player's page for paper play."""
    pen.begin(f"Wolle: {name}")
    end = pen.heading(0, 15, "Wolle", 40, RED)
    pen.text(end + 14, 18, name, 13, bold=True, room=290 - end)
    _blank_line(pen, _("Name"), 316, 16, 352, WIDTH)
    _rug(pen, colour)
    x, y = spot(carpet.origin)
    pen.picture(("peek", cat), 64 if x > WIDTH * 0.7 else WIDTH - 64, _TOP - 16, 46)
    pen.line([(x, _TOP - 12), (x, y)], RED, 4)
    pen.picture(WOOL, x, _TOP - 17, 32)
    pen.disc(x, y, 6, RED, WHITE, 2.5)
    for index, kind in enumerate(carpet.kinds):
        dot(pen, kind, *spot(index))
    _collection(pen, carpet.bonuses)
    _timer_cups_and_paw(pen, carpet.timer)
    _sum(pen)
    pen.end(_(CREDIT))


def design_page(pen: Pen) -> None:
    """An empty carpet, with the signs and counts of a carpet file."""
    pen.begin(_("Design a carpet"))
    end = pen.heading(0, 15, _("Design a carpet"), 36, VIOLET)
    _blank_line(pen, _("By"), end + 20, 16, end + 38, WIDTH)
    how = _("Write a sign or draw a picture in each ring. An empty ring is a plain dot.")
    pen.text(0, 51, how, 11, room=WIDTH - 92)  # up to the cat
    _rug(pen, LILAC)
    pen.picture(("peek", 3), WIDTH - 56, _TOP - 16, 46)
    for index in range(grid.DOTS):
        pen.disc(*spot(index), PITCH * 0.39, GREY, weight=0.6)
        pen.disc(*spot(index), 1, fill=GREY)
    for at, (sign, kind, name, count) in enumerate(LEGEND):
        x, y = at % 4 * 136, _BELOW + 16 + at // 4 * 36
        if kind is None:
            pen.picture(WOOL, x + 13, y, 26)
        else:
            dot(pen, kind, x + 13, y, 35)
        pen.text(x + 38, y, sign, 14, VIOLET, bold=True, align=0.5)
        pen.text(x + 50, y - 6, _(name), 9.5, bold=True, room=70)
        pen.text(x + 50, y + 6, _(count), 9.5, room=80)
    y = _BELOW + 94
    for x, word, boxes, hint in (
        (0, "timer", 7, _("Up to seven numbers, each from 1 to 6.")),
        (300, "bonus", 6, _("For each set, a number from 0 to 20.")),
    ):
        pen.text(x, y, word, 12, VIOLET, bold=True)
        _boxes(pen, x + 48, y, [""] * boxes)
        pen.text(x + 48, y + 22, hint, 9, room=WIDTH - x - 48 if x else 240)
    pen.box(0.5, y + 36, WIDTH - 1, 66, LILAC, weight=1.5, radius=9)
    pen.picture(("portraits", 14), 36, y + 69, 56)
    words = _(
        "<b>Be fair:</b> the thread must be able to reach every item and the paw.<br/>"
        "<b>Play it:</b> type the 10 rows of 12 signs, a <b>timer</b> line and a <b>bonus</b> line "
        "into a text file, such as <b>garden.txt</b>. Put it in a folder called <b>carpets</b> on "
        "the device. Pick it in Wolle’s options."
    )
    pen.paragraph(72, y + 42, WIDTH - 82, words, 10)
    pen.end(_(CREDIT))
