"""Makes a pupil's words into a name that any drive and any browser takes."""

from collections.abc import Iterable

from catgames.core.letters import drawable
from catgames.core.words import ACCENTED

_LONGEST = 40
_ALSO = "-_" + ACCENTED  # which MicroPython does not take for letters
#: Windows keeps these for its devices, also with a digit after them, and so do browsers.
_RESERVED = ("con", "prn", "aux", "nul", "com", "lpt")


def file_name(words: str, unnamed: str) -> str:
    """The name of a text file, in digits and the letters that a board can show."""
    words = drawable(words[: 4 * _LONGEST])
    if words.lower().endswith(".txt"):
        words = words[:-4]
    kept = [it if it.isalpha() or it.isdigit() or it in _ALSO else " " for it in words]
    stem = " ".join("".join(kept).split())[:_LONGEST].strip() or unnamed
    if stem.lower().rstrip("0123456789") in _RESERVED:
        stem += "_"
    return f"{stem}.txt"


def unlike(path: str, others: Iterable[str]) -> str:
    """The path, with a number if one of the others has it already. Letter case does not count."""
    stem, _dot, ending = path.rpartition(".")
    count, taken = 1, {name.lower() for name in others}
    while path.lower() in taken:
        count += 1
        path = f"{stem} {count}.{ending}"
    return path
