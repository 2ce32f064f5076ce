"""Marks laid over a board: rings, ticks, highlights. Only those that change are painted."""

from displayio import Group

from catgames.ui.theme import AWAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import TileGrid

    from catgames.ui.scene import Scene

_SPAN = 512  # more than any x or y


def mark(frame: int, x: int, y: int) -> int:
    """A frame at a place, as one number, which a board compares faster than three."""
    return (frame * _SPAN + x) * _SPAN + y


class Overlay:
    """A set of marks. They are sprites of one sheet, made when first needed and used again."""

    def __init__(self, scene: "Scene", name: str) -> None:
        self.scene = scene
        self.sheet = scene.sheet(name)
        self.group = scene.add(Group())
        self.shown: dict[int, TileGrid] = {}
        self.spare: list[TileGrid] = []

    def show(self, marks: "Sequence[int]") -> None:
        """Show these marks and no others."""
        shown = self.shown
        spare = self.spare
        # Sorted, since a board has its own order, which would change what lies on top.
        for old in sorted([old for old in shown if old not in marks]):
            spare.append(shown.pop(old))
            spare[-1].x = AWAY
        for new in marks:
            if new not in shown:
                if not spare:
                    spare.append(self.scene.grid(self.sheet, self.sheet.palette, 0, AWAY, 0, 1, 1))
                    self.group.append(spare[0])
                sprite = shown[new] = spare.pop()
                sprite[0] = new // _SPAN // _SPAN
                sprite.x = new // _SPAN % _SPAN
                sprite.y = new % _SPAN
