"""Adafruit PyGamer."""

from catgames.hardware.events import SELECT, START, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.hardware.boards import Wiring

CHIP = "samd51"
DRIVE_KB = 8192

WIRING: "Wiring" = {
    "name": "PyGamer",
    "size": "160x128",
    "shift": (B, A, START, SELECT),
    "pin_clock": "BUTTON_CLOCK",
    "pin_data": "BUTTON_OUT",
    "pin_latch": "BUTTON_LATCH",
    "pin_stick_x": "JOYSTICK_X",
    "pin_stick_y": "JOYSTICK_Y",
    "pin_pixels": "NEOPIXEL",
    "pixels": 5,
    "pin_speaker": "SPEAKER",
    "pin_amplifier": "SPEAKER_ENABLE",
    "dac": True,
    "pin_battery": "A6",
    "battery": 6600,
    "tilt": True,
}
