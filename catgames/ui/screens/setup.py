"""Who is playing: a card for each seat, the way to the options, and Play."""

from catgames.core.match import EASY, HARD, HUMAN, NAMES, RANDOM
from catgames.core.records import recall, remember
from catgames.games import load
from catgames.hardware.events import SELECT
from catgames.ui.menu import Menu
from catgames.ui.scene import Text, place
from catgames.ui.screens.begin import default_setup, extras, fits, needs
from catgames.ui.theme import (
    CENTRE,
    CREAM,
    FLUSH,
    GREEN,
    ICON_AGAIN,
    ICON_BOOKMARK,
    INK,
    MARK_PERSON,
    MARK_ROBOT,
    MIST,
    PURPLE,
    SAGE,
    SEAT,
    TAN,
    VIOLET,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import TileGrid

    from catgames.ui.app import App

_WORDS = ("Human", "Silly", "Easy", "Hard")
_NEXT = bytes((EASY, HUMAN, HARD, RANDOM))  # the level that a press gives, after each level
_OPTIONS = -2
_PLAY = -1


class View(Menu):
    """Opens on Play, with the last set-up."""

    more = "Rules"

    def __init__(self, app: "App", chosen: "Any" = None, cursor: int = _PLAY) -> None:
        super().__init__(app, ("home",))
        app.saver.close()
        self.about = load(app.game[0], "options")
        self.chosen: tuple[list[int], list[int]] = chosen or self._last()
        self.levels: list[int] = self.chosen[0]
        self.options: list[int] = self.chosen[1]
        for at in extras(app, self.options):
            option = self.about.OPTIONS[at]
            if self.options[at] not in [x[0] for x in load(app.game[0], option.extra).choices()]:
                self.options[at] = option.default
                page = "%s\nThe file you chose is not on the drive now, so it is back to %s."
                page %= (option.label, option.words[option.default])
                app.go("pages", ("setup", self.chosen), [page])
                return
        self.ahead = needs(app, True)
        self.roles: list[tuple[TileGrid, Text]] = []
        scene = self.scene
        width = scene.width
        seats = max(self.about.SEATS)
        columns = 3 if seats > 4 else 2
        if scene.row:
            top, side = 0, scene.u(56)
            middle = scene.height * 2 // 5
            self.button(_OPTIONS, (width - side, 2, side - 2, middle - 4))
            self.button(_PLAY, (width - side, middle, side - 2, scene.height - middle - 2))
            width -= side + 1
        else:
            top = self.bar("Players")
            self.button(_OPTIONS, (scene.u(57), 1, scene.u(52), top - 2))
            self.button(_PLAY, (scene.u(111), 1, scene.u(47), top - 2))
        self.buttons(range(seats), 1, top + 1, width - 1, scene.height - top - 1, columns)
        self.ready(cursor + 2)

    def _last(self) -> tuple[list[int], list[int]]:
        levels, options = default_setup(self.app)
        last = recall(self.app.store, self.app.game[2])
        if last and fits(self.app, last[1], last[2]):
            options[: len(last[2])] = last[2]
            if last[0] == self.app.settings.stamp or not self.app.settings.seats:
                levels = last[1]
        return levels, options

    def face(self, seat: int, x: int, y: int, width: int, height: int) -> None:
        scene = self.scene
        line = scene.font.height
        middle = x + width // 2
        if seat < 0:
            fill, shade, label = (GREEN, SAGE, "Play") if seat == _PLAY else (CREAM, TAN, "Options")
            scene.box(x, y, width, height, fill, shade)
            if scene.row and seat == _PLAY:
                scene.title(middle, y + height // 2 - line, label, INK, fill)
            else:
                scene.text(middle, y + (height - line + 2) // 2, label, INK, CENTRE, fill)
        elif seat >= len(self.levels):
            scene.box(x, y, width, height, VIOLET, edge=PURPLE)
            scene.text(middle, y + height // 2 - line, "+", PURPLE, CENTRE, VIOLET)
            scene.text(middle, y + height // 2, "Join", PURPLE, CENTRE, VIOLET)
        else:
            band = (line + 1) if scene.size == 0 else line + scene.u(3)
            low = y + height - band - 1
            sides = getattr(self.about, "sides", None)
            side = seat % sides(len(self.levels), self.options) if sides else seat
            scene.box(x, y, width, height, SEAT + side)
            scene.rect(x + 1, low - band + 1, width - 2, band - 1, WHITE)
            scene.rect(x + 1, low, width - 2, band, MIST)
            sheet = scene.sheet("faces")
            top = y + (low - band + 3 - y - sheet.height) // 2
            scene.picture("faces", seat, middle + scene.u(3), top, CENTRE)
            scene.sprite("marks", side, x + scene.unit + 1, y + scene.unit + 1)
            inset = (band - line + 1) // 2
            scene.text(middle, low - band + inset + 1, NAMES[seat], INK, CENTRE, WHITE)
            left = middle - (scene.marks.width + 5 * scene.font.width) // 2
            mark = scene.sprite("marks", 0, left - 1, low + (band - scene.marks.height) // 2)
            self.roles.append((mark, Text(scene, left + mark.tile_width, low + inset, FLUSH, MIST)))
            self._role(seat)

    def _role(self, seat: int) -> None:
        mark, text = self.roles[seat]
        level = self.levels[seat]
        place(mark, MARK_PERSON if level == HUMAN else MARK_ROBOT, mark.x, mark.y)
        text.set(_WORDS[level])

    def choose(self, index: int) -> None:
        seat = index - 2
        levels = self.levels
        counts = self.about.SEATS
        if seat == _OPTIONS:
            self.app.go("options", self.chosen)
        elif seat == _PLAY:
            self._play()
        elif seat >= len(levels):
            levels += [HUMAN] * (min([n for n in counts if n > seat]) - len(levels))
            self.app.go("setup", self.chosen, seat)
        elif levels[seat] == RANDOM and seat == len(levels) - 1 and seat >= counts[0]:
            # The last seat's round of choices ends with leaving the table.
            del levels[max([n for n in counts if n <= seat]) :]
            self.app.go("setup", self.chosen, seat)
        else:
            levels[seat] = _NEXT[levels[seat]]
            self._role(seat)

    def _play(self) -> None:
        app = self.app
        remember(app.store, app.game[2], app.settings.stamp, self.levels, self.options)
        seated = getattr(self.about, "seated", None)
        begin = ("begin", seated(*self.chosen) if seated else self.levels, self.options)
        if app.store.has(app.game[2]):
            answers = (
                (ICON_BOOKMARK, "Keep it", ("saved",)),
                (ICON_AGAIN, "Start over", begin),
            )
            app.go(
                "ask",
                "Start over? Your saved game will be lost.",
                answers,
                ("setup",),
                1,
                self.ahead,
            )
        else:
            app.go(*begin)

    def press(self, event: int) -> None:
        if event == SELECT:
            self.app.go("help", ("setup", self.chosen))
        else:
            super().press(event)
