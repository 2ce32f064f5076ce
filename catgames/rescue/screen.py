"""The screen that says to install again. It needs no picture, no library and nothing of `ui`.

Its words are always English, since it runs when the other files cannot be trusted.
"""

import sys
from time import sleep

import board
from digitalio import DigitalInOut
from displayio import Bitmap, Group, Palette, TileGrid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

COLUMNS = 25
INK, GINGER, WINE = range(1, 4)
COLOURS = (0xFFFAF0, 0x231A2E, 0xBB6130, 0x8F1B38)
CAT = (" /\\_/\\", "( o.o )", " > ^ <")
# The smallest font, from the space on: ten rows a letter, each 48 plus its six pixels.
LETTERS = (
    b"00000000004444404000:::0000000::O:O::0004N5>D?4000CC842II0006952E9F0004420000000"
    b"8422248000248884200004E>E40000044O44000000000664200000>000000000066000@884221000"
    b"6999996000464444>000>A@<21O000?@@>@@?0009999O88000O11?@@?000>11?AA>000O@88444000"
    b">AA>AA>000>AAN@@>00000400400000040044200084248000000O0O000000248420000>A@<404000"
    b">AMEM1>000>AAAOAA000?AA?AA?000>A111A>000?AAAAA?000O11?11O000O11?111000>A1IAA>000"
    b"AAAOAAA000O44444O000H@@@AA>000AA979AA000111111O000AKEEAAA000ACCEIIA000>AAAAA>000"
    b"?AAA?11000>AAAE9F000?AAA?9A000>A1>@A>000O444444000AAAAAA>000AAAA::4000AAAEEE:000"
    b"AA:4:AA000AAA>444000O@8421O000>22222>00011248@@000>88888>0004:A00000000000000O00"
    b"240000000000NAAIF00011?AAA?00000N111N000@@NAAAN00000>AO1N000L2?222200000NAAAN@>0"
    b"11?AAAA000406444>00080<888896011A979A000644444H00000?EEEE00000?AAAA00000>AAA>000"
    b"00?AAA?11000NAAAN@@000M311100000N1>@?00022?222L00000AAAAN00000AAA:400000AAEE:000"
    b"00A:4:A00000AAAAN@>000O842O000H44244H00044444444003448443000002E800000"
)


def _write(page: Bitmap, x: int, y: int, words: str, ink: int) -> None:
    for letter in words:
        at = 10 * (ord(letter if " " <= letter <= "~" else "?") - 32)
        for row in range(10):
            bits = LETTERS[at + row] - 48
            for column in range(6):
                if (bits >> column) & 1:  # one bit for each pixel
                    page[x + column, y + row] = ink
        x += 6


def _display(found: "list[tuple[str, str]]") -> "Any":
    display = getattr(board, "DISPLAY", None)
    if display:
        return display
    for path, _ in found:  # an import of a bad file must fail without reading it
        name = path.split(".")[0].replace("/__init__", "").replace("/", ".")
        sys.modules[name] = None  # type: ignore[assignment]
    from catgames.config.settings import read
    from catgames.hardware.opening import open_screen

    return open_screen(read())[0]


def show(found: "list[tuple[str, str]]") -> None:
    """Name the first fault, and wait for the restart that copying files brings."""
    if hasattr(board, "SPEAKER_ENABLE"):  # or the speaker hisses while we wait
        amplifier = DigitalInOut(board.SPEAKER_ENABLE)
        amplifier.switch_to_output(False)
    display = _display(found)
    page = Bitmap(160, 128, len(COLOURS))
    for row, words in enumerate(CAT):
        _write(page, 5, 5 + 10 * row, words, GINGER)
    _write(page, 56, 9, "Please install", INK)
    _write(page, 56, 21, "Cat Games again.", INK)
    path, fault = found[0]
    lines = []
    while len(path) > COLUMNS:
        cut = path.rfind("/", 0, COLUMNS) + 1 or COLUMNS
        lines.append(path[:cut])
        path = path[cut:]
    lines = (lines + [path])[-3:]
    for row, words in enumerate(lines):
        _write(page, 5, 46 + 11 * row, words, WINE)
    after = [fault + (": delete it." if fault == "is left over" else ".")]
    if len(found) > 1:
        after.append("(And %d more.)" % (len(found) - 1))
    for row, words in enumerate(after):
        _write(page, 5, 46 + 11 * (len(lines) + row), words, INK)
    _write(page, 5, 112, "Saved games are safe.", GINGER)

    palette = Palette(len(COLOURS))
    for index, colour in enumerate(COLOURS):
        palette[index] = colour
    width, height = display.width, display.height
    root = Group()
    root.append(Group(scale=max(width, height)))
    root[0].append(TileGrid(Bitmap(1, 1, 2), pixel_shader=palette))  # type: ignore[union-attr]
    scale = max(1, min(width // 160, height // 120))
    middle = Group(scale=scale, x=width // 2 - 80 * scale, y=height // 2 - 64 * scale)
    middle.append(TileGrid(page, pixel_shader=palette))
    root.append(middle)
    display.auto_refresh = False
    display.root_group = root
    display.refresh()
    while True:
        sleep(60)
