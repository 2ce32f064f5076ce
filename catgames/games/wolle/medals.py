"""The three medals of Wolle."""

from catgames.core.words import _
from catgames.games.wolle.options import CUPS, NO_CUPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.wolle.rules import Rules

MEDALS = (
    ("wolle/over", 5, _("Stop at the paw\nwith a whole set")),
    ("wolle/over", 11, _("Get 10 points and\nbreak no cup")),
    ("wolle/over", 8, _("Make three sets\nin one game")),
)


def earned(game: "Rules", seat: int) -> tuple[bool, bool, bool]:
    """Which of them a seat has earned in a finished game."""
    mice, socks, planes, broken = game.counts(seat)
    sets = min(mice, socks, planes)
    careful = game.options[CUPS] != NO_CUPS and not broken and game.score(seat) >= 10
    return game.stopped(seat) and sets > 0, careful, sets >= 3
