"""The toolbar of wide screens: targets for a finger, and a legend for keys."""

from bitmaptools import blit
from displayio import Group

from catgames.core.words import pgettext
from catgames.hardware.events import NOTHING, SELECT, START, A, B
from catgames.ui.scene import Text, glyph
from catgames.ui.sheet import Font
from catgames.ui.theme import AWAY, BULB, CENTRE, GREEN, MARK_A, NIGHT, SAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from catgames.ui.scene import Scene
    from catgames.ui.sheet import Sheet

_EVENTS = (B, SELECT, START)
_FOR_KEYS = 3  # from this frame on, the buttons name their keys too
_HINT = 6  # B's button when it gives a hint. The next frame names its key


class Toolbar:
    """A big button that does what A does, then Back, Info and Pause."""

    def __init__(self, scene: "Scene", keys: bool) -> None:
        self.scene = scene
        self.group = scene.add(Group(y=scene.line))
        self.pitch = scene.sheet("buttons").width
        self.left = scene.width - len(_EVENTS) * self.pitch
        height = scene.toolbar
        with scene.inside(self.group):
            self.buttons = [scene.picture("buttons", at, AWAY, 0) for at in range(3)]
            self.bulb = scene.picture("buttons", _HINT, AWAY, 0)
            self.action = scene.add(Group())
        with scene.inside(self.action):
            scene.box(2, 2, self.left - 4, height - 4, GREEN, SAGE)
            self.key = scene.sprite("marks", MARK_A, AWAY, (height - scene.marks.height) // 2)
            top = (height - scene.font.height) // 2
            self.label = Text(scene, self.left // 2, top, CENTRE, GREEN)
            # To move the big button away would paint it once for each of its six rectangles.
            self.cover = scene.rect(2, 2, self.left - 4, height - 4, NIGHT)
        self.frame = -1  # the first button's, once it has its word
        self.dress(keys)

    def dress(self, keys: bool) -> None:
        """Give the small buttons their words, under their keys' names or under pictures."""
        first = _FOR_KEYS if keys else 0
        if first == self.frame:
            return
        self.frame = first
        scene = self.scene
        self.key.x = scene.u(5) if keys else AWAY
        font = scene.sheet("captions", Font)
        self._write(self.buttons[0], first, pgettext("toolbar", "Back"), font)
        self._write(self.buttons[1], first + 1, pgettext("toolbar", "Info"), font)
        self._write(self.buttons[2], first + 2, pgettext("toolbar", "Pause"), font)
        self._write(self.bulb, _HINT + 1 if keys else _HINT, pgettext("toolbar", "Hint"), font)

    def _write(self, button: "TileGrid", frame: int, word: str, font: "Sheet") -> None:
        """The word becomes part of the picture, which is then painted in one go."""
        self.scene.change(button, "buttons", frame)
        word = word[: self.pitch // font.width]
        x = (self.pitch - len(word) * font.width + 1) // 2
        y = button.tile_height - font.height - self.scene.unit - 2
        for at, letter in enumerate(word):
            picture = font.read(glyph(letter, font))
            blit(button.bitmap, picture, x + at * font.width, y, skip_source_index=0)  # type: ignore[arg-type]

    def show(self, a: str, *others: str) -> None:
        """Show the buttons that have words."""
        if self.cover.hidden != bool(a):
            self.cover.hidden = bool(a)
        self.label.set(a)
        for at, words in enumerate(others):
            self.buttons[at].x = self.left + at * self.pitch if words else AWAY
        self.bulb.x = self.left if others[0] == BULB else AWAY  # over Back

    def hit(self, x: int, y: int) -> int:
        """The event of the button under a finger, or NOTHING."""
        if self.group.hidden or y < self.scene.bottom - self.scene.toolbar:
            return NOTHING
        if x < self.left:
            return A if self.label.words else NOTHING
        at = min(2, (x - self.left) // self.pitch)
        return NOTHING if self.buttons[at].x == AWAY else _EVENTS[at]
