"""Offers a game's save."""

from catgames.core.words import _
from catgames.games import TITLE
from catgames.ui.dealing import needs
from catgames.ui.memory import FOR_SET_UP, HOME, unload
from catgames.ui.routes import BEGIN, HOME_SCREEN, SETUP_SCREEN, to
from catgames.ui.screens import ask
from catgames.ui.theme import CAT_ASLEEP, ICON_AGAIN, ICON_PLAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

_NEW_GAME = 1


class View(ask.View):
    """Asks whether to go on. Nothing is lost here: the set-up asks before it replaces the save."""

    def __init__(self, app: "App") -> None:
        answers = (
            (ICON_PLAY, _("Continue"), to(BEGIN)),
            (ICON_AGAIN, _("New game"), to(SETUP_SCREEN)),
        )
        question = _("Your game of %s is waiting.") % app.game[TITLE]
        super().__init__(app, question, answers, to(HOME_SCREEN), CAT_ASLEEP)
        self.ahead = needs(app, False)

    def choose(self, index: int) -> None:
        if index == _NEW_GAME:  # the set-up and the game's code together would fill the heap
            self.ahead = FOR_SET_UP
            unload(HOME, FOR_SET_UP)
        super().choose(index)
