"""What happened in a game of Sequence Cats, in words."""

from catgames.core.match import NAMES
from catgames.games.sequence.breeds import read
from catgames.games.sequence.options import EDITION
from catgames.games.sequence.rules import (
    ENDED,
    EXCHANGED,
    PASSED,
    PLACED,
    PURRR,
    REMOVED,
    SHUFFLED,
    WIDTH,
    WON,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.game import Game

_WILD = (("PURRR", "MEOW"), ("ADD", "REMOVE"))
# From PASSED on.
_DEEDS = (
    "passes",
    "turns in a dead card: ",
    "draws a card",
    "does not draw",
    "claims a forgotten card",
    "loses a forgotten card",
)
# From AGREED on.
_DRAWS = ("the board is full", "300 turns have gone by", "nobody has a card")


def card_name(game: "Game", card: int) -> str:
    """A cat's breed, or what this edition calls a wild card."""
    return read((card,))[0][0] if card < PURRR else _WILD[game.options[EDITION]][card - PURRR]


def tell(game: "Game", event: bytearray) -> str:
    """One logged event as a short line."""
    kind, seat, a, b = event
    name = NAMES[seat]
    if kind in (PLACED, REMOVED):
        where = "on" if kind == PLACED else "and clears"
        place = (name, card_name(game, a), where, b // WIDTH + 1, b % WIDTH + 1)
        return "%s plays %s %s row %d, column %d" % place
    if kind == SHUFFLED:
        return "The discards are shuffled into a new deck"
    if kind == ENDED:
        return name + " has five in a row" if a == WON else "A draw: " + _DRAWS[a - WON - 1]
    return "%s %s%s" % (
        name,
        _DEEDS[kind - PASSED],
        card_name(game, a) if kind == EXCHANGED else "",
    )
