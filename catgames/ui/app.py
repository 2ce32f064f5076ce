"""The loop: takes events to the screen that is up, swaps screens, and saves at quiet moments."""

import gc
import struct
import sys
import traceback
from time import sleep

from supervisor import ticks_ms

from catgames.core.saves import SETTINGS
from catgames.core.words import ENGLISH, N_, _
from catgames.games import ID, module_name
from catgames.hardware.events import TICKS, TOUCH, elapsed
from catgames.ui.feedback import Feedback
from catgames.ui.memory import EMPTY, PAUSE, TABLE, room_for, unload
from catgames.ui.routes import (
    ASK_SCREEN,
    BEGIN,
    ERROR_SCREEN,
    FINISH,
    HOME_SCREEN,
    LEARN,
    PAUSE_SCREEN,
    RESULT_SCREEN,
    TAKE_BACK,
    VIEW_SCREEN,
    to,
)
from catgames.ui.saver import URGENT, Saver
from catgames.ui.scene import Scene
from catgames.ui.strip import Strip
from catgames.ui.theme import END, ICON_BOOKMARK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Unpack

    from displayio import TileGrid

    from catgames.config.settings import Settings
    from catgames.core.match import Match
    from catgames.games import Entry
    from catgames.hardware.controls import Controls
    from catgames.hardware.handheld import Handheld
    from catgames.hardware.touch import TouchControls
    from catgames.ui.access.adapter import Adapter
    from catgames.ui.idle import Idle
    from catgames.ui.routes import Arguments, Target
    from catgames.ui.screen import Screen

IDLE_MS = 60_000
_NAP_MS = 3
_TIDY_MS = 150  # after a press, longer than a held key takes to repeat
_CHECK_MS = 30_000
_FIRST_CHECK_MS = 2000
_LOW_MV = 3500  # a lithium cell has a few percent left, and flash can still be written
_NO_BATTERY_MV = 2500
_PLENTY = 47 * 1024  # bytes of free heap. The largest module leaves 36 KB of them
_SHORT = 38 * 1024  # with less, a screen gives up what the last one had loaded ahead
_NOT_SAVED = N_("Could not save!")

# What can be set on the device, as places in `prefs`. The first four are each a step of a dial.
PACE = 0
SOUND = 1
LIGHTS = 2
SCREEN = 3
DEAL = 4
PREFS = "<H4BI"  # as they are saved: the stamp of the settings that they override, then those five
_PREFS_SIZE = 10
_STEPS = 4  # of each dial. The sound's are off, the usual, less and the least
_GLOWS = (0, 4, 8, 20)  # out of 256: a tenth of full already hurts the eyes
_DIM_LIGHTS = 2
_FULL_SCREEN = 3


class App:
    """Everything that outlives a screen, and the loop that runs it."""

    def __init__(self, device: "Handheld", settings: "Settings") -> None:
        self.device = device
        self.controls: Controls | TouchControls | Adapter = device.controls
        self.adapter: Adapter | None = None  # for one switch, or a board with few buttons
        self.language = ENGLISH
        self.settings = settings
        self.scene = Scene(device.display)
        self.strip = Strip(self.scene, device.controls.keys)
        self.feedback = Feedback(device.lights)
        self.saver = Saver(device.nvm, self._show_write)
        self.store = self.saver.store

        # The open game.
        self.game: Entry = ("", "", 0)  # its line of the catalogue
        self.view = "view"  # the module that plays it
        self.modules: Sequence[str] = ()  # its code that stays in memory during play
        self.deals: dict[str, int] = {}  # the next deal of each game, where that is fixed
        self.told = 0  # a bit for each of its tips that has been shown
        self.clocked = -1  # when its clock's present second began, or -1 while that stands still
        self.extra = 0  # which of home's last buttons was pressed, from the end. 0 is a game's

        # The screen.
        self.screen: Screen = None  # type: ignore[assignment]  # only until the first step
        self.name: object = ""
        self.opened = to(HOME_SCREEN)  # how it was asked for
        self.next: Target | None = None
        self.opening = False
        self.loaded = 0  # how many modules of its `ahead`
        self.retried = False  # whether memory has run out since the last press or move
        self.untidy = False  # whether a press has left garbage since the last collection
        self.cause = ""  # of the last error

        self.idle: Idle | None = None
        self.active = ticks_ms()  # when anything last happened
        self.checked = self.active - _CHECK_MS + _FIRST_CHECK_MS  # when the battery last was
        self.low = False
        self.bookmark: TileGrid | None = None  # the mark of a write
        self.marked = False  # whether the picture has changed, as when a write's mark has gone

        lights = _DIM_LIGHTS if settings.lights else 0
        self.defaults = (settings.pace, int(settings.sound), lights, _FULL_SCREEN, settings.deal)
        self.prefs = self._saved_prefs() or list(self.defaults)
        self.pupils_volume: int | None = None  # on a locked device, in place of the teacher's
        self.adopt()

    def _saved_prefs(self) -> "list[int] | None":
        """What was set on the device, unless settings.toml has changed since."""
        saved = self.store.get(SETTINGS, _PREFS_SIZE)
        if not saved:
            return None
        stamp, pace, sound, lights, screen, deal = struct.unpack(PREFS, saved)
        if stamp != self.settings.stamp or max(pace, sound, lights, screen) >= _STEPS:
            return None
        return [pace, sound, lights, screen, deal]

    def adopt(self) -> None:
        """Put `prefs` into effect."""
        self.pace, sound, lights, screen, self.settings.deal = self.prefs
        self.feedback.volume = sound if self.pupils_volume is None else self.pupils_volume
        if sound:
            self.feedback.speaker = self.device.speaker()
        self.feedback.glow = _GLOWS[lights]
        self.device.backlight(100 * (screen + 1) // _STEPS)

    # What screens ask of it.

    def go(
        self, name: "Callable[[App, *Arguments], object]", *arguments: "Unpack[Arguments]"
    ) -> None:
        """Open a screen next, with these arguments. `routes` has the names."""
        self.next = (name,) + arguments  # type: ignore[assignment]

    def follow(self, target: "Target") -> None:
        """The same, for a screen and arguments that were put together by `to`."""
        self.next = target

    def match(self) -> "Match":
        """The match in play, for a screen that cannot be open without one."""
        assert self.saver.match
        return self.saver.match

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

    # The loop.

    def run(self) -> None:
        """Step for ever, and let the processor rest when it can."""
        while True:
            nap = self.step()
            if nap:
                sleep(nap / 1000)

    def step(self) -> int:
        """Do what is due now, and return how many ms may pass before the next call.

        It never waits for a press or a pause. Whatever goes wrong ends on a screen with a way back.
        """
        try:
            if self.next:
                self.open()
            return self._serve()
        except Exception as error:
            if isinstance(error, MemoryError) and self._try_again():
                self.log("retry %s after: %s" % (self.name, error))
            elif self.name == ERROR_SCREEN:
                raise
            else:
                traceback.print_exception(error)
                self.cause = "%s: %s" % (type(error).__name__, error)
                self.go(ERROR_SCREEN, self.cause, error)
                self.log("error " + self.cause)
        self.idle = None
        self._drop_screen()
        unload(EMPTY, ())
        gc.collect()
        return 0

    def _try_again(self) -> bool:
        """Ask for the screen once more, unless that has been tried."""
        if self.retried:
            return False
        self.retried = True
        if not self.next:
            self.next = self.screen.second_try() if self.screen else self.opened
        return bool(self.next)

    def _serve(self) -> int:
        """Give the screen that is up its press and its time."""
        now = ticks_ms()
        controls, screen, strip = self.controls, self.screen, self.strip
        event = controls.poll(now)
        if self.idle:
            if not event:
                return self.idle.doze(now)
            event = self.idle.wake(event)
            self.idle = None
            now = self.active = ticks_ms()
            if self.clocked >= 0:
                self.clocked = now
        if event or screen.task:
            self.active = now
        elif elapsed(self.active, now) > IDLE_MS:
            from catgames.ui.idle import Idle

            self.idle = Idle(self, now)
            return 0
        self.check_battery(now)
        if self.clocked >= 0 and elapsed(self.clocked, now) >= 1000 and self.saver.match:
            self.clocked = (self.clocked + 1000) & TICKS
            self.saver.match.elapse(1)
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
        if self.next:
            return 0
        self.feedback.update(now)
        if controls.scanned:
            self.saver.update(now, controls, bool(screen.task))
        if event or self.marked or (screen.task and not screen.wait):
            return 0
        if controls.keys and self.loaded < len(screen.ahead) and not controls.busy():
            self._load_ahead()
            return 0
        if self.untidy and elapsed(self.active, now) > _TIDY_MS and not controls.busy():
            self.untidy = False
            gc.collect()  # now, or the heap would fill up in the middle of some later press
        return _NAP_MS

    def _take(self, event: int) -> None:
        """Hand an event to the screen. A tap on the toolbar counts as that button."""
        self.retried = False
        self.untidy = self.controls.scanned  # or a tap could come and go during the collection
        strip = self.strip
        x = y = 0
        if event == TOUCH:
            x = self.controls.x - self.scene.root.x
            y = self.controls.y - self.scene.root.y
            event = (strip.toolbar and strip.toolbar.hit(x, y)) or TOUCH
        if strip.saying and not self.screen.task:
            strip.show(strip.seat, strip.hints)
        self.screen.take(event, x, y)

    def _paint(self, now: int) -> None:
        """Bring the display up to date.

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
            if not self.bookmark:
                with scene.inside(scene.root):
                    self.bookmark = scene.picture("icons", ICON_BOOKMARK, scene.width, 0, END)
            if not self.opening:  # else the press's paw is the mark: the screen is half built
                scene.display.refresh()
        else:
            scene.root.pop()
            self.bookmark = None
            self.marked = True
            if self.store.dirty:
                self.saver.retry()
                strip.say(_(_NOT_SAVED))

    def check_battery(self, now: int) -> None:
        """Every half minute, warn of a low battery. The first warning saves too."""
        if elapsed(self.checked, now) <= _CHECK_MS:
            return
        self.checked = now
        was_low = self.low
        self.low = _NO_BATTERY_MV < (self.device.battery() or 0) < _LOW_MV
        if self.low:
            self.strip.say(_("Battery low: charge me"))
            self.scene.display.refresh()
            if not was_low:
                self.saver.save(URGENT)

    # Changing screens.

    def open(self) -> None:
        """Put up the screen that `go` asked for."""
        ahead = self.screen.ahead if self.screen else ()
        self.opening = True
        while self.next:
            self.opened, self.next = self.next, None
            self.name = self.opened[0]
            self._drop_screen()
            if self.adapter:
                self.adapter.attend(self.name)
            if self.name == VIEW_SCREEN:
                self.name = "." + self.view
                self.strip.clear()  # or its words could lie in the table's way
                self._unload(())  # a table needs all the room that there is
            else:
                # Loading the screen's code collects too, but large pictures need room before that.
                self._unload(ahead, collect=not self.scene.small)
            if self.retried and self.bookmark and self.name != ERROR_SCREEN:
                self.saver.write()  # one that found no room beside the last screen
            arguments = self.opened[1:]
            if self.name == BEGIN:
                _import("catgames.ui.dealing").begin(self, *arguments)
            elif self.name == LEARN:
                _import("catgames.ui.coach").begin(self)
            elif self.name == FINISH:
                _import("catgames.ui.ending").finish(self, *arguments)
            elif self.name == TAKE_BACK:
                self.match().take_back()
                self.saver.played()
                self.go(VIEW_SCREEN)
            else:
                self.screen = self._module().View(self, *arguments)
                if not self.next:
                    self.screen.tick(ticks_ms())
        self.opening = False
        if room_for(self.name) != TABLE and self.name != ASK_SCREEN:
            self.clocked = -1
        elif self.clocked < 0:
            self.clocked = ticks_ms()
        if self.saver.failed and self.name in (PAUSE_SCREEN, RESULT_SCREEN):
            self.strip.say(_(_NOT_SAVED))
        self.loaded = 0
        self.untidy = False
        if not self.controls.keys:  # a tap would be missed while it unloaded
            self._unload(self.screen.ahead)
        self._paint(ticks_ms())
        self.screen.shown()
        if self.controls.keys:
            self._unload(self.screen.ahead)
        free = gc.mem_free()  # type: ignore[attr-defined]
        if free < _SHORT and self.screen.ahead:
            self._unload(())
            free = self.free()
        if self.settings.log:
            part = "play" if self.name == VIEW_SCREEN else str(self.name).rpartition(".")[2]
            self.log("screen %s free=%d" % (part, free))

    def _drop_screen(self) -> None:
        if self.screen:
            self.screen.empty_out()
        self.screen = None  # type: ignore[assignment]
        self.strip.match = None
        self.scene.clear()

    def _module(self) -> "Any":
        """The module of the screen with this name: the shell's NAME, GAME.NAME, or .NAME."""
        game, dot, part = str(self.name).partition(".")
        if dot:
            return _import(module_name(game or self.game[ID], part))
        return _import("catgames.ui.screens." + game)

    def _unload(self, spared: "Sequence[str]", collect: bool = True) -> None:
        """Free the code that this screen can do without."""
        room = room_for(self.name)
        if room in (PAUSE, TABLE):
            spared = list(spared) + list(self.modules)
        unload(room, spared)
        if collect:
            gc.collect()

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


def _import(module: str) -> "Any":
    return __import__(module, None, None, ("",))


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
