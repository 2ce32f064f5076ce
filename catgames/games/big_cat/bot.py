"""The computer player of BIG CAT. There is nothing to choose, so every level plays alike."""

from catgames.games.big_cat.rules import LAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.chance import Chance
    from catgames.core.game import Game
    from catgames.core.match import Thinking


def choose(game: "Game", seat: int, level: int, chance: "Chance") -> "Thinking":
    """Lay the top card."""
    yield
    return LAY
