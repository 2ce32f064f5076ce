"""The manifest of Rat-a-Tat Cat, with what can be chosen before a game."""

from catgames.core.match import EASY, HUMAN
from catgames.core.options import CROWN, FLAG, FROWN, LOW_IS_GOOD, NUMBER, SMILE, Manifest, Option
from catgames.core.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.options import Picture

TURN_SECONDS = 10  # what a turn counts as, where only computers play against the clock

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
        label=_("Game ends by"),
        about=_("Play some rounds, play for a time, or stay under a limit."),
        values=("rounds", "time", "limit"),
        words=(_("Rounds"), _("Time"), _("Limit")),
        pictures=(0, 1, 2),
    ),
    Option(
        "rounds",
        label=_("Rounds"),
        about=_("The lowest total after this many rounds wins."),
        values=(1, 99, 1),
        default=5,
        kind=NUMBER,
        needs=(END, BY_ROUNDS),
        pictures=(0,),
    ),
    Option(
        "minutes",
        label=_("Minutes"),
        about=_("When the time is up, the round is finished."),
        values=(1, 999, 1),
        default=10,
        kind=NUMBER,
        needs=(END, BY_TIME),
        pictures=(1,),
    ),
    Option(
        "limit",
        label=_("Limit"),
        about=_("Reach this many points and you are out."),
        values=(1, 1000, 10),
        default=100,
        kind=NUMBER,
        needs=(END, BY_LIMIT),
        pictures=(2,),
    ),
    Option(
        "younger", label=_("Younger"), about=_("The two outer cards lie face up."), pictures=(3, 4)
    ),
    Option(
        "memory",
        label=_("Memory help"),
        about=_("Cards that you have seen stay in sight."),
        pictures=(5, 6),
    ),
    Option(
        "hints",
        label=_("Hints"),
        about=_("Auto turns hints off when two or more people play."),
        values=("auto", "on", "off"),
        words=(_("Auto"), _("On"), _("Off")),
        pictures=(7, 8, 9),
    ),
)


def _cards(*numbers: int) -> "list[Picture]":
    return [("rat-a-tat/cards", number) for number in numbers]


MANIFEST = Manifest(
    seats=(2, 3, 4, 5, 6),
    default_seats=(HUMAN, EASY),
    options=OPTIONS,
    bests=((_("Best, 5 rounds"), LOW_IS_GOOD),),
    modules=("rules", "bot", "catgames.ui.parts.cards", "table"),
    goal=_("Keep cats, drop rats"),
    goal_rows=(_cards(0, 1, 2) + [SMILE, FLAG, CROWN], _cards(9, 8, 7) + [FROWN]),
    ladder=True,
)

if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
