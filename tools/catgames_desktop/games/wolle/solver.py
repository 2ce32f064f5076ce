"""Finds a puzzle's best score, by trying every thread that could beat the best so far."""

from copy import copy
from functools import cache
from typing import NamedTuple

from catgames.games.wolle.grid import DOTS, MOUSE, PLANE
from catgames.games.wolle.puzzle_file import Puzzle
from catgames.games.wolle.puzzle_rules import Rules
from catgames.games.wolle.rules import CUP_COST, PASS, PAW_POINTS, follow, stops


class Solution(NamedTuple):
    """A score, and moves that make it."""

    score: int
    moves: tuple[int, ...]


class _Step(NamedTuple):
    """A move from some dot. `dots` and `segments` are sets, with a bit for each member."""

    move: int
    end: int
    dots: int
    segments: int


def _set_of(members: list[int]) -> int:
    return sum(1 << member for member in set(members))


class Solver:
    """The moves come from the real rules, on a bare carpet. The search adds the thread."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.kinds = [
            _set_of([dot for dot in range(DOTS) if puzzle.kinds[dot] == kind])
            for kind in range(MOUSE, PLANE + 1)
        ]
        self.items = sum(self.kinds)
        self.cups = _set_of(puzzle.cups)
        self.steps = cache(self._steps)
        self.hope = cache(self._hope)
        self.best = Solution(0, (PASS,))

    def _steps(self, dot: int, roll: int) -> list[_Step]:
        """Every move from a dot with a roll."""
        from_here = copy(self.puzzle)
        from_here.origin, from_here.rolls = dot, [roll]
        game = Rules.of(from_here)
        steps = []
        for move in game.legal()[1:]:
            dots = follow(dot, move)
            # A segment goes by its upper or left dot, and by whether it is upright.
            pairs = zip([dot, *dots], dots, strict=False)
            segments = [2 * min(pair) + (abs(pair[0] - pair[1]) > 1) for pair in pairs]
            steps.append(_Step(move, dots[-1], _set_of(dots), _set_of(segments)))
        return steps

    def _hope(self, dot: int, turn: int, things: int, paw: int) -> int:
        """The most of these things that the rest of the thread can pass, plus `paw` for a stop.

        It forgets where the thread has been, and so is never too low.
        """
        rolls = self.puzzle.rolls
        most = 0
        for step in self.steps(dot, rolls[turn]) if turn < len(rolls) else ():
            rest = paw if stops(step.move) else self.hope(step.end, turn + 1, things, paw)
            most = max(most, (step.dots & things).bit_count() + rest)
        return most

    def score(self, dots: int) -> int:
        """The points of a thread over these dots, without the paw's."""
        counts = [(dots & kind).bit_count() for kind in self.kinds]
        broken = (dots & self.cups).bit_count()
        return sum(counts) + sum(self.puzzle.bonuses[: min(counts)]) - CUP_COST * broken

    def _ceiling(self, dots: int, end: int, turn: int) -> int:
        """A score that no thread which begins so can beat."""
        counts = [(dots & kind).bit_count() for kind in self.kinds]
        more = self.hope(end, turn, self.items, 0)
        mosts = [
            min(count + self.hope(end, turn, kind, 0), kind.bit_count())
            for count, kind in zip(counts, self.kinds, strict=True)
        ]
        sets = min(mosts)
        while sum(max(0, sets - count) for count in counts) > more:
            sets -= 1
        gain = min(
            self.hope(end, turn, self.items, PAW_POINTS), self._all_left(mosts, counts, end, turn)
        )
        broken = (dots & self.cups).bit_count()
        return sum(counts) + gain + sum(self.puzzle.bonuses[:sets]) - CUP_COST * broken

    def _all_left(self, mosts: list[int], counts: list[int], end: int, turn: int) -> int:
        """The things that are still to be had, and the paw if it can be reached."""
        return sum(mosts) - sum(counts) + self.hope(end, turn, 0, PAW_POINTS)

    def search(self, dot: int, dots: int, segments: int, moves: tuple[int, ...]) -> None:
        """Try each way to go on from a thread, the most hopeful first."""
        turn = len(moves)
        onward = []
        for step in self.steps(dot, self.puzzle.rolls[turn]):
            if step.segments & segments:
                continue
            after, made = dots | step.dots, (*moves, step.move)
            ends = stops(step.move) or turn + 1 == len(self.puzzle.rolls)
            score = self.score(after) + (PAW_POINTS if stops(step.move) else 0)
            if score > self.best.score:  # a pass ends a puzzle at any time
                self.best = Solution(score, made if ends else (*made, PASS))
            if not ends:
                onward.append((self._ceiling(after, step.end, turn + 1), step))
        for ceiling, step in sorted(onward, reverse=True):
            if ceiling > self.best.score:
                self.search(
                    step.end, dots | step.dots, segments | step.segments, (*moves, step.move)
                )


def solve(puzzle: Puzzle) -> Solution:
    """The best score that there is, and one way to it."""
    solver = Solver(puzzle)
    solver.search(puzzle.origin, 1 << puzzle.origin, 0, ())
    return solver.best
