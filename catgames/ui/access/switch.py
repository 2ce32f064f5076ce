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
_AWAKE_ROUNDS = 2  # after so many with no press, the device may begin to rest


class OneSwitch(Round):
    """`pace` is the ms that the cursor stays on a stop. On the first it stays twice as long."""

    latches = True

    def __init__(self, app: "App", pace: int) -> None:
        super().__init__(app)
        self.pace = pace
        self.wired = app.device.switch  # a `keypad.Keys`, or None
        self.wired_is_down = False
        self.since = 0  # when the cursor came to its stop
        self.stay = pace  # and how long it stays there
        self.steps_taken = 0  # since the last press
        self.pressed = ticks_ms() - SHAKY_MS
        self.button = NOTHING  # that was pressed last
        self.latched: bool | None = False  # None until it is known whether the press began a hold
        self.resting = False  # whether presses count for nothing until there is a quiet step

    def _is_pressed(self, now: int) -> bool:
        button = self.real.poll(now)
        if self.real.repeated:
            button = NOTHING
        while self.wired and (edge := self.wired.events.get()):
            self.wired_is_down = edge.pressed
            if edge.pressed:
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
            if pressed or elapsed(self.pressed, now) > _HOLD_STEPS * self.pace:
                self.latched = False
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
        elif elapsed(self.since, now) >= (self.pace // 2 if self.resting else self.stay):
            return self._go_on(now)
        return NOTHING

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
