"""Plays a game between computer players, just as a board does."""

import argparse
from collections.abc import Iterator, Sequence

from catgames.core.game import Game
from catgames.core.match import HARD, Match
from catgames.games import load, manifest
from catgames_desktop import games
from catgames_desktop.matches.thinking import think as think


class Referee:
    """The one who deals a game's matches and has the computers take their turns.

    A game that needs more has a subclass, also named `Referee`, in its desktop folder.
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

    def name_of(self, deal: int) -> str:
        """What the log calls a deal."""
        return str(deal)

    def decide(self, match: Match) -> int:
        """The next move: the clock's if time is up, and else the computer's choice."""
        if (due := match.due()) is not None:
            return due
        match.count_turn()  # so that the clock runs for a caller who plays on the game itself
        level = match.levels[match.game.turn()]
        return think(
            match, load(self.game_id, "rival").choose if level > HARD else self.choose, level
        )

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
    own = games.part(game_id, "referee")
    return own.Referee(game_id) if own else Referee(game_id)
