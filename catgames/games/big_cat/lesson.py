"""The lesson of BIG CAT: with a few cards each, a Wildcat wins a pile and a Lion the rest."""

from catgames.core.lesson import Lesson
from catgames.core.words import _
from catgames.games.big_cat.rules import LAY, LION, TIGER, WILDCAT
from catgames.hardware.events import A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.big_cat.view import View
    from catgames.ui.coach import Aim

# The learner's stack, and the rival's.
_STACKS = [bytes((WILDCAT, 3, 7, 6, LION)), bytes((8, 9, TIGER, 7, 9, 6, 8, 7))]

LESSON = Lesson(
    deal=1,
    arrange=lambda game: game.hand_out(_STACKS, 0),
    steps=(
        (LAY, _("Flip a card")),
        (LAY, ""),
        (LAY, ""),
        (LAY, _("Flip again")),
        (LAY, ""),
        (LAY, _("Now you pay")),
        (LAY, _("Pay another")),
        (LAY, _("Find a big cat!")),
        (LAY, ""),
        (LAY, ""),
        (LAY, ""),
        (LAY, ""),
        (LAY, ""),
    ),
)


def aim(view: "View", move: int) -> "Aim":
    """The slot that is to be paid next, or else the pile."""
    place = view.next_slot() or view.card.place
    return A, place, place
