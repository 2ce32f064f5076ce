"""The computer players of Rat-a-Tat Cat.

`hard` counts the cards that it has seen, and gives each place an expected worth, in sixteenths of
a point. A move is worth what it takes off its own row, less what its discard offers the next seat.
"""

from catgames.core.match import EASY, RANDOM
from catgames.games.rat_a_tat.rules import (
    CHOOSING,
    CLOSING,
    DISCARD,
    DONE,
    DRAW,
    DRAW_TWO,
    HIDDEN,
    KEEP,
    KNOCK,
    LEARNT,
    LOOK,
    NONE,
    PEEK,
    SWAP,
    TAKE,
    TRADE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.chance import Chance
    from catgames.core.match import Thinking
    from catgames.games.rat_a_tat.rules import Rules

_LAST_LAP = 19  # every level knocks by its twentieth turn
_POINT = 16

# Tuned by play against `easy` and `random`.
_CURIOUS = 8  # what it is worth to know one more of its own cards
_GIFT = 12  # how much of the next seat's gain counts, in sixteenths
_EAGER = 12  # how much of the others' gain from a further turn counts, in sixteenths
_WAIT = 0  # a further turn is worth this much more
_DOUBT = 2  # a card is above its cap this often, in sixteenths


def _swap(moves: list[int], slot: int, chance: "Chance") -> int:
    """A swap of this slot for any place."""
    return chance.pick([move for move in moves if move // TRADE == slot + 1])


def _easy(game: "Rules", seat: int, moves: list[int], chance: "Chance") -> int:
    row = game.row(seat)
    unknown = [slot for slot in range(4) if not game.seen[4 * seat + slot] & LEARNT]
    counts = [5 if slot in unknown or row[slot] >= PEEK else row[slot] for slot in range(4)]
    most = max(counts)
    card = game.held()
    if game.phase() == CLOSING:
        return KNOCK if sum(counts) <= 10 else DONE
    if game.phase() == CHOOSING:
        return TAKE if game.top() < min(5, most) else DRAW
    if card == PEEK:
        return LOOK + unknown[0] if unknown else DISCARD
    if card == SWAP:
        rats = [counts[slot] * 4 + 3 - slot for slot in game.slots() if counts[slot] >= 7]
        return _swap(moves, 3 - max(rats) % 4, chance) if rats else DISCARD
    if card < most or game.taken():
        return KEEP + (unknown[0] if unknown and most == 5 else counts.index(most))
    return DISCARD


def _hard(game: "Rules", seat: int, moves: list[int]) -> "Thinking":
    rows = game.rows
    card = game.held()
    unseen = [4] * 9 + [9, 3, 3, 3, 0, 0]
    for known in (game.discards(), rows, (card,)):
        yield
        for each in known:
            unseen[each] -= 1
    # The mean of the unseen numbers up to each cap.
    means = []
    count = total = 0
    for number in range(PEEK):
        count += unseen[number]
        total += unseen[number] * number * _POINT
        means.append((total + number * _POINT // 2) // (count + 1))
    yield
    means = [(mean * (16 - _DOUBT) + means[9] * _DOUBT) // 16 for mean in means]
    worth = [
        each * _POINT if each < PEEK else means[game.caps[place] if each == HIDDEN else 9]
        for place, each in enumerate(rows)
    ]
    yield
    cards = max(1, sum(unseen[:HIDDEN]) - unseen[DRAW_TWO])

    def gain(worst: int) -> int:
        """What a draw is expected to take off a place of this worth."""
        return sum([unseen[at] * max(0, worst - at * _POINT) for at in range(PEEK)]) // cards

    others = game.playing(seat)[1:]
    last = game.knocker() >= 0
    own = [
        worth[place] + (_CURIOUS if rows[place] == HIDDEN and not last else 0)
        for place in range(4 * seat, 4 * seat + 4)
    ]
    yield
    if game.phase() == CLOSING:
        theirs = 0
        for other in others:
            theirs += gain(max(worth[4 * other : 4 * other + 4]))
            yield
        return KNOCK if gain(max(own)) + _WAIT < theirs * _EAGER // 16 // len(others) else DONE
    if card == PEEK:
        blind = [move for move in moves[1:] if rows[4 * seat + move - LOOK] == HIDDEN]
        return blind[0] if blind and not (last or game.second()) else DISCARD
    again = gain(max(own))
    yield
    # What each card on top of the discards would be worth to the next seat, beyond a draw.
    worst = max(worth[4 * others[0] : 4 * others[0] + 4])
    wanted = 0 if others[0] == game.knocker() else worst - gain(worst)
    yield
    gifts = [max(0, wanted - at * _POINT) * _GIFT // 16 // len(others) for at in range(PEEK)]
    gifts += [0, 0, 0, sum([gifts[at] * unseen[at] for at in range(PEEK)]) // cards]
    choosing = card == NONE
    if choosing:
        card = game.top()
        moves = [DRAW] + list(range(KEEP, LOOK))
    best = -9999
    for move in moves:
        if move % 8 == 0:
            yield
        if move >= TRADE:
            rank = worth[4 * seat + move // TRADE - 1] - worth[move % TRADE]
            rank += rank // len(others)
        elif move >= KEEP:
            rank = own[move - KEEP] - card * _POINT - gifts[rows[4 * seat + move - KEEP]]
        else:
            rank = again - gifts[HIDDEN] if choosing or game.second() else -gifts[card]
        if rank > best:
            best = rank
            choice = move
    return TAKE if choosing and choice != DRAW else choice


def choose(game: "Rules", seat: int, level: int, chance: "Chance") -> "Thinking":
    """Pick one of the legal moves, yielding along the way."""
    yield
    moves = game.legal()
    yield
    if len(moves) == 1 or (moves[-1] == KNOCK and game.laps() >= _LAST_LAP):
        return moves[-1]
    if level == RANDOM:
        if game.held() != SWAP:
            return chance.pick(moves)
        slot = chance.pick(game.slots() + (-1,))  # its own card, or none, is a prompt of its own
        return DISCARD if slot < 0 else _swap(moves, slot, chance)
    if game.held() == DRAW_TWO:
        return DRAW
    if level == EASY:
        return _easy(game, seat, moves, chance)
    return (yield from _hard(game, seat, moves))
