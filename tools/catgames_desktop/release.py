"""`catgames release`: a folder for a computer on which nothing may be installed."""

import argparse
import re
from pathlib import Path

from catgames.core.text import split_lines
from catgames_desktop import bundle, inputs
from catgames_desktop.bundler import compiler, contents, listing, output, packed
from catgames_desktop.bundler.needs import board_ids
from catgames_desktop.errors import UserError
from catgames_desktop.printing import command as printing

NOTE = "READ-ME-FIRST.txt"
PICO = "raspberry_pi_pico"
#: A Pico's screens, and the drivers that go with each.
PICO_SCREENS = {"160x128": ("st7735r",), "240x240": ("st7789",), "320x240": ("st7789", "ili9341")}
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

{table}

   From a Mac, a Pico needs the .tar: the zip's many files would not fit.

4. Drag everything INSIDE the unpacked folder onto CIRCUITPY, and agree
   to replace files. On a Mac this replaces the whole lib folder.
5. Wait until the copy has ended, eject the drive, and press reset or
   switch the board off and on. After a .tar, the Pico stays dark for
   about a minute while it unpacks. If it stays dark for much longer, the
   file boot_out.txt on the drive says why.

If the screen says "Please install Cat Games again", repeat from step 2.
If it says "Oops! The cat got tangled up", send us a photo of it. Keep
this folder: `catgames trace` needs one of its zips to read that screen.

{settings}
A Pico's UP button is on GP26, unless settings.toml names another pin:
CATGAMES_PIN_UP = "GP15"

To print: catgames-a4.pdf or catgames-letter.pdf has Wolle carpets, a
rules card for each game and a button card.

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
        if screen != "240x240" and parsed.wiring.get("rotation", 0) % 180:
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
    rows = []
    for board in board_ids():
        for screen in list(PICO_SCREENS) if board == PICO else [""]:
            name = f"catgames-{board}{screen and '-'}{screen}.zip"
            drive = bundle.build(board, settings_for(settings, screen), keep_names=keep_names)
            files[name] = output.zipped(drive)
            label = f"Pico, {screen} screen" if screen else _NAMES.get(board, board)
            rows.append(f"   {label:32}{name}")
            if screen:
                for_mac = name.replace(".zip", "-mac.tar")
                files[for_mac] = packed.archive(drive)
                rows.append(f"   {'  the same, from a Mac':32}{for_mac}")
    for paper in ("a4", "letter"):
        files[f"catgames-{paper}.pdf"] = printing.build(paper)
    about = _PLAIN if settings is None else _SET + _LOCKED * contents.parse_settings(settings).lock
    note = _NOTE.format(table="\n".join(rows), settings=about)
    return {NOTE: note.replace("\n", "\r\n").encode("ascii")} | files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="the folder to fill")
    add("--settings", type=Path, metavar="FILE", help="check this settings.toml and put it in")
    add("--keep-names", action="store_true", help="do not rename, at a cost in memory")


def run(args: argparse.Namespace) -> int:
    """Build and write the folder, and list it."""
    if not compiler.available():
        raise UserError("a release needs mpy-cross: use `catgames bundle --zip` on this computer")
    if (args.out / listing.PATH).exists():
        raise UserError(f"{args.out} holds a board's files: give --out another folder")
    files = build(inputs.read_settings(args.settings), args.keep_names)
    output.write_folder(files, args.out)
    for name, data in files.items():
        print(f"{name:46}{len(data):10,}")
    print(f"Wrote {args.out}. {NOTE} says what to do with it.")
    return 0
