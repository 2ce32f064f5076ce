"""Play a game between computer players, just as a board does."""

import argparse
import importlib
import importlib.util
from collections.abc import Iterator, Sequence

from catgames.core.game import Game
from catgames.core.match import Match
from catgames.games import load, manifest


class Referee:
    """Runs one game's matches.

    A game that needs more has a module in this package, named for its id, with a subclass that
    is also named `Referee`.
    """

    def __init__(self, game_id: str) -> None:
        self.game_id = game_id
        self.choose = load(game_id, "bot").choose

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        """Add the game's own flags to `catgames match`."""

    def read_arguments(self, args: argparse.Namespace) -> None:
        """Take the game's own flags. It may change the common ones, such as `args.seats`."""

    def deal(self, levels: Sequence[int], options: Sequence[int], deal: int) -> Match:
        """Set up one game."""
        rules = load(self.game_id, "rules").Rules
        return Match(manifest(self.game_id).deal(rules, len(levels), options, deal), levels)

    def decide(self, match: Match) -> int:
        """The next move: the clock's if time is up, and else the computer's choice."""
        if (due := match.due()) is not None:
            return due
        match.count_turn()  # before the computer thinks, as on a board
        thinking = match.think(self.choose, match.levels[match.game.turn()])
        try:
            while True:
                next(thinking)
        except StopIteration as done:
            move: int = done.value
            return move

    def play(self, match: Match) -> Iterator[int]:
        """Play to the end, yielding each move once it is made."""
        while match.game.winners() is None:
            move = self.decide(match)
            match.play(move)
            yield move

    def fields(self, game: Game) -> dict[str, object]:
        """The game's own additions to the JSON, from the last game played."""
        return {}


def referee_for(game_id: str) -> Referee:
    """The game's own referee if it has one, and else the plain one."""
    name = f"{__name__}.{game_id.replace('-', '_')}"
    if importlib.util.find_spec(name) is None:
        return Referee(game_id)
    referee: Referee = importlib.import_module(name).Referee(game_id)
    return referee
