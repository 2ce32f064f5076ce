"""What can be chosen before a game of Rat-a-Tat Cat."""

from catgames.core.match import EASY, HUMAN
from catgames.core.options import NUMBER, Option

SEATS = (2, 3, 4, 5, 6)
DEFAULT_SEATS = (HUMAN, EASY)
BESTS = (("5 rounds", -1),)  # best scores: a name, and -1 if low is good
TURN_SECONDS = 10  # what a turn counts as, where only computers play against the clock
AHEAD = ("catgames.ui.parts.cards", "table")  # worth loading while the set-up waits
ONCE = (  # dropped again during play
    "catgames.games.rat_a_tat.since",
    "catgames.games.rat_a_tat.showdown",
    "catgames.games.rat_a_tat.info",
    "catgames.games.rat_a_tat.words",
    "catgames.games.rat_a_tat.options",
    "catgames.core.options",
    "catgames.ui.parts.columns",
)

END = 0
ROUNDS = 1
MINUTES = 2
LIMIT = 3
YOUNGER = 4
MEMORY = 5
HINTS = 6

# The values of END.
BY_ROUNDS = 0
BY_TIME = 1
BY_LIMIT = 2

# The values of HINTS, which only the screen reads.
HINTS_AUTO = 0
HINTS_ON = 1
HINTS_OFF = 2

OPTIONS = (
    Option(
        "end",
        "Game ends by",
        "Play some rounds, play for a time, or stay under a limit.",
        ("rounds", "time", "limit"),
        ("Rounds", "Time", "Limit"),
    ),
    Option(
        "rounds",
        "Rounds",
        "The lowest total after this many rounds wins.",
        (1, 99, 1),
        default=5,
        kind=NUMBER,
        needs=(END, BY_ROUNDS),
    ),
    Option(
        "minutes",
        "Minutes",
        "When the time is up, the round is finished.",
        (1, 999, 1),
        default=10,
        kind=NUMBER,
        needs=(END, BY_TIME),
    ),
    Option(
        "limit",
        "Limit",
        "Reach this many points and you are out.",
        (1, 1000, 10),
        default=100,
        kind=NUMBER,
        needs=(END, BY_LIMIT),
    ),
    Option("younger", "Younger", "The two outer cards lie face up."),
    Option("memory", "Memory help", "Cards that you have seen stay in sight."),
    Option(
        "hints",
        "Hints",
        "Auto turns hints off when two or more people play.",
        ("auto", "on", "off"),
        ("Auto", "On", "Off"),
    ),
)
