"""Makes a language's file for a board. `catgames/core/words.py` reads it, and has its layout."""

import contextlib
import functools
import gettext
import io
import itertools
import struct
import unicodedata
import zlib
from collections.abc import Iterator, Mapping

from catgames.core import languages, words
from catgames.core.words import BUCKETS, ENGLISH, FORMS, FORMS_AT, MARK
from catgames_desktop.errors import UserError
from catgames_desktop.languages import catalogues, sources
from catgames_desktop.languages.letters import for_the_screen

#: How the paths begin of the files whose texts are on a board's screen, and of all Python's.
SCREEN = ("catgames/", "assets/")
PYTHON = (*SCREEN, "tools/catgames_desktop/")


def path(code: str) -> str:
    """Where a language is on the drive."""
    return f"{languages.FOLDER}/{code}{languages.ENDING}"


def is_from(line: catalogues.Line, places: tuple[str, ...]) -> bool:
    """Whether a line is used in one of these places. One that names none may be used anywhere."""
    return not line.places or any(place.startswith(places) for place in line.places)


def texts(code: str, places: tuple[str, ...]) -> dict[str, str]:
    """The translations for these places, by their keys. Raises UserError if one has a fault."""
    file, found = sources.path(code), {}
    for line in catalogues.read(file)[0]:
        for fault in catalogues.faults(line):
            raise UserError(f"{file}, line {line.number}: {fault}")
        key = f"{line.context}|{line.english[0]}" if line.context else line.english[0]
        for number, form in enumerate(line.forms if is_from(line, places) else ()):
            text = unicodedata.normalize("NFC", form)
            text = for_the_screen(text) if is_from(line, SCREEN) else text
            if line.english[1:]:
                found[f"{key}|{number}"] = text
            elif text != line.english[0]:
                found[key] = text
    return found


def _forms(code: str) -> bytes:
    file = sources.path(code)
    try:
        rule = gettext.c2py(catalogues.read(file)[1])
        return bytes(map(rule, range(FORMS)))
    except (ValueError, ArithmeticError) as error:
        raise UserError(f"{file}: its Plural-Forms cannot be used: {error}") from None


def bound(translations: Mapping[str, str], forms: bytes) -> bytes:
    """The file that has these texts."""
    buckets: list[dict[bytes, str]] = [{} for _ in range(BUCKETS)]
    for key in sorted(translations):
        code = zlib.crc32(key.encode()).to_bytes(4, "little")
        if (other := buckets[code[0] % BUCKETS].setdefault(MARK + code[1:], key)) != key:
            raise UserError(f"{key!r} and {other!r} have the same checksum: reword one of them")
    filled = [
        b"".join(mark + translations[key].encode() for mark, key in bucket.items())
        for bucket in buckets
    ]
    starts = itertools.accumulate(map(len, filled), initial=FORMS_AT + FORMS)
    return struct.pack(f"<{BUCKETS + 1}I", *starts) + forms + b"".join(filled) + MARK


@functools.cache
def _book(code: str, places: tuple[str, ...], _file: object) -> bytes:
    return bound(texts(code, places), _forms(code))


def book(code: str, places: tuple[str, ...] = SCREEN) -> bytes:
    """A language's file, with the texts of these places."""
    file = sources.path(code)
    return _book(code, places, (file, file.stat().st_mtime_ns))


@contextlib.contextmanager
def spoken(code: str) -> Iterator[None]:
    """Meanwhile, `_` gives this language on the desktop too."""
    words.use(None if code == ENGLISH else io.BytesIO(book(code, PYTHON)))
    try:
        yield
    finally:
        words.use(None)
