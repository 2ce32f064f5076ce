"""A lesson is a fixed deal and its moves, played by the real rules. A game keeps one as data."""

from catgames.core.match import EASY, HUMAN, Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from catgames.core.game import Game
    from catgames.core.options import Manifest

    Step = tuple[int, str]  # a move, and up to four words for it. A rival's move has ""


class Lesson:
    """A short game against one rival, in which every move is laid down. The learner wins it."""

    def __init__(
        self,
        deal: int,
        steps: "Sequence[Step]",
        opening: "Sequence[int]" = (),
        options: "dict[int, int] | None" = None,
        arrange: "Callable[[Any], None] | None" = None,
    ) -> None:
        self.deal = deal
        # Every move from the opening to the end of the game.
        self.steps = steps
        # Moves that are made unseen, to come to the point sooner.
        self.opening = opening
        # Those that differ from the game's defaults, by their index.
        self.options = options or {}
        # Changes the game as it was dealt, where no deal is short enough.
        self.arrange = arrange

    def begin(self, about: "Manifest", rules: "type[Game]") -> Match:
        """The match, ready for the first step. The learner has the first seat."""
        options = about.defaults()
        for index, value in self.options.items():
            options[index] = value
        match = Match(about.deal(rules, 2, options, self.deal), (HUMAN, EASY))
        if self.arrange:
            self.arrange(match.game)
        for move in self.opening:
            match.play(move)
        return match

    def step(self, game: "Game") -> "Step":
        """The step that is due."""
        return self.steps[game.moves - len(self.opening)]
