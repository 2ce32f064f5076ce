"""A screen of buttons. GridLayout lays out a grid of them, and is unloaded when play goes on."""

from displayio import Group

from catgames.core.numbers import divide_up
from catgames.core.words import _
from catgames.hardware.events import A, B
from catgames.ui.picker import Picker
from catgames.ui.screen import Screen
from catgames.ui.sounds import CLICK
from catgames.ui.theme import CREAM, FLUSH, INK, LILAC, PURPLE, TAN, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from catgames.ui.app import App
    from catgames.ui.routes import Target
    from catgames.ui.scene import Place, Scene

    Item = tuple[int | str, str, Target]  # a frame of "icons" or a picture's name; a label


def icon_or_die(scene: "Scene", name: str) -> str:
    """A game's icon. If that cannot be read, the console says why, and a die stands in."""
    try:
        scene.sheet(name)
    except (OSError, ValueError) as error:
        print("This icon is missing, or is no sheet (docs/art.md):", error)
        return "icons"
    return name


class _Cell(Group):
    """Holds one button of a grid."""

    width = height = 0  # GridLayout fills these in


class Menu(Screen):
    """A screen of buttons and a cursor. Add the buttons, then call `ready`. B leads to `back`."""

    def __init__(self, app: "App", back: "Target | None", row: bool = True) -> None:
        super().__init__(app, LILAC, row)
        self.back = back
        self.places: list[Place] = []
        self.items: list[Any] = []

    def wallpaper(self, width: int, height: int) -> None:
        """Paw prints, from the top left corner."""
        side = self.scene.sheet("wall").width
        self.scene.sprite("wall", 0, 0, 0, divide_up(width, side), height // side)

    def bar(self, title: str) -> int:
        """A title across the top. Returns its height."""
        scene = self.scene
        height = scene.by(small=16, square=24, wide=22, large=30)
        scene.rect(0, 0, scene.width, height, PURPLE)
        scene.text(scene.u(3), (height - scene.font.height + 1) // 2, title, WHITE, FLUSH, PURPLE)
        return height

    def buttons(
        self, items: "Sequence[Any]", x: int, y: int, width: int, height: int, columns: int = 1
    ) -> None:
        """Fill an area with a grid of buttons, each drawn by `face`."""
        if columns == 1:  # a list opens sooner without the library, and the pause menu is one
            high = divide_up(height, len(items)) - 2
            for at, item in enumerate(items):
                self.button(item, (x + 1, y + 1 + at * height // len(items), width - 2, high))
            return
        from adafruit_displayio_layout.layouts.grid_layout import GridLayout

        grid = GridLayout(x, y, width, height, (columns, divide_up(len(items), columns)), 1)
        cells = [_Cell() for _item in items]
        for at, cell in enumerate(cells):
            grid.add_content(cell, (at % columns, at // columns), (1, 1), None, False)
        grid.layout_cells()
        self.scene.add(grid)
        for item, cell in zip(items, cells):
            self.items.append(item)
            self.places.append((x + cell.x, y + cell.y, cell.width, cell.height))
            with self.scene.inside(cell):
                self.face(item, 0, 0, cell.width, cell.height)

    def button(self, item: "Any", place: "Place") -> None:
        """One button."""
        self.items.append(item)
        self.places.append(place)
        self.face(item, *place)

    def face(self, item: "Any", x: int, y: int, width: int, height: int) -> None:
        """Draw an item: its icon, then its label."""
        scene = self.scene
        icon, label = item[:2]
        scene.box(x, y, width, height, CREAM, TAN)
        name, frame = (icon, 0) if isinstance(icon, str) else ("icons", icon)
        side = scene.sheet(name).width
        gap = min(scene.u(3), (width - side - len(label) * scene.font.width - 3) // 3)
        scene.picture(name, frame, x + gap + 2, y + (height - side) // 2)
        low = y + (height - scene.font.height + 1) // 2
        scene.text(x + side + 2 * gap + 2, low, label, INK, FLUSH, CREAM)

    def ready(self, index: int = 0, a: str = _("OK")) -> None:
        """Put the cursor on a button, and say what the controls do."""
        self.picker = Picker(self.scene)
        self.picker.offer(self.places, index)
        self.hint(
            pad=_("Choose"),
            a=a if self.app.controls.keys else "",
            b=_("Back") if self.back else "",
            tap=_("Tap a button"),
        )

    def choose(self, index: int) -> None:
        """A button was pressed."""
        self.app.follow(self.items[index][2])

    def press(self, event: int) -> None:
        if event == A:
            self.app.feedback.play(CLICK)
            self.choose(self.picker.index)
        elif event == B and self.back:
            self.app.follow(self.back)
        else:
            self.picker.steer(event)

    def touch(self, x: int, y: int) -> None:
        index = self.picker.nearest(x, y, 8)
        if index >= 0:
            self.picker.go(index)
            self.press(A)
