"""Buttons as events: debounced, and repeating when the pad is held."""

from keypad import Event
from supervisor import ticks_ms

from catgames.core.numbers import bit, has_bit
from catgames.hardware.events import NOTHING, TOUCH, UP, elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

BOUNCE_MS = 20  # a press this soon after the same key came up is its contacts bouncing
FIRST_REPEAT_MS = 350
REPEAT_MS = 110


class Controls:
    """The buttons. `scanner` is from `keypad`, and `meanings` has the event of each of its keys."""

    keys = True
    touch = False
    scanned = True  # whether every press is noticed even while the loop is blocked
    steps = False  # whether the cursor goes round the choices, since there is no pad to steer it
    x = y = 0

    def __init__(self, scanner: "Any", meanings: "Sequence[int]") -> None:
        self._scanner = scanner
        self._meanings = meanings
        self._event = Event()
        self._down = 0  # a bit for each event
        self._released = [ticks_ms() - BOUNCE_MS] * (TOUCH + 1)
        self._last = NOTHING
        self._since = 0
        self.repeated = False
        scanner.reset()  # or a key held from power-on would not be seen
        self.clear()

    def _edge(self, event: int, pressed: bool, time: int) -> int:
        if pressed:
            self._down |= bit(event)
            if elapsed(self._released[event], time) >= BOUNCE_MS:
                return event
        else:
            self._down &= ~bit(event)
            self._released[event] = time
        return NOTHING

    def _press(self) -> int:
        queue = self._scanner.events
        edge = self._event
        lost = queue.overflowed
        if lost:  # a release may be missing: start again from the keys that are down now
            queue.clear()
            self._down = self._last = 0
            self._scanner.reset()
        while queue.get_into(edge):
            event = self._edge(self._meanings[edge.key_number], edge.pressed, edge.timestamp)
            if event and not lost:
                return event
        return NOTHING

    def poll(self, now: int) -> int:
        """The next event, or NOTHING. `now` is `supervisor.ticks_ms()`."""
        event = self._press()
        if event:
            self._last = event
            self.repeated = False
        else:
            event = self._last
            if event < UP or not has_bit(self._down, event):
                return NOTHING
            if elapsed(self._since, now) < (REPEAT_MS if self.repeated else FIRST_REPEAT_MS):
                return NOTHING
            self.repeated = True
        self._since = now
        return event

    def watch(self) -> None:
        """Called during long work. Keys need nothing, as they are scanned in the background."""

    def held(self, event: int) -> bool:
        """Whether the key was down at the last `poll` or `clear`, bounces aside."""
        now = ticks_ms()
        return bool(has_bit(self._down, event)) or elapsed(self._released[event], now) < BOUNCE_MS

    def busy(self) -> bool:
        """Whether anything is down, or waiting for `poll`."""
        return bool(self._down or self._scanner.events)

    def clear(self) -> None:
        """Drop the waiting presses. A key that is still down stays held, and does not repeat."""
        while self._press():
            pass
        self._last = NOTHING
