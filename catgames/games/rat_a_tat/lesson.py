"""The lesson of Rat-a-Tat Cat: two rats give way to two cats, and then it is time to knock."""

from catgames.core.lesson import Lesson
from catgames.core.words import _
from catgames.games.rat_a_tat.options import MEMORY, ROUNDS
from catgames.games.rat_a_tat.rules import DISCARD, DONE, DRAW, KEEP, KNOCK, NEXT, TAKE
from catgames.hardware.events import A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.rat_a_tat.view import View
    from catgames.ui.coach import Aim

LESSON = Lesson(
    deal=675,
    options={ROUNDS: 1, MEMORY: 1},
    steps=(
        (DONE, _("Oh no, two rats!")),
        (DONE, ""),
        (TAKE, _("Take the cat")),
        (KEEP, _("Chase that rat")),
        (DONE, _("Your go is done")),
        (DRAW, ""),
        (DISCARD, ""),
        (DONE, ""),
        (DRAW, _("Draw a card")),
        (DISCARD, _("A rat! Drop it")),
        (DONE, _("Your go is done")),
        (DRAW, ""),
        (KEEP + 3, ""),
        (DONE, ""),
        (DRAW, _("Draw again")),
        (KEEP + 3, _("Chase this rat")),
        (KNOCK, _("No rats? Knock!")),
        (DRAW, ""),
        (KEEP + 1, ""),
        (NEXT, ""),
    ),
)


def aim(view: "View", move: int) -> "Aim":
    """The move's place. The first look has none, so the paw shows the player's own cat."""
    own = view.table.large.place
    return view.moves.index(move) if view.picker.places else (A, own, own)
