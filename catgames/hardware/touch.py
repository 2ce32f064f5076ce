"""A resistive touch screen as events: one TOUCH each time a finger comes down.

Nothing samples it in the background, so `poll` allows for the time in which nobody looked.
"""

import struct
from time import sleep

from supervisor import ticks_ms

from catgames.hardware.events import NOTHING, TOUCH, elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

SAMPLE_MS = 4
STEADY = 3  # samples in a row that must agree; a landing finger gives wild ones
NEAR = 12  # pixels between samples that agree
LIFT_MS = 25  # a shorter loss of contact is flicker
_LATE_MS = 16  # after so long without a sample, the next may be too far off as well
_ELSEWHERE = 30  # pixels: a finger that is held does not wander so far between two samples

EDGES = "<4i"  # a saved calibration: the readings at the left, right, top and bottom
_LEEWAY = 12000  # how far a real panel's edge may be from the usual one: over a fifth of the screen
_FULL = 65535


class TouchControls:
    """A touch screen, with the same calls as `Controls`. It reads an Adafruit `Touchscreen`.

    `edges` are its usual readings at the four edges of a display of this `size`.
    """

    keys = False
    touch = True
    scanned = False
    steps = False
    repeated = False

    def __init__(
        self,
        screen: "Any",
        edges: "Sequence[int]" = (0, _FULL, 0, _FULL),
        size: "Sequence[int]" = (_FULL + 1, _FULL + 1),
    ) -> None:
        self._screen = screen
        self._size = size
        self.usual = self.edges = edges
        self.x = self.y = 0
        self.reading = self._point = (0, 0)  # the last TOUCH before calibration; the last sample
        self._sampled = self._touched = 0  # when it was last looked at, and last had contact
        self._contact = self._down = False
        self.clear()

    def calibrate(self, saved: "bytes | None") -> bool:
        """Use these packed EDGES, unless they are nonsense."""
        if not saved or len(saved) != struct.calcsize(EDGES):
            return False
        edges = struct.unpack(EDGES, saved)
        for at in range(4):
            if abs(edges[at] - self.usual[at]) > _LEEWAY:
                return False
        self.edges = edges
        return True

    def pixel(self, point: "Sequence[int]", axis: int, edges: "Sequence[int]") -> int:
        """A reading's x for axis 0, or its y for 1. It may lie off the screen."""
        first, last = edges[2 * axis], edges[2 * axis + 1]
        return (point[axis] - first) * (self._size[axis] - 1) // (last - first)

    def _place(self, point: "Sequence[int]") -> None:
        self.x = max(0, min(self.pixel(point, 0, self.edges), self._size[0] - 1))
        self.y = max(0, min(self.pixel(point, 1, self.edges), self._size[1] - 1))

    def _moved(self, point: "Sequence[int]", limit: int) -> bool:
        """Whether it is more than `limit` pixels from the last sample."""
        for axis in (0, 1):
            was = self.pixel(self._point, axis, self.edges)
            if abs(self.pixel(point, axis, self.edges) - was) > limit:
                return True
        return False

    def _sample(self, now: int, late: bool) -> int:
        self._sampled = now
        point = self._screen.touch_point
        if late and self._down and (not point or self._moved(point, _ELSEWHERE)):
            point = self._screen.touch_point  # one sample is about to end a hold: make sure
        if elapsed(self._touched, now) >= LIFT_MS and (
            # Lifted; or lifted and back; or, while nobody looked, lifted and put down elsewhere.
            not point or not self._contact or self._moved(point, _ELSEWHERE)
        ):
            self._down = False
        self._contact = bool(point)
        if not point:
            self._steady = 0
            return NOTHING
        if self._down or self._moved(point, NEAR):
            self._steady = 0
        last, self._point, self._touched = self._point, point, now
        if self._down:
            return NOTHING
        self._steady += 1
        if self._steady < STEADY:
            return NOTHING
        self._steady = 0
        self._down = True
        self.reading = ((point[0] + last[0]) // 2, (point[1] + last[1]) // 2)
        self._place(self.reading)
        return TOUCH

    def poll(self, now: int) -> int:
        """TOUCH, with its place in `x` and `y`, or NOTHING."""
        gap = elapsed(self._sampled, now)
        if gap < SAMPLE_MS:
            return NOTHING
        late = gap >= _LATE_MS
        event = self._sample(now, late)
        if late:  # stay with a landing finger, which may be gone by the next call
            for _ in range(STEADY):
                if self._steady:
                    sleep(SAMPLE_MS / 1000)
                    event = self._sample(now, False)
        return event

    def watch(self) -> None:
        """Notice a lift during long work, so that the next finger is not taken for the last."""
        if self._down and not self._screen.touch_point and not self._screen.touch_point:
            self._contact = False

    def follow(self) -> None:
        """Put `x` and `y` where the finger is now, even one that gave no TOUCH."""
        point = self._screen.touch_point
        if point:
            self._place(point)

    def in_middle(self) -> bool:
        """Whether a finger is held in the middle half of the screen, by the usual edges."""
        for axis in (0, 1):
            side = self._size[axis]
            if abs(self.pixel(self._point, axis, self.usual) - side // 2) > side // 4:
                return False
        return self._down

    def held(self, event: int) -> bool:
        """For TOUCH, whether the finger is still down."""
        return event == TOUCH and self._down

    def busy(self) -> bool:
        """Whether a finger is down or landing."""
        return self._down or self._steady > 0

    def clear(self) -> None:
        """A finger that is on the glass now gives no TOUCH until it has been lifted."""
        self._steady = 0
        self._sampled = ticks_ms()
        point = self._screen.touch_point
        self._contact = bool(point)
        if point:
            self._down = True
            self._point, self._touched = point, self._sampled
