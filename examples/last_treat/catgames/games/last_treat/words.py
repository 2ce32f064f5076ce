"""What happened in a game of Last Treat, in words."""

from catgames.core.match import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.last_treat.rules import Rules


def tell(game: "Rules", event: bytearray) -> str:
    """One logged event as a short line."""
    return "%s takes %d" % (NAMES[event[1]], event[2])
