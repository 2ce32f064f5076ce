"""What the other players have done since one's own turn, in lines that fit the smallest screen."""

from catgames.core.match import NAMES
from catgames.core.words import _
from catgames.games.rat_a_tat.rules import (
    DEED,
    DISCARDED,
    DRAW_TWO,
    KEPT,
    PEEK,
    PEEKED,
    SOURCE,
    SWAP,
    SWAPPED,
    THROWN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.games.rat_a_tat.rules import Rules

_WIDTH = 22  # letters


def card_name(card: int) -> str:
    """A number, or the name of a Power card."""
    return {PEEK: _("Peek"), SWAP: _("Swap"), DRAW_TWO: _("Draw 2")}.get(card, str(card))


def ordinal(slot: int) -> str:
    """Which card of a row a slot is."""
    return (_("1st"), _("2nd"), _("3rd"), _("4th"))[slot]


def _fitting(lines: "Sequence[str]") -> str:
    """The first of some ever shorter ways to say a thing that fits, or else the last."""
    for line in lines:
        if len(line) <= _WIDTH:
            return line
    return lines[-1]


def _how_drawn(deed: bytearray, knocked: bool) -> str:
    """Where a turn's card came from."""
    if not deed[SOURCE]:
        return _("Drew a card, KNOCKED!") if knocked else _("Drew a card")
    card = deed[SOURCE] - 1
    if card != DRAW_TWO:
        return (_("Took the %d, KNOCKED!") if knocked else _("Took the %d")) % card
    ways = [_("Draw 2, threw %s"), _("Draw 2, no %s"), _("Draw 2 no %s")]
    if knocked:
        ways = [
            _("Draw 2, threw %s, KNOCKED!"),
            _("Draw 2, threw %s, KNOCK"),
            _("Draw 2, no %s, KNOCK"),
            _("Draw 2 no %s KNOCK"),
        ]
    thrown = [card_name(card - 1) for card in deed[THROWN:] if card]
    lines = []
    for first in range(len(thrown)):  # if they do not all fit, the oldest are left out
        lines += [way % " ".join(thrown[first:]) for way in ways]
    return _fitting(lines + [_("Draw 2, KNOCKED!") if knocked else _("Draw 2")])


def _how_used(deed: bytearray, viewer: int, names: "Sequence[str]") -> str:
    """What was done with it."""
    kind, a, b = deed[DEED : DEED + 3]
    if kind == DISCARDED:
        return _("Threw away %s") % card_name(a)
    if kind == PEEKED:
        return _("Peeked at %s card") % ordinal(a)
    if kind == KEPT:
        ways = (_("New {slot} card, threw {card}"), _("New {slot}, threw {card}"))
        return _fitting([way.format(slot=ordinal(a), card=card_name(b)) for way in ways])
    line = _("Swap {slot} for {name} {other}")
    if swapped_with(deed, viewer):
        line = _("Swap {slot} for YOUR {other}")
    return line.format(slot=ordinal(a), name=names[b // 4], other=ordinal(b % 4))


def swapped_with(deed: bytearray, seat: int) -> bool:
    """Whether a turn took a card from this seat's row."""
    return deed[DEED] == SWAPPED and deed[DEED + 2] // 4 == seat


def recap(game: "Rules", viewer: int, names: "Sequence[str]" = NAMES) -> list[tuple[int, str, str]]:
    """Each other seat's turn since the viewer's own, oldest first, in two short lines."""
    found = []
    for step in range(1, game.seats):
        seat = (viewer + step) % game.seats
        if seat == game.turn():
            break
        deed = game.deed(seat)
        if deed[DEED]:
            drawn = _how_drawn(deed, seat == game.knocker())
            found.append((seat, drawn, _how_used(deed, viewer, names)))
    return found
