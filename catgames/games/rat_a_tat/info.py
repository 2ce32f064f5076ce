"""The scores: the last ten rounds, and the totals."""

from catgames.core.words import _, ngettext
from catgames.games.rat_a_tat.options import BY_ROUNDS, BY_TIME, END, LIMIT, MINUTES, ROUNDS
from catgames.games.rat_a_tat.rules import SCORED
from catgames.hardware.events import SELECT, A, B
from catgames.ui.memory import FOR_HOME
from catgames.ui.parts.columns import column
from catgames.ui.routes import HOME_SCREEN
from catgames.ui.screen import Screen
from catgames.ui.theme import CENTRE, CREAM, MARK_CROWN, PURPLE, SEAT, SLATE, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Match
    from catgames.games.rat_a_tat.rules import Rules
    from catgames.ui.app import App
    from catgames.ui.routes import Target


def _goal(game: "Rules") -> str:
    """When the game ends."""
    options = game.options
    if options[END] == BY_ROUNDS:
        return ngettext("%d round", "%d rounds", options[ROUNDS]) % options[ROUNDS]
    if options[END] == BY_TIME:
        minutes = max(0, options[MINUTES] - game.seconds() // 60)
        return ngettext("%d min left", "%d min left", minutes) % minutes
    return _("Out at %d") % options[LIMIT]


class View(Screen):
    """A column for each seat. `onward` is the way back, or on to the next round or game."""

    def __init__(self, app: "App", match: "Match", onward: "Target") -> None:
        super().__init__(app, WHITE)
        self.onward = onward
        game: Rules = match.game  # type: ignore[assignment]
        self.over = game.winners() is not None
        self.ahead = FOR_HOME if self.over else ()
        scene = self.scene
        line = scene.font.height
        head = scene.sheet("heads").height
        top = head + 2
        rounds = game.history()
        pitch = min(line + scene.u(5), (scene.height - top) // (len(rounds) + 1))
        left = 2 * scene.font.width + scene.u(4)
        letters = (scene.width - left) // game.seats // scene.font.width
        width = letters * scene.font.width
        playing = [seat for seat in range(game.seats) if not game.out(seat)] or game.winners() or []
        least = min([game.score(seat) for seat in playing])
        totals = [game.score(seat) for seat in range(game.seats)]
        finished = game.round() if game.phase() >= SCORED else game.round() - 1
        for at, scores in enumerate(rounds + [list(totals)]):
            last = at == len(rounds)
            y = top + at * pitch
            scene.rect(0, y, scene.width, pitch, YELLOW if last else CREAM if at % 2 else WHITE)
            y += (pitch - line * 3 // 4) // 2
            number = finished - len(rounds) + at + 1
            scene.text(left // 2, y, "=" if last else str(number % 100), SLATE, CENTRE)
            figures = [column("-" if score is None else score, letters) for score in scores]
            scene.text(left + 1, y, "".join(figures))
        for seat in range(game.seats):
            x = left + seat * width
            scene.rect(x + 1, 0, width - 1, top, SLATE if game.out(seat) else SEAT + seat)
            scene.picture(
                "heads",
                match.cats[seat],
                x + width - head - (width - head - scene.marks.width) // 2,
                1,
            )
            lowest = rounds and seat in playing and totals[seat] == least
            scene.sprite(
                "marks",
                MARK_CROWN if lowest else seat,
                x + 1 + (width - head - scene.marks.width) // 2,
                scene.u(3),
            )
        goal = _goal(game)
        y = top + (len(rounds) + 1) * pitch
        if scene.height - y > line + 2:
            scene.text(
                scene.width // 2,
                (scene.height + y - line) // 2 + 1,
                _("Lowest wins. %s") % goal,
                PURPLE,
                CENTRE,
            )
        if self.over:
            self.hint(a=_("Again"), b=_("Home"), tap=goal)
        else:
            self.hint(a=_("Play on"), tap=goal)

    def press(self, event: int) -> None:
        if event == B and self.over:
            self.app.go(HOME_SCREEN)
        elif event == A or (event in (B, SELECT) and not self.over):
            self.app.follow(self.onward)
