"""Wolle's computer players."""

from catgames.core.match import RANDOM
from catgames.games.wolle.rules import MOUSE, PASS, PAW_POINTS, PLANE, stops

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.chance import Chance
    from catgames.core.match import Thinking
    from catgames.games.wolle.rules import Rules


def choose(game: "Rules", seat: int, level: int, chance: "Chance") -> "Thinking":
    """Pick one of the legal moves, yielding along the way."""
    moves = game.legal()
    yield
    if level == RANDOM or moves[0] != PASS or len(moves) == 1:
        return chance.pick(moves)
    moves = moves[1:]
    if game.left() > 1:
        moves = [move for move in moves if not stops(move)] or moves
    values = []
    for move in moves:
        counts = list(game.counts(seat)[:3])
        value = PAW_POINTS if stops(move) else 0
        for dot in game.path(seat, move):
            if not game.links(seat)[dot]:
                if MOUSE <= game.carpet[dot] <= PLANE:
                    counts[game.carpet[dot] - MOUSE] += 1
                elif dot in game.cups(seat):
                    value -= game.cup_cost(seat)
        values.append(value + sum(counts) + sum(game.bonuses()[: min(counts)]))
        yield
    best = max(values)
    return chance.pick([move for at, move in enumerate(moves) if values[at] == best])
