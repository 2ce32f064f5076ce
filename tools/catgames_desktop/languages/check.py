"""What a translation lacks, and what in it cannot be shown."""

from collections.abc import Iterable, Iterator

from catgames_desktop.languages import catalogues, letters, sources
from catgames_desktop.languages.books import SCREEN
from catgames_desktop.languages.room import room_of
from catgames_desktop.languages.template import by_key
from catgames_desktop.languages.texts import PAGE, Text
from catgames_desktop.printing.pen import can_write


def untranslated(code: str, texts: Iterable[Text]) -> list[str]:
    """The English texts for which a language has nothing."""
    lines = catalogues.read(sources.path(code))[0]
    done = {(line.context, line.english[0]) for line in lines if line.forms}
    return [english for context, english in by_key(texts) if (context, english) not in done]


def _problems(line: catalogues.Line, uses: list[Text]) -> Iterator[str]:
    yield from catalogues.faults(line)
    if line.places and set(line.places) != {use.path for use in uses}:
        yield "its places have changed: run `catgames language update`"
    on_a_screen = any(use.path.startswith(SCREEN) for use in uses)
    for form in dict.fromkeys(line.forms):
        lacking = letters.lacking(form) if on_a_screen else []
        if not on_a_screen and not all(use.path.startswith(PAGE) for use in uses):
            lacking = sorted({it for it in form if not (it.isspace() or can_write(it))})
        if lacking:
            yield f"the fonts lack {', '.join(map(repr, lacking))}"
        for room in sorted(filter(None, map(room_of, uses))):
            if not room.holds(form):
                yield f"{form!r} does not fit {room}"
                break


def problems(code: str, texts: Iterable[Text]) -> list[str]:
    """Each line that has a fault, a letter that the fonts lack, or too little room."""
    file, uses = sources.path(code), by_key(texts)
    return [
        f"{file.name}, line {line.number}: {problem}"
        for line in catalogues.read(file)[0]
        if (used := uses.get((line.context, line.english[0])))
        for problem in _problems(line, used)
    ]
