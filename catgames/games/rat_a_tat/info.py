"""The score sheet: the last ten rounds, and the totals."""

from catgames.games.rat_a_tat.options import END, LIMIT, MINUTES, ROUNDS
from catgames.games.rat_a_tat.rules import SCORED
from catgames.hardware.events import SELECT, A, B
from catgames.ui.parts.columns import column
from catgames.ui.screen import HOME, Screen
from catgames.ui.theme import CENTRE, CREAM, MARK_CROWN, PURPLE, SEAT, SLATE, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from catgames.core.match import Match
    from catgames.ui.app import App
    from catgames.ui.menu import Target


class View(Screen):
    """`onward` is the way back to the game, or on to the next round or a rematch."""

    def __init__(self, app: "App", match: "Match", onward: "Target") -> None:
        super().__init__(app, WHITE)
        self.onward = onward
        game: Any = match.game
        self.over = game.winners() is not None
        self.ahead = HOME * self.over
        scene = self.scene
        line = scene.font.height
        head = scene.sheet("heads").height
        top = head + 2
        rounds = game.history()
        pitch = min(line + scene.u(5), (scene.height - top) // (len(rounds) + 1))
        left = 2 * scene.font.width + scene.u(4)
        letters = (scene.width - left) // game.seats // scene.font.width
        width = letters * scene.font.width
        playing = [seat for seat in range(game.seats) if not game.out(seat)] or game.winners()
        least = min([game.score(seat) for seat in playing])
        totals = [game.score(seat) for seat in range(game.seats)]
        for at, scores in enumerate(rounds + [totals]):
            last = at == len(rounds)
            y = top + at * pitch
            scene.rect(0, y, scene.width, pitch, YELLOW if last else CREAM if at % 2 else WHITE)
            y += (pitch - line * 3 // 4) // 2
            number = game.round() - (game.phase() < SCORED) - len(rounds) + at + 1
            scene.text(left // 2, y, "=" if last else str(number % 100), SLATE, CENTRE)
            figures = [column("-" if score is None else score, letters) for score in scores]
            scene.text(left + 1, y, "".join(figures))
        for seat in range(game.seats):
            x = left + seat * width
            scene.rect(x + 1, 0, width - 1, top, SLATE if game.out(seat) else SEAT + seat)
            scene.picture(
                "heads", seat, x + width - head - (width - head - scene.marks.width) // 2, 1
            )
            lowest = rounds and seat in playing and totals[seat] == least
            scene.sprite(
                "marks",
                MARK_CROWN if lowest else seat,
                x + 1 + (width - head - scene.marks.width) // 2,
                scene.u(3),
            )
        goal = (
            "%d rounds" % game.options[ROUNDS],
            "%d min left" % max(0, game.options[MINUTES] - game.seconds() // 60),
            "Out at %d" % game.options[LIMIT],
        )[game.options[END]]
        y = top + (len(rounds) + 1) * pitch
        if scene.height - y > line + 2:
            scene.text(
                scene.width // 2,
                (scene.height + y - line) // 2 + 1,
                "Lowest wins. " + goal,
                PURPLE,
                CENTRE,
            )
        self.hint("", "Again" if self.over else "Play on", "Home" * self.over, goal)

    def press(self, event: int) -> None:
        if event == B and self.over:
            self.app.go("home")
        elif event == A or (event in (B, SELECT) and not self.over):
            self.app.go(*self.onward)
