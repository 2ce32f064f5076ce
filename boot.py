"""Runs once at power-on, before a computer can see the board."""

import supervisor

# 1. Do not restart a game each time that a computer writes to the drive.
supervisor.runtime.autoreload = False

# 2. The board is not a keyboard or a musical instrument, so do not offer to be one.
for name in ("usb_hid", "usb_midi"):
    try:
        __import__(name).disable()
    except ImportError:  # some boards cannot be one anyway
        pass

# 3. If settings.toml asks for the teacher's lock, hide the drive. Any error leaves it open.
try:
    with open("settings.toml", "rb") as file:
        text = file.read().replace(b"\0", b"")  # some editors put a zero after each letter
except (OSError, MemoryError):
    text = b""
if b"lock" in text.lower():
    from catgames.rescue.guard import lock_if_whole

    lock_if_whole()
