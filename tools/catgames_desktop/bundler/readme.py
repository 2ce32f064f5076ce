"""The note on a board's drive, which says what the files are and which version they are of."""

import re

from catgames.core.version import VERSION

PATH = "README-CatGames.txt"
#: The one release that had no such note.
FIRST_RELEASE = "0.1.0"

_TEXT = f"""\
Cat Games {VERSION}

Switch the board off and on, and the games start.

settings.toml   The settings. You may edit it, as plain text.
carpets/        Put your own carpets here, as .txt files.
puzzles/        Put your own puzzles here.
code.py         Starts the games. It is short, and you can read it.
boot.py         Runs first, and hides the drive if the lock is on.
safemode.py     Starts the board again after a flat battery.
catgames/       The games' code. The .mpy files are compiled.
assets/         The pictures, sounds and words.
lib/            Adafruit's libraries. circup may update them.

Saved games are in the board's own memory, and not on this drive.
To read and change the games' code: catgames install --source
To have the board back as it was:   catgames uninstall
"""


def text() -> bytes:
    """With the line ends that every editor shows."""
    return _TEXT.replace("\n", "\r\n").encode("ascii")


def version_in(note: bytes | None) -> str:
    """The version of a drive that has Cat Games and this note, or no note."""
    if note is None:
        return FIRST_RELEASE
    found = re.search(rb"Cat Games (\d[\w.+-]{0,20})", note[:200])
    return found[1].decode() if found else "unknown"
