"""Builds a release: a folder for a computer on which nothing may be installed."""

import re

from catgames.core.sizes import SIZES, named
from catgames.core.text import split_lines
from catgames_desktop.bundler import bundle, contents, output, packed
from catgames_desktop.bundler.needs import board_ids
from catgames_desktop.printing import booklet

NOTE = "READ-ME-FIRST.txt"
PICO = "raspberry_pi_pico"
#: The drives of these have no room for a zip's many files, with what a Mac adds to each.
PACKED_FOR_MACS = (PICO, "pybadge")
#: A Pico's screens, and the drivers that go with each.
PICO_SCREENS = {size.name: size.drivers for size in SIZES if size.drivers}
_NAMES = {
    "pimoroni_picosystem": "PicoSystem",
    "pybadge": "PyBadge, PyBadge LC, EdgeBadge",
    "pygamer": "PyGamer",
    "pyportal": "PyPortal, PyPortal Pynt",
    "pyportal_titano": "PyPortal Titano",
}
_NOTE = """\
Cat Games
=========

Nothing has to be installed on your computer.

1. Plug in the board and switch it on. A drive called CIRCUITPY appears.
   If not, try another cable. A new board first needs CircuitPython
   (9.2.1 to 10.x) from https://circuitpython.org/downloads
2. Copy what is on the drive to your computer, to keep it safe. Then
   delete any code.txt or boot.txt from the drive, and the catgames and
   assets folders of an earlier Cat Games.
3. Unpack the zip for your board. The file boot_out.txt on the drive
   tells its "Board ID", which is in the zip's name.

{zips}

   From a Mac, a Pico or a PyBadge needs the .tar: the zip's many files
   would not fit.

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
the games' rules cards and a button card.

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


def settings_for(settings: bytes | None, screen: str = "") -> bytes | None:
    """A zip's settings.toml, without the keys that its board would complain of at every start.

    `screen` is a Pico's. The other boards come wired, and take only the number of lights.
    """
    parsed = contents.parse_settings(settings)
    unfit = {"screen"}
    if not screen:
        unfit |= parsed.wiring.keys() - {"pixels"}
    else:
        if parsed.wiring.get("driver") not in PICO_SCREENS[screen]:
            unfit.add("driver")
        is_square = named(screen).width == named(screen).height
        on_its_side = parsed.wiring.get("rotation", 0) % 180 != 0
        if on_its_side and not is_square:
            unfit.add("rotation")
    numbers = {parsed.lines[key] for key in unfit if key in parsed.lines}
    if not numbers and not screen:
        return settings
    lines = [
        f"# not for this board: {line}" if number in numbers else line
        for number, line in enumerate(split_lines(settings or b""), 1)
    ]
    if screen:  # before any [section], to which it would seem to belong
        at = next((at for at, line in enumerate(lines) if re.match(r"\s*\[", line)), len(lines))
        lines.insert(at, f'CATGAMES_SCREEN = "{screen}"')
    return "".join(f"{line}\n" for line in lines).encode()


def build(settings: bytes | None = None, keep_names: bool = False) -> dict[str, bytes]:
    """The folder's files by name."""
    files = {}
    lines = []
    for board in board_ids():
        for screen in list(PICO_SCREENS) if board == PICO else [""]:
            name = f"catgames-{board}-{screen}.zip" if screen else f"catgames-{board}.zip"
            drive = bundle.build(board, settings_for(settings, screen), keep_names=keep_names)
            files[name] = output.zipped(drive)
            label = f"Pico, {screen} screen" if screen else _NAMES.get(board, board)
            lines.append(f"   {label:32}{name}")
            if board in PACKED_FOR_MACS:
                for_mac = name.replace(".zip", "-mac.tar")
                files[for_mac] = packed.archive(drive)
                lines.append(f"   {'  the same, from a Mac':32}{for_mac}")
    for paper in ("a4", "letter"):
        files[f"catgames-{paper}.pdf"] = booklet.build(paper)
    about = _PLAIN if settings is None else _SET
    if contents.parse_settings(settings).lock:
        about += _LOCKED
    note = _NOTE.format(zips="\n".join(lines), settings=about)
    return {NOTE: note.replace("\n", "\r\n").encode("ascii")} | files
