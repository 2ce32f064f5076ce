"""A sheet on which pairs of pupils pool the counts from their dice charts."""

from collections.abc import Sequence

from catgames.core.words import _
from catgames_desktop.printing.card import Card
from catgames_desktop.printing.inks import CREAM, GREEN, GREY, INK, MINT, SLATE, WHITE, WIDTH
from catgames_desktop.printing.pen import Pen

_OTHER_PAIRS = 5
_ROW = 26
_LABELS = 104  # the width of the first column
_SUMS = 54  # and of the last


def _table(card: Card, totals: Sequence[int]) -> None:
    """A column for each total, and a row for each pair that has counted."""
    pen, top = card.pen, card.y
    rows = [_("Our guess"), _("Our chart"), *[_("Another pair")] * _OTHER_PAIRS, _("All charts")]
    bottom = top + _ROW * (len(rows) + 1)
    pen.box(0, top, WIDTH, _ROW, None, MINT, radius=0)
    pen.box(0, bottom - _ROW, WIDTH, _ROW, None, CREAM, radius=0)
    pen.text(8, top + _ROW / 2, _("We rolled"), 11, bold=True, room=_LABELS - 14)
    for at, label in enumerate(rows, 1):
        y = top + at * _ROW
        sets_apart = at in (1, 2, len(rows))  # the guess is not added in
        pen.line([(0, y), (WIDTH, y)], INK if sets_apart else GREY, 1.4 if sets_apart else 0.6)
        is_theirs = 2 < at < len(rows)
        ink = SLATE if is_theirs else INK
        pen.text(8, y + _ROW / 2, label, 10.5, ink, bold=not is_theirs, room=_LABELS - 14)
    pitch = (WIDTH - _LABELS - _SUMS) / len(totals)
    for at, total in enumerate(totals):
        x = _LABELS + at * pitch
        pen.line([(x, top), (x, bottom)], GREY, 0.6)
        pen.disc(x + pitch / 2, top + _ROW / 2, 10, INK, WHITE)
        pen.text(x + pitch / 2, top + _ROW / 2, str(total), 11, bold=True, align=0.5)
    x = WIDTH - _SUMS
    pen.line([(x, top), (x, bottom)], INK, 1.4)
    pen.text(x + _SUMS / 2, top + _ROW / 2, _("Rolls"), 11, bold=True, align=0.5, room=_SUMS - 8)
    pen.box(0, top, WIDTH, bottom - top, INK, weight=1.4, radius=0)
    card.y = bottom + 6


def tally_sheet(pen: Pen) -> None:
    """One table for a die, and one for two dice."""
    goal = _(
        "Guess first. Then roll, and copy the counts from your chart. Ask other pairs for theirs."
    )
    note = _("a tally sheet for each pair")
    card = Card(pen, _("Is the die fair?"), note, goal, ("portraits", 14), (GREEN, MINT))
    card.section(_("One die"))
    _table(card, range(1, 7))
    card.section(_("Two dice"))
    _table(card, range(2, 13))
    card.say(_("Which number came most often? Is it the same for <b>all charts</b> together?"))
    pen.end(_("To see the chart, press SELECT at the dice, or tap Info."))
