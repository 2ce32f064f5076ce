"""Puts pages that can be printed into one PDF."""

import io
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from pathlib import Path

from catgames.core.words import ENGLISH
from catgames_desktop import games
from catgames_desktop.languages.books import spoken
from catgames_desktop.printing import button_card, tally_sheet, teachers_card
from catgames_desktop.printing.pen import Pen

#: The one page that is printed only when it is asked for, since children must not read it.
TEACHER = "teacher"
#: It stands for every game's rules card. One card alone goes by its game's id.
RULES = "rules"
#: The pages of people's own files.
OWN = "own"

Own = Mapping[str, Sequence[Path]]  # by game
_Page = Callable[[Pen], object]


def _pages(own: Own) -> list[tuple[set[str], _Page]]:
    """Every page or run of pages in its order, with the names that choose it."""
    found: list[tuple[set[str], _Page]] = []
    for game in games.ids():
        draw = games.given(game, "printed", "own_page")
        found += [({name}, it) for name, it in games.given(game, "printed", "PAGES", {}).items()]
        found += [({OWN}, partial(draw, path=path)) for path in own.get(game, ())]
    for game in games.ids():
        if rules_card := games.given(game, "printed", "rules_card"):
            found.append(({RULES, game}, rules_card))
    return [
        *found,
        ({"buttons"}, button_card.buttons),
        ({"tally"}, tally_sheet.tally_sheet),
        ({TEACHER}, teachers_card.teachers_card),
    ]


def names() -> list[str]:
    """All that can be chosen."""
    return list(dict.fromkeys(name for names, _ in _pages({}) for name in sorted(names)))


def build(
    paper: str, own: Own | None = None, language: str = ENGLISH, chosen: Collection[str] = ()
) -> bytes:
    """The chosen pages or else all for children, and one for each of people's own files.

    The same input gives the same bytes.
    """
    wanted = {OWN, *(chosen or set(names()) - {TEACHER})}
    file = io.BytesIO()
    with spoken(language):
        pen = Pen(file, paper, language)
        for its_names, draw in _pages(own or {}):
            if its_names & wanted:
                draw(pen)
    pen.save()
    return file.getvalue()


def misfits(language: str) -> list[str]:
    """The paragraphs that have no room on their pages."""
    with spoken(language):
        pen = Pen(io.BytesIO(), "a4", language)
        for _, draw in _pages({}):
            draw(pen)
    return pen.misfits
