"""The manifest of Wolle, with what can be chosen before a game."""

from catgames.core.match import EASY, HUMAN
from catgames.core.options import CROWN, EACH_SEAT, FLAG, FROWN, HIGH_IS_GOOD, Manifest, Option
from catgames.core.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.core.options import Choice
    from catgames.games.wolle.carpet import Laid

CARPET = 0
CUPS = 1
GENTLE = 2
CROSSING = 3
STRICT = 4
PAPER = 5

# The values of CARPET. Any higher one stands for a file of one's own.
YELLOW_CARPET = 0
BLUE_CARPET = 1

# The values of CUPS.
RANDOM_CUPS = 0
PLACED_CUPS = 1
NO_CUPS = 2


class _CarpetOption(Option):
    """The two carpets that come with the game, and then any that people put on the drive."""

    files = True

    def allows(self, value: int) -> bool:
        return True

    def choices(self) -> "tuple[list[Choice], str]":
        from catgames.games.wolle.carpet_drive import survey

        own, left_out = survey()
        about = _("This one is the file %s")
        choices = super().choices()[0] + [(value, word, about % name) for value, word, name in own]
        return choices, left_out

    def read(self, text: str) -> "int | None":
        """Yellow, Blue, or the name of a file, with its ending or without."""
        from catgames.games.wolle.carpet_drive import is_text_file, value_of

        if text in ("yellow", "blue"):
            return YELLOW_CARPET if text == "yellow" else BLUE_CARPET
        if not text or text in self.values:
            return None
        return value_of(text if is_text_file(text.encode()) else text + ".txt")

    def missing(self, value: int) -> str:
        if value <= BLUE_CARPET or value in [choice[0] for choice in self.choices()[0]]:
            return ""
        return _("Carpet\nThe file you chose is not on the drive now, so it is back to Yellow.")


OPTIONS = (
    _CarpetOption(
        "carpet",
        label=_("Carpet"),
        about=_("The blue carpet is harder, and you can make your own."),
        values=("a", "b"),
        words=(_("Yellow"), _("Blue")),
        pictures=(0, 1, 2),  # the last is for any carpet of one's own
    ),
    Option(
        "cups",
        label=_("Cups"),
        about=_("Cups land anywhere, are placed by the players, or stay away."),
        values=("random", "placed", "none"),
        words=(_("Random"), _("Placed"), _("None")),
        pictures=(3, 4, 5),
    ),
    Option(
        "no-penalty",
        label=_("No cup penalty"),
        about=_("Cups cost these players nothing."),
        kind=EACH_SEAT,
        pictures=(6,),
    ),
    Option(
        "crossing",
        label=_("Crossing"),
        about=_("A thread may cross itself."),
        default=1,
        pictures=(7, 8),
    ),
    Option(
        "strict-bend",
        label=_("Strict bend"),
        about=_("Setting off in a new direction uses up the bend."),
        pictures=(9, 10),
    ),
    Option(
        "paper",
        label=_("Paper play"),
        about=_("Draw on printed carpets, with the die and timer here."),
        pictures=(11, 12),
    ),
)


def _fetch_carpet(options: "Sequence[int]") -> "Laid":
    if options[CARPET] > BLUE_CARPET:
        from catgames.games.wolle.carpet_drive import load_own

        return load_own(options[CARPET])
    from catgames.games.wolle.carpet import load

    return load("b" if options[CARPET] == BLUE_CARPET else "a")


_MOUSE, _SOCK, _PLANE, _CUP = [("wolle/over", 8 + at) for at in range(4)]
_PAW = ("wolle/over", 5)

MANIFEST = Manifest(
    seats=(1, 2, 3, 4, 5, 6),
    default_seats=(HUMAN, EASY),
    options=OPTIONS,
    bests=(
        (_("Best, Yellow"), HIGH_IS_GOOD),
        (_("Best, Blue"), HIGH_IS_GOOD),
        (_("Best, Variant"), HIGH_IS_GOOD),
    ),
    view=lambda options: "paper" if options[PAPER] else "view",
    fetch=_fetch_carpet,
    fetch_modules=("catgames.core.text", "carpet"),
    modules=("rules", "bot", "catgames.ui.parts.overlay", "table", "catgames.ui.parts.die", "view"),
    goal=_("Most points wins"),
    goal_rows=((_MOUSE, _SOCK, _PLANE, "+1", CROWN), (_CUP, "-2", FROWN), (_PAW, "+5", FLAG)),
    ladder=True,
    no_penalty=GENTLE,
)


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
