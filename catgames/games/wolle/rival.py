"""Wolle's rivals. A weak one overlooks things on its carpet, and plays well on what is left."""

from catgames.core.match import EASY, FIRST_RIVAL, HARD
from catgames.games.wolle import bot
from catgames.games.wolle.grid import EMPTY, MOUSE, PLANE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.chance import Chance
    from catgames.core.match import Thinking
    from catgames.games.wolle.rules import Rules

# For each rung: of 100 things, how many it notices in a turn, and how it thinks.
_NOTICES = bytes((6, 21, 39, 62, 100, 76, 89, 100))
_THINKS = bytes((EASY, EASY, EASY, EASY, EASY, HARD, HARD, HARD))


def choose(game: "Rules", seat: int, level: int, chance: "Chance") -> "Thinking":
    """Pick one of the legal moves. `game` is the seat's own copy, so it can be changed."""
    rung = level - FIRST_RIVAL
    notices = _NOTICES[rung]
    if notices < 100:
        for dot, kind in enumerate(game.carpet):
            if MOUSE <= kind <= PLANE and chance.below(100) >= notices:
                game.carpet[dot] = EMPTY
        yield
        if game.roll():  # before that, the cups are still being placed
            game.stand_cups(seat, [x for x in game.cups(seat) if chance.below(100) < notices])
    return (yield from bot.choose(game, seat, _THINKS[rung], chance))
