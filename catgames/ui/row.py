"""The row of buttons on wide screens: targets for a finger, and a legend for keys."""

from displayio import Group

from catgames.hardware.events import NOTHING, SELECT, START, A, B
from catgames.ui.scene import Text
from catgames.ui.theme import AWAY, CENTRE, GREEN, MARK_A, NIGHT, SAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.scene import Scene

_EVENTS = (B, SELECT, START)


class Row:
    """A big button that does what A does, then Back, Info and Pause."""

    def __init__(self, scene: "Scene", keys: bool) -> None:
        self.scene = scene
        self.group = scene.into = scene.add(Group(y=scene.line))
        self.pitch = scene.sheet("buttons").width
        self.left = scene.width - 3 * self.pitch
        self.buttons = [scene.picture("buttons", at + 3 * keys, AWAY, 0) for at in range(3)]
        self.action = scene.into = scene.add(Group())
        scene.box(2, 2, self.left - 4, scene.row - 4, GREEN, SAGE)
        if keys:
            scene.sprite("marks", MARK_A, scene.u(5), (scene.row - scene.marks.height) // 2)
        top = (scene.row - scene.font.height) // 2
        self.label = Text(scene, self.left // 2, top, CENTRE, GREEN)
        # To move the big button away would paint it once for each of its six rectangles.
        self.cover = scene.rect(2, 2, self.left - 4, scene.row - 4, NIGHT)

    def show(self, a: str, *others: str) -> None:
        """Show the buttons that have words."""
        if self.cover.hidden != bool(a):
            self.cover.hidden = bool(a)
        self.label.set(a)
        for at, words in enumerate(others):
            self.buttons[at].x = self.left + at * self.pitch if words else AWAY

    def hit(self, x: int, y: int) -> int:
        """The event of the button under a finger, or NOTHING."""
        if self.group.hidden or y < self.scene.bottom - self.scene.row:
            return NOTHING
        if x < self.left:
            return A if self.label.words else NOTHING
        at = min(2, (x - self.left) // self.pitch)
        return NOTHING if self.buttons[at].x == AWAY else _EVENTS[at]
