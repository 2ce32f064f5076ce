"""What can be chosen before a game of BIG CAT."""

from catgames.core.match import EASY, HUMAN
from catgames.core.options import FOUR_NUMBERS, Option

SEATS = (2, 3, 4)
DEFAULT_SEATS = (HUMAN, EASY)

SHORT = 0
PENALTIES = 1

OPTIONS = (
    Option("short", "Short game", "Stop after about 100 cards. The biggest stack wins."),
    Option(
        "penalties",
        "",
        "What Jaguar, Wildcat, Tiger and Lion ask for.",
        (1, 15),
        default=0x5321,
        kind=FOUR_NUMBERS,
    ),
)
