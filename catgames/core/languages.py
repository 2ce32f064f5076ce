"""Which languages the drive has, and changing to one. Needed only at that moment."""

import os
import struct

from catgames.core.words import BUCKETS, ENGLISH, use

FOLDER = "assets/languages"
ENDING = ".words"


def installed() -> list[str]:
    """The code of each language, such as "de", with English first."""
    try:
        names = sorted(os.listdir(FOLDER))
    except OSError:
        names = []
    ours = [name for name in names if name.endswith(ENDING) and not name.startswith(".")]
    return [ENGLISH] + [name[: -len(ENDING)] for name in ours]


def speak(code: str) -> bool:
    """Change to a language. If its file is missing or cut off, it is English, and this is False."""
    use(None)
    if code == ENGLISH:
        return True
    try:
        book = open(FOLDER + "/" + code + ENDING, "rb")
    except OSError:
        return False
    book.seek(4 * BUCKETS)
    last_mark = book.read(4)
    whole = last_mark == struct.pack("<I", max(0, book.seek(0, 2) - 1))
    if whole:
        use(book)
    return whole
