"""`board` and what hangs on its pins: the stick, the touch panel, the battery, the NeoPixels."""

import errno
from typing import Any

from catgames_desktop.simulator import lis3dh
from catgames_desktop.simulator.circuit import Circuit
from catgames_desktop.simulator.standins.parts import Device, Module, Pin, constants, module
from catgames_desktop.simulator.standins.screen import Display

FULL, MIDDLE = 65535, 32768
TILT_ADDRESS = lis3dh.ADDRESS
STICK = {"JOYSTICK_X": ("LEFT", "RIGHT"), "JOYSTICK_Y": ("UP", "DOWN")}
#: The ends of each plate of the touch panel, low reading first.
PLATES = (("TOUCH_XL", "TOUCH_XR"), ("TOUCH_YD", "TOUCH_YU"))

Direction = constants("Direction", "INPUT OUTPUT")
DriveMode = constants("DriveMode", "PUSH_PULL OPEN_DRAIN")
Pull = constants("Pull", "UP DOWN")


def _reading(high: bool) -> int:
    """What is measured on a pin that is held high, or low."""
    return FULL if high else 0


class DigitalInOut(Device):
    """A pin that is either high or low."""

    direction = Direction.INPUT
    pull: object = None
    _level = False

    def __init__(self, pin: Pin) -> None:
        self._claim(pin)

    def switch_to_output(self, value: bool = False, drive_mode: object = None) -> None:
        self.direction, self._level = Direction.OUTPUT, bool(value)

    def switch_to_input(self, pull: object = None) -> None:
        self.direction, self.pull = Direction.INPUT, pull

    @property
    def value(self) -> bool:
        if self.direction is Direction.OUTPUT:
            return self._level
        pressed = self.machine.key_pins.get(self._pins[0].name) in self.machine.held
        return self.machine.pressed_level if pressed else self.pull is Pull.UP

    @value.setter
    def value(self, value: bool) -> None:
        if self.direction is not Direction.OUTPUT:
            raise AttributeError("Cannot set value when direction is input.")
        self._level = bool(value)


class AnalogIn(Device):
    """A pin whose voltage is measured: that of the stick, the touch panel or the battery."""

    reference_voltage = 3.3

    def __init__(self, pin: Pin) -> None:
        self._claim(pin)

    @property
    def value(self) -> int:
        name, machine = self._pins[0].name, self.machine
        if name.startswith("TOUCH"):
            return self._touch(name)
        if name in STICK:
            low, high = (key in machine.held for key in STICK[name])
            return MIDDLE if low == high else _reading(high)
        divider = {"A6": 2, "VOLTAGE_MONITOR": 3, "BAT_SENSE": 3}.get(name)
        return int(machine.battery_volts / divider / 3.3 * FULL) if divider else 0

    def _driven(self, name: str) -> bool | None:
        pin = self.machine.claimed.get(name)
        return pin._level if pin and getattr(pin, "direction", 0) is Direction.OUTPUT else None

    def _touch(self, name: str) -> int:
        """Two resistive plates, which a finger joins at one point."""
        finger = self.machine.finger
        own, other = PLATES if name in PLATES[0] else (PLATES[1], PLATES[0])
        low, high = self._driven(other[0]), self._driven(other[1])
        if low is None or high is None:  # measuring pressure: one end of each plate is driven
            level = bool(self._driven(own[0]) or self._driven(own[1]))
            return MIDDLE + (8000 if level else -8000) if finger else _reading(level)
        if not finger:
            return 0
        axis = PLATES.index(own)
        first, last = self.machine.touch_range[axis]
        reading = int(first + (finger[axis] + 0.5) * (last - first) / (self.machine.size[axis] - 1))
        reading = max(0, min(FULL, reading))
        if low == high:
            return _reading(high)
        return reading if high else FULL - reading


class SPI(Device):
    """The bus to a screen. It checks its pins, and carries nothing."""

    #: Polarity and phase.
    mode = (0, 0)
    _locked = False

    def __init__(self, clock: Pin, MOSI: Pin | None = None, MISO: Pin | None = None) -> None:
        if not self.machine.board.samd51:
            # Each RP2040 pin has one job on one of the two SPI blocks.
            jobs = [(pin, job) for pin, job in ((clock, 2), (MOSI, 3), (MISO, 0)) if pin]
            found = [(int(pin.name[2:]) if pin.name[:2] == "GP" else 1, job) for pin, job in jobs]
            if any(n % 4 != job for n, job in found) or len({n // 8 % 2 for n, _ in found}) > 1:
                raise ValueError("Invalid pins")
        self._claim(*(pin for pin in (clock, MOSI, MISO) if pin))

    def try_lock(self) -> bool:
        free, self._locked = not self._locked, True
        return free

    def unlock(self) -> None:
        self._locked = False

    def configure(
        self, *, baudrate: int = 100_000, polarity: int = 0, phase: int = 0, bits: int = 8
    ) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        self.mode = polarity, phase


class I2C(Device):
    """The built-in bus, with the tilt sensor if the board has one."""

    def __init__(self) -> None:
        # As on a board, a second call finds the bus open, and that is no error.
        self._pins = (Pin("SCL"), Pin("SDA"))
        self.machine.claimed |= {pin.name: self for pin in self._pins}

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def scan(self) -> list[int]:
        return [TILT_ADDRESS] if self.machine.tilt else []


class I2CDevice(Device):
    """One chip on that bus, as the built-in `adafruit_bus_device` presents it."""

    def __init__(self, i2c: I2C, device_address: int) -> None:
        if device_address not in i2c.scan():
            raise ValueError(f"No I2C device at address: {device_address:#x}")
        self._bus = i2c

    def _chip(self) -> lis3dh.Lis3dh:
        if not self._bus._pins:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        if not self.machine.tilt:
            raise OSError(errno.ENODEV, "No such device")
        self.machine.tilt.begin()
        return self.machine.tilt

    def write(self, buffer: bytearray, *, start: int = 0, end: int | None = None) -> None:
        chip = self._chip()
        for byte in buffer[start:end]:
            chip.write(byte)

    def readinto(self, buffer: bytearray, *, start: int = 0, end: int | None = None) -> None:
        chip = self._chip()
        for at in range(len(buffer))[start:end]:
            buffer[at] = chip.read()


def make_bus_device(machine: Circuit) -> Module:
    inner = module("i2c_device", machine, I2CDevice)
    return module("adafruit_bus_device", machine, i2c_device=inner)


def make_board(machine: Circuit) -> Module:
    board = machine.board
    pins: dict[str, Any] = {name: Pin(name) for name in board.pins.split()}
    if "AUDIO_OUT" in pins:
        pins["AUDIO_OUT"] = pins["SPEAKER"]
    for number in range(3) if "GP26_A0" in pins else ():
        pins[f"A{number}"] = pins[f"GP{26 + number}_A{number}"] = pins[f"GP{26 + number}"]
    if board.size:
        pins["DISPLAY"] = machine.display or Display(machine, *board.size)
    buses = [I2C] if board.samd51 else []
    return module("board", machine, *buses, board_id=board.id, **pins)


def make_neopixel_write(machine: Circuit) -> Module:
    def neopixel_write(pin: DigitalInOut, data: bytes) -> None:
        if machine.board.samd51 and pin._pins != (Pin("NEOPIXEL"),):
            return
        sent = [(data[i + 1], data[i], data[i + 2]) for i in range(0, len(data) - 2, 3)]
        machine.lights = (sent + machine.lights[len(sent) :])[: machine.board.pixels]
        colours = [bytes(light).hex() for light in machine.lights]
        machine.light_frames.append({"atMs": round(machine.now, 2), "colours": colours})

    return module("neopixel_write", machine, neopixel_write=neopixel_write)


MAKERS: dict[str, Any] = {
    "adafruit_bus_device": make_bus_device,
    "analogio": lambda machine: module("analogio", machine, AnalogIn),
    "board": make_board,
    "busio": lambda machine: module("busio", machine, SPI),
    "digitalio": lambda machine: module(
        "digitalio", machine, DigitalInOut, Direction=Direction, DriveMode=DriveMode, Pull=Pull
    ),
    "neopixel_write": make_neopixel_write,
}
