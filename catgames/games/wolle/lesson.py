"""The lesson of Wolle: two mice and the paw, against a rival who knocks over a cup."""

from catgames.core.lesson import Lesson
from catgames.core.words import _
from catgames.games.wolle.grid import WIDTH
from catgames.games.wolle.rules import FIRST_LEG, LEFT, ROLL, SECOND_LEG, STOP, THREAD
from catgames.hardware.events import DOWN, RIGHT, UP, A
from catgames.hardware.events import LEFT as PAD_LEFT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.wolle.view import View
    from catgames.ui.coach import Aim

# The ways that a thread can set off, as in the rules.
_RIGHTWARDS = THREAD + 1
_DOWNWARDS = THREAD + 2
_LEFTWARDS = THREAD + 3
_PAD = {-WIDTH: UP, WIDTH: DOWN, -1: PAD_LEFT, 1: RIGHT}

LESSON = Lesson(
    deal=123,
    steps=(
        (ROLL, _("Roll the die")),
        (_LEFTWARDS + FIRST_LEG + LEFT + 2 * SECOND_LEG, _("Catch the mouse")),
        (_DOWNWARDS + 3 * FIRST_LEG, ""),
        (ROLL, _("Roll again")),
        (_DOWNWARDS + 6 * FIRST_LEG, ""),
        (_RIGHTWARDS + FIRST_LEG + 5 * SECOND_LEG, _("Get another one")),
        (ROLL, _("Roll again")),
        (_DOWNWARDS + 2 * FIRST_LEG + LEFT + SECOND_LEG + STOP, _("Stop at the paw")),
        (_RIGHTWARDS + FIRST_LEG + STOP, ""),
    ),
)


def aim(view: "View", move: int) -> "Aim":
    """The die, or else the end of the thread and the next step towards it."""
    table = view.table
    if move == ROLL:
        die = (table.die.x, table.die.y, table.die.tile_width, table.die.tile_height)
        return A, die, die
    dots = view.game.path(table.seat, move)
    end, here = table.places([dots[-1], view.path[-1]])
    drawn = len(view.path) - 1
    return (_PAD[dots[drawn] - view.path[-1]] if drawn < len(dots) else A), end, here
