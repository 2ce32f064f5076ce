"""Marks each text that is shown, and gives it in the chosen language (docs/translating.md).

Mark whole sentences. Never glue one from pieces, and never search one for a fact: both go wrong
in another language. A language stays in its file, and each text is read when it is wanted.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

ENGLISH = "en"
# The letters that the fonts have beyond ASCII, in the order of their frames.
ACCENTED = "äëïöüÿÄËÏÖÜáéíóúýÁÉÍÓÚÝàèìòùÀÈÌÒÙâêîôûÂÊÎÔÛãñõÃÑÕåÅçÇßæÆœŒøØ¡¿«»"

# A language's file tells where each bucket starts and where the last one ends. Then comes the
# plural form of each count, and then the buckets. Each text in a bucket follows a mark of its own.
BUCKETS = 128
FORMS_AT = 4 * (BUCKETS + 1)
FORMS = 200  # a higher count has the form of the one from 100 to 199 that ends like it
MARK = b"\xff"  # UTF-8 has no such byte. Three bytes of the English text's checksum follow it

_book: "Any" = None  # the open file of the language, or None for English


def use(book: "Any") -> None:
    """From now on, take the texts from this open file. With None, they are in English."""
    global _book
    _book = book


def _look_up(key: str) -> str:
    """The text that the file has for a key, or ""."""
    code = crc32(key.encode()).to_bytes(4, "little")
    _book.seek(4 * (code[0] % BUCKETS))
    start, end = struct.unpack("<II", _book.read(8))
    _book.seek(start)
    bucket: bytes = _book.read(end - start + 1)  # with the mark that ends its last text
    at = bucket.find(MARK + code[1:])
    return bucket[at + 4 : bucket.find(MARK, at + 4)].decode() if at >= 0 else ""


def _(text: str) -> str:
    """A text for the screen."""
    return (_book and _look_up(text)) or text


def pgettext(context: str, text: str) -> str:
    """The same, for English words that mean something else in another place."""
    return (_book and _look_up(context + "|" + text)) or text


def ngettext(one: str, several: str, count: int) -> str:
    """The text that suits a count, as in `ngettext("%d roll", "%d rolls", rolls) % rolls`."""
    if _book:
        _book.seek(FORMS_AT + min(abs(count), 100 + abs(count) % 100))
        if text := _look_up("%s|%d" % (one, _book.read(1)[0])):
            return text
    return one if count == 1 else several


def N_(text: str) -> str:
    """Only marks a text. It is for one that is kept, and is given to `_` each time it is shown."""
    return text
