"""Before the settings of a locked device. It does not say what opens it: the manual does."""

from catgames.hardware.events import TICKS, B
from catgames.hardware.lock import HOLD_MS, teacher
from catgames.ui.screen import Screen
from catgames.ui.theme import CAT_ASLEEP, CENTRE, ICON_LOCK, INK, LILAC

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App


class View(Screen):
    """Opens on the teacher's hold."""

    def __init__(self, app: "App") -> None:
        super().__init__(app, LILAC)
        scene = self.scene
        middle = scene.width // 2
        side = scene.sheet("portraits").height
        top = (scene.height - side - scene.u(40)) // 2
        scene.picture("icons", ICON_LOCK, middle, top, CENTRE)
        scene.picture("portraits", CAT_ASLEEP, middle, top + scene.u(18), CENTRE)
        scene.text(middle, top + side + scene.u(24), "Ask your teacher", INK, CENTRE, LILAC)
        self.since = -1
        self.hint("", "", "Back")

    def press(self, event: int) -> None:
        if event == B:
            self.app.go("more", 1)

    def tick(self, now: int) -> bool:
        display = self.scene.display
        if not teacher(self.app.controls, display.height, display.width):
            self.since = -1
        elif self.since < 0:
            self.since = now
        elif (now - self.since) & TICKS >= HOLD_MS:
            self.app.go("settings")
        return False
