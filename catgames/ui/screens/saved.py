"""Offers a game's save."""

from catgames.ui.screens import ask
from catgames.ui.screens.begin import needs
from catgames.ui.theme import CAT_ASLEEP, ICON_AGAIN, ICON_PLAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

_NEW_GAME = 1


class View(ask.View):
    """Nothing is lost here: the set-up asks again before it replaces the save."""

    def __init__(self, app: "App") -> None:
        answers = ((ICON_PLAY, "Continue", ("begin",)), (ICON_AGAIN, "New game", ("setup",)))
        question = "Your game of %s is waiting." % app.game[1]
        super().__init__(app, question, answers, ("home",), CAT_ASLEEP)
        self.ahead = needs(app, False)

    def choose(self, index: int) -> None:
        if index == _NEW_GAME:  # the set-up and the game's code together would fill the heap
            self.app.unload_ahead(("catgames.ui.screens.begin",))
        super().choose(index)
