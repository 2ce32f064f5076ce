"""Playing a puzzle. It has no hints, and B takes the last thread back."""

from catgames.core.words import _
from catgames.games.wolle import view
from catgames.hardware.events import B
from catgames.ui.routes import HOME_SCREEN, TAKE_BACK, to
from catgames.ui.theme import BULB, ICON_AGAIN, ICON_HINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Match
    from catgames.games.wolle.puzzle_end import View as PUZZLE_END_SCREEN
    from catgames.games.wolle.puzzles import View as PUZZLES_SCREEN
    from catgames.ui.menu import Item
    from catgames.ui.screen import Task

    class PuzzleMatch(Match):
        """What the list of puzzles adds to a match."""

        puzzle: tuple[int, int, int]  # its place in the list, who is solving it, and its best score

else:
    PUZZLE_END_SCREEN = ".puzzle_end"
    PUZZLES_SCREEN = "wolle.puzzles"


class View(view.View):
    """Wolle's table, with the rolls to come in the timer's place."""

    match: "PuzzleMatch"
    ahead = ("catgames.ui.menu", "catgames.core.players", "catgames.games.wolle.puzzle_end")

    def offers(self) -> "list[Item]":
        number, who, _best = self.match.puzzle
        again = to(PUZZLES_SCREEN, to(HOME_SCREEN), who, number, True)
        others = [item for item in super().offers() if item[0] != ICON_HINT]
        return [(ICON_AGAIN, _("Start again"), again)] + others

    def hint(self, pad: str = "", a: str = "", b: str = "", tap: str = "", seat: int = -1) -> None:
        if b == BULB or not self.routes:
            b = _("Undo") if self.match.before else ""
        super().hint(pad, a, b, tap, seat)

    def press(self, event: int) -> None:
        if event == B and len(self.path) == 1:
            if self.match.before:
                self.app.go(TAKE_BACK)
        else:
            super().press(event)

    def tell(self, seat: int, move: int) -> "Task":
        yield from super().tell(seat, move)
        self.table.show_die()
        self.table.timer.show()
        if self.game.winners() is not None:
            yield 400

    def conclude(self) -> None:
        self.app.go(PUZZLE_END_SCREEN, self.game.score(0), *self.match.puzzle)
