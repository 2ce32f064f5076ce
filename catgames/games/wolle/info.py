"""The scores, line by line, and then each seat's carpet."""

from catgames.core.words import _
from catgames.games.wolle.table import PAW_MARK, THINGS, TICK
from catgames.hardware.events import LEFT, RIGHT, SELECT, A, B
from catgames.ui.memory import FOR_HOME
from catgames.ui.parts.columns import column
from catgames.ui.routes import HOME_SCREEN
from catgames.ui.screen import Screen
from catgames.ui.theme import (
    CENTRE,
    CLEAR,
    CREAM,
    FLUSH,
    INK,
    MARK_CROWN,
    PURPLE,
    SEAT,
    STRAW,
    WHITE,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Match
    from catgames.games.wolle.info import View as SCORES_SCREEN
    from catgames.games.wolle.rules import Rules
    from catgames.ui.app import App
    from catgames.ui.routes import Target
else:
    SCORES_SCREEN = ".info"

_OVER = "wolle/over"
_LINES = (_("Mice"), _("Socks"), _("Planes"), _("Sets"), _("Paw"), _("Cups"), _("Total"))


class View(Screen):
    """The scores on page 0, then a page for each seat. `onward` is the way back."""

    match: "Match"
    extra_arrows = (RIGHT,)

    def __init__(self, app: "App", match: "Match", onward: "Target", page: int = 0) -> None:
        super().__init__(app, CLEAR if page else WHITE)
        self.match, self.onward, self.page = match, onward, page
        self.over = match.game.winners() is not None
        self.ahead = FOR_HOME if self.over else ()
        game: Rules = match.game  # type: ignore[assignment]
        if page:
            from catgames.games.wolle.table import Table  # the scores alone open sooner without it

            table = Table(self.scene, game, match.cats)
            table.show_die()
            table.show(page - 1)
            table.trace(game.last(page - 1) or [game.origin()])
        else:
            self._scores(game)
        a, b = (_("Go on"), _("Home")) if self.over else ("", _("Back"))
        self.hint(pad=_("More"), a=a, b=b, tap=_("Tap for more"), seat=page - 1)

    def _scores(self, game: "Rules") -> None:
        scene = self.scene
        letter, line = scene.font.width, scene.font.height
        head = scene.sheet("heads").height
        top = head + scene.u(3)
        pitch = (scene.height - top - line - 2) // len(_LINES)
        icons = scene.wide or game.seats < 6
        labels = max(map(len, _LINES)) * letter
        left = labels + 3 + (scene.sheet(_OVER).width + 2 if icons else 0)
        letters = (scene.width - left) // game.seats // letter
        width = letters * letter
        lines = [""] * len(_LINES)
        inset = (pitch - line + 2) // 2
        papers = [YELLOW if at == 6 else CREAM if at % 2 else WHITE for at in range(len(_LINES))]
        for at, label in enumerate(_LINES):
            y = top + at * pitch
            scene.rect(0, y, scene.width, pitch, papers[at])
            scene.text(left - labels - 1, y + inset, label, INK, FLUSH, papers[at])
            frame = (THINGS, THINGS + 1, THINGS + 2, TICK, PAW_MARK, THINGS + 3, 0)[at]
            if icons and frame:
                scene.sprite(_OVER, frame, 2, y + (pitch - scene.sheet(_OVER).height) // 2)
        for seat in range(game.seats):
            x = left + seat * width
            scene.rect(x + 1, 0, width - 1, top, SEAT + seat)
            scene.picture("heads", self.match.cats[seat], x + width // 2 + 1, scene.u(2), CENTRE)
            if width > head + 2 * scene.marks.width + 2:
                scene.sprite("marks", seat, x + 2, scene.u(4))
            points = game.counts(seat)[:3] + game.breakdown(seat)[1:] + (game.score(seat),)
            for at, number in enumerate(points):
                lines[at] += column(number, letters)
            if seat in (game.winners() or ()):
                scene.sprite(
                    "marks", MARK_CROWN, x + (width - scene.marks.width) // 2 + 1, -scene.unit
                )
        for at, numbers in enumerate(lines):
            scene.text(left + 1, top + at * pitch + inset, numbers, INK, FLUSH, papers[at])
        top += len(_LINES) * pitch
        scene.rect(0, top, scene.width, scene.height - top, STRAW)
        bonuses = _("Sets pay %s") % " ".join([str(bonus) for bonus in game.bonuses()])
        scene.text(scene.width // 2, (scene.height + top - line + 2) // 2, bonuses, PURPLE, CENTRE)

    def press(self, event: int) -> None:
        if event == B and self.over:
            self.app.go(HOME_SCREEN)
        elif (self.over and event == A) or (not self.over and event in (B, SELECT)):
            self.app.follow(self.onward)
        elif event in (LEFT, RIGHT):
            page = (self.page + (1 if event == RIGHT else -1)) % (self.match.game.seats + 1)
            self.app.go(SCORES_SCREEN, self.match, self.onward, page)

    def touch(self, x: int, y: int) -> None:
        self.press(RIGHT)
