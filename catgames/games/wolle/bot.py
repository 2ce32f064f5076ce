"""Wolle's computer players.

`hard` weighs each move by the best answer to every next roll, then its few best moves by the roll
after that too. It counts in sixteenths of a point.
"""

from catgames.core.match import EASY, RANDOM
from catgames.core.numbers import bit, has_bit
from catgames.games.wolle.grid import DOTS, MOUSE, PAW
from catgames.games.wolle.options import CROSSING, STRICT
from catgames.games.wolle.rules import (
    FIRST_LEG,
    LEFT,
    PASS,
    PAW_POINTS,
    SECOND_LEG,
    STEPS,
    fence,
    opposite,
    stops,
    to_the_left,
    to_the_right,
    ways,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from catgames.core.chance import Chance
    from catgames.core.match import Thinking
    from catgames.games.wolle.rules import Rules

    # Closed ways, what is left on each dot, the counts, the thread's end, its last direction.
    Position = tuple[bytearray, bytearray, bytearray, int, int]

_POINT = 16
_CUP = 3  # in a position 0, 1 and 2 are the items, in the order of the counts
_PAW = 4
_BARE = 5

_WIDE = 16  # moves that are looked at one roll ahead
_DEEP = 6  # and two rolls ahead
_RATE = 14  # what a turn to come is worth
_STUCK = 12  # what it costs to have no move
_WAIT = 3  # turns until the timer starts, at a guess
_HOPE = 4  # what each item of an unfinished set is worth, for each point of its bonus
_GAP = 9  # sixths of a turn between one set and the next
_SURE = 9999


def _after(game: "Rules", position: "Position", move: int) -> "Position":
    walls, things, counts = bytearray(position[0]), bytearray(position[1]), bytearray(position[2])
    dot, way = position[3:]
    for way in ways(move):
        walls[dot] |= bit(way)
        if not game.options[CROSSING]:
            fence(walls, dot)
        dot += STEPS[way]
        walls[dot] |= bit(opposite(way))
        if things[dot] <= _CUP:
            counts[things[dot]] += 1
            things[dot] = _BARE
    return walls, things, counts, dot, way


class _Judge:
    """Says what a seat's position is worth."""

    def __init__(self, game: "Rules", seat: int) -> None:
        self.game = game
        self.cost = game.cup_cost(seat) * _POINT
        self.bonuses = game.bonuses()
        self.timer = game.timer()
        self.known: dict[bytes, list[int]] = {}

    def points(self, counts: bytearray, turns: int = 0) -> int:
        """The score, with hopes for the sixths of a turn that are to come."""
        items = counts[:_CUP]
        sets = min(items)
        value = (sum(items) + sum(self.bonuses[:sets])) * _POINT - counts[_CUP] * self.cost
        value += turns * _RATE // 6
        for bonus in self.bonuses[sets : max(items)]:
            held = (items[0] > sets) + (items[1] > sets) + (items[2] > sets)  # True counts as 1
            value += bonus * held * _HOPE * max(0, min(turns, 24)) // 24
            turns -= _GAP
            sets += 1
        return value

    def worth(self, counts: bytearray, crossed: int) -> list[int]:
        """What each thing on a dot would add, and last what the counts are worth."""
        key = bytes(counts) + bytes((crossed,))
        if key not in self.known:
            turns = sum([36 // (7 - number) for number in self.timer[crossed:]])
            if not self.game.timing():
                turns += 6 * _WAIT
            now = self.points(counts, turns)
            gains = self.known[key] = [0, 0, 0, -self.cost, 0, 0, now]
            for item in range(_CUP):
                counts[item] += 1
                gains[item] = self.points(counts, turns) - now
                counts[item] -= 1
        return self.known[key]

    def ahead(self, position: "Position", crossed: int, rolls: int) -> "Generator[None, None, int]":
        """The position's worth, on average, after the best answers to so many more rolls."""
        game = self.game
        walls, things, counts, head, facing = position
        if crossed == len(self.timer):
            return self.points(counts)
        gains = self.worth(counts, crossed)
        # For each length: the best gain, the move that makes it, and the best gain up to the paw.
        best = [-_STUCK] * 7
        moves = [PASS] * 7
        paws = [-_SURE] * 7
        for way in range(4):
            yield
            free = facing in (way, -1) or not game.options[STRICT]
            corner = head
            before = 0
            for first in range(1, 7):
                if has_bit(walls[corner], way):
                    break
                # The step onto the corner, then on from it to either side.
                corner += STEPS[way]
                before += gains[things[corner]]
                for side in (0, LEFT) if free else (0,):
                    bend = to_the_left(way) if side else to_the_right(way)
                    step = STEPS[bend]
                    dot = corner
                    gain = before
                    length = first
                    while True:
                        if gain > best[length]:
                            best[length] = gain
                            moves[length] = (
                                way + FIRST_LEG * first + SECOND_LEG * (length - first) + side
                            )
                        if things[dot] == _PAW and gain > paws[length]:
                            paws[length] = gain
                        if length == 6 or has_bit(walls[dot], bend) or not free:
                            break
                        dot += step
                        gain += gains[things[dot]]
                        length += 1
        yield
        top = self.timer[crossed] if game.timing() else 7
        stop = self.points(counts) + PAW_POINTS * _POINT
        total = 0
        for die in range(1, 7):
            if die == top:
                crossed += 1
                gains = self.worth(counts, crossed)
            if rolls > 1:
                value = yield from self.ahead(
                    _after(game, position, moves[die]), crossed, rolls - 1
                )
            else:
                value = gains[-1] + best[die]
            total += max(value, stop + max(paws[: die + 1]))
        return total // 6


def _position(game: "Rules", seat: int) -> "Generator[None, None, Position]":
    """Where the seat stands now."""
    links = game.links(seat)
    things = bytearray(bytes((_BARE,)) * DOTS)
    for dot, kind in enumerate(game.carpet):
        if kind >= MOUSE and (kind == PAW or not links[dot]):
            things[dot] = _PAW if kind == PAW else kind - MOUSE
            yield
    for dot in game.cups(seat):
        if not links[dot]:
            things[dot] = _CUP
    yield
    facing = (ways(game.latest(seat)) or [-1])[-1]
    return game.walls[seat], things, bytearray(game.counts(seat)), game.head(seat), facing


def choose(game: "Rules", seat: int, level: int, chance: "Chance") -> "Thinking":
    """Pick one of the legal moves, yielding along the way."""
    yield
    moves = game.legal()
    yield
    if level == RANDOM or moves[0] != PASS or len(moves) == 1:
        return chance.pick(moves)
    position = yield from _position(game, seat)
    judge = _Judge(game, seat)
    # The moves that end the game, and the score to beat with them.
    others = [other for other in range(game.seats) if other != seat]
    last = []
    rival = -_SURE
    if level == EASY:
        moves = moves[1:]
        if game.left() > 1:
            moves = [move for move in moves if not stops(move)] or moves
    else:
        yield
        if game.pass_ends_game():
            last.append(PASS)
        if all(game.stopped(other) for other in others):
            last += [move for move in moves if stops(move)]
        for other in others:
            yield
            rival = max(rival, game.score(other) * _POINT)
    for rolls, keep in enumerate((_WIDE, _DEEP, 1)):
        ranked = []
        for move in moves:
            yield
            after = _after(game, position, move)
            value = judge.points(after[2])
            if stops(move):
                value += PAW_POINTS * _POINT
            if move in last:
                if others:
                    value += _SURE if value > rival else -_SURE
            elif level != EASY and not stops(move):
                if rolls:
                    value = yield from judge.ahead(after, game.crossed(), rolls)
                else:
                    yield
                    value = judge.worth(after[2], game.crossed())[-1]
            ranked.append((-value, move))
        yield
        ranked.sort()
        if level == EASY or not game.left():
            break
        moves = [move for _, move in ranked[:keep]]
    return chance.pick([move for value, move in ranked if value == ranked[0][0]])
