"""What happened in a game of Rat-a-Tat Cat, in words, for `catgames match --log`."""

from catgames.core.match import NAMES
from catgames.games.rat_a_tat.news import card_name, ordinal
from catgames.games.rat_a_tat.rules import (
    COUNTED,
    DEALT,
    DISCARDED,
    DOUBLED,
    DREW,
    ENDED,
    KEPT,
    KNOCKED,
    LOOKED,
    PASSED,
    PEEKED,
    REPLACED,
    RESHUFFLED,
    RETIRED,
    SHOWED,
    SWAPPED,
    TIMED_OUT,
    TOOK,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.rat_a_tat.rules import Rules

_EVENTS = {
    DREW: "{name} draws",
    TOOK: "{name} takes the {card}",
    KEPT: "{name} replaces the {slot} card, throws {other_card}",
    DISCARDED: "{name} throws {card}",
    SHOWED: "{name} shows {card}",
    PEEKED: "{name} peeks at the {slot} card",
    SWAPPED: "{name} swaps the {slot} card for {owner}'s {other_slot}",
    DOUBLED: "{name} plays Draw 2",
    KNOCKED: "{name} knocks",
    LOOKED: "{name} looks",
    PASSED: "{name} plays on",
    REPLACED: "{name} gets {other_card} for the {slot} card",
    COUNTED: "{name} scores {points}",
    RETIRED: "{name} is out",
    DEALT: "{name} starts a new round",
    RESHUFFLED: "The discards are shuffled",
    TIMED_OUT: "Time is up",
    ENDED: "Game over",
}


def tell(game: "Rules", event: bytearray) -> str:
    """One logged event as a short line. Its two numbers are read in each way that a line needs."""
    kind, seat, a, b = event
    return _EVENTS[kind].format(
        name=NAMES[seat],
        card=card_name(a),
        slot=ordinal(a % 4),
        points=a,
        other_card=card_name(b),
        owner=NAMES[b // 4],
        other_slot=ordinal(b % 4),
    )


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
