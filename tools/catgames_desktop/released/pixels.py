"""How much heap the pictures take. The benchmark itself does not use this."""

from collections.abc import Iterator
from typing import Any

from catgames.core.numbers import divide_up
from catgames_desktop.lab.screens import TOURS, visit


def _bitmaps(layer: Any) -> Iterator[Any]:
    if hasattr(layer, "append"):
        for inner in layer:
            yield from _bitmaps(inner)
    elif hasattr(layer, "bitmap"):
        yield layer.bitmap


def _held(board: str) -> dict[str, int]:
    """For each screen, the bytes of its bitmaps: rows of whole 32-bit words."""
    found = {}
    for tour in TOURS:
        for name, child in visit(board, tour):
            bitmaps = {id(it): it for it in _bitmaps(child.sim.root_group)}.values()
            found[name] = sum(
                divide_up(it.width * it.bits_per_value, 32) * 4 * it.height for it in bitmaps
            )
    return found


def titano_extra() -> int:
    """The most by which any screen's pictures are larger at 480x320 than at 320x240."""
    smaller, larger = _held("pyportal"), _held("pyportal_titano")
    return max(larger[name] - smaller[name] for name in larger.keys() & smaller.keys())
