"""The manifest of Sequence Cats, with what can be chosen before a game."""

from catgames.core.match import EASY, HUMAN
from catgames.core.options import CROWN, Manifest, Option
from catgames.core.words import _
from catgames.games.sequence.teams import sides

ALBUM_KEY = 20  # under which the album's ticks are saved

EDITION = 0
TEAMS = 1
LOSS = 2

CATS_EDITION = 0
ADD_REMOVE = 1

OPTIONS = (
    Option(
        "edition",
        label=_("Edition"),
        about=_("The wild cards are PURRR and MEOW, or ADD and REMOVE on another board."),
        values=("cats", "add-remove"),
        words=(_("PURRR"), _("ADD")),
        pictures=(0, 1),
    ),
    Option(
        "teams",
        label=_("Six players"),
        about=_("Six players make two teams or three."),
        values=("2", "3"),
        words=(_("2 teams"), _("3 teams")),
        needs=(EDITION, CATS_EDITION),
        pictures=(2, 3),
    ),
    Option(
        "loss-of-card",
        label=_("Loss of card"),
        about=_("Draw your own card. Forget, and you may lose it."),
        pictures=(4, 5),
    ),
)

_CHIP = ("sequence/tiles", 44)
_WAYS = (("signs", 4), ("signs", 5), ("signs", 6))  # across, down and on a slant

MANIFEST = Manifest(
    seats=(2, 3, 4, 6),
    default_seats=(HUMAN, EASY),
    options=OPTIONS,
    sides=sides,
    modules=(
        "teams",
        "rules",
        "bot",
        "catgames.core.text",
        "catgames.core.lines",
        "breeds",
        "catgames.ui.parts.overlay",
        "table",
    ),
    damaged={ALBUM_KEY: _("The album was damaged, and had to go.")},
    goal=_("Five in a row wins"),
    goal_rows=((_CHIP,) * 5, _WAYS + ("=", CROWN)),
    ladder=True,
)

TYPE_CHECKING = False
if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
