"""A bar chart of the totals that the dice have rolled."""

from catgames.core.numbers import divide_up
from catgames.core.words import _, ngettext
from catgames.hardware.events import LEFT, RIGHT, SELECT, A, B
from catgames.ui.parts.tally import Tally
from catgames.ui.routes import ASK_SCREEN, CHART_SCREEN, to
from catgames.ui.scene import Text
from catgames.ui.screen import Screen
from catgames.ui.theme import (
    CENTRE,
    END,
    FLUSH,
    ICON_BIN,
    ICON_BOOKMARK,
    INK,
    LILAC,
    ORANGE,
    PURPLE,
    VIOLET,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.routes import Target

_LEAST_SCALE = 8  # rolls that a full bar stands for, so that the first roll is not a tower
_ARROW_DOWN = 2  # a frame of "tray/symbols"


class View(Screen):
    """The chart for the number of dice in use. A cursor reads out a bar, `total` at first."""

    extra_arrows = (LEFT, RIGHT)

    def __init__(self, app: "App", back: "Target", total: int = 0, clear: bool = False) -> None:
        super().__init__(app, WHITE)
        self.back = back
        tally = Tally(app, 0)
        if clear:
            tally.clear()
        self.least = tally.count
        self.counts = tally.counts()
        self.at = total - self.least if total else len(self.counts) // 2
        scene = self.scene
        self.pitch = (scene.width - scene.u(4)) // len(self.counts)
        self.left = (scene.width - self.pitch * len(self.counts)) // 2
        self.floor = scene.height - scene.font.height - 2
        self._draw_heading()
        self._draw_bars()
        self._draw_figures()
        self._go(self.at)
        self.hint(pad=_("Read"), a=_("Clear"), b=_("Back"), tap=_("Tap a bar to read it"))

    def _draw_heading(self) -> None:
        scene, dice, rolls = self.scene, self.least, sum(self.counts)
        edge, line = scene.u(3), scene.font.height + 2
        scene.rect(0, 0, scene.width, line, LILAC)
        scene.text(edge, 2, ngettext("%d die", "%d dice", dice) % dice, INK, FLUSH, LILAC)
        words = ngettext("%d roll", "%d rolls", rolls) % rolls
        scene.text(scene.width - edge, 2, words, INK, END, LILAC)
        self.reading = Text(scene, scene.width // 2, line + 2, CENTRE, WHITE)
        self.pointer = scene.sprite("tray/symbols", _ARROW_DOWN, 0, 2 * line - 1)

    def _draw_bars(self) -> None:
        scene, pitch = self.scene, self.pitch
        room = self.floor - self.pointer.y - self.pointer.tile_height - scene.font.height
        most = max(_LEAST_SCALE, max(self.counts))
        gap = max(1, pitch // 6)
        self.bars = []
        for at, count in enumerate(self.counts):
            height = 1 + divide_up(count * room, most)
            x = self.left + at * pitch + gap // 2
            self.bars.append(scene.rect(x, self.floor + 1 - height, pitch - gap, height, VIOLET))
        scene.rect(self.left, self.floor, pitch * len(self.bars), 1, INK)

    def _draw_figures(self) -> None:
        """The totals under the bars and the counts over them, for as many as there is room."""
        bars = len(self.bars)
        step = self._step(6 * self.least)
        for at in range(bars // 2 % step, bars, step):  # the middle bar is always among them
            self._figure(at, self.floor + 2, self.least + at, INK)
        step = self._step(max(self.counts))
        if self._step(10) == 1 and step <= 2:  # or a count would not seem to belong to one bar
            for at in range(bars // 2 % step, bars, step):
                top = min([bar.y for bar in self.bars[max(0, at - step + 1) : at + step]])
                self._figure(at, top - self.scene.font.height, self.counts[at], PURPLE)

    def _step(self, largest: int) -> int:
        """How many bars it takes to be as wide as a number, with a little room beside it."""
        return divide_up(len(str(largest)) * self.scene.font.width + 2, self.pitch)

    def _middle(self, at: int) -> int:
        return self.left + at * self.pitch + self.pitch // 2

    def _figure(self, at: int, y: int, number: int, ink: int) -> None:
        scene, words = self.scene, str(number)
        half = len(words) * scene.font.width // 2
        if half <= self._middle(at) <= scene.width - half:
            scene.text(self._middle(at), y, words, ink, CENTRE, WHITE)

    def _go(self, at: int) -> None:
        """Put the cursor on a bar, and read it out."""
        self.bars[self.at].color_index = VIOLET
        self.bars[at].color_index = ORANGE
        self.at = at
        self.pointer.x = self._middle(at) - self.pointer.tile_width // 2
        count = self.counts[at]
        words = ngettext("%d came %d time", "%d came %d times", count) % (self.least + at, count)
        self.reading.set(words)

    def press(self, event: int) -> None:
        if event in (LEFT, RIGHT):
            self._go((self.at + (1 if event == RIGHT else -1)) % len(self.bars))
        elif event in (B, SELECT):
            self.app.follow(self.back)
        elif event == A:
            keep = to(CHART_SCREEN, self.back, self.least + self.at)
            answers = (
                (ICON_BOOKMARK, _("Keep it"), keep),
                (ICON_BIN, _("Clear it"), to(CHART_SCREEN, self.back, 0, True)),
            )
            self.app.go(ASK_SCREEN, _("Clear this chart of rolls?"), answers, keep)

    def touch(self, x: int, y: int) -> None:
        self._go(max(0, min((x - self.left) // self.pitch, len(self.bars) - 1)))
