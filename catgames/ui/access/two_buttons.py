"""A board that has no whole pad. One button takes the cursor round, and A chooses."""

from catgames.core.words import _
from catgames.hardware.events import (
    DOWN,
    LEFT,
    NOTHING,
    RIGHT,
    SELECT,
    START,
    UP,
    A,
    B,
    elapsed,
)
from catgames.ui.access.round import Round
from catgames.ui.theme import MARK_B, MARK_PAD, MARK_SELECT, MARK_START, RIGHT_ARROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.access.adapter import Legend
    from catgames.ui.app import App

HOLD_MS = 800
_STEPPERS = (RIGHT, DOWN, LEFT, UP, SELECT, START, B)  # the first that the board has will do
_MARKS = {B: MARK_B, START: MARK_START, SELECT: MARK_SELECT}


class TwoButtons(Round):
    """Holding the button that steps pauses, or goes back. Any further arrows step too.

    A further B, START or SELECT does its own job.
    """

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        there = list(app.device.few_buttons)
        self.stepper = next(button for button in _STEPPERS if button in there)
        self.since = -1  # when the stepper came down, if it may yet become a hold

    def poll(self, now: int) -> int:
        app = self.app
        button = self.real.poll(now)
        if app.idle:
            return button
        self.keep_up()
        if self.since >= 0 and not self.real.held(self.stepper):
            self.since = -1
        elif self.since >= 0 and elapsed(self.since, now) >= HOLD_MS:
            self.since = -1
            return self._pass_on(START if app.screen.pause else B)
        if not button or self.real.repeated:
            return NOTHING
        if button == A:
            return self.choose()
        if button != self.stepper and button < UP:
            return self._pass_on(button)
        self.since = now if button == self.stepper else -1
        app.active = now
        if self.wanted() >= UP:  # a lesson's cursor goes the way that the paw shows
            return self._pass_on(self.wanted())
        if self.stops:
            self.step(-1 if button in (LEFT, UP) and button != self.stepper else 1)
        return NOTHING

    def _pass_on(self, event: int) -> int:
        self.stops, self.sent = [], NOTHING
        return event

    def held(self, event: int) -> bool:
        return self.real.held(A if event == self.sent else event)

    def first_hints(self) -> "Legend":
        return [(_MARKS.get(self.stepper, MARK_PAD), RIGHT_ARROW)] if self.stops[1:] else []

    def page(self) -> str:
        return "%s | jobs 0 1 3 2\n%s" % (
            _("Buttons"),
            _(
                "One button moves the frame, and A says yes. Back, more and pause are at the "
                "bottom. Hold the first button to pause."
            ),
        )
