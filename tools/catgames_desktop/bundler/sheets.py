"""Makes a sheet of an ordinary BMP, such as a paint program saves (docs/art.md)."""

import io
import struct
from pathlib import Path

from PIL import Image

from catgames_desktop.errors import UserError

_FRAME_HEIGHT_AT, _HEIGHT_AT = 6, 22  # in the header
_MOST_COLOURS = 256


def from_ordinary(path: Path) -> bytes:
    """The picture as a sheet of one frame."""
    try:
        with Image.open(path, formats=["BMP"]) as opened:
            picture = opened.copy() if opened.mode == "P" else opened.convert("RGB")
    except (OSError, ValueError, Image.DecompressionBombError):
        raise UserError(f"{path} cannot be read as a BMP picture: save it again") from None
    if picture.mode != "P":
        colours = picture.getcolors(_MOST_COLOURS)
        if not colours:
            raise UserError(f"{path} has over {_MOST_COLOURS} colours: save it as an indexed BMP")
        picture = picture.quantize(len(colours), dither=Image.Dither.NONE)
    # A sheet's rows run from the top down, and Pillow writes them from the bottom up.
    file = io.BytesIO()
    picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM).save(file, "BMP")
    sheet = bytearray(file.getvalue())
    struct.pack_into("<H", sheet, _FRAME_HEIGHT_AT, picture.height)
    struct.pack_into("<i", sheet, _HEIGHT_AT, -picture.height)
    return bytes(sheet)
