"""Close the lock at power-on, unless the teacher holds it open. Only boot.py needs this."""

import sys
from time import monotonic, sleep

import board
import storage
import usb_cdc
from supervisor import ticks_ms

from catgames.hardware.device import Unwired, check_modules, describe, open_controls, wire
from catgames.hardware.events import SELECT, START, TICKS
from catgames.hardware.lock import HOLD_MS, teacher
from catgames.hardware.settings import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

JOIN_MS = 3000  # for the second key: a PicoSystem's START, held at power-on, is its bootloader
GAP_MS = 100  # a shorter loss of the hold is flicker
LEAST_MS = 1000


def _opened(controls: "Any", height: int, width: int) -> bool:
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
        if teacher(controls, height, width):
            last = now
            if first < 0:
                first = now
            elif (now - first) & TICKS >= needed:
                return True
        elif first >= 0:
            if (now - last) & TICKS > GAP_MS:
                return False
        elif (now - began) & TICKS > JOIN_MS or not (controls.held(START) or controls.held(SELECT)):
            return False
        else:
            needed = HOLD_MS - GAP_MS
        sleep(0.01)


def close() -> None:
    """Hide the console and the drive, if the settings ask for it and the way back can work."""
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
    for problem in settings.problems:
        if "CATGAMES_PIN" in problem or "CATGAMES_PRESSED" in problem or problem == "and more":
            return  # the buttons may not be where the defaults say
    height, width = (display.height, display.width) if display else (0, 0)
    if not _opened(open_controls(wiring, display), height, width):
        usb_cdc.disable()
        storage.disable_usb_drive()  # last of all, so that any failure leaves the drive
