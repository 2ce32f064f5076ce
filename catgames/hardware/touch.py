"""A resistive touch screen as events: one TOUCH each time a finger comes down."""

from catgames.hardware.events import NOTHING, TICKS, TOUCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SAMPLE_MS = 4
STEADY = 3  # samples in a row that must agree; a landing finger gives wild ones
NEAR = 12  # pixels between samples that agree
LIFT_MS = 25  # a shorter loss of contact is flicker


class TouchControls:
    """The same calls as `Controls`, for an `adafruit_touchscreen.Touchscreen`."""

    keys = False
    touch = True
    repeated = False

    def __init__(self, screen: "Any") -> None:
        self._screen = screen
        self.x = self.y = 0
        self._sampled = 0
        self._point = (0, 0, 0)
        self._steady = 0
        self._lifted = -1  # when contact was lost, or -1 while there is contact
        self._down = False
        self.clear()

    def poll(self, now: int) -> int:
        """TOUCH, with its place in `x` and `y`, or NOTHING."""
        if (now - self._sampled) & TICKS < SAMPLE_MS:
            return NOTHING
        self._sampled = now
        point = self._screen.touch_point
        if not point:
            self._steady = 0
            if self._lifted < 0:
                self._lifted = now
            elif (now - self._lifted) & TICKS >= LIFT_MS:
                self._down = False
            return NOTHING
        self._lifted = -1
        if self._down:
            return NOTHING
        last = self._point
        self._point = point
        if abs(point[0] - last[0]) > NEAR or abs(point[1] - last[1]) > NEAR:
            self._steady = 0
        self._steady += 1
        if self._steady < STEADY:
            return NOTHING
        self._down = True
        self.x = (point[0] + last[0]) // 2
        self.y = (point[1] + last[1]) // 2
        return TOUCH

    def follow(self) -> None:
        """Put `x` and `y` where the finger is now, even one that gave no TOUCH."""
        point = self._screen.touch_point
        if point:
            self.x, self.y = point[:2]

    def held(self, event: int) -> bool:
        """For TOUCH, whether the finger is still down."""
        return event == TOUCH and self._down

    def busy(self) -> bool:
        """Whether a finger is down or landing."""
        return self._down or self._steady > 0

    def clear(self) -> None:
        """A finger that is on the glass now gives no TOUCH until it has been lifted."""
        self._steady = 0
        if self._screen.touch_point:
            self._down = True
            self._lifted = -1
