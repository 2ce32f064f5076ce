"""Puts every page that can be printed into one PDF."""

import io
from collections.abc import Mapping
from pathlib import Path

from catgames_desktop import games
from catgames_desktop.printing import button_card
from catgames_desktop.printing.pen import Pen


def build(paper: str, own: Mapping[str, Path] | None = None) -> bytes:
    """The whole PDF. `own` has people's own files, by game. The same input gives the same bytes."""
    file = io.BytesIO()
    pen = Pen(file, paper)
    for game in games.ids():
        if pages := games.given(game, "printed", "pages"):
            pages(pen, own.get(game) if own else None)
    for game in games.ids():
        if rules_card := games.given(game, "printed", "rules_card"):
            rules_card(pen)
    button_card.buttons(pen)
    pen.save()
    return file.getvalue()
