"""The page's pictures, cut from the screens' own."""

import io
from collections.abc import Mapping
from typing import Any

from PIL import Image

from catgames.ui import theme
from catgames_desktop.printing import pictures

#: Those that the pages and their styles name.
_OWN = {
    "play": ("heads", 1),
    "draw": ("icons", theme.ICON_PUZZLE),
    "set-up": ("icons", theme.ICON_SPANNER),
    "asleep": ("portraits", 13),
    "paw": ("paw", 0),
}
_ICON_GROUND = "#ffb454"
#: A phone may cut an icon to a circle, so the cat keeps to this share of it.
_ICON_SHARE = 0.7


def _png(image: Image.Image) -> bytes:
    made = io.BytesIO()
    image.save(made, "PNG", optimize=True)
    return made.getvalue()


def _icon(side: int) -> bytes:
    cat = pictures.frame("faces", 6)
    times = max(1, int(side * _ICON_SHARE / max(cat.size)))
    cat = cat.resize((cat.width * times, cat.height * times), Image.Resampling.NEAREST)
    icon = Image.new("RGB", (side, side), _ICON_GROUND)
    icon.paste(cat, ((side - cat.width) // 2, (side - cat.height) // 2), cat)
    return _png(icon)


def own() -> dict[str, bytes]:
    """The pages' own pictures, and the icons for a home screen."""
    made = {f"pictures/{name}.png": _png(pictures.frame(*it)) for name, it in _OWN.items()}
    return made | {f"pictures/icon-{side}.png": _icon(side) for side in (192, 512)}


def listed(wanted: Mapping[str, tuple[Any, ...]]) -> dict[str, bytes]:
    """Those that an `SvgPen` lists: a sheet and a frame, or a heading's words and colour."""
    draw = {int: pictures.frame, str: pictures.lettering}
    made = {file: draw[type(it[1])](*it) for file, it in wanted.items()}  # type: ignore[operator]
    return {file: _png(pictures.enlarged(image)) for file, image in made.items()}
