"""The end of a game: who won, what it means for the records, and what to do next."""

from catgames.core.records import BEST, tally
from catgames.core.words import _
from catgames.games import ID, NUMBER, manifest, module_name
from catgames.hardware.events import LEFT, RIGHT, A, B
from catgames.ui.memory import FOR_HOME
from catgames.ui.picker import Picker
from catgames.ui.routes import BEGIN, HOME_SCREEN, INFO_SCREEN, RESULT_SCREEN, to
from catgames.ui.screens.podium import Podium
from catgames.ui.theme import CENTRE, CREAM, ICON_AGAIN, ICON_HOME, TAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Best, Match
    from catgames.ui.app import App

# Where the cursor can be, from the left.
_HOME = 0
_WINNERS = 1
_AGAIN = 2


def _record(app: "App", match: "Match", best: "Best | None") -> str:
    """What the game meant for the records, if anything."""
    if match.took_back():
        return _("No record")
    if not (best and match.people):
        return ""
    sign = manifest(app.game[ID]).bests[best[0]][1]
    score = sign * tally(app.store, app.game[NUMBER])[BEST + best[0]]
    if match.people[0] not in (match.game.winners() or ()):  # the line above is a rival's score
        return _("Your best %d") % score
    return _("New best!") if match.new_best else _("Best: %d") % score


class View(Podium):
    """The podium, between Home and Again. A alone only cheers or shows the scores, and loses none.

    It is `fresh` the first time that it comes up.
    """

    def __init__(
        self,
        app: "App",
        match: "Match",
        has_scores: bool,
        caption: str,
        best: "Best | None",
        fresh: bool = True,
    ) -> None:
        super().__init__(app, match, caption, _record(app, match, best))
        self.ahead = FOR_HOME
        self.scores = None
        if has_scores:
            back = to(RESULT_SCREEN, match, has_scores, caption, best, False)
            self.scores = to(INFO_SCREEN, match, back)
            self.ahead = FOR_HOME + (module_name(app.game[ID], "info"),)
        scene = self.scene
        side = scene.by(small=24, square=40, wide=44, large=56)
        top, edge = scene.u(34), scene.u(4)
        self.places = [(x, top, side, side) for x in (edge, scene.width - side - edge)]
        for (x, y, _width, _height), icon in zip(self.places, (ICON_HOME, ICON_AGAIN)):
            scene.box(x, y, side, side, CREAM, TAN)
            y += (side - scene.sheet("icons").height) // 2
            scene.picture("icons", icon, x + side // 2, y, CENTRE)
        self.picker = Picker(scene)
        self.at = _WINNERS
        self._label()
        if fresh:
            self.celebrate()

    def _label(self) -> None:
        middle = _("Scores") if self.scores else _("Hooray!")
        a = (_("Home"), middle, _("Play again"))[self.at]
        self.hint(pad=_("Choose") if self.at == _WINNERS else "", a=a, b=_("Home"))

    def press(self, event: int) -> None:
        game = self.match.game
        if event in (LEFT, RIGHT):
            self.at = max(_HOME, min(_AGAIN, self.at + (1 if event == RIGHT else -1)))
            self.picker.offer(() if self.at == _WINNERS else [self.places[self.at // 2]])
            self._label()
        elif event == B or (event == A and self.at == _HOME):
            self.app.go(HOME_SCREEN)
        elif event == A and self.at == _AGAIN:
            self.app.go(BEGIN, self.match.levels, game.options, game.deal + 1)
        elif event == A and self.scores:
            self.app.follow(self.scores)
        elif event == A:
            self.celebrate()

    def touch(self, x: int, y: int) -> None:
        self.picker.places = self.places
        button = self.picker.nearest(x, y, 8)
        if button >= 0:
            self.at = (_HOME, _AGAIN)[button]
            self.press(A)
