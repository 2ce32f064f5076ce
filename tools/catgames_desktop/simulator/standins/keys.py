"""`keypad`, which scans in the background and queues what it finds."""

from collections.abc import Sequence
from typing import Any

from catgames_desktop.simulator.standins.parts import Device, Pin, module
from catgames_desktop.simulator.standins.system import CALL_MS, ticks
from catgames_desktop.simulator.wiring import SHIFT_ORDER, SWITCH


class Event:
    """A key going down or coming up."""

    def __init__(self, key_number: int = 0, pressed: bool = True, timestamp: int = 0) -> None:
        self.key_number, self.pressed, self.timestamp = key_number, pressed, timestamp

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Event):
            return False
        return (self.key_number, self.pressed) == (other.key_number, other.pressed)

    @property
    def released(self) -> bool:
        return not self.pressed


class EventQueue:
    """The events that wait to be read. When it is full, the new event is the one that is lost."""

    def __init__(self, scanner: "Scanner", limit: int) -> None:
        self._scanner = scanner
        self._limit = limit
        self._events: list[Event] = []
        self._overflowed = False

    def record(self, event: Event) -> None:
        if len(self._events) < self._limit:
            self._events.append(event)
        else:
            self._overflowed = True

    @property
    def overflowed(self) -> bool:
        self._scanner.catch_up()
        return self._overflowed

    def __len__(self) -> int:
        self._scanner.machine.spend(CALL_MS)
        self._scanner.catch_up()
        return len(self._events)

    def get(self) -> Event | None:
        return self._events.pop(0) if len(self) else None

    def get_into(self, event: Event) -> bool:
        if found := self.get():
            event.key_number, event.pressed = found.key_number, found.pressed
            event.timestamp = found.timestamp
        return found is not None

    def clear(self) -> None:
        self._scanner.catch_up()
        self._events.clear()
        self._overflowed = False


class Scanner(Device):
    """A scanner of keys. It works only after a key has changed, when a board's next scan is due."""

    def _start(self, keys: Sequence[str], inverted: bool, interval: float, limit: int) -> None:
        self._keys, self._inverted = keys, inverted
        self._interval = max(1.0, interval * 1000)
        self._began = self.machine.now
        self._due: float | None = None
        self._down = self._read()  # so a key that is already held gives no press
        self.key_count = len(keys)
        self.events = EventQueue(self, limit)
        self.machine.scanners.append(self)

    def _read(self) -> list[bool]:
        return [(key in self.machine.held) != self._inverted for key in self._keys]

    def changed(self) -> None:
        now = self.machine.now
        self._due = self._due or now + self._interval - (now - self._began) % self._interval

    def catch_up(self) -> None:
        if self._due is None or self.machine.now < self._due:
            return
        before, self._down = self._down, self._read()
        for number, down in enumerate(self._down):
            if down != before[number]:
                self.events.record(Event(number, down, ticks(self.machine, self._due)))
        self._due = None

    def reset(self) -> None:
        self.catch_up()
        self._down = [False] * self.key_count
        self._due = self.machine.now
        self.catch_up()

    def deinit(self) -> None:
        if self._pins:
            self.machine.scanners.remove(self)
        super().deinit()


class Keys(Scanner):
    """A scanner of keys that have a pin each."""

    def __init__(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        self._claim(*pins)
        keys = [self.machine.key_pins.get(pin.name, "") for pin in pins]
        level = keys != [SWITCH] and self.machine.pressed_level  # a switch always goes to ground
        inverted = value_when_pressed != level
        self._start(keys, inverted, interval * debounce_threshold, max_events)


class ShiftRegisterKeys(Scanner):
    """A scanner of keys that share three pins, through a chip that sends them one by one."""

    def __init__(
        self,
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        key_count: int,
        value_when_pressed: bool,
        value_to_latch: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        self._claim(clock, data, latch)
        names = clock.name, data.name, latch.name
        wired = value_to_latch and names == ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
        order = SHIFT_ORDER[: self.machine.board.shift_keys] if wired else ()
        keys = (list(order) + [""] * key_count)[:key_count]
        self._start(keys, not value_when_pressed, interval * debounce_threshold, max_events)


MAKERS: dict[str, Any] = {
    "keypad": lambda machine: module("keypad", machine, Keys, ShiftRegisterKeys, Event=Event)
}
