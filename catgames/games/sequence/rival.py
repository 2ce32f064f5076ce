"""The rivals of Sequence Cats. A weak one spots only some of its moves, and plays the best."""

from catgames.core.match import EASY, FIRST_RIVAL, HARD
from catgames.games.sequence import bot
from catgames.games.sequence.rules import PLAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.chance import Chance
    from catgames.core.match import Thinking
    from catgames.games.sequence.rules import Rules

# For each rung: of 100 places where a card could go, how many it spots, and how it thinks.
_SPOTS = bytes((4, 15, 27, 42, 62, 100, 58, 100))
_THINKS = bytes((EASY, EASY, EASY, EASY, EASY, EASY, HARD, HARD))


def choose(game: "Rules", seat: int, level: int, chance: "Chance") -> "Thinking":
    """Pick one of the legal moves. No rival forgets to draw, or to swap a dead card."""
    spots, thinks = _SPOTS[level - FIRST_RIVAL], _THINKS[level - FIRST_RIVAL]
    if spots == 100 or game.drawing():
        return (yield from bot.choose(game, seat, thinks, chance))
    moves = game.legal()
    spotted = []
    for move in moves:
        yield
        if move < PLAY or chance.below(100) < spots:
            spotted.append(move)
    return (yield from bot.best_of(spotted or [chance.pick(moves)], game, seat, thinks, chance))
