"""The lesson of Sequence Cats: two chips lie in a row, and three more cards make it five."""

from catgames.core.lesson import Lesson
from catgames.core.words import _
from catgames.games.sequence.rules import WIDTH, card_of, play_move, space_of
from catgames.hardware.events import TOUCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.sequence.view import View
    from catgames.ui.coach import Aim


def _play(card: int, row: int, column: int) -> int:
    return play_move(card, row * WIDTH + column)


LESSON = Lesson(
    deal=3801,
    opening=(_play(4, 3, 5), _play(41, 6, 6), _play(33, 3, 7), _play(17, 5, 10)),
    steps=(
        (_play(26, 3, 4), _("Cover this cat")),
        (_play(0, 1, 10), ""),
        (_play(30, 3, 3), _("And this cat")),
        (_play(14, 0, 5), ""),
        (_play(8, 3, 6), _("Make it five!")),
    ),
)


def aim(view: "View", move: int) -> "Aim":
    """First the card, and then its space. A finger goes straight to the space."""
    if not (view.app.controls.keys or view.spaces):
        space = view.table.place(space_of(move))
        return TOUCH, space, space
    if view.spaces:
        return view.spaces.index(space_of(move))
    return view.cards.index(card_of(move))
