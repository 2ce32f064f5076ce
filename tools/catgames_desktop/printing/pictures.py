"""The screens' own pictures and letters, made ready for paper."""

import functools
import struct

from PIL import Image

from catgames.core.letters import drawable
from catgames.core.sizes import SIZES
from catgames_desktop import games, paths
from catgames_desktop.languages.letters import LETTERS, for_the_screen

_CLEAR = [0xFF, 0x00, 0xFF]
_LETTER_GAP = 4
_SPACE = 10


def _ground_colours(sheet: str) -> int:
    """How many of a sheet's first colours are its game's table, which would only waste ink."""
    game = sheet.partition("/")[0]
    return int(games.given(game, "printed", "GROUND_COLOURS", {}).get(sheet, 0))


@functools.cache
def frame(sheet: str, index: int) -> Image.Image:
    """One frame on a clear ground."""
    path = paths.DRIVE / "assets" / SIZES[-1].name / f"{sheet}.bmp"
    (height,) = struct.unpack_from("<H", path.read_bytes(), 6)
    with Image.open(path) as whole:
        image = whole.crop((0, index * height, whole.width, (index + 1) * height))
    clear = _ground_colours(sheet)
    if not clear and (image.getpalette() or [])[:3] == _CLEAR:
        clear = 1
    image.info["transparency"] = bytes(clear) + b"\xff"  # the opacity of the first colours
    shown = image.convert("RGBA")
    # White under the clear pixels, or a printer that smooths them draws a magenta fringe.
    return Image.composite(shown, Image.new("RGBA", shown.size, "#FFFFFF00"), shown)


def lettering(words: str, colour: str) -> Image.Image:
    """A line in the screens' title font, with each letter only as wide as it is."""
    shown = drawable(for_the_screen(words))
    letters = [frame("title", LETTERS.index(letter)).getchannel("A") for letter in shown]
    mask = Image.new("L", (sum(it.width + _LETTER_GAP for it in letters), letters[0].height))
    x = 0
    for letter in letters:
        left, _, right, _ = letter.getbbox() or (0, 0, _SPACE, 0)
        mask.paste(letter.crop((left, 0, right, letter.height)), (x, 0))
        x += right - left + _LETTER_GAP
    image = Image.new("RGBA", (x - _LETTER_GAP, mask.height), colour)
    image.putalpha(mask.crop((0, 0, *image.size)))
    return image


def enlarged(image: Image.Image) -> Image.Image:
    """With large square pixels, which stay sharp in viewers and printers that smooth."""
    times = max(3, 160 // image.height)
    return image.resize((image.width * times, image.height * times), Image.Resampling.NEAREST)
