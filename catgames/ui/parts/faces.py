"""A menu whose buttons each have a face with a name under it."""

from catgames.core.numbers import divide_up
from catgames.ui.menu import Menu
from catgames.ui.theme import CENTRE, CREAM, INK, TAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.routes import Target

    # A sheet and its frame, a label, and where the button leads.
    Face = tuple[tuple[str, int], str, Target | None]

_ROWS = 3


class Faces(Menu):
    """Its items are `Face`s."""

    def fill(self, items: "list[Face]", columns: int, title: str) -> None:
        """Lay the buttons out. Three rows fill the screen, and fewer leave room for the title."""
        scene = self.scene
        width, height = scene.width // columns, scene.height // _ROWS
        rows = divide_up(len(items), columns)
        top = (self.bar(title) + scene.height - rows * height) // 2 if rows < _ROWS else 0
        for at, item in enumerate(items):
            x, y = at % columns * width, top + at // columns * height
            self.button(item, (x + 1, y + 1, width - 1, height - 1))

    def face(self, item: "Face", x: int, y: int, width: int, height: int) -> None:
        scene = self.scene
        (sheet, frame), label = item[:2]
        scene.box(x, y, width, height, CREAM, TAN)
        low = y + height - scene.font.height - 1
        picture = scene.picture(sheet, frame, x + width // 2, 0, CENTRE)
        picture.y = (y + low - picture.tile_height) // 2 + 1
        scene.text(x + width // 2, low, label, INK, CENTRE)
