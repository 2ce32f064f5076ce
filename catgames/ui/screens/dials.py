"""A page of settings, each changed with left and right. The options and the settings share it."""

from catgames.core.numbers import divide_up
from catgames.core.words import _
from catgames.hardware.events import DOWN, LEFT, RIGHT, UP, A
from catgames.ui.menu import Menu
from catgames.ui.scene import Text
from catgames.ui.theme import CENTRE, CREAM, FLUSH, INK, LEFT_ARROW, PURPLE, RIGHT_ARROW, TAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import TileGrid

    from catgames.ui.app import App
    from catgames.ui.routes import Target

_STEPS = {LEFT: -1, A: 0, RIGHT: 1}


class Dials(Menu):
    """Up to six dials. A subclass says what each shows, and adjusts it."""

    next_place = DOWN

    def __init__(
        self, app: "App", back: "Target", title: str, labels: "Sequence[str]", cursor: int
    ) -> None:
        super().__init__(app, back)
        scene = self.scene
        self.values: list[Text] = []
        self.pictures: dict[int, TileGrid] = {}  # by the dial's index
        top = self.bar(title) + 1
        columns = 2 if scene.wide else 1
        rows = divide_up(len(labels), columns)
        height = min(
            scene.height - top - 1, rows * scene.by(small=20, square=36, wide=52, large=70)
        )
        self.buttons(labels, 1, top, scene.width - 2, height, columns)
        self.ready(cursor)
        self.hint(pad=_("Change"), b=_("Done"), tap=_("Tap an arrow"))
        self.update()

    def face(self, label: str, x: int, y: int, width: int, height: int) -> None:
        scene = self.scene
        letter, line = scene.font.width, scene.font.height
        scene.box(x, y, width, height, CREAM, TAN)
        low = y + (height - line + 1) // 2
        right = x + width - letter - scene.unit - 1
        index = len(self.values)
        if picture := self.picture(index):
            sheet = scene.sheet(picture[0])
            top = y + (height - sheet.height) // 2
            self.pictures[index] = scene.picture(picture[0], picture[1], x + scene.unit, top)
            x, width = x + sheet.width, width - sheet.width
        if scene.wide:
            left = x + scene.unit + 2
            scene.text(x + width // 2, low - line // 2 - 2, label, INK, CENTRE, CREAM)
            low += line // 2 + 1
        else:
            x += scene.unit + 2
            left = max(right - 9 * letter - 2, x + len(label) * letter)
            scene.text(x, low, label, INK, FLUSH, CREAM)
        scene.text(left, low, LEFT_ARROW, PURPLE, FLUSH, CREAM)
        scene.text(right, low, RIGHT_ARROW, PURPLE, FLUSH, CREAM)
        self.values.append(Text(scene, (left + right + letter) // 2, low, CENTRE, CREAM))

    def word(self, index: int) -> str:
        """What a dial shows."""
        raise NotImplementedError

    def picture(self, index: int) -> "tuple[str, int] | None":
        """The sheet and frame that show the same with no words, if there are any."""
        return None

    def adjust(self, index: int, step: int) -> None:
        """Move a dial by 1 or -1. A press on its middle is a step of 0."""
        raise NotImplementedError

    def update(self) -> None:
        """Show every dial's value."""
        for index, text in enumerate(self.values):
            word = self.word(index)
            if text.words not in ("", word) and (picture := self.picture(index)):
                self.scene.change(self.pictures[index], *picture)
            text.set(word, PURPLE)

    def press(self, event: int) -> None:
        index = self.picker.index
        if event in _STEPS:
            self.adjust(index, _STEPS[event])
            self.update()
        elif event in (UP, DOWN):
            self.picker.steer(LEFT if event == UP else RIGHT)
        else:
            super().press(event)

    def touch(self, x: int, y: int) -> None:
        index = self.picker.nearest(x, y, 8)
        if index >= 0:
            self.picker.go(index)
            left, _top, width, _height = self.places[index]
            self.press((LEFT, A, RIGHT)[max(0, min(2, (x - left) * 3 // width))])


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
