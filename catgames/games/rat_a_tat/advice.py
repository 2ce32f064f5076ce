"""The bubbles of Rat-a-Tat Cat, and the reasons for its hints."""

from catgames.core.words import _
from catgames.games.rat_a_tat.rules import (
    DISCARD,
    DONE,
    DRAW,
    DRAW_TWO,
    KEEP,
    KNOCK,
    LOOK,
    PEEK,
    SWAP,
    TAKE,
    TRADE,
)
from catgames.ui.theme import ICON_FLAG, MARK_BAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.games.rat_a_tat.rules import Rules

# In the order of the view's _TIP names.
TIPS = (
    ("rat-a-tat/tiny", PEEK, _("Look at one of\nyour own cards")),
    ("rat-a-tat/tiny", SWAP, _("Trade a card\nwith a rival")),
    ("rat-a-tat/tiny", DRAW_TWO, _("Two tries to\ndraw a cat")),
    ("icons", ICON_FLAG, _("A knock! This is\nyour last go")),
    ("marks", MARK_BAD, _("A rival swapped\nthis card")),
)


def reason(game: "Rules", move: int, names: "Sequence[str]") -> str:
    """Why a move is a good one. It names no card, since others may be looking on."""
    if move >= TRADE:
        return _("%s's may be lower") % names[move % TRADE // 4]
    if move >= LOOK:
        return _("You don't know it")
    if move >= KEEP:
        known = game.row(game.turn())[move - KEEP] < PEEK
        return _("Your highest card") if known else _("This may be a rat")
    if move == DISCARD:
        return _("It won't help you")
    return {
        DONE: _("You can get lower"),
        DRAW: _("Try for a low cat"),
        TAKE: _("That card is low"),
        KNOCK: _("You look lowest"),
    }[move]
