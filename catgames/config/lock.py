"""The teacher's lock (docs/lock.md). `boot.py` closes it, and the screens ask about it."""

import sys
from time import monotonic, sleep

from supervisor import ticks_ms

from catgames.hardware.events import SELECT, START, TOUCH, elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from catgames.config.settings import Settings

HOLD_MS = 3000
JOIN_MS = 3000  # for the second key: a PicoSystem's START, held at power-on, is its bootloader
GAP_MS = 100  # a shorter loss of the hold is flicker
LEAST_MS = 1000
_USUAL = (START, SELECT)


def locked(settings: "Settings") -> bool:
    """Whether the lock is on, and was not opened for this start."""
    if not settings.lock:
        return False
    import usb_cdc

    return usb_cdc.console is None  # nothing else of boot.py outlives it


def teachers_keys(buttons: bytes) -> "Sequence[int]":
    """START and SELECT. Where a board's buttons lack one of those, its first two."""
    there = list(buttons or _USUAL)
    return _USUAL if START in there and SELECT in there else there[:2]


def teacher(controls: "Any", height: int, width: int, keys: "Sequence[int]" = _USUAL) -> bool:
    """Whether both keys, or a finger in any corner, were down at the last `poll`."""
    if controls.touch:
        x, y = controls.x, controls.y
        near = min(x, width - x) < height // 4 and min(y, height - y) < height // 4
        return near and bool(controls.held(TOUCH))
    return all(controls.held(key) for key in keys)


def _opened(controls: "Any", height: int, width: int, keys: "Sequence[int]") -> bool:
    """Wait out the teacher's hold. With nothing down there is no wait."""
    began = ticks_ms()
    # What is down now has been down while CircuitPython started.
    needed = max(LEAST_MS, HOLD_MS - GAP_MS - int(monotonic() * 1000))
    first = last = -1
    while True:
        now = ticks_ms()
        controls.poll(now)
        if controls.touch:
            controls.follow()
        if teacher(controls, height, width, keys):
            last = now
            if first < 0:
                first = now
            elif elapsed(first, now) >= needed:
                return True
        elif first >= 0:
            if elapsed(last, now) > GAP_MS:
                return False
        elif elapsed(began, now) > JOIN_MS or not any(controls.held(key) for key in keys):
            return False
        else:
            needed = HOLD_MS - GAP_MS
        sleep(0.01)


def close() -> None:
    """Hide the console and the drive, if the settings ask for it and the way back can work."""
    import board
    import storage
    import usb_cdc

    from catgames.config.settings import read
    from catgames.hardware.opening import (
        Unwired,
        buttons,
        check_modules,
        describe,
        open_controls,
        wire,
    )

    settings = read()
    if not settings.lock or sys.implementation.version[:3] < (9, 2, 1):
        return  # before 9.2.1, a key that is down from the start cannot be seen
    display = getattr(board, "DISPLAY", None)
    described = describe(board.board_id)
    try:
        check_modules(described, bool(display))
        wiring = wire(settings, described, bool(display))
    except Unwired:
        return
    keys = teachers_keys(buttons(wiring))
    if settings.doubtful or len(keys) < 2:
        return  # the buttons may not be where the defaults say, or any child could open it
    height, width = (display.height, display.width) if display else (0, 0)
    if not _opened(open_controls(wiring, display), height, width, keys):
        usb_cdc.disable()
        storage.disable_usb_drive()  # last of all, so that any failure leaves the drive
