"""What happened in a game of BIG CAT, in words."""

from catgames.core.match import NAMES
from catgames.games.big_cat.rules import ENDLESS, JAGUAR, LAID, OUT, TOOK, WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.big_cat.rules import Rules

CATS = ("Jaguar", "Wildcat", "Tiger", "Lion")


def tell(game: "Rules", event: bytearray) -> str:
    """One logged event as a short line."""
    kind, seat, a, b = event
    name = NAMES[seat]
    if kind == LAID:
        if a < JAGUAR:
            return "%s lays %s %d" % (name, "an" if a == 8 else "a", a)
        return "%s lays a %s: pay %d" % (name, CATS[a - JAGUAR], game.asked(a))
    if kind == TOOK:
        a |= b << 8
        return "%s takes %d card%s" % (name, a, "s" * (a > 1))
    if kind == OUT:
        return name + " is out"
    if a == WON:
        return name + " has all the cards"
    return "A draw: this deal never ends" if a == ENDLESS else "The short game is over"
