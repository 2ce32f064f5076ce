"""Runs once at power-on, before a computer can see the board."""

import supervisor

# 1. Do not restart a game each time that a computer writes to the drive.
supervisor.runtime.autoreload = False

# 2. Over USB a board pretends to be a keyboard and a musical instrument too. Switch those off.
for name in ("usb_hid", "usb_midi"):
    try:
        __import__(name).disable()
    except ImportError:  # this board cannot do that one anyway
        pass

# 3. The teacher's lock hides the drive. If anything goes wrong on the way, it stays open.
try:
    with open("settings.toml", "rb") as file:
        text = file.read().replace(b"\0", b"")  # some editors put an empty byte after each letter
except (OSError, MemoryError):
    text = b""
if b"lock" in text.lower():  # only a quick look. The next step reads the settings properly
    from catgames.rescue.guard import lock_if_asked

    lock_if_asked()
