"""A puzzle is Wolle for one, with a die whose rolls are known. The timer's row holds them."""

from catgames.games.wolle import rules
from catgames.games.wolle.options import NO_CUPS
from catgames.games.wolle.rules import DRAWING, ROLL, ROLLING, SET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.wolle.puzzle_file import Puzzle

_OPTIONS = (0, NO_CUPS, 0, 1, 0, 0)  # as usual, but the cups are the puzzle's own


class Rules(rules.Rules):
    """Each roll is the timer's top number, and so crosses it off. The die rolls by itself."""

    @staticmethod
    def of(puzzle: "Puzzle") -> "Rules":
        """The game, ready for its first thread."""
        game = Rules(1, _OPTIONS, 1, False)
        game.lay(0, puzzle.kinds, puzzle.origin, puzzle.rolls, puzzle.bonuses)
        game.stand_cups(0, puzzle.cups)
        game.apply(SET)
        return game

    def throw(self) -> int:
        return self.timer()[self.crossed()]

    def crossed(self) -> int:
        """The roll that is being drawn does not count yet, so it stays lit."""
        return super().crossed() - (self.phase() == DRAWING)

    def apply(self, move: int) -> None:
        super().apply(move)
        if self.phase() == ROLLING:
            super().apply(ROLL)
        self.fresh = 0  # the timer has no news
