"""Fits the touch screen to the picture, from a tap on each of five targets."""

import struct

from displayio import Group
from supervisor import ticks_ms

from catgames.core.saves import CALIBRATION
from catgames.core.words import _
from catgames.hardware.events import elapsed
from catgames.hardware.touch import EDGES
from catgames.ui.feedback import GOOD, TICK
from catgames.ui.screen import Screen
from catgames.ui.theme import CENTRE, ICON_NO, ICON_YES, INK, LILAC, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.hardware.touch import TouchControls
    from catgames.ui.app import App
    from catgames.ui.routes import Target

# In eighths of the screen. The last is in the middle, where it checks the other four.
_TARGETS = ((1, 1), (7, 1), (7, 6), (1, 6), (4, 4))
_WIDE = 22  # hundredths of the screen: a tap that is further from its target was not meant for it
_SHAKY = 4  # and no tap may be further than this from its target once the fit is made
_CAT = 1  # the blue seat's, so that nothing but the target is red
_MOST_MISSES = 5
_WAIT_MS = 15_000  # for a tap on the target
_VERDICT_MS = 1500


def fit(pixels: "Sequence[int]", readings: "Sequence[int]", size: int) -> tuple[int, int]:
    """The readings at both edges of one axis, by the straight line that best fits the taps."""
    middle = sum(pixels) / len(pixels)
    mean = sum(readings) / len(readings)
    rise = run = 0.0
    for at, pixel in enumerate(pixels):
        rise += (pixel - middle) * (readings[at] - mean)
        run += (pixel - middle) ** 2
    return round(mean - middle * rise / run), round(mean + (size - 1 - middle) * rise / run)


class View(Screen):
    """A target to tap. It leads to `done` with a new calibration, or to `back` with the old one.

    It has no buttons, since they could be out of reach: it gives up by itself.
    """

    has_toolbar = False

    def __init__(self, app: "App", done: "Target", back: "Target") -> None:
        super().__init__(app, LILAC)
        scene = self.scene
        self.done, self.back = done, back
        self.controls: TouchControls = app.controls  # type: ignore[assignment]
        self.size = (scene.display.width, scene.display.height)
        self.spots = [(self.size[0] * x // 8, self.size[1] * y // 8) for x, y in _TARGETS]
        self.readings: list[Sequence[int]] = []
        self.misses = 0
        self.since = ticks_ms()
        self.limit = _WAIT_MS
        scene.picture("portraits", _CAT, scene.width // 2, scene.u(6), CENTRE)
        self.target = scene.add(Group())
        with scene.inside(self.target):
            for radius, colour in ((13, RED), (9, WHITE), (5, RED)):
                reach = scene.u(radius)
                scene.box(-reach, -reach, 2 * reach + 1, 2 * reach + 1, colour, edge=colour)
        self._aim()

    def _aim(self) -> None:
        x, y = self.spots[len(self.readings)]
        self.target.x, self.target.y = x - self.scene.root.x, y - self.scene.root.y
        words = _("Tap the red target: {number} of {all}")
        self.hint(tap=words.format(number=len(self.readings) + 1, all=len(_TARGETS)))

    def _off(self, reading: "Sequence[int]", at: int, edges: "Sequence[int]") -> int:
        """How far from its target a tap is with these edges, in hundredths of the screen."""
        worst = 0
        for axis in (0, 1):
            away = abs(self.controls.pixel(reading, axis, edges) - self.spots[at][axis])
            worst = max(worst, 100 * away // self.size[axis])
        return worst

    def _adopt(self) -> bool:
        """Use the taps and save them, if they agree with one another and with a real panel."""
        edges: list[int] = []
        for axis in (0, 1):
            pixels = [place[axis] for place in self.spots]
            edges += fit(pixels, [reading[axis] for reading in self.readings], self.size[axis])
        for at, reading in enumerate(self.readings):
            if self._off(reading, at, edges) > _SHAKY:
                return False
        packed = struct.pack(EDGES, *edges)
        if not self.controls.calibrate(packed):
            return False
        self.app.store.put(CALIBRATION, packed)
        self.app.saver.save()
        self.back = self.done
        return True

    def _end(self, adopted: bool) -> None:
        scene = self.scene
        self.target.hidden = True
        self.limit = _VERDICT_MS
        self.since = ticks_ms()
        middle, top = scene.width // 2, scene.height // 2
        scene.picture("icons", ICON_YES if adopted else ICON_NO, middle, top, CENTRE)
        words = _("Touch is calibrated") if adopted else _("The taps missed the targets")
        scene.text(middle, top + scene.u(26), words, INK, CENTRE, LILAC)
        if adopted:
            self.app.strip.say(_("Well done!"))
            self.app.feedback.beep(GOOD)
        else:
            self.refuse(_("Nothing was changed"))

    def touch(self, x: int, y: int) -> None:
        if self.target.hidden:
            return
        # Judged by the board's usual edges, since the present ones may be the trouble.
        reading = self.controls.reading
        if self._off(reading, len(self.readings), self.controls.usual) > _WIDE:
            self.misses += 1
            if self.misses < _MOST_MISSES:
                self.refuse(_("Tap the middle of the target"))
            else:
                self._end(False)
            return
        self.readings.append(reading)
        self.since = ticks_ms()
        if len(self.readings) < len(_TARGETS):
            self.app.feedback.beep(TICK)
            self._aim()
        else:
            self._end(self._adopt())

    def tick(self, now: int) -> bool:
        latest = ticks_ms()  # a tap may have set `since` after `now`
        if elapsed(self.since, latest) > self.limit:
            self.app.follow(self.back)
        return False
