"""Shows each part of the board working."""

import sys

from supervisor import ticks_ms

from catgames.core.version import VERSION
from catgames.core.words import _, ngettext
from catgames.hardware.events import TOUCH, A, B, elapsed
from catgames.ui.routes import CALIBRATE_SCREEN, MORE_SCREEN, SELFTEST_SCREEN, to
from catgames.ui.scene import Text
from catgames.ui.screen import Screen
from catgames.ui.theme import (
    AWAY,
    CENTRE,
    FLUSH,
    GREEN,
    INK,
    MARK_PAW,
    MIST,
    NIGHT,
    PURPLE,
    WHITE,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

_LEAVE_MS = 1000
_STAY_MS = 20_000  # after opening, or after a key's first press. Other presses do not prolong it
_PASSED_MS = 5000  # once every key has been pressed
_CALIBRATE_MS = 2000  # a finger held anywhere, for when taps miss the button
# In the order of their events.
_KEYS = ("A", "B", "START", "SELECT", _("Up"), _("Down"), _("Left"), _("Right"))
_COLOURS = (0x080000, 0x000800, 0x000008)
_TONES = (523, 654, 785)


class View(Screen):
    """The self-test. A key is yellow while it is down and green afterwards.

    Each press lights and sounds. It leaves by itself, since a child who cannot read would not
    find the way out.
    """

    def __init__(self, app: "App") -> None:
        super().__init__(app, WHITE)
        scene, device = self.scene, app.device
        line, edge = scene.font.height + scene.unit - 1, scene.u(3)
        volts = device.battery()
        self.speaker = device.speaker()
        facts = (
            device.name[:25],
            "Cat Games %s" % VERSION,
            "CircuitPython %d.%d.%d" % tuple(sys.implementation.version[:3]),
            _("Battery: %s V") % ("%d.%02d" % (volts // 1000, volts % 1000 // 10))
            if volts
            else _("No battery gauge"),
            _("Each press beeps") if self.speaker else _("No speaker"),
        )
        for at, words in enumerate(facts):
            scene.text(edge, edge + at * line, words, INK if at else PURPLE, FLUSH, WHITE)
        self.pixels = Text(scene, edge, edge + len(facts) * line, FLUSH, WHITE)
        top = 2 * edge + (len(facts) + 1) * line
        width, height = scene.width // 4, (scene.height - top) // 2
        self.keys = []
        there = list(device.few_buttons or range(A, A + len(_KEYS)))
        if app.controls.keys:
            for at, name in enumerate(_KEYS):
                x, y = at % 4 * width, top + at // 4 * height
                self.keys.append(scene.rect(x + 1, y, width - 2, height - 2, MIST))
                if A + at in there:
                    scene.text(x + width // 2, y + (height - line) // 2 + 1, name, INK, CENTRE)
        else:
            scene.rect(0, top, scene.width, scene.height - top, NIGHT)
        self.finger = scene.sprite("marks", MARK_PAW, AWAY, 0)
        self.untried = len(there) if self.keys else 0
        self.presses = 0
        self.since = -1
        self.began = ticks_ms()
        self.stay = _STAY_MS
        self._signal()
        if self.keys:
            self.hint(pad=_("Try all"), b=_("Hold: exit") if B in there else "")
        else:
            self.hint(a=_("Calibrate"), b=_("Back"), tap=_("Tap: move the paw. Hold: calibrate"))

    def _signal(self) -> None:
        """The next colour and tone, whatever the settings say."""
        lights = self.app.device.lights
        at = self.presses % 3
        self.presses += 1
        lights.show([_COLOURS[at]] * lights.count)
        words = (
            ngettext("%d light: red", "%d lights: red", lights.count),
            ngettext("%d light: green", "%d lights: green", lights.count),
            ngettext("%d light: blue", "%d lights: blue", lights.count),
        )[at] % lights.count
        self.pixels.set(words if lights.count else _("No lights"))
        if self.speaker:
            self.speaker.tone(_TONES[at], 120)

    def _leave(self, calibrate: bool = False) -> None:
        if self.speaker:
            self.speaker.tone(0, 0)
        self.app.feedback.again()
        if calibrate:
            self.app.go(CALIBRATE_SCREEN, to(SELFTEST_SCREEN), to(MORE_SCREEN, 2))
        else:
            self.app.go(MORE_SCREEN, 2)

    def press(self, event: int) -> None:
        if not self.keys:
            self._leave(calibrate=event == A)
        elif not self.app.controls.repeated:
            key = self.keys[event - A]
            if key.color_index == MIST:
                self.untried -= 1
                self.began = ticks_ms()
                self.stay = _STAY_MS if self.untried else _PASSED_MS
            key.color_index = YELLOW
            self._signal()

    def touch(self, x: int, y: int) -> None:
        self.finger.x, self.finger.y = (
            x - self.finger.tile_width // 2,
            y - self.finger.tile_height // 2,
        )
        self._signal()

    def tick(self, now: int) -> bool:
        controls = self.app.controls
        if self.speaker:
            self.speaker.update(now)
        latest = ticks_ms()  # a press may have set `began` since `now`
        adapter = self.app.adapter
        if elapsed(self.began, latest) > self.stay or (adapter and adapter.wired_press()):
            self._leave()
        elif not controls.held(TOUCH if controls.touch else B):
            self.since = -1
        elif self.since < 0:
            self.since = now
        elif elapsed(self.since, now) > (_CALIBRATE_MS if controls.touch else _LEAVE_MS):
            self._leave(calibrate=controls.touch)
        for at, key in enumerate(self.keys):
            if key.color_index == YELLOW and not controls.held(A + at):
                key.color_index = GREEN
                return True
        return False
