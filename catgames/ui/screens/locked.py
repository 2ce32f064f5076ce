"""Before the settings of a locked device. It does not say what opens it: the manual does."""

from catgames.config.lock import HOLD_MS, teacher, teachers_keys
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
        self.leaving = False  # with no B to press, any press leads back once it is over
        if app.adapter:
            self.hint(a=_("Back"))
        else:
            self.hint(b=_("Back"))

    def take(self, event: int, x: int, y: int) -> None:
        if self.app.adapter:
            self.leaving = True
        elif event == B:
            self.app.go(MORE_SCREEN, 1)

    def tick(self, now: int) -> bool:
        device, display = self.app.device, self.scene.display
        keys = teachers_keys(device.few_buttons)
        adapter = self.app.adapter
        if (self.leaving and not device.controls.busy()) or (adapter and adapter.wired_press()):
            self.app.go(MORE_SCREEN, 1)
        elif not teacher(device.controls, display.height, display.width, keys):
            self.since = -1
        elif self.since < 0:
            self.since = now
        elif elapsed(self.since, now) >= HOLD_MS:
            self.app.go(SETTINGS_SCREEN)
        return False
