"""Carries a plan out."""

from collections.abc import Callable
from pathlib import Path

from catgames_desktop.installer import disk
from catgames_desktop.installer.contents import MARKER
from catgames_desktop.installer.plan import Plan


def carry_out(root: Path, plan: Plan, advance: Callable[[], object]) -> None:
    """Take the steps in order. An OSError leaves the marker there, for the board to see."""
    for path, data in plan.steps:
        # Once a drive is unplugged, its mount point may be a plain folder on the computer.
        (root / "boot_out.txt").stat()
        if data is None:
            disk.remove(root / path)
        elif path.endswith("/"):
            (root / path).mkdir(parents=True, exist_ok=True)
        elif data and path.lower() != MARKER.lower():
            disk.write_checked(root / plan.scratch, data)
            disk.move(root / plan.scratch, root / path)
        else:
            disk.write_checked(root / path, data)
        advance()
