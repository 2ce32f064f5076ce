"""The computer player of Last Treat."""

from catgames.core.match import EASY, HARD
from catgames.games.last_treat.options import LAST_LOSES
from catgames.games.last_treat.rules import MOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.chance import Chance
    from catgames.core.match import Thinking
    from catgames.games.last_treat.rules import Rules


def choose(game: "Rules", seat: int, level: int, chance: "Chance") -> "Thinking":
    """Hard leaves a multiple of four, or one more if the last loses. Easy sees only the end."""
    yield  # a longer search yields often, so that presses are answered meanwhile
    best = (game.left() - game.options[LAST_LOSES]) % (MOST + 1)
    if best and (level == HARD or (level == EASY and game.left() <= MOST + 1)):
        return best
    return chance.pick(game.legal())
