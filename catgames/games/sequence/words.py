"""What happened in a game of Sequence Cats, in words, for `catgames match --log`."""

from catgames.core.match import NAMES
from catgames.games.sequence.breeds import names
from catgames.games.sequence.options import EDITION
from catgames.games.sequence.rules import (
    AGREED,
    CLAIMED,
    DREW,
    ENDED,
    EXCHANGED,
    FORGOT,
    LOST,
    NO_CARDS,
    PASSED,
    PLACED,
    REMOVED,
    SHUFFLED,
    TOO_LONG,
    WIDTH,
    WON,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.game import Game

_EVENTS = {
    PLACED: "{name} plays {card} on row {row}, column {column}",
    REMOVED: "{name} plays {card} and clears row {row}, column {column}",
    PASSED: "{name} passes",
    EXCHANGED: "{name} turns in a dead card: {card}",
    DREW: "{name} draws a card",
    FORGOT: "{name} does not draw",
    CLAIMED: "{name} claims a forgotten card",
    LOST: "{name} loses a forgotten card",
    SHUFFLED: "The discards are shuffled into a new deck",
}
_ENDINGS = {
    WON: "{name} has five in a row",
    AGREED: "A draw: the board is full",
    TOO_LONG: "A draw: 300 turns have gone by",
    NO_CARDS: "A draw: nobody has a card",
}


def card_name(game: "Game", card: int) -> str:
    """A cat's breed, or what this edition calls a wild card."""
    return names([card], game.options[EDITION])[0]


def tell(game: "Game", event: bytearray) -> str:
    """One logged event as a short line."""
    kind, seat, a, b = event
    card = card_name(game, a) if kind in (PLACED, REMOVED, EXCHANGED) else ""
    line = _ENDINGS[a] if kind == ENDED else _EVENTS[kind]
    return line.format(name=NAMES[seat], card=card, row=b // WIDTH + 1, column=b % WIDTH + 1)
