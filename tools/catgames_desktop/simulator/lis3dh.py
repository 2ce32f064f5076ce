"""A LIS3DH tilt sensor as its bus sees it, for the simulator and the SAMD51 emulator alike."""

import math
import struct
from collections.abc import Callable

ADDRESS = 0x19
_WHO_AM_I, _CTRL1, _CTRL4, _OUT_X = 0x0F, 0x20, 0x23, 0x28
_IDENTITY = 0x33
_COUNT_ON = 0x80  # in a register's number: go on to the next one after each byte
_ONE_G = (16384, 8192, 4096, 1365)  # the reading, in each of the four ranges
_LARGEST = 32767


class Lis3dh:
    """The sensor of a board that lies face up, and is moved from side to side."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._registers = bytearray(128)
        self._registers[_WHO_AM_I] = _IDENTITY
        self._register = self._step = 0
        self._expects_number = True
        self._began = self._ends = self._strength = self._hertz = 0.0

    @property
    def measuring(self) -> bool:
        """Whether it has been given a data rate. Without one it is powered down."""
        return self._registers[_CTRL1] >> 4 > 0

    def shake(self, ms: float, strength: float = 2.5, hertz: float = 4) -> None:
        """Move the board to and fro from now on, with so many g at each turn."""
        self._began, self._ends = self._clock(), self._clock() + ms
        self._strength, self._hertz = strength, hertz

    def begin(self) -> None:
        """Its address has come over the bus."""
        self._expects_number = True
        if self.measuring:
            self._measure()

    def write(self, byte: int) -> None:
        """The first byte is a register's number, and those after it are values."""
        if self._expects_number:
            self._expects_number = False
            self._step, self._register = divmod(byte, _COUNT_ON)
        else:
            self._registers[self._next()] = byte

    def read(self) -> int:
        """The next byte."""
        return self._registers[self._next()]

    def _next(self) -> int:
        register = self._register
        self._register = (register + self._step) % len(self._registers)
        return register

    def _measure(self) -> None:
        now, sideways = self._clock(), 0.0
        if now < self._ends:
            sideways = self._strength * math.sin(
                math.tau * self._hertz * (now - self._began) / 1000
            )
        one_g = _ONE_G[self._registers[_CTRL4] >> 4 & 3]
        x = max(-_LARGEST, min(_LARGEST, round(sideways * one_g)))
        struct.pack_into("<3h", self._registers, _OUT_X, x, 0, one_g)
