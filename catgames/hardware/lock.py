"""The lock, as the screens see it (docs/lock.md). `boot.py` closes it, through `locking`."""

from catgames.hardware.events import SELECT, START, TOUCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from catgames.hardware.settings import Settings

HOLD_MS = 3000


def locked(settings: "Settings") -> bool:
    """Whether the lock is on, and was not opened for this start."""
    if not settings.lock:
        return False
    import usb_cdc

    return usb_cdc.console is None  # nothing else of boot.py outlives it


def teacher(controls: "Any", height: int, width: int) -> bool:
    """Whether START and SELECT, or a finger in any corner, were down at the last `poll`."""
    if controls.touch:
        x, y = controls.x, controls.y
        near = min(x, width - x) < height // 4 and min(y, height - y) < height // 4
        return near and bool(controls.held(TOUCH))
    return bool(controls.held(START) and controls.held(SELECT))
