"""Puts every page that can be printed into one PDF."""

import io
from collections.abc import Mapping
from pathlib import Path

from catgames.core.words import ENGLISH
from catgames_desktop import games
from catgames_desktop.languages.books import spoken
from catgames_desktop.printing import button_card
from catgames_desktop.printing.pen import Pen


def _draw(pen: Pen, own: Mapping[str, Path] | None) -> None:
    for game in games.ids():
        if pages := games.given(game, "printed", "pages"):
            pages(pen, own.get(game) if own else None)
    for game in games.ids():
        if rules_card := games.given(game, "printed", "rules_card"):
            rules_card(pen)
    button_card.buttons(pen)


def build(paper: str, own: Mapping[str, Path] | None = None, language: str = ENGLISH) -> bytes:
    """The whole PDF. `own` has people's own files, by game. The same input gives the same bytes."""
    file = io.BytesIO()
    with spoken(language):
        pen = Pen(file, paper, language)
        _draw(pen, own)
    pen.save()
    return file.getvalue()


def misfits(language: str) -> list[str]:
    """The paragraphs that have no room on their pages."""
    with spoken(language):
        pen = Pen(io.BytesIO(), "a4", language)
        _draw(pen, None)
    return pen.misfits
