"""Plays a simulated board in virtual time: the commands of a script, as methods for tests."""

import re
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, Self

from PIL import Image

from catgames.hardware import kits
from catgames_desktop.bundler import contents
from catgames_desktop.errors import UserError
from catgames_desktop.simulator.boards import BOARDS, KEYS, Board
from catgames_desktop.simulator.machine import Machine
from catgames_desktop.simulator.paint import paint
from catgames_desktop.simulator.wiring import SWITCH

RELEASE_GAP_MS = 40
#: Pixels with less time than this between them belong to one picture.
PAINT_GAP_MS = 8
_WEIGHTS = {"UP": 4, "DOWN": 4, "LEFT": 4, "RIGHT": 4, "A": 5, "B": 2, "START": 1, "SELECT": 1}
MONKEY_KEYS = [key for key, weight in _WEIGHTS.items() for _ in range(weight)]
_WORD = 2**32


class Failure(Exception):
    """The firmware crashed, or did not print what was expected."""


def monkey_numbers(seed: int) -> Iterator[int]:
    """The emulator's 32-bit numbers: a scrambled counter.

    Each step folds a number's upper bits onto its lower ones, and multiplies by a large odd
    number. Any such numbers would do, but the emulator must use the same.
    """
    while True:
        seed = (seed + 0x9E3779B9) % _WORD
        mixed = (seed ^ (seed >> 16)) * 0x85EBCA6B % _WORD
        yield (mixed ^ (mixed >> 13)) * 0xC2B2AE35 % _WORD


def scaled(number: int, limit: int) -> int:
    """One of `monkey_numbers`, shrunk to lie below a limit."""
    return number * limit // _WORD


def load_nvm(nvm: bytes | bytearray | Path | None, board: Board) -> bytes:
    """The bytes of a board's nvm: blank, or as given, or from a file if that exists."""
    size = board.nvm_size
    if not isinstance(nvm, Path):
        return bytes(nvm or b"").ljust(size, b"\xff")
    if not nvm.parent.is_dir():
        raise UserError(f"{nvm}: there is no folder {nvm.parent} to keep it in")
    if nvm.is_dir():
        raise UserError(f"{nvm} is a folder: give --nvm a file")
    if not nvm.exists():
        return b"\xff" * size
    if (found := nvm.stat().st_size) != size:
        raise UserError(f"{nvm} has {found} bytes, but the nvm of a {board.name} has {size}")
    return nvm.read_bytes()


class Simulator:
    """A board with the firmware on it. It boots when time first passes.

    `nvm` is its bytes, or a file that is loaded if it exists and saved on closing. `files` adds
    files to the drive, or takes away those given as None. `seed=None` is real randomness.
    """

    def __init__(
        self,
        board: str = "pybadge",
        settings: str | bytes | None = "",
        nvm: bytes | bytearray | str | Path | None = None,
        files: Mapping[str, bytes | str | None] | None = None,
        seed: int | None = 0,
    ) -> None:
        if board not in BOARDS:
            raise UserError(f"unknown board {board!r} (choose from {', '.join(BOARDS)})")
        text = settings.encode() if isinstance(settings, str) else settings
        drive = contents.choose(board, text)
        for path, data in (files or {}).items():
            if data is None:
                drive.pop(path, None)
            else:
                drive[path] = data.encode() if isinstance(data, str) else data
        nvm = Path(nvm) if isinstance(nvm, str) else nvm
        self._nvm_file = nvm if isinstance(nvm, Path) else None
        self.board = BOARDS[board]
        self.machine = Machine(self.board, drive, load_nvm(nvm, self.board), seed)
        wiring = contents.parse_settings(text).wiring if text else {}
        if wiring and not self.board.size:
            self._wire_buttons(wiring)
        if "pin_switch" in wiring:
            self.machine.key_pins[wiring["pin_switch"]] = SWITCH
        self.timeout_ms, self.quiet_ms, self.hold_ms, self.patience_ms = 1e4, 250.0, 60.0, 1e3
        self.settle_timeouts = 0
        self._matched = 0
        self._press: tuple[float, int] | None = None

    def _wire_buttons(self, wiring: Mapping[str, Any]) -> None:
        """A Pico's buttons are where its owner's settings say."""
        if "kit" in wiring:
            wiring = {**kits.wiring_of(wiring["kit"]), **wiring}
        moved = {wiring[name]: key for key in KEYS if (name := f"pin_{key.lower()}") in wiring}
        usual = self.machine.key_pins.items()
        self.machine.key_pins = {
            pin: key for pin, key in usual if key not in moved.values()
        } | moved
        self.machine.pressed_level = wiring.get("pressed") == "high"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Switch off."""
        self.machine.switch_off()
        self.save_nvm()

    def save_nvm(self) -> None:
        """Write the nvm to its file, if it has one."""
        if self._nvm_file:
            self._nvm_file.write_bytes(self.machine.nvm)

    def _run(self, ms: float, done: Callable[[], object] = bool) -> bool:
        finished = self.machine.run(ms, done)
        if self.machine.crash:
            raise Failure(self.machine.crash)
        return finished

    def wait(self, ms: float) -> None:
        """Let time pass."""
        self._run(ms)

    def _note_press(self) -> None:
        if self.machine.scene is not None:
            self._press = self.machine.now, self.machine.frames

    def _set_key(self, key: str, down: bool) -> None:
        if key.upper() not in (*KEYS, SWITCH):
            raise UserError(f"unknown key {key!r} (choose from {', '.join(KEYS)})")
        self.machine.set_key(key.upper(), down)

    def press(self, key: str) -> None:
        """Hold a button down. Before any time has passed, boot.py sees it."""
        self._set_key(key, True)
        self._note_press()

    def release(self, key: str) -> None:
        """Let a button go."""
        self._set_key(key, False)

    def tap(self, key: str) -> None:
        """Press a button for `hold_ms`, and let it go."""
        self.press(key)
        self.wait(self.hold_ms)
        self.release(key)
        self.wait(RELEASE_GAP_MS)

    def finger(self, x: int, y: int) -> None:
        """Put a finger on the screen, or slide it."""
        self.machine.finger, self.machine.input_at = (x, y), self.machine.now
        self._note_press()

    def lift(self) -> None:
        """Take the finger off."""
        self.machine.finger, self.machine.input_at = None, self.machine.now

    def touch(self, x: int, y: int) -> None:
        """Touch the screen for `hold_ms`, and lift."""
        self.finger(x, y)
        self.wait(self.hold_ms)
        self.lift()
        self.wait(RELEASE_GAP_MS)

    def settle(self) -> bool:
        """Run until there is a picture and it has been still for `quiet_ms`; False at timeout."""
        machine = self.machine
        start, end = machine.now, machine.now + self.timeout_ms

        def has_drawn() -> bool:
            return machine.frames != frames

        def still_at() -> float:
            if machine.scene is None:
                return float("inf")
            unanswered = self._press and self._press[1] == machine.frames
            patient = self._press[0] + self.patience_ms if self._press and unanswered else 0
            return max(patient, max(start, machine.drawn_at) + self.quiet_ms)

        while (left := min(still_at(), end) - machine.now) > 1e-6:
            frames = machine.frames
            self._run(left, has_drawn)
        if still_at() <= end:
            return True
        self.settle_timeouts += 1
        note = f"settle: no settled picture within {self.timeout_ms:g} ms; carrying on"
        print(note, file=sys.stderr)
        return False

    def drawn(self) -> None:
        """Run until just after the picture that is new now, or the next within `patience_ms`."""
        machine, frames = self.machine, self.machine.frames
        is_new = machine.scene is not None and machine.now - machine.drawn_at < PAINT_GAP_MS
        if is_new or self._run(self.patience_ms, lambda: machine.frames != frames):
            self._run(PAINT_GAP_MS)

    def battery(self, millivolts: int) -> None:
        """Set the battery's voltage."""
        self.machine.battery_volts = millivolts / 1000

    def shake(self, ms: float) -> None:
        """Shake the board for so long."""
        if self.machine.tilt:
            self.machine.tilt.shake(ms)
        self.wait(ms)

    def expect(self, regex: str | re.Pattern[str], timeout: float | None = None) -> re.Match[str]:
        """Wait for console output that comes after the previous match."""
        pattern = re.compile(regex, re.MULTILINE) if isinstance(regex, str) else regex
        limit = self.timeout_ms if timeout is None else timeout
        searched, found = -1, None

        def look() -> re.Match[str] | None:
            nonlocal searched, found
            if searched != len(self.serial) and not found:
                searched, found = len(self.serial), pattern.search(self.serial[self._matched :])
            return found

        self._run(limit, look)
        if not (match := look()):
            raise Failure(f"no output matched /{pattern.pattern}/ within {limit:g} ms")
        self._matched += match.end()
        return match

    def send(self, text: str) -> None:
        r"""Type a line. `\x03` stops code.py and gives a prompt, where `\x04` starts it again."""
        line = re.sub(r"\\x([\da-fA-F]{2})", lambda found: chr(int(found[1], 16)), text)
        if "\x03" in line:
            self.machine.interrupted = True
        else:
            self.machine.typed.append(line)

    def monkey(self, seed: int, count: int) -> None:
        """Seeded taps, the same as the emulator's, or touches; each is followed by `settle`."""
        numbers = monkey_numbers(seed)
        for _ in range(count):
            if self.board.touch:
                self.touch(*(scaled(next(numbers), side) for side in self.machine.size))
            else:
                self.tap(MONKEY_KEYS[scaled(next(numbers), len(MONKEY_KEYS))])
            self.settle()

    def powercycle(self) -> None:
        """Cut the power and bring it back."""
        self.machine.powercycle()
        self._matched, self._press = len(self.serial), None

    def brownout(self) -> None:
        """Reset as a flat battery does: into safe mode, which runs safemode.py."""
        self.machine.enter_safe_mode("BROWNOUT")
        self._matched, self._press = len(self.serial), None

    def screenshot(self) -> Image.Image:
        """The screen as of the last refresh."""
        return paint(self.machine.scene, self.machine.size)

    def module(self, name: str) -> Any:
        """The running firmware's own copy of a module, imported if it is not loaded."""
        return self.machine.interpreter.load(name)

    @property
    def modules(self) -> dict[str, Any]:
        """The firmware's `sys.modules`."""
        return self.machine.interpreter.modules

    @property
    def serial(self) -> str:
        """All that the firmware has printed."""
        return self.machine.serial

    @property
    def neopixels(self) -> list[tuple[int, int, int]]:
        """The red, green and blue of each NeoPixel now."""
        return list(self.machine.lights)

    @property
    def nvm(self) -> bytes:
        """The contents of `microcontroller.nvm`."""
        return bytes(self.machine.nvm)

    @property
    def nvm_erases(self) -> int:
        """How often the nvm has been erased."""
        return self.machine.nvm_erases

    @property
    def root_group(self) -> Any:
        """The group that the display shows."""
        return self.machine.display.root_group if self.machine.display else None

    def report(self) -> dict[str, Any]:
        """The figures so far, named as the emulator names them."""
        machine = self.machine
        return {
            "board": self.board.id,
            "size": "{}x{}".format(*machine.size),
            "emulatedMs": round(machine.now, 2),
            "frames": machine.frames,
            "settleTimeouts": self.settle_timeouts,
            "nvmErases": machine.nvm_erases,
            "usb": machine.usb,
            "autoreload": machine.autoreload,
        }
