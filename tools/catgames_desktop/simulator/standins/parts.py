"""What the stand-ins share: pins, and devices that claim them."""

from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple, Self

if TYPE_CHECKING:
    from catgames_desktop.simulator.machine import Machine


class Pin(NamedTuple):
    """A pin, known by its name in `board`."""

    name: str

    def __repr__(self) -> str:
        return f"board.{self.name}"


class Device:
    """A part of a board that holds its pins until `deinit`."""

    machine: "Machine"
    _pins: tuple[Pin, ...] = ()

    def _claim(self, *pins: Pin) -> None:
        for pin in pins:
            if not isinstance(pin, Pin):
                raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
            if pin.name in self.machine.claimed or pins.count(pin) > 1:
                raise ValueError(f"{pin.name} in use")
        for pin in pins:
            self.machine.claimed[pin.name] = self
        self._pins = pins

    def deinit(self) -> None:
        for pin in self._pins:
            self.machine.claimed.pop(pin.name, None)
        self._pins = ()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()


def module(name: str, machine: "Machine", *devices: type, **members: Any) -> ModuleType:
    """A module of these members, and of these classes tied to the machine."""
    made = ModuleType(name)
    for device in devices:
        members[device.__name__] = type(device.__name__, (device,), {"machine": machine})
    vars(made).update(members)
    return made
