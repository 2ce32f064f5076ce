"""The carpets that people put on the drive: the further choices of the Carpet option."""

import os

from catgames.core.letters import drawable
from catgames.core.options import Refusal
from catgames.core.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.wolle.carpet import Laid

FOLDER = "carpets"
MOST = 60
FIRST = 2  # the values below this are the carpets that come with the game

_VALUES = 65521
_WORD = 8
_TOLD = 6
_FOLDER_BIT = 0x4000


def value_of(name: str) -> int:
    """The option's value for a file name. It stays the same when other files come and go."""
    value = 0
    for byte in name.lower().encode():
        value = (value * 257 + byte) % _VALUES
    return FIRST + value


def is_text_file(name: bytes) -> bool:
    """Whether a name in small letters is that of a typed file, or of a spreadsheet's."""
    return name[-4:] in (b".txt", b".csv")


def text_files(folder: str) -> list[str]:
    """The names of a folder's text files, in the order of the alphabet. May raise MemoryError."""
    try:
        listed = os.listdir(folder)
    except (OSError, UnicodeError):
        return []
    # A board makes bytes faster than strings. A dict shuffles them, which helps too: sorting a
    # list that is in order already takes a board seconds.
    names = {}
    for name in listed:
        key = name.encode().lower()
        if is_text_file(key) and not key.startswith(b".") and not key.startswith(b"~"):
            names[key] = name
    return [names[key] for key in sorted(names)]


def _files() -> tuple[list[tuple[int, str]], str]:
    """The value and file name of each carpet on the dial, and words for any that are left out."""
    try:
        names = text_files(FOLDER)
    except MemoryError:
        return [], _("Too many carpets: keep %d") % MOST
    files: list[tuple[int, str]] = []
    taken = set()
    for at, name in enumerate(names):
        try:
            if os.stat(FOLDER + "/" + name)[0] & _FOLDER_BIT:
                continue
        except OSError:
            continue
        if len(files) == MOST:
            return files, _("First {most} of {all} carpets").format(
                most=MOST, all=MOST + len(names) - at
            )
        value = value_of(name)
        while value in taken:
            value = FIRST + (value + 1 - FIRST) % _VALUES
        taken.add(value)
        files.append((value, name))
    return files, ""


def _key(word: str) -> bytes:
    """As bytes, so that a desktop takes the same words for alike as a board."""
    return word.encode().lower()


def survey() -> tuple[list[tuple[int, str, str]], str]:
    """The `choices`, and a few words for the strip if some carpets are not among them."""
    files, left_out = _files()
    found = []
    taken = {_key(_("Yellow")), _key(_("Blue"))}
    counts: dict[str, int] = {}  # the last number that was given, for each beginning of a name
    for value, name in files:
        stem = name = drawable(name)
        while is_text_file(_key(stem)):
            stem = stem[:-4]
        stem = stem[:_WORD]
        word = stem.strip()
        while not word or _key(word) in taken:
            counts[stem] = counts.get(stem, 1) + 1
            number = "~%d" % counts[stem]
            word = stem[: _WORD - len(number)] + number
        taken.add(_key(word))
        found.append((value, word, name))
    return found, left_out


def choices() -> list[tuple[int, str, str]]:
    """For each carpet: its value, a word that no other has, and its file's name."""
    return survey()[0]


def load_own(value: int) -> "Laid":
    """As `carpet.load`. A Refusal has a page for each fault, or none if the file has gone."""
    from catgames.games.wolle.carpet import CarpetError, read
    from catgames.games.wolle.carpet_check import faults

    name = dict(_files()[0]).get(value)
    if not name:
        raise Refusal
    where = _("In {file}, {fault}.")
    try:
        carpet = read(FOLDER + "/" + name)
        found = [where.format(file=name, fault=fault) for fault in faults(carpet)[:_TOLD]]
        if not found:
            return carpet.kinds, carpet.origin, carpet.timer, carpet.bonuses
    except CarpetError as fault:
        found = [where.format(file=name, fault=fault)]
    except ValueError as fault:
        found = ["%s." % fault]
    except (OSError, MemoryError):
        found = [_("%s cannot be read.") % name]
    raise Refusal(*[_("Carpet\n%s") % drawable(fault) for fault in found])
