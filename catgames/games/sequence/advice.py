"""The bubbles of Sequence Cats, and the reasons for its hints."""

from catgames.core.words import _
from catgames.games.sequence.rules import DRAW, FIVE, MEOW, PLAY, card_of, runs, space_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.games.sequence.rules import Rules

# In the order of the view's _TIP names.
TIPS = (
    ("sequence/tiles", 44, _("This card puts a\nchip anywhere")),
    ("sequence/over", 4, _("This card takes\na rival's chip")),
    ("sequence/over", 5, _("No space left.\nSwap this card")),
    ("sequence/over", 6, _("Four in a row!\nOne more wins")),
)


def _longest(game: "Rules", space: int, side: int) -> int:
    """The line that a side's chip would be part of."""
    return max([len(line) for line in runs(game.board, space, 1 + side)])


def reason(game: "Rules", move: int, names: "Sequence[str]") -> str:
    """Why a move is a good one."""
    if move < PLAY:
        return _("Draw your card") if move == DRAW else _("Swap the dead card")
    space, own = space_of(move), game.side(game.turn())
    if card_of(move) == MEOW:
        return _("Spoils %s's row") % names[game.board[space] - 1]
    mine = _longest(game, space, own)
    theirs, rival = max([(_longest(game, space, x), x) for x in range(game.sides()) if x != own])
    if mine >= FIVE:
        return _("Wins the game!")
    if theirs > mine:
        return _("Blocks %s") % names[rival]  # the first seat of a side has the side's number
    return _("Makes %d in a row") % mine if mine > 1 else _("Starts a new row")
