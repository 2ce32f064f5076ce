"""What happened in a game of BIG CAT, in words, for `catgames match --log`."""

from catgames.core.match import NAMES
from catgames.core.numbers import two_bytes
from catgames.core.words import ngettext
from catgames.games.big_cat.rules import ENDLESS, JAGUAR, LAID, OUT, TOOK, WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.big_cat.rules import Rules

CATS = ("Jaguar", "Wildcat", "Tiger", "Lion")


def tell(game: "Rules", event: bytearray) -> str:
    """One logged event as a short line."""
    kind, seat, a, b = event
    name = NAMES[seat]
    if kind == LAID and a >= JAGUAR:
        return "%s lays a %s: pay %d" % (name, CATS[a - JAGUAR], game.asked(a))
    if kind == LAID:
        return ("%s lays an %d" if a == 8 else "%s lays a %d") % (name, a)
    if kind == TOOK:
        count = two_bytes(a, b)
        return ngettext("%s takes %d card", "%s takes %d cards", count) % (name, count)
    if kind == OUT:
        return "%s is out" % name
    if a == WON:
        return "%s has all the cards" % name
    return "A draw: this deal never ends" if a == ENDLESS else "The short game is over"
