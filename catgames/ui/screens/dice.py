"""One to six dice, and a chart of the totals rolled so far."""

import os
import struct

from catgames.core.chance import Chance
from catgames.core.saves import TALLY
from catgames.hardware.events import DOWN, LEFT, RIGHT, SELECT, UP, A, B
from catgames.ui.parts.die import tumble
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
_TALLY = "<B111H"  # how many dice; then for one die to six, how often each total has come


class View(Screen):
    """Each number of dice keeps a chart of its own."""

    more = "Clear"

    def __init__(self, app: "App", count: int = 0, clear: bool = False) -> None:
        super().__init__(app, WHITE)
        scene = self.scene
        self.chance = Chance(0)
        self.chance.words = list(struct.unpack("<4H", os.urandom(8)))
        saved = app.store.get(TALLY, 223)
        self.tally = list(struct.unpack(_TALLY, saved)) if saved else [1] + [0] * 111
        self.count = count = self.tally[0] = count or min(self.tally[0], _MOST) or 1
        self.first = 1 + sum([5 * fewer + 1 for fewer in range(1, count)])
        bars = 5 * count + 1
        if clear:
            self.tally[self.first : self.first + bars] = [0] * bars
        if saved or count > 1:
            self._keep()

        self.tray = tray = scene.by(54, 104, 84, 116)
        self.side = side = scene.by(18, 26, 44, 58)
        scene.rect(0, 0, scene.width, tray, FELT)
        scene.rect(0, tray - scene.unit, scene.width, scene.unit, FOREST)
        for x, sign in ((2, "-"), (scene.width - side, "+")):
            high = scene.by(20, 32, 60, 80)
            scene.box(x, (tray - high) // 2, side - 2, high, CREAM, TAN)
            scene.title(x + side // 2, tray // 2 - scene.font.height * 3 // 4, sign, INK)
        self.sheet = "dice" if count <= 3 else "die"
        pitch = scene.sheet(self.sheet).width + scene.u(3)
        columns = count if count <= 3 else (count + 1) // 2
        rows = 1 + (count > 3)
        self.dice = []
        for at in range(count):
            across = min(columns, count - at // columns * columns)
            x = (scene.width + pitch * (2 * (at % columns) + 1 - across)) // 2
            y = (tray - pitch * rows + scene.unit) // 2 + at // columns * pitch
            self.dice.append(scene.picture(self.sheet, DIE_TUMBLING + at % 4, x, y, CENTRE))

        line = scene.font.height
        self.total = Text(scene, scene.u(3), tray + 2, FLUSH, WHITE)
        self.rolls = Text(scene, scene.width - scene.u(3), tray + 2, END, WHITE)
        self.floor = floor = scene.height - line - 2
        self.high = floor - tray - 2 * line - 3
        pitch = (scene.width - scene.u(6)) // bars
        left = (scene.width - pitch * bars) // 2
        scene.rect(left, floor, pitch * bars, 1, INK)
        gap = max(1, pitch // 6)
        self.bars = [scene.rect(AWAY, 0, pitch - gap, 1, VIOLET) for _ in range(bars)]
        self.xs = [left + at * pitch + gap // 2 for at in range(bars)]
        self.figures = []
        for at in range(bars):
            middle = left + at * pitch + pitch // 2
            if at % (1 if count == 1 else 5 if count > 2 else 1 if scene.row else 2) == 0:
                scene.text(middle, floor + 2, str(count + at), INK, CENTRE, WHITE)
            if count == 1:
                self.figures.append(Text(scene, middle, 0, CENTRE))
        self._chart(-1)
        self.total.set("1 die" if count == 1 else "%d dice" % count)
        self.hint("Dice", "Roll", "Back", "Tap to roll")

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
            height = -(-counts[at] * self.high // most)
            colour = ORANGE if at == latest else VIOLET
            if height and (bar.x == AWAY or bar.height != height or bar.color_index != colour):
                bar.height = height
                bar.color_index = colour
                bar.location = (self.xs[at], self.floor - height)
            if self.figures:
                figure = self.figures[at]
                figure.group.y = self.floor - height - self.scene.font.height
                figure.set(
                    str(counts[at]) if counts[at] < 10000 else "%dk" % (counts[at] // 1000), PURPLE
                )
        self.rolls.set("%d roll%s" % (sum(counts), "s" * (sum(counts) != 1)), PURPLE)

    def _roll(self) -> "Task":
        faces = [1 + self.chance.below(6) for _ in self.dice]
        bar = sum(faces) - self.count
        if self.tally[self.first + bar] < 0xFFFF:
            self.tally[self.first + bar] += 1
        self._keep()
        yield from tumble(self.app, self.dice, self.sheet, faces)
        self.total.set(("Rolled %d" if self.count == 1 else "Total %d") % sum(faces))
        self._chart(bar)

    def press(self, event: int) -> None:
        count = self.count + (event in (RIGHT, UP)) - (event in (LEFT, DOWN))
        if event == A:
            self.run(self._roll())
        elif event == B:
            self.app.go("home")
        elif event == SELECT:
            answers = (
                (ICON_BOOKMARK, "Keep it", ("dice",)),
                (ICON_BIN, "Clear it", ("dice", 0, True)),
            )
            self.app.go("ask", "Clear this chart of rolls?", answers, ("dice",))
        elif not 1 <= count <= _MOST:
            self.refuse("One to six dice")
        elif count != self.count:
            self.app.go("dice", count)

    def touch(self, x: int, y: int) -> None:
        if y < self.tray and not self.side <= x < self.scene.width - self.side:
            self.press(LEFT if x < self.side else RIGHT)
        else:
            self.press(A)
