"""What the web page asks about carpets. Bytes come in hexadecimal, and answers go as JSON."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

from catgames.core.match import LEVELS
from catgames.core.text import split_lines
from catgames.core.words import N_, _
from catgames.games import CATALOGUE, ID, load
from catgames.games.wolle import carpet, carpet_drive, grid
from catgames.games.wolle.options import CARPET, MANIFEST
from catgames_desktop.browser.file_names import file_name
from catgames_desktop.browser.svg_pen import SvgPen, picture_file
from catgames_desktop.games.wolle import carpet_pages, draft
from catgames_desktop.games.wolle.own_carpet import deal_on
from catgames_desktop.matches.thinking import think
from catgames_desktop.printing.inks import PINK

if TYPE_CHECKING:
    from catgames.ui.app import App

GAME = "wolle"
UNNAMED = N_("My carpet")
#: How many of a sign a fair carpet has, where the legend's own words are too long.
_IN_BRIEF = {"W": "1", "*": "1", "X": "8–14", "o": "12+", ".": ""}


def _picture(kind: int | None) -> str:
    if kind is None:
        return picture_file(carpet_pages.WOOL)
    return picture_file(carpet_pages.thing(kind)) if kind > grid.SHADED else ""


def legend() -> str:
    """The carpet's width, the most bytes of its file, and what can be painted."""
    brushes = [
        {
            "sign": sign,
            "name": _(name),
            "fair": _(fair),
            "brief": _IN_BRIEF.get(sign, fair),
            "picture": _picture(kind),
        }
        for sign, kind, name, fair in carpet_pages.LEGEND
    ]
    return json.dumps({"width": grid.WIDTH, "limit": carpet.LIMIT, "brushes": brushes})


class Workshop:
    """One draft at a time."""

    def __init__(self) -> None:
        self.draft = draft.Draft()

    def clear(self) -> None:
        """Begin a blank carpet."""
        self.draft = draft.Draft()

    def open(self, data: str) -> str:
        """Take a file's bytes. If they are no carpet, the draft stays, and the answer says why."""
        try:
            self.draft = draft.read(bytes.fromhex(data))
        except draft.Unreadable as reason:
            return str(reason)
        return ""

    def paint(self, dot: int, sign: str) -> None:
        """Put a sign on a dot."""
        self.draft.paint(dot, sign)

    def type_numbers(self, timer: str, bonus: str) -> None:
        """Take the two lines of numbers."""
        self.draft.numbers = {"timer": timer, "bonus": bonus}

    def state(self, name: str) -> str:
        """All that the page shows, and the file of a carpet with this name."""
        shown = {
            "signs": self.draft.signs,
            "numbers": self.draft.numbers,
            "faults": self.draft.faults(),
            "text": self.draft.text(),
            "file": file_name(name, _(UNNAMED)),
        }
        return json.dumps(shown)

    def score(self, level: str, deal: int, own: bool) -> int:
        """What a computer scores alone, on this carpet or else on the first of the game's."""
        laid = self.draft.carpet() if own else carpet.read(f"{carpet.FOLDER}/a.txt")
        match = deal_on(laid, [LEVELS.index(level)], MANIFEST.defaults(), deal)
        while match.game.winners() is None:
            match.play(think(match, load(GAME, "bot").choose, match.levels[0]))
        return match.game.score(0) or 0

    def page(self, name: str) -> str:
        """The page to play on, as `catgames print` lays it out, in SVG."""
        return _page(self.draft.carpet(), name.strip() or _(UNNAMED)).svg()


def _page(laid: carpet.Carpet, name: str) -> SvgPen:
    pen = SvgPen()
    carpet_pages.playing_page(pen, laid, name, PINK, cat=0)  # type: ignore[arg-type]
    return pen


def pictures(drive: Path) -> dict[str, tuple[object, ...]]:
    """The files that the workshop shows, as an `SvgPen` lists them."""
    every_kind = carpet.read(f"{drive}/{carpet.FOLDER}/a.txt")
    return _page(every_kind, UNNAMED).pictures


def vet(name: str, data: str) -> str:
    """For a class's boards: the path that a carpet's file gets there, and its faults."""
    if len(data) // 2 > carpet.LIMIT:
        faults = [draft.too_big()]
    else:
        faults = draft.in_sentences(split_lines(bytes.fromhex(data)))
    return json.dumps(
        {"path": f"{carpet_drive.FOLDER}/{file_name(name, _(UNNAMED))}", "faults": faults}
    )


def begin(app: "App", file: str) -> None:
    """Go straight into a new game on one of the drive's carpets."""
    from catgames.ui.dealing import default_setup
    from catgames.ui.routes import BEGIN

    app.game = next(entry for entry in CATALOGUE if entry[ID] == GAME)
    levels, options = default_setup(app)
    options[CARPET] = carpet_drive.value_of(file)
    app.go(BEGIN, levels, options, 0)
