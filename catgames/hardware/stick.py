"""Buttons with an analogue stick in place of the pad."""

from supervisor import ticks_ms

from catgames.hardware.controls import Controls
from catgames.hardware.events import DOWN, LEFT, NOTHING, RIGHT, UP, elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

CENTRE = 32768
PUSHED = 17500  # this far from the centre starts a direction
RETURNED = 10000  # and it lasts until the stick is back within this
SPRING_MS = 30  # a stick that is let go swings past the centre


class StickControls(Controls):
    """Buttons and a stick. `across` and `along` are the `AnalogIn`s of its x and y."""

    scanned = False

    def __init__(
        self, scanner: "Any", meanings: "Sequence[int]", across: "Any", along: "Any"
    ) -> None:
        self._across = across
        self._along = along
        self._way = NOTHING
        self._centred = ticks_ms() - SPRING_MS
        super().__init__(scanner, meanings)

    def _press(self) -> int:
        event = super()._press()
        if event:
            return event
        x = self._across.value - CENTRE
        y = self._along.value - CENTRE
        way = self._way
        now = ticks_ms()
        if way:
            push = y if way <= DOWN else x
            pushed = (-push if way in (UP, LEFT) else push) > RETURNED
            self._edge(way, pushed, now)
            if not pushed:
                self._way = NOTHING
                self._centred = now
        elif max(abs(x), abs(y)) > PUSHED and elapsed(self._centred, now) >= SPRING_MS:
            if abs(x) > abs(y):
                self._way = LEFT if x < 0 else RIGHT
            else:
                self._way = UP if y < 0 else DOWN
            return self._edge(self._way, True, now)
        return NOTHING
