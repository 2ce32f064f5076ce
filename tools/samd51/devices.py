"""The small parts of a board that hang on plain pins."""

from collections.abc import Callable

from catgames_desktop.simulator.wiring import SHIFT_ORDER, TOUCH_RANGE
from samd51.boards import Screen
from samd51.cpu import Cpu
from samd51.peripherals.port import Port, pin

FLOATING = 0.5


class ShiftRegister:
    """A 74HC165: loads the keys while the latch is low, and shifts on the clock's rising edge."""

    def __init__(self, port: Port, pins: tuple[str, str, str], pressed: set[str]) -> None:
        self._port = port
        self._clock, self._data, self._latch = map(pin, pins)
        self._pressed = pressed
        self._bits = 0
        port.listen(self._clock | self._latch, self._changed)

    def _changed(self, changes: int) -> None:
        levels = self._port.levels
        if changes & self._latch or not levels & self._latch:
            self._bits = sum(1 << SHIFT_ORDER.index(key) for key in self._pressed)
        elif levels & self._clock:
            self._bits >>= 1
        else:
            return
        self._port.drive(self._data, bool(self._bits & 1))


class NeoPixels:
    """Tells ones from zeros by the number of instructions for which the pin is high."""

    LONGEST_ZERO = 40

    def __init__(
        self, cpu: Cpu, port: Port, name: str, on_frame: Callable[[list[str]], None]
    ) -> None:
        self._cpu = cpu
        self._port = port
        self._on_frame = on_frame
        self._rose_at = 0
        self._bits = ""
        port.listen(pin(name), self._changed)

    def flush(self) -> None:
        """Call between frames."""
        bits, self._bits = self._bits, ""
        grb = [f"{int(bits[at : at + 24], 2):06x}" for at in range(0, len(bits) - 23, 24)]
        if grb:
            self._on_frame([colour[2:4] + colour[:2] + colour[4:] for colour in grb])

    def _changed(self, changes: int) -> None:
        if self._port.levels & changes:
            self._rose_at = self._cpu.instructions
        else:
            self._bits += "01"[self._cpu.instructions - self._rose_at > self.LONGEST_ZERO]


class ParallelBus:
    """Eight data pins, read at the strobe's rising edge. Bytes are handed on in runs."""

    def __init__(self, port: Port, screen: Screen, deliver: Callable[[bool, bytes], None]) -> None:
        assert screen.parallel
        self._port = port
        self._deliver = deliver
        self._shift = pin(screen.parallel[0]).bit_length() - 1
        self._strobe, self._dc, self._cs = map(pin, (screen.parallel[1], screen.dc, screen.cs))
        self._run = bytearray()
        port.listen(self._strobe, self._strobed)
        port.listen(self._dc | self._cs, self._ended)

    def _strobed(self, _changes: int) -> None:
        levels = self._port.levels
        if levels & self._strobe and not levels & self._cs:
            self._run.append(levels >> self._shift & 0xFF)

    def _ended(self, changes: int) -> None:
        if self._run:
            self._deliver(bool((self._port.levels ^ changes) & self._dc), bytes(self._run))
            self._run.clear()


def touch_level(
    port: Port, pins: tuple[str, ...], name: str, finger: tuple[float, float] | None
) -> float:
    """The voltage at one pin of two resistive plates, for a finger at shares of width and height.

    The plates lie as Adafruit's library and its usual calibration expect them to.
    """
    ends = [
        float(bool(port.levels & pin(end))) if port.outputs & pin(end) else None for end in pins
    ]
    on_x = name in pins[:2]
    own, other = (ends[:2], ends[2:]) if on_x else (ends[2:], ends[:2])
    driven = [level for level in own if level is not None]
    if finger is None:
        return driven[0] if driven else FLOATING
    if other[0] is None or other[1] is None:  # a measurement of pressure
        return 0.5 + 0.1 * (driven[0] - 0.5) if driven else FLOATING
    low, high = TOUCH_RANGE[0 if on_x else 1]
    place = (low + (high - low) * finger[0 if on_x else 1]) / 65535
    return other[0] + (other[1] - other[0]) * place
