"""Builds a release: a folder for a computer on which nothing may be installed."""

from collections.abc import Mapping

from catgames_desktop.bundler import bundle, contents, descriptions, output, packed
from catgames_desktop.bundler.downloads import PACKED_FOR_MACS, for_a_mac, settings_for, stem
from catgames_desktop.printing import booklet

NOTE = "READ-ME-FIRST.txt"
_NOTE = """\
Cat Games
=========

Nothing has to be installed on your computer.

1. Plug in the board and switch it on. A drive called CIRCUITPY appears.
   If not, try another cable. A new board first needs CircuitPython
   (9.2.1 or later) from https://circuitpython.org/downloads
2. Copy what is on the drive to your computer, to keep it safe. Then
   delete any code.txt or boot.txt from the drive, and the catgames and
   assets folders of an earlier Cat Games.
3. Unpack the zip for your board. The file boot_out.txt on the drive
   tells its "Board ID", which is in the zip's name.

{zips}

   From a Mac, take the .tar if your board has one: the zip's many files
   would not fit. A Pico W cannot be copied from a Mac at all: use the
   web page's "Set up boards".

4. Drag everything INSIDE the unpacked folder onto CIRCUITPY, and agree
   to replace files. On a Mac this replaces the whole lib folder.
5. Wait until the copy has ended, eject the drive, and press reset or
   switch the board off and on. After a .tar, the cats take about a
   minute to appear, while it unpacks. If they take much longer, the
   file boot_out.txt on the drive says why.

If the screen says "Please install Cat Games again", repeat from step 2.
If it says "Oops! The cat got tangled up", send us a photo of it. Keep
this folder: `catgames trace` needs one of its zips to read that screen.

{settings}
A Pico's UP button is on GP26, unless settings.toml names another pin:
CATGAMES_PIN_UP = "GP15"

To print: catgames-a4.pdf or catgames-letter.pdf has pages to play on,
the games' rules cards, a button card and a tally sheet for the dice.
teachers-card-a4.pdf or teachers-card-letter.pdf tells how to open a
locked board, so keep that from the class.

A folder called web holds the Cat Games web page. It works once it has
been put on a web server, and not by a double click.

Cat Games has been tried in a simulator and an emulator, and on no real
board.
"""
_PLAIN = "A Pico's zip has a settings.toml that names its screen.\n"
_SET = "Each zip has a settings.toml, which replaces the one on the drive.\n"
_LOCKED = """\
It LOCKS the board, so CIRCUITPY no longer appears. To open it for one
start, hold START and SELECT while you switch on, until the cats appear.
On a PyPortal, hold a finger in a corner of the screen. On a PicoSystem,
hold Y, and add X two seconds after switching on.
"""


def kinds() -> list[tuple[str, str, str]]:
    """Each download's board, its screen if the owner chooses one, and what people call it."""
    return [
        (board.id, screen, f"{board.known_as}, {screen} screen" if screen else board.known_as)
        for board in descriptions.every()
        for screen in board.screens or [""]
    ]


def build(
    settings: bytes | None = None,
    keep_names: bool = False,
    own_files: Mapping[str, bytes] | None = None,
) -> dict[str, bytes]:
    """The folder's files by name, apart from the web page. Each zip gets the `own_files`."""
    files = {}
    lines = []
    for board, screen, label in kinds():
        name = f"{stem(board, screen)}.zip"
        drive = bundle.build(board, settings_for(settings, screen), keep_names=keep_names)
        drive |= own_files or {}
        files[name] = output.zipped(drive)
        lines.append(f"   {label:32}{name}")
        if board in PACKED_FOR_MACS:
            for_mac = for_a_mac(board, screen)
            files[for_mac] = packed.archive(drive)
            lines.append(f"   {'  the same, from a Mac':32}{for_mac}")
    chosen = contents.parse_settings(settings)
    for paper in ("a4", "letter"):
        files[f"catgames-{paper}.pdf"] = booklet.build(paper, None, chosen.language)
        card = booklet.build(paper, None, chosen.language, [booklet.TEACHER])
        files[f"teachers-card-{paper}.pdf"] = card
    about = _PLAIN if settings is None else _SET
    if chosen.lock:
        about += _LOCKED
    note = _NOTE.format(zips="\n".join(lines), settings=about)
    return {NOTE: note.replace("\n", "\r\n").encode("ascii")} | files
