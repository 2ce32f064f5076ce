"""`displayio` and its neighbours, drawing on the machine's glass."""

from collections import namedtuple
from typing import Any

from catgames_desktop.simulator import bitmaps, scene
from catgames_desktop.simulator.circuit import Circuit
from catgames_desktop.simulator.frames import flatten
from catgames_desktop.simulator.standins.parts import Device, Module, Pin, module


class Display:
    """A screen that is always upright: how a panel is mounted shows only in the emulator."""

    auto_refresh = True
    rotation = 0
    bus: Any = None
    _dimmable = True

    def __init__(self, machine: Circuit, width: int, height: int) -> None:
        if machine.display:
            raise RuntimeError("Too many displays")
        self._machine = machine
        self.width, self.height = machine.size = width, height
        self._root: scene.Group | None = None
        self._edits = -1
        self.level = 1.0
        machine.display = self

    @property
    def brightness(self) -> float:
        if not self._dimmable:
            raise RuntimeError("Brightness not adjustable")
        return self.level

    @brightness.setter
    def brightness(self, level: float) -> None:
        if not 0 <= level <= 1:
            raise ValueError("brightness must be 0-1")
        if not self._dimmable:
            raise RuntimeError("Brightness not adjustable")
        self.level = level

    @property
    def root_group(self) -> scene.Group | None:
        return self._root

    @root_group.setter
    def root_group(self, group: scene.Group | None) -> None:
        if group is self._root:
            return
        if group is not None:
            if group._in_group:
                raise ValueError("Group already used")
            group._in_group = True
        if self._root is not None:
            self._root._in_group = False
        self._root, self._edits = group, -1

    def refresh(
        self, *, target_frames_per_second: int | None = None, minimum_frames_per_second: int = 0
    ) -> bool:
        if self._edits != bitmaps.Edits.count and self._machine.display is self:
            self._edits = bitmaps.Edits.count
            if self._root is not None:
                self._machine.show(list(flatten(self._root)))
            elif self._machine.scene is not None:
                self._machine.show([])
        return True


class FourWire(Device):
    """A screen's wires, beside its bus."""

    def __init__(
        self,
        spi_bus: Device,
        *,
        command: Pin | None = None,
        chip_select: Pin | None = None,
        reset: Pin | None = None,
        baudrate: int = 24_000_000,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        self._claim(*(pin for pin in (command, chip_select, reset) if pin))
        self.mode = polarity, phase
        #: The panel is reset here, and the bus gets `mode` only with the first command.
        self.mode_at_reset = getattr(spi_bus, "mode", None)

    def send(self, command: int, data: bytes, *, toggle_every_byte: bool = False) -> None:
        """The panel's own commands are not modelled."""


class BusDisplay(Display):
    """A screen that its owner has wired on."""

    machine: Circuit

    def __init__(
        self, display_bus: FourWire, init_sequence: bytes, *, width: int, height: int, **more: Any
    ) -> None:
        super().__init__(self.machine, width, height)
        self.bus = display_bus
        if backlight := more.get("backlight_pin"):
            display_bus._claim(backlight)  # it is given back with the bus's
        self.auto_refresh = more.get("auto_refresh", True)
        self.rotation = more.get("rotation", 0)
        self._dimmable = bool(more.get("backlight_pin") or more.get("brightness_command"))


def make_displayio(machine: Circuit) -> Module:
    def release_displays() -> None:
        if machine.display and machine.display.bus:
            machine.display.bus.deinit()
        if machine.board.size:  # the built-in screen goes too
            machine.interpreter.load("board").DISPLAY = None
        machine.display = None

    kinds = bitmaps.Bitmap, bitmaps.Palette, scene.Group, scene.TileGrid
    layers = {kind.__name__: kind for kind in kinds}
    return module("displayio", machine, release_displays=release_displays, **layers)


def make_bitmaptools(machine: Circuit) -> Module:
    tools = bitmaps.blit, bitmaps.fill_region, bitmaps.readinto
    return module("bitmaptools", machine, **{tool.__name__: tool for tool in tools})


def make_fontio(machine: Circuit) -> Module:
    glyph = namedtuple("glyph", "bitmap tile_index width height dx dy shift_x shift_y")
    return module("fontio", machine, Glyph=glyph)


MAKERS: dict[str, Any] = {
    "bitmaptools": make_bitmaptools,
    "busdisplay": lambda machine: module("busdisplay", machine, BusDisplay),
    "displayio": make_displayio,
    "fontio": make_fontio,
    "fourwire": lambda machine: module("fourwire", machine, FourWire),
    "vectorio": lambda machine: module("vectorio", machine, Rectangle=scene.Rectangle),
}
