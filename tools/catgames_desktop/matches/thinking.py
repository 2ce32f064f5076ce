"""Lets a computer player think without stopping."""

from typing import TYPE_CHECKING

from catgames.core.match import Match

if TYPE_CHECKING:
    from catgames.core.match import Bot


def think(match: Match, choose: "Bot", level: int) -> int:
    """The move that a level makes. A board stops between thoughts to read its buttons."""
    thinking = match.think(choose, level)
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        move: int = done.value
        return move
