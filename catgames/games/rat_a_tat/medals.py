"""The three medals of Rat-a-Tat Cat. They go by the score sheet, which has the last ten rounds."""

from catgames.core.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.rat_a_tat.rules import Rules

MEDALS = (
    ("rat-a-tat/tiny", 0, _("End a round with\n5 points or fewer")),
    ("marks", 22, _("Have the lowest row\nin three rounds")),
    ("marks", 24, _("Stay under 13 for\nfive rounds running")),
)


def earned(game: "Rules", seat: int) -> tuple[bool, bool, bool]:
    """Which of them a seat has earned in a finished game."""
    tiny = steady = False
    lowest = running = 0
    for scores in game.history():
        own = scores[seat]
        if own is not None:
            tiny = tiny or own <= 5
            lowest += own == min([score for score in scores if score is not None])
            running = running + 1 if own < 13 else 0
            steady = steady or running >= 5
    return tiny, lowest >= 3, steady
