"""What can be chosen before a game of Wolle."""

from catgames.core.match import EASY, HUMAN
from catgames.core.options import EACH_SEAT, Option

SEATS = (1, 2, 3, 4, 5, 6)
DEFAULT_SEATS = (HUMAN, EASY)
BESTS = (("Yellow", 1), ("Blue", 1), ("Variant", 1))  # best scores: a name, and -1 if low is good
AHEAD = (  # worth loading while the set-up waits
    "catgames.core.text",
    "carpet",
    "catgames.ui.parts.overlay",
    "board",
    "catgames.ui.parts.die",
    "view",
)
ONCE = (  # dropped again during play
    "catgames.games.wolle.carpet",
    "catgames.games.wolle.info",
    "catgames.core.text",
    "catgames.ui.parts.columns",
)

CARPET = 0
CUPS = 1
GENTLE = 2
CROSSING = 3
STRICT = 4
PAPER = 5

RANDOM_CUPS = 0
PLACED_CUPS = 1
NO_CUPS = 2

OPTIONS = (
    Option(
        "carpet",
        "Carpet",
        "The blue carpet is harder, and you can make your own.",
        ("a", "b"),
        ("Yellow", "Blue"),
        extra="carpet_drive",
    ),
    Option(
        "cups",
        "Cups",
        "Cups land anywhere, are placed by the players, or stay away.",
        ("random", "placed", "none"),
        ("Random", "Placed", "None"),
    ),
    Option("no-penalty", "No cup penalty", "Cups cost these players nothing.", kind=EACH_SEAT),
    Option("crossing", "Crossing", "A thread may cross itself.", default=1),
    Option("strict-bend", "Strict bend", "Setting off in a new direction uses up the bend."),
    Option("paper", "Paper play", "Draw on printed carpets, with the die and timer here."),
)
