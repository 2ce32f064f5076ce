"""Feels a shake, by the LIS3DH tilt sensor of a PyBadge or a PyGamer."""

import sys

import board

from catgames.hardware.events import elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ADDRESSES = (0x19, 0x18)
_POWER_DOWN = 0  # as a data rate
_EVERY_MS = 20
_STRONG = 17  # metres a second squared. Gravity alone is 10, and walking adds about 3
_JOLTS = 4  # strong readings that make a shake. A knock on the table gives one or two
_CALM = 20  # weak readings in a row that end it


class Shaker:
    """The sensor, until `close`. If it is missing or fails, it only feels nothing."""

    def __init__(self) -> None:
        self.bus: Any = None
        self.sensor: Any = None
        self.since = self.jolts = self.calm = 0
        try:
            from adafruit_lis3dh import LIS3DH_I2C

            del sys.modules["adafruit_lis3dh"]  # so that it leaves memory when the sensor does
            self.bus = board.I2C()
            try:
                self.sensor = LIS3DH_I2C(self.bus, address=_ADDRESSES[0])
            except ValueError:
                self.sensor = LIS3DH_I2C(self.bus, address=_ADDRESSES[1])
        except Exception:  # a bad file, no memory, no bus or no sensor: the buttons still work
            self.close()

    def shaken(self, now: int) -> bool:
        """True once for each shake. Call it often: it takes a reading at most, and never waits."""
        if not self.sensor or elapsed(self.since, now) < _EVERY_MS:
            return False
        self.since = now
        try:
            x, y, z = self.sensor.acceleration
        except OSError:
            self.close()
            return False
        if x * x + y * y + z * z > _STRONG * _STRONG:
            self.calm = 0
            self.jolts += 1
            return self.jolts == _JOLTS
        self.calm += 1
        if self.calm == _CALM:
            self.jolts = 0
        return False

    def close(self) -> None:
        """Switch the sensor off, and release the bus."""
        try:
            if self.sensor:
                self.sensor.data_rate = _POWER_DOWN
        except OSError:
            pass
        if self.bus:
            self.bus.deinit()
        self.bus = self.sensor = None
