"""The rivals of Rat-a-Tat Cat. A weak one forgets its cards, and is soon tired of waiting."""

from catgames.core.match import EASY, FIRST_RIVAL, HARD, LAST_RIVAL
from catgames.games.rat_a_tat import bot
from catgames.games.rat_a_tat.rules import ALL, DISCARD, DONE, DRAW, KEEP, KNOCK, LEARNT, TAKE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.chance import Chance
    from catgames.core.match import Thinking
    from catgames.games.rat_a_tat.rules import Rules

# For each rung but the last: out of 100 times, how often it recalls a card or spots a discard,
_MINDS = bytes((0, 10, 24, 42, 62, 82, 100))
# the highest card that it dares to put in place of one that it does not know,
_DARES = bytes((0, 1, 2, 3, 4, 4, 4))
# and after how many turns it may knock, whatever it has.
_WAITS = bytes((3, 3, 4, 4, 5, 6, 99))


def choose(game: "Rules", seat: int, level: int, chance: "Chance") -> "Thinking":
    """Pick one of the legal moves. `game` is the seat's own copy, so it can be changed."""
    if level == LAST_RIVAL:
        return (yield from bot.choose(game, seat, HARD, chance))
    rung = level - FIRST_RIVAL
    unknown = []
    for slot in range(4):
        if slot in game.slots() and chance.below(100) >= _MINDS[rung]:
            game.seen[4 * seat + slot] &= ALL
        if not game.seen[4 * seat + slot] & LEARNT:
            unknown.append(KEEP + slot)
    move = yield from bot.choose(game, seat, EASY, chance)
    if move == TAKE and chance.below(100) >= _MINDS[rung]:
        return DRAW
    if move in unknown:
        return chance.pick(unknown) if game.held() <= _DARES[rung] or game.taken() else DISCARD
    if move == DONE and game.allows(KNOCK) and game.laps() >= _WAITS[rung]:
        return chance.pick((DONE, KNOCK))
    return move
