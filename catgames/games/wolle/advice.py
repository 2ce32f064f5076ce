"""The bubbles of Wolle, and the reasons for its hints."""

from catgames.core.words import _
from catgames.games.wolle.grid import MOUSE, PLANE
from catgames.games.wolle.rules import PASS, THREAD, stops

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.games.wolle.rules import Rules

# In the order of the view's _TIP names.
TIPS = (
    ("wolle/over", 12, _("When the timer is\nused up, it ends")),
    ("wolle/over", 5, _("Stop here for 5,\nand draw no more")),
    ("wolle/over", 3, _("Mouse, sock, plane:\na set pays extra")),
)
_GETS = (_("Gets a mouse"), _("Gets a sock"), _("Gets a plane"))


def reason(game: "Rules", move: int, names: "Sequence[str]") -> str:
    """Why a move is a good one."""
    if move < THREAD:
        return _("Pass: no way is good") if move == PASS else _("Any dot will do")
    if stops(move):
        return _("Stop for 5 points")
    seat = game.turn()
    new = [dot for dot in game.path(seat, move) if not game.links(seat)[dot]]
    things = [game.carpet[dot] - MOUSE for dot in new if MOUSE <= game.carpet[dot] <= PLANE]
    counts = game.counts(seat)[:3]
    if min([counts[thing] + things.count(thing) for thing in range(3)]) > min(counts):
        return _("Makes a set")
    if things:
        return _("Gets %d things") % len(things) if things[1:] else _GETS[things[0]]
    if game.cup_cost(seat) and any(dot in game.cups(seat) for dot in new):
        return _("Worth a broken cup")
    return _("Misses the cups")
