"""Puts a scene into the form that the page's painter takes (tools/web/page/js/painter.js)."""

from typing import Any

from catgames_desktop.simulator.frames import Box, on_glass

_OPAQUE, _CLEAR = "ff", "00000000"


def _rgba(colour: int) -> str:
    return _CLEAR if colour < 0 else bytes(on_glass(colour)).hex() + _OPAQUE


class Canvas:
    """A bitmap or a palette goes in hexadecimal, but only if the last picture did not have it."""

    def __init__(self) -> None:
        self._sent: dict[int, object] = {}  # held, so that nothing else can get their ids

    def picture(self, scene: list[Any]) -> dict[str, Any]:
        """The layers, from back to front, and the data that they name by number."""
        layers: list[Any] = []
        used: dict[int, Any] = {}
        for item in scene:
            if isinstance(item, Box):
                layers.append([item.x, item.y, item.width, item.height, _rgba(item.colour)])
                continue
            x, y, grid = item
            used[id(grid.pixels)], used[id(grid.colours)] = grid.pixels, grid.colours
            layers.append(
                {
                    "place": (x, y),
                    "pixels": id(grid.pixels),
                    "colours": id(grid.colours),
                    "sheetWidth": grid.sheet[0],
                    "tiles": grid.tiles.hex(),
                    "columns": grid.columns,
                    "tile": grid.tile,
                    "flips": grid.flips,
                    "scale": grid.scale,
                }
            )
        data = [
            (key, it.hex() if isinstance(it, bytes) else "".join([_rgba(part) for part in it]))
            for key, it in used.items()
            if key not in self._sent
        ]
        self._sent = used
        return {"layers": layers, "data": data}
