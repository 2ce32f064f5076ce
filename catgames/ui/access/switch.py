"""One switch. The cursor steps by itself, and any button, a touch or a wired switch chooses."""

from supervisor import ticks_ms

from catgames.core.words import _
from catgames.hardware.events import NOTHING, TOUCH, UP, A, elapsed
from catgames.ui.access.round import Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

SHAKY_MS = 200  # a second press as soon as this is a shaky hand's
_SURE_MS = 700  # a hold that a press began is not ended by another within this
_HOLD_STEPS = 4  # such a hold lasts as long as so many steps
_READING_MS = 3000  # more time on the first stop, for a message or a bubble
_QUIET_MS = 2000  # at the least, with no press, before the next player's secrets can be opened
_AWAKE_ROUNDS = 2  # after so many with no press, the device may begin to rest


class OneSwitch(Round):
    """`pace` is the ms that the cursor stays on a stop. On the first it stays twice as long."""

    latches = True

    def __init__(self, app: "App", pace: int) -> None:
        super().__init__(app)
        self.pace = pace
        self.wired = app.device.switch  # a `keypad.Keys`, or None
        self.wired_is_down = False
        self.wired_press()  # forgets those that came while it was switched off
        self.since = 0  # when the cursor came to its stop
        self.stay = pace  # and how long it stays there
        self.steps_taken = 0  # since the last press
        self.pressed = ticks_ms() - SHAKY_MS
        self.button = NOTHING  # that was pressed last
        self.latched: bool | None = False  # None until it is known whether the press began a hold
        self.resting = (
            False  # whether presses count for nothing until there has been none for a while
        )

    def wired_press(self) -> bool:
        pressed = False
        while self.wired and (edge := self.wired.events.get()):
            self.wired_is_down = edge.pressed
            pressed = pressed or edge.pressed
        return pressed

    def _is_pressed(self, now: int) -> bool:
        button = self.real.poll(now)
        if self.real.repeated:
            button = NOTHING
        if self.wired_press():
            button = button or TOUCH
        if not button or elapsed(self.pressed, now) < (_SURE_MS if self.latched else SHAKY_MS):
            return False
        self.button, self.pressed = button, now
        return True

    def poll(self, now: int) -> int:
        app = self.app
        pressed = self._is_pressed(now)
        if app.idle:
            self.stops = []
            return A if pressed else NOTHING
        if self.latched and app.screen.holding:
            self._keep_holding(pressed, elapsed(self.pressed, now))
            return NOTHING
        self.latched = False
        if self.keep_up():
            self._wait(now, 2 * self.pace)
        if pressed and self.resting:
            self.since = now
        elif pressed:
            self.latched, self.steps_taken = None, 0
            app.active = now
            self._wait(now, 2 * self.pace)
            return self.choose()
        elif elapsed(self.since, now) >= (max(self.pace, _QUIET_MS) if self.resting else self.stay):
            return self._go_on(now)
        return NOTHING

    def _keep_holding(self, pressed: bool, held_ms: int) -> None:
        """A hold that a press began lasts until the next press, or until its time is up."""
        strip = self.app.strip
        if pressed or held_ms > _HOLD_STEPS * self.pace:
            self.latched = strip.saying = False
        elif held_ms > _SURE_MS and (strip.pawed or not strip.saying):
            strip.say(_("Press to stop"))
            self.app.marked = True

    def _wait(self, now: int, ms: int) -> None:
        """Stay on this stop, and longer if there is something to read."""
        to_read = self.app.strip.saying or self.app.screen.paw_or_bubble
        self.since = now
        self.stay = ms + _READING_MS if to_read and not self.wanted() else ms
        if self.wanted() >= UP:
            self.stay = self.pace

    def _go_on(self, now: int) -> int:
        """The time at a stop is over. In a lesson the cursor walks to the paw by itself."""
        if self.resting:
            self.resting = False
            self.show()
            self._wait(now, 2 * self.pace)
        elif self.stops and self.wanted() >= UP:
            return self.choose()
        elif self.stops:
            self.step()
            self.since, self.stay = now, self.pace
            self.steps_taken += 1
            if self.steps_taken < _AWAKE_ROUNDS * len(self.stops):
                self.app.active = now
        return NOTHING

    def held(self, event: int) -> bool:
        """A press that begins a hold and nothing else stays down by itself."""
        if self.latched is None:
            self.latched = not self.app.screen.task
        is_down = self.latched or self.wired_is_down or self.real.held(self.button)
        return event == self.sent and is_down

    def word(self, event: int) -> str:
        return _("Wait") if self.resting else super().word(event)

    def busy(self) -> bool:
        return self.real.busy() or bool(self.wired and self.wired.events)

    def clear(self) -> None:
        """As at the curtain, which no run of presses may open."""
        self.real.clear()
        self.resting, self.since = True, ticks_ms()

    def page(self) -> str:
        return "%s | jobs 0 1 3 2\n%s" % (
            _("One switch"),
            _(
                "The frame moves by itself. Press when it is on what you want. "
                "Back, more and pause are at the bottom."
            ),
        )
