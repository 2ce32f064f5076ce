"""The end of a lesson."""

from catgames.core.words import _
from catgames.hardware.events import A, B
from catgames.ui.memory import FOR_SET_UP
from catgames.ui.routes import HOME_SCREEN, SETUP_SCREEN
from catgames.ui.screens.podium import Podium

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Match
    from catgames.ui.app import App


class View(Podium):
    """The learner on the podium. It leads on to a real game."""

    ahead = FOR_SET_UP

    def __init__(self, app: "App", match: "Match", caption: str) -> None:
        super().__init__(app, match, caption, _("You can play!"))
        self.hint(a=_("Play"), b=_("Home"))
        self.celebrate()

    def press(self, event: int) -> None:
        if event in (A, B):
            self.app.go(SETUP_SCREEN if event == A else HOME_SCREEN)
