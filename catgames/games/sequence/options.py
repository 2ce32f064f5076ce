"""What can be chosen before a game of Sequence Cats."""

from catgames.core.match import EASY, HUMAN
from catgames.core.options import Option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

SEATS = (2, 3, 4, 6)
DEFAULT_SEATS = (HUMAN, EASY)
AHEAD = (  # worth loading while the set-up waits
    "catgames.core.text",
    "catgames.core.lines",
    "breeds",
    "words",
    "catgames.ui.parts.overlay",
    "table",
)
ONCE = (
    "catgames.games.sequence.album",
    "catgames.games.sequence.info",
)  # dropped again during play

EDITION = 0
TEAMS = 1
LOSS = 2

CATS_EDITION = 0
ADD_REMOVE = 1

OPTIONS = (
    Option(
        "edition",
        "Edition",
        "The wild cards are PURRR and MEOW, or ADD and REMOVE on another board.",
        ("cats", "add-remove"),
        ("PURRR", "ADD"),
    ),
    Option(
        "teams",
        "Six players",
        "Six players make two teams or three.",
        ("2", "3"),
        ("2 teams", "3 teams"),
        needs=(EDITION, CATS_EDITION),
    ),
    Option("loss-of-card", "Loss of card", "Draw your own card. Forget, and you may lose it."),
)


def sides(seats: int, options: "Sequence[int]") -> int:
    """How many colours are in play. Seats take them in turn."""
    return 3 if seats == 3 or (seats == 6 and options[TEAMS] and not options[EDITION]) else 2
