"""Many cats at a glance, with a cursor among them."""

from catgames.core.numbers import divide_up
from catgames.hardware.events import A
from catgames.ui.menu import Menu
from catgames.ui.picker import Picker
from catgames.ui.theme import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import TileGrid


class CatGrid(Menu):
    """Call `fill`. A small cell takes one tap to pick it, and another to choose it."""

    def fill(
        self, sheet: str, cats: "Sequence[int]", columns: int, top: int, cursor: int
    ) -> "list[TileGrid]":
        """Spread the cats over all that is below `top`. Returns their pictures."""
        scene = self.scene
        width = scene.width // columns
        height = (scene.height - top - 2) // max(2, divide_up(len(cats), columns))
        left = (scene.width - width * columns) // 2
        cells, pictures = [], []
        for at, cat in enumerate(cats):
            x, y = left + at % columns * width, top + 1 + at // columns * height
            picture = scene.picture(sheet, cat, x + width // 2, y, CENTRE)
            picture.y += (height - picture.tile_height) // 2
            pictures.append(picture)
            cells.append((x + 1, y + 1, width - 2, height - 2))
        self.picker = Picker(scene, scene.unit - 1)
        self.picker.offer(cells, cursor)
        return pictures

    def touch(self, x: int, y: int) -> None:
        if self.picker.tap(x, y):
            self.press(A)
