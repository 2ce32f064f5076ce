"""Reads a language's `.po` file, and finds the translations that a board could not use."""

import functools
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import pofile
from babel.messages.catalog import Catalog, Message

from catgames_desktop.errors import UserError

#: Babel takes any first and last letter for the quotes, and so would cut a word short.
_LINE = re.compile(r'|#.*|(msg\S+\s+)?".*"')
_IN_ORDER = re.compile(r"%(?:[-+#0]*\d*[a-zA-Z%])?")
_NAMED = re.compile(r"\{\w*\}|[{}]")
_TAG = re.compile(r"<[^<>]*>|[<>&]")
_ANY_TAG = {"<b>", "</b>", "<br/>"}
_PRINTED = ("/printing/", "/printed.py", "_pages.py")


class Line(NamedTuple):
    """One text of a `.po` file. A text with a count has two English forms."""

    context: str
    english: tuple[str, ...]
    forms: tuple[str, ...]  # none if it is untranslated, or marked as a guess
    places: tuple[str, ...]  # the files that have it
    number: int  # of its line


def _several(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def _line(message: Message) -> Line:
    forms = _several(message.string)
    places = tuple(place for place, _number in message.locations)
    usable = all(forms) and not message.fuzzy
    english, number = _several(message.id), message.lineno or 0
    return Line(message.context or "", english, forms if usable else (), places, number)


def parse(path: Path) -> Catalog:
    """The file as Babel has it. It must be in UTF-8."""
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeError:
        raise UserError(f"{path} is not in UTF-8: save it again in that encoding") from None
    for number, line in enumerate(text.split("\n"), 1):
        if not _LINE.fullmatch(line.strip()):
            raise UserError(f'{path}, line {number}: a text needs a straight " at each end')
    try:
        return pofile.read_po(io.StringIO(text), abort_invalid=True)
    except pofile.PoFileError as error:
        raise UserError(f"{path}, line {error.lineno + 1}: this line is out of place") from None
    except (ValueError, LookupError) as error:
        raise UserError(f"{path}: its header cannot be read: {error}") from None


@functools.cache
def _read(path: Path, _changed: int) -> tuple[list[Line], str]:
    catalogue = parse(path)
    return [_line(message) for message in catalogue if message.id], catalogue.plural_expr


def read(path: Path) -> tuple[list[Line], str]:
    """A file's lines, and its rule for plurals."""
    return _read(path, path.stat().st_mtime_ns)


def faults(line: Line) -> Iterator[str]:
    """What in a translation would stop the program that fills it in, or lays it out."""
    english = line.english[-1]
    in_order, named = _IN_ORDER.findall(english), set(_NAMED.findall(english))
    for form in line.forms:
        if in_order and _IN_ORDER.findall(form) != in_order:
            yield f"the translation must have {' and then '.join(in_order)}, and no other %"
        if named and not set(_NAMED.findall(form)) <= named:
            yield f"the translation can have no other braces than {', '.join(sorted(named))}"
        if any(part in place for place in line.places for part in _PRINTED):
            tags = _TAG.findall(form)
            bold = "".join(tag for tag in tags if tag != "<br/>")
            if not set(tags) <= _ANY_TAG or bold.replace("<b></b>", ""):
                yield "the translation can have <b>, </b> and <br/>, but no other <, > or &"
