"""The end of a lesson."""

from catgames.core.words import _
from catgames.hardware.events import A, B
from catgames.ui.memory import FOR_SET_UP
from catgames.ui.routes import HOME_SCREEN, SETUP_SCREEN
from catgames.ui.screens.podium import Podium
from catgames.ui.theme import ICON_PLAY, KEY_A, MARK_TAP, ORANGE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Match
    from catgames.ui.app import App


class View(Podium):
    """The learner on the podium. It leads on to a real game."""

    ahead = FOR_SET_UP

    def __init__(self, app: "App", match: "Match", caption: str) -> None:
        super().__init__(app, match, caption, _("You can play!"))
        scene = self.scene
        side = scene.sheet("keys").width + scene.u(2)
        x, y = scene.width - 2 * side - scene.u(8), scene.u(38)
        scene.box(x, y, 2 * side + scene.u(4), side + scene.u(4), YELLOW, ORANGE)
        scene.picture("icons", ICON_PLAY, x + side + scene.u(2), y + scene.u(2))
        if app.controls.keys:
            scene.picture("keys", KEY_A, x + scene.u(3), y + scene.u(3))
        else:
            scene.sprite("marks", MARK_TAP, x + scene.u(6), y + scene.u(6))
        self.hint(a=_("Play"), b=_("Home"))
        self.celebrate()

    def press(self, event: int) -> None:
        if event in (A, B):
            self.app.go(SETUP_SCREEN if event == A else HOME_SCREEN)

    def touch(self, x: int, y: int) -> None:
        self.press(A)
