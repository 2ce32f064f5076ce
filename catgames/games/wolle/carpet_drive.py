"""The carpets that people put on the drive: the further choices of the Carpet option."""

import os

FOLDER = "carpets"
MOST = 60
FIRST = 2  # the values below this are the carpets that come with the game

_VALUES = 65521
_WORD = 8
_TOLD = 6
_FOLDER_BIT = 0x4000
_PLAIN = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo-ouuuuypy"  # from U+00C0 on


def _shown(text: str) -> str:
    """In the letters that the screen has, without accents."""
    shown = ""
    for letter in text:
        code = ord(letter)
        if 32 <= code < 127:
            shown += letter
        elif 192 <= code < 256:
            shown += "ss" if code == 223 else _PLAIN[code - 192]
        elif not 0x300 <= code < 0x370:
            shown += "?"
    return shown


def value_of(name: str) -> int:
    """The option's value for a file name. It stays the same when other files come and go."""
    value = 0
    for byte in name.lower().encode():
        value = (value * 257 + byte) % _VALUES
    return FIRST + value


def _files() -> list[tuple[int, str]]:
    """The value and file name of each carpet, in the order of the alphabet."""
    try:
        names = [name for name in os.listdir(FOLDER) if name[0] not in ".~"]
        names.sort(key=str.lower)
    except (OSError, MemoryError, UnicodeError):
        return []
    files: list[tuple[int, str]] = []
    taken = []
    for name in names:
        try:
            if name[-4:].lower() != ".txt" or os.stat(FOLDER + "/" + name)[0] & _FOLDER_BIT:
                continue
        except OSError:
            continue
        value = value_of(name)
        while value in taken:
            value = FIRST + (value + 1 - FIRST) % _VALUES
        taken.append(value)
        files.append((value, name))
        if len(files) == MOST:
            break
    return files


def choices() -> list[tuple[int, str, str]]:
    """For each carpet: its value, a word that no other has, and its file's name."""
    found = []
    taken = ["yellow", "blue"]
    for value, name in _files():
        stem = name = _shown(name)
        while stem[-4:].lower() == ".txt":
            stem = stem[:-4]
        word = stem[:_WORD].strip()
        count = 1
        while not word or word.lower() in taken:
            count += 1
            word = "~%d" % count
            word = stem[: _WORD - len(word)] + word
        taken.append(word.lower())
        found.append((value, word, name))
    return found


def load_own(value: int) -> tuple[bytearray, int, list[int], list[int]]:
    """As `carpet.load`. A ValueError has a page for each fault, or none if the file has gone."""
    from catgames.games.wolle.carpet import CarpetError, read
    from catgames.games.wolle.carpet_check import faults

    name = dict(_files()).get(value)
    if not name:
        raise ValueError
    try:
        carpet = read(FOLDER + "/" + name)
        found = ["In %s, %s." % (name, fault) for fault in faults(carpet)[:_TOLD]]
        if not found:
            return carpet.kinds, carpet.origin, carpet.timer, carpet.bonuses
    except CarpetError as fault:
        found = ["In %s, %s." % (name, fault)]
    except ValueError as fault:
        found = ["%s." % fault]
    except (OSError, MemoryError):
        found = [name + " cannot be read."]
    raise ValueError(*["Carpet\n" + _shown(fault) for fault in found])
