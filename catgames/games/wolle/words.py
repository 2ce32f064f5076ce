"""What happened in a game of Wolle, in words, for `catgames match --log`."""

from catgames.core.match import NAMES
from catgames.core.numbers import two_bytes
from catgames.core.words import ngettext
from catgames.games.wolle.grid import WIDTH
from catgames.games.wolle.options import PAPER
from catgames.games.wolle.rules import (
    CROSSED,
    CUP_FOUND,
    DREW,
    FINISHED,
    ITEM_FOUND,
    PASSED,
    PLACED,
    ROLLED,
    STOP,
    TIMED,
    ways,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.game import Game

_WAYS = ("up", "right", "down", "left")


def tell(game: "Game", event: bytearray) -> str:
    """One logged event as a short line."""
    kind, seat, a, b = event
    name = "Someone" if game.options[PAPER] else NAMES[seat]
    if kind == ROLLED:
        return "%s rolls %d" % (name, a)
    if kind == CROSSED:
        return "Timer: %d crossed off, %s" % (a, "%d left" % b if b else "last turn")
    if kind == TIMED:
        return "%s has a set: the timer starts" % name
    if kind == PASSED:
        return "%s passes" % name
    if kind == PLACED:
        return "%s puts a cup in row %d, column %d" % (name, a // WIDTH + 1, a % WIDTH + 1)
    if kind == FINISHED:
        return "Count your points"
    if kind != DREW:
        raise ValueError("unknown event %d" % kind)
    move = two_bytes(a, b)
    steps = ways(move)
    legs = steps[:1] if steps[0] == steps[-1] else (steps[0], steps[-1])
    path = ", ".join(["%d %s" % (steps.count(way), _WAYS[way]) for way in legs])
    text = ("%s goes %s to stop at the paw" if move & STOP else "%s goes %s") % (name, path)
    found = []
    if items := move % CUP_FOUND // ITEM_FOUND:
        found.append(ngettext("%d item", "%d items", items) % items)
    if cups := move // CUP_FOUND:
        found.append(ngettext("%d cup", "%d cups", cups) % cups)
    return "%s: %s" % (text, ", ".join(found)) if found else text
