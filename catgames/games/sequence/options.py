"""What can be chosen before a game of Sequence Cats."""

from catgames.core.match import EASY, HUMAN
from catgames.core.options import Option

SEATS = (2, 3, 4, 6)
DEFAULT_SEATS = (HUMAN, EASY)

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
