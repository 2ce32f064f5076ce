"""Runs the check of the drive, which is the first thing that code.py and boot.py do.

Loading a cut-off `.mpy` can crash a board, and a cut-off `.py` cannot. So this file is never
compiled, and it measures the check's own two files before it loads them.
"""

import gc
import os
import sys

import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _load(name: str) -> "Any":
    try:
        with open("catgames/FILES.txt", "rb") as file:
            check, screen, _ = file.readline().split(b" ")
        size = int(check if name == "check" else screen)
    except Exception:  # there is no list, or these are sources, which may have any size
        size = 0
    if size and os.stat("catgames/rescue/%s.mpy" % name)[6] != size:
        raise ImportError
    return __import__("catgames.rescue." + name, None, None, ("",))


def _faults() -> "Any":
    """Each bad file's path, and what is wrong with it."""
    try:
        return _load("check").faults()
    except Exception:
        return [("catgames/rescue/check.mpy", "is bad, or hidden")]


def lock_if_asked() -> None:
    """Close the lock if the settings say so. A broken drive stays open, to be mended."""
    if not _faults():
        from catgames.config.lock import close

        close()


def _check_the_drive() -> None:
    """Return if every file is whole. If not, name a bad one, and wait for a new copy."""
    supervisor.runtime.autoreload = True  # to start again once the files are all there
    found = _faults()
    if found:
        print("Please install Cat Games again: %s %s." % found[0])
        try:
            _load("screen").show(found)
        except Exception:
            sys.exit()  # a built-in screen shows the line above
    supervisor.runtime.autoreload = False  # a computer's writing must not restart a game
    # Unload the check now, so that the games' code gets its room.
    # It is emptied too, since a board can mistake a left-over number for a use of it.
    del sys.modules["catgames.rescue"].check
    sys.modules.pop("catgames.rescue.check").__dict__.clear()
    gc.collect()


# This is the last line, so a copy of this file that is cut off gives code.py nothing to call.
check_the_drive = _check_the_drive
