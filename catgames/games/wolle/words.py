"""What happened in a game of Wolle, in words."""

from catgames.core.match import NAMES
from catgames.games.wolle.options import PAPER
from catgames.games.wolle.rules import (
    CROSSED,
    DREW,
    FINISHED,
    PASSED,
    PLACED,
    ROLLED,
    STOP,
    TIMED,
    WIDTH,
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
        return name + " has a set: the timer starts"
    if kind == PASSED:
        return name + " passes"
    if kind == PLACED:
        return "%s puts a cup in row %d, column %d" % (name, a // WIDTH + 1, a % WIDTH + 1)
    if kind == FINISHED:
        return "Count your points"
    if kind != DREW:
        raise ValueError("unknown event %d" % kind)
    move = a | b << 8
    steps = ways(move)
    legs = steps[:1] if steps[0] == steps[-1] else (steps[0], steps[-1])
    text = name + " goes " + ", ".join(["%d %s" % (steps.count(way), _WAYS[way]) for way in legs])
    if move & STOP:
        text += " to stop at the paw"
    found = [
        "%d %s%s" % (count, thing, "s" * (count > 1))
        for count, thing in ((b >> 2 & 7, "item"), (b >> 5, "cup"))
        if count
    ]
    return text + ": " + ", ".join(found) if found else text
