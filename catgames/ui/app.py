"""The loop: takes events to the screen that is up, swaps screens, and saves at quiet moments."""

import gc
import struct
import sys
import traceback
from time import sleep

from supervisor import ticks_ms

from catgames.core.saves import SETTINGS
from catgames.games import load
from catgames.hardware.events import TICKS, TOUCH
from catgames.ui.feedback import Feedback
from catgames.ui.saver import URGENT, Saver
from catgames.ui.scene import Scene
from catgames.ui.strip import Strip
from catgames.ui.theme import END, ICON_BOOKMARK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from catgames.hardware.device import Device
    from catgames.hardware.settings import Settings

IDLE_MS = 60_000
_CHECK_MS = 30_000
_GLOWS = (0, 4, 8, 20)  # out of 256: a tenth of full already hurts the eyes
_LOW_MV = 3500  # a lithium cell has a few percent left, and flash can still be written
_NO_BATTERY_MV = 2500
_PLENTY = 46 * 1024  # bytes of free heap
_NOT_SAVED = "Could not save!"

# Modules, by how their names begin.
_PASSING = (
    "catgames.ui.screens.",
    "catgames.ui.idle",
    "catgames.core.records",
    "catgames.core.lines",
    "catgames.core.text",
    "adafruit_display_text",
)
_MENUS = ("catgames.ui.menu", "adafruit_displayio_layout")
_PLAY = ("catgames.ui.play", "catgames.ui.parts")

# What can be set on the device, as places in `prefs`.
PACE = 0
SOUND = 1
LIGHTS = 2
SCREEN = 3
DEAL = 4
PREFS = "<H4BI"  # the stamp of the settings that they override, then those five


def forget(prefixes: "Sequence[str]", spared: "Sequence[str]" = ()) -> None:
    """Unload the modules whose names begin so. Code is heap."""
    for name in list(sys.modules):
        for prefix in prefixes:
            if name.startswith(prefix) and name not in spared:
                del sys.modules[name]
                parent, _, child = name.rpartition(".")
                if parent in sys.modules and hasattr(sys.modules[parent], child):
                    delattr(sys.modules[parent], child)
                break


class App:
    """Everything that outlives a screen."""

    def __init__(self, device: "Device", settings: "Settings") -> None:
        self.device = device
        self.controls = device.controls
        self.settings = settings
        self.scene = Scene(device.display)
        self.strip = Strip(self.scene, device.controls.keys)
        self.feedback = Feedback(device.lights)
        self.saver = Saver(device.nvm, self._show_write)
        self.store = self.saver.store
        self.game = ("", "", 0)  # the catalogue's line for the game that is open
        self.deals: dict[str, int] = {}  # the next deal of each game, where that is fixed
        self.screen: Any = None
        self.name = self.cause = ""
        self.next: tuple[str, tuple[Any, ...]] | None = None
        self.opened: tuple[str, tuple[Any, ...]] = ("home", ())  # how the screen was asked for
        self.opening = False
        self.retried = False  # whether memory has run out since the last press or move
        self.active = ticks_ms()
        self.checked = self.active - _CHECK_MS + 2000
        self.low = False
        self.marked = False  # whether the mark of a write that is over is still on the glass
        self.once: Sequence[str] = ()  # the open game's modules that play can do without
        self.loaded = 0  # how many of the screen's `ahead`
        self.defaults = (settings.pace, int(settings.sound), 2 * settings.lights, 3, settings.deal)
        saved = struct.unpack(PREFS, self.store.get(SETTINGS, 10) or b"\xff" * 10)
        fits = saved[0] == settings.stamp and max(saved[1:5]) < 4 and saved[2] < 2
        self.prefs = list(saved[1:] if fits else self.defaults)
        self.adopt()

    def adopt(self) -> None:
        """Put `prefs` into effect."""
        self.pace, sound, lights, screen, self.settings.deal = self.prefs
        self.feedback.speaker = self.device.speaker() if sound else None
        self.feedback.glow = _GLOWS[lights]
        self.device.backlight(25 * (screen + 1))

    def log(self, line: str) -> None:
        """Print a line for whoever is watching the console, if asked to."""
        if self.settings.log:
            print("catgames:", line)

    def free(self) -> int:
        """The free heap, for the log."""
        if not self.settings.log:
            return 0
        gc.collect()
        return gc.mem_free()  # type: ignore[attr-defined, no-any-return]

    def go(self, name: str, *args: "Any") -> None:
        """Open a screen next: the shell's NAME, a game's GAME.NAME, or the open game's .NAME."""
        self.next = (name, args)

    def run(self) -> None:
        """Never returns. Whatever goes wrong ends on a screen with a way back."""
        while True:
            try:
                while True:
                    self._step()
            except Exception as error:
                if isinstance(error, MemoryError) and self._try_again():
                    self.log("retry %s after: %s" % (self.name, error))
                elif self.name == "error":
                    raise
                else:
                    traceback.print_exception(error)
                    self.cause = "%s: %s" % (type(error).__name__, error)
                    self.go("error", self.cause, error)
                    self.log("error " + self.cause)
            self._free_everything()

    def _try_again(self) -> bool:
        """Ask for the screen once more, unless that has been tried."""
        if self.retried:
            return False
        self.retried = True
        if self.next:
            return True
        if not hasattr(self.screen, "here"):
            self.next = self.opened
        elif self.saver.match:  # play goes on from where it is, so that no move is made twice
            self.go(*self.screen.here())
        return bool(self.next)

    def _free_everything(self) -> None:
        self._drop_screen()
        self._make_room("error", ())
        forget(_MENUS)
        gc.collect()

    def _step(self) -> None:
        if self.next:
            self.open()
        now = ticks_ms()
        controls = self.controls
        screen = self.screen
        event = controls.poll(now)
        if event or screen.task:
            self.active = now
        elif (now - self.active) & TICKS > IDLE_MS:
            from catgames.ui import idle

            event = idle.rest(self)
            now = self.active = ticks_ms()
            screen = self.screen
        self.check_battery(now)
        strip = self.strip
        if event:
            self._take(event)
            if self.next or screen.task:
                strip.busy()
        if event or self.marked:
            self._paint(now)
        if not self.next and screen.tick(now):
            if strip.pawed and not screen.task:
                strip.show(strip.seat, strip.hints)
            if not self.next:
                self._paint(now)
        self.feedback.update(now)
        if self.next:
            return
        if controls.scanned:
            self.saver.update(now, controls, bool(screen.task))
        if event or self.marked or (screen.task and not screen.wait):
            return
        if controls.keys and self.loaded < len(screen.ahead) and not controls.busy():
            self._load_ahead()
        else:
            sleep(0.003)

    def _load_ahead(self) -> None:
        """Load one module that the next screen needs, if memory is plentiful."""
        module = self.screen.ahead[self.loaded]
        wanted = module not in sys.modules and gc.mem_free() >= _PLENTY  # type: ignore[attr-defined]
        if self.controls.busy():  # measuring the heap takes a few ms, and a press comes first
            return
        self.loaded += 1
        if not wanted:
            return
        try:
            __import__(module)
        except MemoryError:
            self.loaded = len(self.screen.ahead)

    def _paint(self, now: int) -> None:
        """Bring the glass up to date.

        Keys are scanned in the background, but a touch screen or a stick is read only by this loop.
        So there a write goes with a change of the picture, and never blocks one that is finished.
        """
        if not (self.controls.scanned or self.next):
            self.saver.update(now)
        self.controls.watch()
        self.marked = False
        self.scene.display.refresh()

    def _show_write(self, lasting: bool) -> None:
        """A bookmark is in the corner while the flash is written, until the next refresh."""
        scene, strip = self.scene, self.strip
        if lasting:
            if self.saver.failed:  # what the strip said of the last write is out of date
                strip.show(strip.seat, strip.hints)
            outer, scene.into = scene.into, scene.root
            scene.picture("icons", ICON_BOOKMARK, scene.width, 0, END)
            scene.into = outer
            if not self.opening:  # else the press's paw is the mark: the screen is half built
                scene.display.refresh()
        else:
            scene.root.pop()
            self.marked = True
            if self.store.dirty:
                self.saver.retry()
                strip.say(_NOT_SAVED)

    def check_battery(self, now: int) -> None:
        """Every half minute, warn of a low battery. The first warning saves too."""
        if (now - self.checked) & TICKS <= _CHECK_MS:
            return
        self.checked = now
        was_low = self.low
        self.low = _NO_BATTERY_MV < (self.device.battery() or 0) < _LOW_MV
        if self.low:
            self.strip.say("Battery low: charge me")
            self.scene.display.refresh()
            if not was_low:
                self.saver.save(URGENT)

    def _take(self, event: int) -> None:
        self.retried = False
        strip = self.strip
        x = y = 0
        if event == TOUCH:
            x = self.controls.x - self.scene.root.x
            y = self.controls.y - self.scene.root.y
            event = (strip.row and strip.row.hit(x, y)) or TOUCH
        if strip.saying and not self.screen.task:
            strip.show(strip.seat, strip.hints)
        self.screen.take(event, x, y)

    def _make_room(self, name: str, spared: "Sequence[str]") -> None:
        """Unload all code that the screen can do without."""
        unused = list(_PASSING)
        if name[0] == "." or name == "curtain":
            unused += _MENUS
        if name == "home":
            unused += _PLAY + ("catgames.games.",)
        elif name[0] != "." and name not in ("pause", "ask", "curtain"):  # those lead back to play
            folder = "catgames.games.%s." % self.game[0].replace("-", "_")
            unused += _PLAY + (folder,)
            spared = tuple(spared) + (folder + "rules", folder + "options")
        forget(unused, spared)

    def open(self) -> None:
        """Put up the screen that `go` asked for."""
        spared = self.screen.ahead if self.screen else ()
        self.opening = True
        while self.next:
            name, args = self.opened = self.next
            self.name = name
            self.next = None
            self._drop_screen()
            game, _, part = name.partition(".")
            if part == "view":  # what set the game up has done its work
                forget([module for module in spared if module in self.once])
                self.strip.show(-1, ("",) * 6)  # or its words could lie in the table's way
                spared = ()
            if part == "view" or self.scene.size:
                self._make_room(name, spared)
                gc.collect()  # large pictures need room in one piece
            if part:
                self.screen = load(game or self.game[0], part).View(self, *args)
            else:
                module = __import__("catgames.ui.screens." + name, None, None, (name,))
                self.screen = module.View(self, *args)
            if not self.next:
                self.screen.tick(ticks_ms())
        self.opening = False
        if self.saver.failed and name in ("pause", "result"):
            self.strip.say(_NOT_SAVED)
        if not self.controls.keys:  # a tap would be missed while it tidied
            self._tidy()
        self._paint(ticks_ms())
        self.screen.shown()
        if self.controls.keys:
            self._tidy()
        free = gc.mem_free() if self.settings.log else 0  # type: ignore[attr-defined]
        self.log("screen %s free=%d" % ("play" if part == "view" else part or name, free))

    def _drop_screen(self) -> None:
        """Empty the screen, as well as letting go of it.

        A board keeps whatever an old number on its stack seems to point to. Now and then that is
        the last screen, which must not take its pictures with it.
        """
        screen, self.screen = self.screen, None
        if screen:
            for name in list(screen.__dict__):
                delattr(screen, name)
        self.scene.clear()

    def unload_ahead(self, spared: "Sequence[str]") -> None:
        """Free the code that was loaded ahead, when the player goes another way."""
        self.screen.ahead = spared
        self._make_room(self.name, spared)

    def _tidy(self) -> None:
        """Unload the code that built the screen. It holds on to whatever it still runs."""
        self.loaded = 0
        self._make_room(self.name, self.screen.ahead)
        if self.saver.match:
            forget(self.once)
        gc.collect()
