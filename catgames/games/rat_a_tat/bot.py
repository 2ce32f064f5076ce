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
    swap_move,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from catgames.core.chance import Chance
    from catgames.core.match import Thinking
    from catgames.games.rat_a_tat.rules import Rules

_LAST_LAP = 19  # every level knocks by its twentieth turn
_POINT = 16

# Tuned by play against `easy`. Shares are in sixteenths.
_DOUBT = 2  # the share of cards that are above their cap
_KNOCKED = 12  # the share of its usual worth that a card has, if the knocker knows it
_GIFT = 12  # the share of the next seat's gain that counts
_BLIND = 8  # how much less it wants to replace a card that it has not seen
_LOOK = 8  # what a Peek is worth
_SPOIL = 16  # what a Swap is worth, beside the cards
_READY = 8  # it knocks when a further turn promises about half of this, and more against rats


def _swap(moves: list[int], slot: int, chance: "Chance") -> int:
    """A swap of this slot for any place."""
    return chance.pick([move for move in moves if move // TRADE == slot + 1])


def _highest(worths: list[int], slots: "Sequence[int]") -> int:
    """The one of these slots whose card is worth most. Of equals, the first."""
    most = max([worths[slot] for slot in slots])
    return next(slot for slot in slots if worths[slot] == most)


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
        rats = [slot for slot in game.slots() if counts[slot] >= 7]
        return _swap(moves, _highest(counts, rats), chance) if rats else DISCARD
    if card < most or game.taken():
        return KEEP + (unknown[0] if unknown and most == 5 else counts.index(most))
    return DISCARD


def _worths(game: "Rules", unseen: list[int]) -> "Generator[None, None, list[int]]":
    """What each place is expected to score, and last what any unseen card is."""
    means = []  # of the unseen numbers up to each cap
    count = 1  # one imagined card, halfway up, in case none is left
    total = 0
    for number in range(PEEK):
        count += unseen[number]
        total += unseen[number] * number * _POINT
        means.append((total + number * _POINT // 2) // count)
    worths = []
    knocker = game.knocker()
    for place, card in enumerate(game.rows):
        if place % 8 == 0:
            yield
        worth = card * _POINT if card < PEEK else means[9]
        if card == HIDDEN:
            worth = (means[game.caps[place]] * (16 - _DOUBT) + worth * _DOUBT) // 16
            if place // 4 == knocker and game.seen[place] & LEARNT:
                worth = worth * _KNOCKED // 16
        worths.append(worth)
    return worths + means[9:]


def _hard(game: "Rules", seat: int, moves: list[int]) -> "Thinking":
    rows = game.rows
    card = game.held()
    unseen = [4] * 9 + [9, 3, 3, 3, 0, 0]  # of each kind of card
    for known in (game.discards(), rows, (card,)):
        for each in known:
            unseen[each] -= 1
        yield
    cards = max(1, sum(unseen[:DRAW_TWO]))  # a Draw Two only leads to another card
    worths = yield from _worths(game, unseen)

    def gain(worst: int) -> int:
        """What a draw is expected to take off a place of this worth."""
        lower = range(worst // _POINT + 1)
        return sum([unseen[at] * (worst - at * _POINT) for at in lower]) // cards

    yield
    others = game.playing(seat)[1:]
    rivals = len(others)
    knocker = game.knocker()
    early = knocker < 0
    own = worths[4 * seat : 4 * seat + 4]
    places = range(4 * others[0], 4 * others[0] + 4)
    worst = max([worths[place if game.seen[place] & LEARNT else -1] for place in places])
    yield
    # What each card on top of the discards is worth to the next seat, beyond a draw.
    hope = gain(worst)
    wanted = 0 if others[0] == knocker else worst - hope
    gifts = [max(0, wanted - at * _POINT) * _GIFT // (16 * rivals) for at in range(PEEK)]
    yield
    gifts += [0, 0, 0, sum([gifts[at] * unseen[at] for at in range(PEEK)]) // cards]
    theirs = [4 * other + slot for other in others for slot in range(4)]
    yield
    if game.phase() == CLOSING:
        rats = sum([worths[place] for place in theirs]) // rivals
        keen = _READY + ((rats + 2 * hope - 6 * gifts[game.top()]) // 16)
        return KNOCK if 2 * gain(max(own)) < keen else DONE

    def cost(worth: int) -> int:
        """While there are turns to come, a high card costs less: it may yet be replaced."""
        return worth - worth * worth // 512 if early else worth

    # The best slot to fill, and what emptying it is worth.
    row = game.row(seat)
    ranks = [cost(own[at]) - gifts[row[at]] for at in range(4)]
    blind = [at for at in range(4) if early and row[at] == HIDDEN]
    for at in blind:
        ranks[at] -= _BLIND
    best = max(ranks)
    yield
    # The best swap. Of equals, the first.
    slots = game.slots()
    give = _highest(own, slots)
    least = min([worths[place] for place in theirs if place % 4 in slots])
    get = min([place for place in theirs if place % 4 in slots and worths[place] == least])
    swap = own[give] - least
    swap += swap // rivals + (_SPOIL if early else 0)
    yield
    draw = sum([unseen[at] * max(best - cost(at * _POINT), -gifts[at]) for at in range(PEEK)])
    draw = (draw + unseen[SWAP] * max(0, swap)) // cards
    yield
    if card == NONE:
        return TAKE if best - cost(game.top() * _POINT) > draw else DRAW
    discard = draw if game.second() else -gifts[card]
    if card == SWAP and swap > discard:
        return swap_move(give, get // 4, get % 4)
    blind = [at for at in blind if at in slots]
    if card == PEEK and blind and discard < _LOOK:
        return LOOK + _highest(own, blind)
    if card < PEEK and (game.taken() or best - cost(card * _POINT) > discard):
        return KEEP + ranks.index(best)
    return DISCARD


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
