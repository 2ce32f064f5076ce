"""Before the settings of a locked device. It does not say what opens it: the manual does."""

from catgames.config.lock import HOLD_MS, teacher
from catgames.core.words import _
from catgames.hardware.events import B, elapsed
from catgames.ui.routes import MORE_SCREEN, SETTINGS_SCREEN
from catgames.ui.screen import Screen
from catgames.ui.theme import CAT_ASLEEP, CENTRE, ICON_LOCK, INK, LILAC

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App


class View(Screen):
    """A sleeping cat and a padlock, which give way to the teacher's hold."""

    def __init__(self, app: "App") -> None:
        super().__init__(app, LILAC)
        scene = self.scene
        middle = scene.width // 2
        side = scene.sheet("portraits").height
        top = (scene.height - side - scene.u(40)) // 2
        scene.picture("icons", ICON_LOCK, middle, top, CENTRE)
        scene.picture("portraits", CAT_ASLEEP, middle, top + scene.u(18), CENTRE)
        scene.text(middle, top + side + scene.u(24), _("Ask your teacher"), INK, CENTRE, LILAC)
        self.since = -1
        self.hint(b=_("Back"))

    def press(self, event: int) -> None:
        if event == B:
            self.app.go(MORE_SCREEN, 1)

    def tick(self, now: int) -> bool:
        display = self.scene.display
        if not teacher(self.app.controls, display.height, display.width):
            self.since = -1
        elif self.since < 0:
            self.since = now
        elif elapsed(self.since, now) >= HOLD_MS:
            self.app.go(SETTINGS_SCREEN)
        return False
