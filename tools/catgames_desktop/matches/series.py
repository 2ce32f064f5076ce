"""Plays a series of deals, and counts who won."""

import contextlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from catgames.core.game import Game
from catgames.core.match import Match
from catgames.games import load
from catgames_desktop import paths
from catgames_desktop.errors import UserError
from catgames_desktop.matches.referee import Referee


@dataclass
class Series:
    """The games that were played, added up. `wins` has a number for each seat."""

    wins: list[int]
    games: int = 0
    draws: int = 0
    moves: int = 0
    last: Game | None = None

    def count(self, game: Game) -> None:
        """Add a finished game. A win that rivals share is a draw."""
        self.games += 1
        self.moves += game.moves
        self.last = game
        winners = game.winners() or []
        if len({game.side(seat) for seat in winners}) == 1:
            for seat in winners:
                self.wins[seat] += 1
        else:
            self.draws += 1


def _ending(match: Match) -> str:
    game, names = match.game, match.names
    winners = [names[seat] for seat in game.winners() or ()]
    text = f"Won by {' and '.join(winners)}" if winners else "Nobody wins"
    if winners and game.score(0) is not None:
        text += ": " + ", ".join(f"{names[seat]} {game.score(seat)}" for seat in range(game.seats))
    return text


def play(
    referee: Referee,
    levels: Sequence[int],
    options: Sequence[int],
    deals: Iterable[int],
    log: Callable[[str], object] | None = None,
) -> Series:
    """Play each deal to its end. `log` is told of every move, in words."""
    tell = load(referee.game_id, "words").tell
    series = Series(wins=[0] * len(levels))
    with contextlib.chdir(paths.DRIVE):  # a game looks for its assets from the top of the drive
        for deal in deals:
            try:
                match = referee.deal(levels, options, deal)
            except ValueError as fault:
                raise UserError(str(fault)) from fault
            game = match.game
            if log:
                log(f"Deal {referee.name_of(deal)}")
            for _ in referee.play(match):
                if log:
                    for event in game.events(game.fresh):
                        log(f"{game.moves:4}  {tell(game, event)}")
            if log:
                log(_ending(match) + "\n")
            series.count(game)
    return series
