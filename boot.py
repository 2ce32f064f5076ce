"""Runs once at power-on, before USB starts. Whatever fails here leaves the drive reachable."""

import os

import supervisor

supervisor.runtime.autoreload = False
for name in ("usb_hid", "usb_midi"):
    try:
        __import__(name).disable()
    except ImportError:  # some builds have none
        pass

try:
    # Only a glance, so that a device without the lock loads nothing.
    with open("settings.toml", "rb") as file:
        wanted = b"lock" in file.read(os.stat("settings.toml")[6]).replace(b"\0", b"").lower()
except (OSError, MemoryError):
    wanted = False
if wanted:
    try:
        with open("catgames/FILES.txt", "rb") as file:
            size = file.readline().split()[0]
    except OSError:
        size = b"-"
    # Loading a cut-off .mpy can crash the board.
    if size == b"-" or os.stat("catgames/rescue/check.mpy")[6] == int(size):
        from catgames.rescue.check import faults

        if not faults():
            from catgames.hardware.locking import close

            close()
