"""The three medals of BIG CAT. It is all luck, so they are for being good to play with."""

from catgames.core.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.big_cat.rules import Rules

MEDALS = (
    ("heads", 7, _("Lose, and stay to\ncheer the winner")),
    ("marks", 19, _("Take turns at a\ntable of four")),
    ("big-cat/back", 0, _("Keep going for\n300 cards or more")),
)


def earned(game: "Rules", seat: int) -> tuple[bool, bool, bool]:
    """Which of them a seat has earned in a finished game."""
    winners = game.winners() or []
    return bool(winners) and seat not in winners, game.seats == 4, game.moves >= 300
