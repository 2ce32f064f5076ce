"""After three losses to a rival, offers the one on the rung below."""

from catgames.core.match import FIRST_RIVAL
from catgames.core.players import RIVALS, STARTERS, Player, cat_of
from catgames.core.words import _
from catgames.games import NUMBER
from catgames.ui.routes import BEGIN, HOME_SCREEN, to
from catgames.ui.screens import ask
from catgames.ui.theme import ICON_AGAIN, ICON_PAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Match
    from catgames.ui.app import App

_STEP_DOWN = 1


class View(ask.View):
    """Either answer leads home, or `again` to the next deal."""

    def __init__(self, app: "App", match: "Match", again: bool) -> None:
        self.finished, self.again = match, again
        self.player = Player(app.store, match.players[match.people[0]], app.game[NUMBER])
        name, (below, breed) = RIVALS[self.player.rung][0], RIVALS[self.player.rung - 1]
        question = _("{name} is tough! Play {below} for a while?").format(name=name, below=below)
        home = to(HOME_SCREEN)
        answers = (
            (ICON_AGAIN, _("Keep %s") % name, home),
            (ICON_PAW, _("Play %s") % below, home),
        )
        super().__init__(app, question, answers, home, cat_of(STARTERS + breed))

    def choose(self, index: int) -> None:
        app, player, game = self.app, self.player, self.finished.game
        player.losses = 0
        if index == _STEP_DOWN:
            player.rung -= 1
        player.keep()
        app.saver.changed()
        if self.again:
            levels = [level and FIRST_RIVAL + player.rung for level in self.finished.levels]
            app.go(BEGIN, levels, game.options, game.deal + 1)
        else:
            super().choose(index)
