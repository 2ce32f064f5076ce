"""The computer players of Sequence Cats.

`hard` gives each space a weight for each colour: how likely that colour is to have it. A window of
five spaces is worth the product of its weights, and a move is worth what it adds to its own
colour's windows and takes from the others'.
"""

from catgames.core.match import EASY, RANDOM
from catgames.games.sequence.rules import (
    DRAW,
    FIVE,
    HEIGHT,
    KINDS,
    MEOW,
    PLAY,
    PURRR,
    SPACES,
    WAYS,
    WIDTH,
    card_of,
    runs,
    space_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from catgames.core.chance import Chance
    from catgames.core.match import Thinking
    from catgames.games.sequence.rules import Rules

    Ranking = Generator[None, None, list[int]]

# The weights of a space, tuned by play against `easy`. None is 0: products are divided by them.
_CHIP = 64
_TAKEN = 1  # by another colour
_LOOSE = 5  # the same, with a MEOW in hand
_HELD = 43  # open, with its card in hand
_OURS = b"\x06\x0a\x0c"  # open, by how many of its cards are unseen
_THEIRS = b"\x03\x09\x0b"
_WILD = 3  # more on each of _OURS, with a PURRR in hand

_FOUR = 65536  # the pull of a window whose other four spaces have chips: _CHIP ** 4 // 256
_FEAR = 4  # how much more the others' windows count
_KEEP_PURRR = 128 * _FOUR
_KEEP_MEOW = 24 * _FOUR
_WIN = 2**29


def _longest(board: bytearray, space: int, chip: int) -> int:
    return max([len(line) for line in runs(board, space, chip)])


def _threats(board: bytearray, spaces: list[int], rivals: list[int]) -> "Ranking":
    """Those of the spaces that are open, and would give a rival five."""
    found = []
    for space in spaces:
        if not board[space]:
            yield
            if max([_longest(board, space, chip) for chip in rivals]) >= FIVE:
                found.append(space)
    return found


def _easy(game: "Rules", moves: list[int], own: int, rivals: list[int]) -> "Ranking":
    """Rank the moves: a hundred for each step of the fixed list, and less for ties within it."""
    board = bytearray(game.board)
    threats = yield from _threats(board, list(range(SPACES)), rivals)
    ranks = []
    for move in moves:
        yield
        card = card_of(move)
        space = space_of(move)
        if card == MEOW:
            rank = 0
            if threats:
                board[space] = 0
                left = len((yield from _threats(board, threats + [space], rivals)))
                board[space] = game.board[space]
                if left < len(threats):
                    rank = 399 - left
        else:
            length = _longest(board, space, own)
            cat = 1 if card < PURRR else 0  # a cat is better spent than a wild card
            if length >= FIVE:
                rank = 500 + cat
            elif space in threats:
                rank = 400 + cat
            else:
                rank = 100 + 100 * cat + length
        ranks.append(rank)
    return ranks


def _pulls(weights: list[int]) -> "Ranking":
    """For each space, what all its windows gain for each point of its weight."""
    sums = [0] * SPACES
    for step, across in WAYS:
        for row in range(0, SPACES if step == 1 else (HEIGHT - 4) * WIDTH, WIDTH):
            yield
            # A window must not run off the side of the board.
            for a in range(row + max(0, -4 * across), row + WIDTH - max(0, 4 * across)):
                b = a + step
                c = b + step
                d = c + step
                e = d + step
                worth = weights[a] * weights[b] * weights[c] * weights[d] * weights[e] // 256
                sums[a] += worth
                sums[b] += worth
                sums[c] += worth
                sums[d] += worth
                sums[e] += worth
    yield
    return [sums[space] // weights[space] for space in range(SPACES)]


def _hard(game: "Rules", moves: list[int], own: int, rivals: list[int]) -> "Ranking":
    board = game.board
    layout = game.layout
    hand = game.hand(game.turn())
    unseen = bytearray(bytes((2,)) * KINDS)  # the deck has two of each card
    for card in list(game.pile()) + hand:
        unseen[card] -= 1
    wild = _WILD if PURRR in hand else 0
    sides = []
    for chip in [own] + rivals:
        yield
        covered = [_TAKEN] * 4
        if chip == own:
            hopes = [_OURS[count] + wild for count in unseen]
            if MEOW in hand:
                covered = [_LOOSE] * 4
        else:
            hopes = [_THEIRS[count] for count in unseen]
        for card in hand:
            hopes[card] = _HELD if chip == own else hopes[card] * 2 // 3  # we may get there first
        covered[chip] = _CHIP
        yield
        weights = [covered[board[at]] if board[at] else hopes[layout[at]] for at in range(SPACES)]
        sides.append((chip, hopes, weights, (yield from _pulls(weights))))
    ranks = []
    for move in moves:
        yield
        card = card_of(move)
        space = space_of(move)
        rank = 0
        for chip, hopes, weights, pulls in sides:
            after = hopes[layout[space]] if card == MEOW else _CHIP if chip == own else _TAKEN
            gain = (after - weights[space]) * pulls[space]
            rank += gain if chip == own else -gain * _FEAR // len(rivals)
        pulls = sides[0][3]
        if card >= PURRR:
            rank -= _KEEP_MEOW if card == MEOW else _KEEP_PURRR
        elif hand.count(card) == 1:
            for twin in game.spaces(card):  # the card's other space is in hand no more
                if twin != space:
                    rank -= (_HELD - _OURS[unseen[card]] - wild) * pulls[twin] * 5 // 8
        if card != MEOW and pulls[space] >= _FOUR and _longest(board, space, own) >= FIVE:
            rank = _WIN + 1 if card < PURRR else _WIN
        ranks.append(rank)
    return ranks


def choose(game: "Rules", seat: int, level: int, chance: "Chance") -> "Thinking":
    """Pick one of the legal moves, yielding along the way."""
    yield
    if game.drawing():
        return DRAW
    return (yield from best_of(game.legal(), game, seat, level, chance))


def best_of(moves: list[int], game: "Rules", seat: int, level: int, chance: "Chance") -> "Thinking":
    """The same, among these moves."""
    yield
    if level != RANDOM and len(moves) > 1:
        swaps = [move for move in moves[:FIVE] if move < PLAY]
        plays = moves[len(swaps) :]
        moves = swaps
        if plays and not (swaps and level == EASY):
            own = 1 + game.side(seat)
            rivals = [chip for chip in range(1, 1 + game.sides()) if chip != own]
            ranks = yield from (_easy if level == EASY else _hard)(game, plays, own, rivals)
            yield
            best = max(ranks)
            if best >= _WIN or not swaps:
                moves = [plays[at] for at in range(len(plays)) if ranks[at] == best]
    return chance.pick(moves)
