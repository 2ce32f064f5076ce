"""The scores: the last ten rounds, and the totals."""

from catgames.core.words import _, ngettext
from catgames.games.rat_a_tat.options import BY_ROUNDS, BY_TIME, END, LIMIT, MINUTES, ROUNDS
from catgames.games.rat_a_tat.rules import SCORED
from catgames.hardware.events import SELECT, A, B
from catgames.ui.memory import FOR_HOME
from catgames.ui.parts.columns import column
from catgames.ui.routes import HOME_SCREEN
from catgames.ui.screen import Screen
from catgames.ui.theme import (
    CENTRE,
    CREAM,
    INK,
    MARK_BAD,
    MARK_CROWN,
    PURPLE,
    SAD,
    SEAT,
    SLATE,
    WHITE,
    WINE,
    YELLOW,
)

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
    """A column for each seat. `onward` is the way back, or on to the next round."""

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
        left = 2 * scene.font.width + scene.u(4)
        letters = (scene.width - left) // game.seats // scene.font.width
        width = letters * scene.font.width
        out = [seat for seat in range(game.seats) if game.at_limit(seat)]
        playing = [seat for seat in range(game.seats) if seat not in out] or list(range(game.seats))
        playing = game.winners() or playing
        totals = [game.score(seat) for seat in range(game.seats)]
        least = min([totals[seat] for seat in playing])
        # Totals that would touch take two lines, and go on each in turn.
        lines = 2 if len(str(max(totals))) >= letters else 1
        pitch = min(line + scene.u(5), (scene.height - top) // (len(rounds) + lines))
        inset = (pitch - line * 3 // 4) // 2
        finished = game.round() if game.phase() >= SCORED else game.round() - 1
        for at, scores in enumerate(rounds):
            y = top + at * pitch
            scene.rect(0, y, scene.width, pitch, CREAM if at % 2 else WHITE)
            number = finished - len(rounds) + at + 1
            scene.text(left // 2, y + inset, str(number % 100), SLATE, CENTRE)
            figures = [column("-" if score is None else score, letters) for score in scores]
            scene.text(left + 1, y + inset, "".join(figures))
        y = top + len(rounds) * pitch
        scene.rect(0, y, scene.width, lines * pitch, YELLOW)
        scene.text(left // 2, y + inset, "=", SLATE, CENTRE)
        for seat, total in enumerate(totals):
            figure = column(total, letters).rstrip()
            x = min(left + 1 + seat * width, scene.width - len(figure) * scene.font.width)
            scene.text(x, y + inset + seat % lines * pitch, figure, WINE if seat in out else INK)
        for seat in range(game.seats):
            x = left + seat * width
            scene.rect(x + 1, 0, width - 1, top, SLATE if seat in out else SEAT + seat)
            scene.picture(
                "heads",
                match.cats[seat] + (SAD if seat in out else 0),
                x + width - head - (width - head - scene.marks.width) // 2,
                1,
            )
            lowest = rounds and seat in playing and totals[seat] == least
            scene.sprite(
                "marks",
                MARK_CROWN if lowest else MARK_BAD if seat in out else seat,
                x + 1 + (width - head - scene.marks.width) // 2,
                scene.u(3),
            )
        goal = _goal(game)
        y = top + (len(rounds) + lines) * pitch
        if scene.height - y > line + 2:
            scene.text(
                scene.width // 2,
                (scene.height + y - line) // 2 + 1,
                _("Lowest wins. %s") % goal,
                PURPLE,
                CENTRE,
            )
        if self.over:
            self.hint(a=_("Go on"), b=_("Home"), tap=goal)
        else:
            self.hint(a=_("Play on"), tap=goal)

    def press(self, event: int) -> None:
        if event == B and self.over:
            self.app.go(HOME_SCREEN)
        elif event == A or (event in (B, SELECT) and not self.over):
            self.app.follow(self.onward)
