"""What happened in a game of Rat-a-Tat Cat, in words."""

from catgames.core.match import NAMES
from catgames.games.rat_a_tat.rules import (
    DEED,
    DRAW_TWO,
    KEPT,
    PEEK,
    RESHUFFLED,
    SOURCE,
    THROWN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.rat_a_tat.rules import Rules

_WIDTH = 22

# Texts are joined by "|" because a board keeps every short string for good. The fields are those
# of `_say`. First comes a line for each kind of event, then the recap's from KEPT to SWAPPED.
_LINES = (
    "|draws|takes the {0}|replaces the {2} card, throws {1}|throws {0}|shows {0}"
    "|peeks at the {2} card|swaps the {2} card for {4}'s {3}|plays Draw 2|knocks|looks"
    "|plays on|gets {1} for the {2} card|scores {5}|is out|starts a new round"
    "|The discards are shuffled|Time is up|Game over"
    "|New {2} card, threw {1}|Threw away {0}||Peeked at {2} card|Swap {2} for {4} {3}"
)
_RECAP = 19


def card_name(card: int) -> str:
    return str(card) if card < PEEK else ["Peek", "Swap", "Draw 2"][card - PEEK]


def _say(line: int, a: int, b: int, viewer: int = -1) -> str:
    places = ["1st", "2nd", "3rd", "4th"]
    owner = "YOUR" if b // 4 == viewer else NAMES[b // 4]
    return _LINES.split("|")[line].format(
        card_name(a % 13), card_name(b % 13), places[a % 4], places[b % 4], owner, a
    )


def tell(game: "Rules", event: bytearray) -> str:
    """One logged event as a short line."""
    kind, seat, a, b = event
    text = _say(kind, a, b)
    return NAMES[seat] + " " + text if kind < RESHUFFLED else text


def _fit(text: str) -> str:
    """Shorten a line, a step at a time, until it fits."""
    for old, new in ((" card", ""), ("ED!", ""), ("threw", "no"), (",", "")):
        if len(text) > _WIDTH:
            text = text.replace(old, new)
    return text


def recap(game: "Rules", viewer: int) -> list[tuple[int, str, str]]:
    """Each other seat's turn since the viewer's own, oldest first, in two short lines."""
    found = []
    for seat in range(viewer + 1, viewer + game.seats):
        seat %= game.seats
        if seat == game.turn():
            break
        deed = game.deed(seat)
        if deed[DEED]:
            card = deed[SOURCE] - 1
            start = "Draw 2" if card == DRAW_TWO else "Took the %d" % card
            thrown = [card_name(card - 1) for card in deed[THROWN:] if card]
            while True:
                line = _fit(
                    (start if deed[SOURCE] else "Drew a card")
                    + (", threw " + " ".join(thrown) if thrown else "")
                    + (", KNOCKED!" if seat == game.knocker() else "")
                )
                if len(line) <= _WIDTH:
                    break
                thrown.pop(0)
            found.append(
                (seat, line, _fit(_say(_RECAP - KEPT + deed[DEED], deed[1], deed[2], viewer)))
            )
    return found
