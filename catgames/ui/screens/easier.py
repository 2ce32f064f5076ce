"""After three losses to a rival, offers the one on the rung below."""

from catgames.core.match import FIRST_RIVAL
from catgames.core.players import RIVALS, STARTERS, Player, cat_of
from catgames.core.words import _
from catgames.games import NUMBER
from catgames.ui.screens import ask
from catgames.ui.theme import ICON_AGAIN, ICON_PAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Match
    from catgames.ui.app import App
    from catgames.ui.routes import Target

_STEP_DOWN = 1


class View(ask.View):
    """Either answer leads `onward`, and so does B."""

    def __init__(self, app: "App", match: "Match", onward: "Target") -> None:
        self.finished = match
        match.too_tough = False
        self.player = Player(app.store, match.players[match.people[0]], app.game[NUMBER])
        name, (below, breed) = RIVALS[self.player.rung][0], RIVALS[self.player.rung - 1]
        question = _("{name} is tough! Play {below} for a while?").format(name=name, below=below)
        answers = (
            (ICON_AGAIN, _("Keep %s") % name, onward),
            (ICON_PAW, _("Play %s") % below, onward),
        )
        super().__init__(app, question, answers, onward, cat_of(STARTERS + breed))

    def choose(self, index: int) -> None:
        player, levels = self.player, self.finished.next_levels or []
        player.losses = 0
        if index == _STEP_DOWN:
            player.rung -= 1
        player.keep()
        self.app.saver.changed()
        # In place, since the way onward may hold this list.
        levels[:] = [level and FIRST_RIVAL + player.rung for level in levels]
        super().choose(index)
