"""A simulated board as the stand-ins see it: its clock, buttons, glass, lights and flash.

The desktop and the web page each add a way to run the firmware on it.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from catgames.core.sizes import SIZES
from catgames_desktop.simulator.boards import Board
from catgames_desktop.simulator.clips import Clip
from catgames_desktop.simulator.lis3dh import Lis3dh
from catgames_desktop.simulator.wiring import PICO_KEYS, PICO_SPARE_KEYS, TOUCH_RANGE


class Restart(BaseException):
    """The firmware asked for a reset (`hard`) or a reload."""

    def __init__(self, hard: bool) -> None:
        self.hard = hard


class Circuit:
    """All that outlives a reset, and the state of the run since then."""

    #: It has the firmware's `modules` and the drive's `folders`, and can `load` and `describe`.
    interpreter: Any

    def __init__(
        self, board: Board, drive: dict[str, Path | bytes], nvm: bytes, entropy: Any
    ) -> None:
        self.board = board
        self.drive = drive
        self.nvm = bytearray(nvm)
        self.nvm_erases = 0
        self.entropy = entropy  # it has `randbytes`, as `random.Random` does
        self.now = 0.0
        self.held: set[str] = set()
        self.key_pins = dict(board.buttons) or PICO_SPARE_KEYS | PICO_KEYS
        self.pressed_level = False
        self.finger: tuple[int, int] | None = None
        self.touch_range = TOUCH_RANGE
        self.battery_volts = 3.9
        self.tilt = Lis3dh(lambda: self.now) if board.tilt else None
        self.size = board.size or (SIZES[0].width, SIZES[0].height)
        self.input_at = self.drawn_at = 0.0
        self.frames = 0
        self.on_frame: Callable[[], object] = bool  # asked while the firmware runs
        self.light_frames: list[dict[str, Any]] = []
        self.sounds: list[dict[str, Any]] = []
        self.clip: Clip | None = None  # the samples of the latest sound
        self._reset_chip()

    def _reset_chip(self) -> None:
        self.powered_at = self.now
        self.scene: list[Any] | None = None
        self.display: Any = None
        self.lights = [(0, 0, 0)] * self.board.pixels
        self.usb = {"drive": True, "console": True, "hid": True, "midi": True}
        self.autoreload = True
        self.booting = True
        self.safe_mode = ""
        self._reset_interpreter()

    def _reset_interpreter(self) -> None:
        self.claimed: dict[str, Any] = {}
        self.scanners: list[Any] = []

    def set_key(self, key: str, down: bool) -> None:
        """Press or release a button."""
        for scanner in self.scanners:
            scanner.catch_up()
        if down:
            self.held.add(key)
        else:
            self.held.discard(key)
        for scanner in self.scanners:
            scanner.changed()
        self.input_at = self.now

    def show(self, scene: list[Any]) -> None:
        """Put a scene on the glass."""
        if scene != self.scene:
            self.scene = scene
            self.drawn_at = self.now
            self.frames += 1
            self.on_frame()

    def write(self, text: str) -> None:
        """Add to the serial console."""
        raise NotImplementedError

    def sleep(self, ms: float) -> None:
        """Let the firmware sleep."""
        raise NotImplementedError

    def spend(self, ms: float) -> None:
        """Let time pass in the firmware."""
        raise NotImplementedError
