"""One to six dice, and a chart of the totals rolled so far."""

import os
import struct

from catgames.core.chance import Chance
from catgames.core.numbers import divide_up
from catgames.core.saves import TALLY
from catgames.core.words import _, ngettext
from catgames.hardware.events import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from catgames.ui.parts.die import tumble
from catgames.ui.routes import ASK_SCREEN, DICE_SCREEN, HOME_SCREEN, to
from catgames.ui.scene import Text
from catgames.ui.screen import Screen
from catgames.ui.theme import (
    AWAY,
    CENTRE,
    CREAM,
    DIE_TUMBLING,
    END,
    FELT,
    FLUSH,
    FOREST,
    ICON_BIN,
    ICON_BOOKMARK,
    INK,
    ORANGE,
    PURPLE,
    TAN,
    VIOLET,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.screen import Task

_MOST = 6
_STEPS = {RIGHT: 1, UP: 1, LEFT: -1, DOWN: -1}
_TALLY = "<B111H"  # how many dice; then for one die to six, how often each total has come
_TALLY_SIZE = 223
_TOTALS = 111
_MOST_ROLLS = 65535  # that a total's count can hold


class View(Screen):
    """A tray of dice above a bar chart. Each number of dice keeps a chart of its own."""

    more = _("Clear")

    def __init__(self, app: "App", count: int = 0, clear: bool = False) -> None:
        super().__init__(app, WHITE)
        self.chance = Chance(0)
        self.chance.words = list(struct.unpack("<4H", os.urandom(8)))
        saved = app.store.get(TALLY, _TALLY_SIZE)
        self.tally = list(struct.unpack(_TALLY, saved)) if saved else [1] + [0] * _TOTALS
        self.count = count = self.tally[0] = count or min(self.tally[0], _MOST) or 1
        self.first = 1 + sum([5 * fewer + 1 for fewer in range(1, count)])
        bars = 5 * count + 1
        if clear:
            self.tally[self.first : self.first + bars] = [0] * bars
        if saved or count > 1:
            self._keep()
        self._draw_tray()
        self._draw_chart(bars)
        self._chart(-1)
        self.total.set(ngettext("%d die", "%d dice", count) % count)
        self.hint(pad=_("Dice"), a=_("Roll"), b=_("Back"), tap=_("Tap to roll"))

    def _draw_tray(self) -> None:
        scene, count = self.scene, self.count
        self.tray = tray = scene.by(small=54, square=104, wide=84, large=116)
        self.side = side = scene.by(small=18, square=26, wide=44, large=58)
        scene.rect(0, 0, scene.width, tray, FELT)
        scene.rect(0, tray - scene.unit, scene.width, scene.unit, FOREST)
        for x, sign in ((2, "-"), (scene.width - side, "+")):
            high = scene.by(small=20, square=32, wide=60, large=80)
            scene.box(x, (tray - high) // 2, side - 2, high, CREAM, TAN)
            scene.title(x + side // 2, tray // 2 - scene.font.height * 3 // 4, sign, INK)
        self.sheet = "dice" if count <= 3 else "die"
        pitch = scene.sheet(self.sheet).width + scene.u(3)
        columns = count if count <= 3 else (count + 1) // 2
        rows = 1 if count <= 3 else 2
        self.dice = []
        for at in range(count):
            across = min(columns, count - at // columns * columns)
            x = (scene.width + pitch * (2 * (at % columns) + 1 - across)) // 2
            y = (tray - pitch * rows + scene.unit) // 2 + at // columns * pitch
            self.dice.append(scene.picture(self.sheet, DIE_TUMBLING + at % 4, x, y, CENTRE))

    def _draw_chart(self, bars: int) -> None:
        scene, count, tray = self.scene, self.count, self.tray
        line = scene.font.height
        self.total = Text(scene, scene.u(3), tray + 2, FLUSH, WHITE)
        self.rolls = Text(scene, scene.width - scene.u(3), tray + 2, END, WHITE)
        self.floor = floor = scene.height - line - 2
        self.high = floor - tray - 2 * line - 3
        pitch = (scene.width - scene.u(6)) // bars
        left = (scene.width - pitch * bars) // 2
        scene.rect(left, floor, pitch * bars, 1, INK)
        gap = max(1, pitch // 6)
        self.bars = [scene.rect(AWAY, 0, pitch - gap, 1, VIOLET) for _each in range(bars)]
        self.xs = [left + at * pitch + gap // 2 for at in range(bars)]
        self.figures = []
        every = 5 if count > 2 else 2 if count == 2 and not scene.wide else 1  # bars to a label
        for at in range(bars):
            middle = left + at * pitch + pitch // 2
            if at % every == 0:
                scene.text(middle, floor + 2, str(count + at), INK, CENTRE, WHITE)
            if count == 1:
                self.figures.append(Text(scene, middle, 0, CENTRE))

    def _keep(self) -> None:
        self.app.store.put(TALLY, struct.pack(_TALLY, *self.tally))
        self.app.saver.changed()

    def _chart(self, latest: int) -> None:
        counts = self.tally[self.first : self.first + len(self.bars)]
        # The scale grows in jumps, so that most rolls repaint one bar.
        most = 8
        while most < max(counts):
            most += most // 2
        for at, bar in enumerate(self.bars):
            height = divide_up(counts[at] * self.high, most)
            colour = ORANGE if at == latest else VIOLET
            if height and (bar.x == AWAY or bar.height != height or bar.color_index != colour):
                bar.height = height
                bar.color_index = colour
                bar.location = (self.xs[at], self.floor - height)
            if self.figures:
                figure = self.figures[at]
                figure.group.y = self.floor - height - self.scene.font.height
                figure.set(
                    str(counts[at]) if counts[at] < 10000 else _("%dk") % (counts[at] // 1000),
                    PURPLE,
                )
        rolls = sum(counts)
        self.rolls.set(ngettext("%d roll", "%d rolls", rolls) % rolls, PURPLE)

    def _roll(self) -> "Task":
        faces = [1 + self.chance.below(6) for _each in self.dice]
        bar = sum(faces) - self.count
        if self.tally[self.first + bar] < _MOST_ROLLS:
            self.tally[self.first + bar] += 1
        self._keep()
        yield from tumble(self.app, self.dice, self.sheet, faces)
        self.total.set((_("Rolled %d") if self.count == 1 else _("Total %d")) % sum(faces))
        self._chart(bar)

    def press(self, event: int) -> None:
        count = self.count + _STEPS.get(event, 0)
        if event == A:
            self.run(self._roll())
        elif event == B:
            self.app.go(HOME_SCREEN)
        elif event == SELECT:
            answers = (
                (ICON_BOOKMARK, _("Keep it"), to(DICE_SCREEN)),
                (ICON_BIN, _("Clear it"), to(DICE_SCREEN, 0, True)),
            )
            self.app.go(ASK_SCREEN, _("Clear this chart of rolls?"), answers, to(DICE_SCREEN))
        elif not 1 <= count <= _MOST:
            self.refuse(_("One to six dice"))
        elif count != self.count:
            self.app.go(DICE_SCREEN, count)

    def touch(self, x: int, y: int) -> None:
        if y < self.tray and not self.side <= x < self.scene.width - self.side:
            self.press(LEFT if x < self.side else RIGHT)
        else:
            self.press(A)
