"""The lesson of BIG CAT: with a few cards each, a big cat loses a pile and then wins them all."""

from catgames.core.lesson import Lesson
from catgames.core.words import _
from catgames.games.big_cat.rules import JAGUAR, LAY, LION, TIGER
from catgames.hardware.events import A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.big_cat.view import View
    from catgames.ui.coach import Aim

_STACKS = [bytes((3, 5, LION, TIGER)), bytes((JAGUAR, 2, 4))]  # the learner's, and the rival's

LESSON = Lesson(
    deal=1,
    arrange=lambda game: game.hand_out(_STACKS, 0),
    steps=(
        (LAY, _("Flip a card")),
        (LAY, ""),
        (LAY, _("Big cat! Pay one")),
        (LAY, ""),
        (LAY, _("Find a big cat")),
        (LAY, ""),
        (LAY, ""),
        (LAY, ""),
        (LAY, _("Now roar back!")),
        (LAY, ""),
    ),
)


def aim(view: "View", move: int) -> "Aim":
    """The slot that is to be paid next, or else the pile."""
    return A, view.next_slot() or view.card.place
