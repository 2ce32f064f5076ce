"""A whole board: the chip, what is wired to it, and a record of what it does."""

import random
from typing import Any

from catgames_desktop.simulator.lis3dh import Lis3dh
from samd51.boards import Board
from samd51.chip import Chip, Connections
from samd51.console import Console
from samd51.devices import FLOATING, NeoPixels, ParallelBus, ShiftRegister, touch_level
from samd51.firmware import Firmware
from samd51.meter import Meter
from samd51.panel import Panel
from samd51.peripherals.port import pin
from samd51.peripherals.storage import Storage
from samd51.peripherals.system import RESET_CAUSES
from samd51.speaker import Speaker

SUPPLY_MV = 3300


class Machine:
    def __init__(self, board: Board, firmware: Firmware, storage: Storage) -> None:
        self.board = board
        self.firmware = firmware
        self.storage = storage
        self.console = Console(lambda: self.now)
        self.speaker = Speaker(lambda: self.now)
        self.meter = Meter()
        self.battery_mv = 3900
        self.tilt = Lis3dh(lambda: self.now) if board.tilt else None
        self.lights: list[dict[str, Any]] = []
        self.nvm_erased_at: list[float] = []
        self._entropy = random.Random(0)
        self._pressed: set[str] = set()
        self._finger: tuple[float, float] | None = None
        self._touch = ""
        self._reset_at = 0.0
        self._dc, self._cs = pin(board.screen.dc), pin(board.screen.cs)
        self.panel = Panel(board.screen, self._painted)
        self._start("power", bytearray(board.ram_size))

    @property
    def now(self) -> float:
        """Emulated ms since the first power-on."""
        return self._reset_at + self.chip.cpu.now

    @property
    def has_finished(self) -> bool:
        """Whether code.py has run to its end, or been stopped."""
        said = self.console.text[self._said_before :]
        ended = max(said.rfind("Code done running"), said.rfind("Code stopped"))
        return ended > said.rfind(".py output:")

    def free_heap(self) -> int | None:
        """There is no heap to read until code.py starts, or after it ends."""
        return self.chip.free_heap() if self._has_started() and not self.has_finished else None

    def step(self, ms: float) -> None:
        end = self.now + ms
        while self.now < end - 1e-6:
            self.chip.advance(end - self._reset_at)
            if self.chip.control.reset_requested:
                self._restart("software", self.chip.ram)
        if not self.chip.cpu.masked:  # frames are sent with interrupts off
            self._neopixels.flush()

    def set_key(self, key: str, down: bool) -> None:
        if down and key not in self._pressed:
            self._pressed.add(key)
            self.meter.press(key, self.now)
        elif not down and key in self._pressed:
            self._pressed.remove(key)
            self.meter.release(key, self.now)

    def put_finger(self, x: int, y: int) -> None:
        """At the middle of a pixel."""
        screen = self.board.screen
        self._finger = (x + 0.5) / (screen.width - 1), (y + 0.5) / (screen.height - 1)
        self._touch = f"touch {x} {y}"
        self.meter.press(self._touch, self.now)

    def lift_finger(self) -> None:
        self._finger = None
        self.meter.release(self._touch, self.now)

    def power_cycle(self) -> None:
        """A fresh chip and panel with the same flash. Held keys stay held."""
        self.panel = Panel(self.board.screen, self._painted)
        self._restart("power", bytearray(self.board.ram_size))

    def brown_out(self) -> None:
        """The supply dips far enough to reset the chip, but not to empty its RAM."""
        self._restart("brownout", self.chip.ram)

    def _restart(self, cause: str, ram: bytearray) -> None:
        self.chip.qspi.give_back()
        self.speaker.stop()
        self.speaker.switch(False)
        self._reset_at = self.now
        self._start(cause, ram)

    def _start(self, cause: str, ram: bytearray) -> None:
        board = self.board
        out = Connections(
            self.console.write,
            self._spi,
            self._analog,
            self._erased,
            self.speaker,
            self._entropy,
            self.tilt,
        )
        self.chip = Chip(self.firmware, board, self.storage, ram, out, RESET_CAUSES[cause])
        port, amplifier = self.chip.port, pin(board.amplifier)
        port.listen(amplifier, lambda _: self.speaker.switch(bool(port.levels & amplifier)))
        self._neopixels = NeoPixels(self.chip.cpu, port, board.neopixels, self._lit)
        if board.shift_register:
            ShiftRegister(port, board.shift_register, self._pressed)
        if board.screen.parallel:
            ParallelBus(port, board.screen, self._to_panel)
        for name in board.pulled_up:
            port.drive(pin(name), True)
        self._said_before = len(self.console.text)
        self._console_colours = {b"\x00\x00", b"\xff\xff"}
        self.meter.reset(self.now, cause)

    def _has_started(self) -> bool:
        return self.console.text.find("code.py output:", self._said_before) >= 0

    def _spi(self, sercom: int, data: bytes) -> None:
        levels = self.chip.port.levels
        if sercom == self.board.screen.sercom and not levels & self._cs:
            self._to_panel(bool(levels & self._dc), data)

    def _to_panel(self, is_data: bool, data: bytes) -> None:
        if is_data:
            self.panel.data(data)
        else:
            self.panel.command(data[-1])

    def _analog(self, name: str) -> float:
        board = self.board
        if name == board.battery:
            return min(1.0, self.battery_mv / 2 / SUPPLY_MV)
        if board.touch and name in board.touch:
            return touch_level(self.chip.port, board.touch, name, self._finger)
        if board.stick and name in board.stick:
            low, high = ("LEFT", "RIGHT") if name == board.stick[0] else ("UP", "DOWN")
            return (1 + (high in self._pressed) - (low in self._pressed)) / 2
        return FLOATING

    def _painted(self, pixels: bytes) -> None:
        if not (self.meter.awaits_picture and self._is_console(pixels)):
            self.meter.paint(len(pixels) // 2, self.now)

    def _is_console(self, pixels: bytes) -> bool:
        """A built-in screen shows CircuitPython's console before the program's first picture.

        The picture begins with the first colour that was not seen before code.py started.
        """
        colours = {pixels[at : at + 2] for at in range(0, len(pixels) - 1, 2)}
        if not self._has_started():
            self._console_colours |= colours
        return colours <= self._console_colours

    def _erased(self) -> None:
        self.nvm_erased_at.append(self.now)

    def _lit(self, colours: list[str]) -> None:
        self.lights.append({"atMs": self.now, "colours": colours})
