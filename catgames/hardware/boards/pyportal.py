"""Adafruit PyPortal and PyPortal Pynt."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.hardware.boards import Wiring

KNOWN_AS = "PyPortal, PyPortal Pynt"
CHIP = "samd51"
DRIVE_KB = 8192

WIRING: "Wiring" = {
    "name": "PyPortal",
    "size": "320x240",
    "touch": ((5200, 59000), (5800, 57000)),
    "pin_xl": "TOUCH_XL",
    "pin_xr": "TOUCH_XR",
    "pin_yd": "TOUCH_YD",
    "pin_yu": "TOUCH_YU",
    "pin_pixels": "NEOPIXEL",
    "pixels": 1,
    "pin_speaker": "SPEAKER",
    "pin_amplifier": "SPEAKER_ENABLE",
    "dac": True,
}
