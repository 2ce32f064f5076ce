"""Rat-a-Tat Cat's clock: each turn counts as ten seconds of play."""

from catgames.core.match import Match
from catgames.games.rat_a_tat.options import MINUTES, TURN_SECONDS
from catgames.games.rat_a_tat.rules import CHOOSING, TIME_UP, Rules
from catgames_desktop import referees


class Referee(referees.Referee):
    def decide(self, match: Match) -> int:
        game = match.game
        assert isinstance(game, Rules)
        if TIME_UP in game.asides() and game.seconds() >= 60 * game.options[MINUTES]:
            return TIME_UP
        if game.phase() == CHOOSING:  # once in each turn
            game.spend(TURN_SECONDS)
        return super().decide(match)
