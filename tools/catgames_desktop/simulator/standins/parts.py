"""What the stand-ins share: pins, and devices that claim them."""

from collections import namedtuple
from typing import Any, Self

from catgames_desktop.simulator.circuit import Circuit


class Pin(namedtuple("Pin", ("name",))):
    """A pin, known by its name in `board`."""

    def __repr__(self) -> str:
        return f"board.{self.name}"


class Device:
    """A part of a board that holds its pins until `deinit`."""

    machine: Circuit
    _pins: tuple[Pin, ...] = ()

    def _claim(self, *pins: Pin) -> None:
        for pin in pins:
            if not isinstance(pin, Pin):
                raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
            if pin.name in self.machine.claimed or pins.count(pin) > 1:
                raise ValueError(f"{pin.name} in use")
        for pin in pins:
            self.machine.claimed[pin.name] = self
        self._pins += pins

    def deinit(self) -> None:
        for pin in self._pins:
            self.machine.claimed.pop(pin.name, None)
        self._pins = ()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()


class Module:
    """Some members under one name. The web page's Python cannot make a real module."""

    def __init__(self, title: str, **members: Any) -> None:
        self.__name__ = title
        for name, member in members.items():
            setattr(self, name, member)


def module(name: str, machine: Circuit, *devices: type, **members: Any) -> Module:
    """A module of these members, and of these classes tied to the machine."""
    for device in devices:
        members[device.__name__] = type(device.__name__, (device,), {"machine": machine})
    return Module(name, **members)


def constants(kind: str, names: str) -> Any:
    """One of a board's enumerations, such as `digitalio.Pull`."""
    return Module(kind, **{name: Module(name, name=name) for name in names.split()})
