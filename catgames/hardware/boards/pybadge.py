"""Adafruit PyBadge, PyBadge LC and EdgeBadge."""

from catgames.hardware.events import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.hardware.boards import Wiring

KNOWN_AS = "PyBadge, PyBadge LC, EdgeBadge"
CHIP = "samd51"
DRIVE_KB = 2048

WIRING: "Wiring" = {
    "name": "PyBadge",
    "size": "160x128",
    "shift": (B, A, START, SELECT, RIGHT, DOWN, UP, LEFT),
    "pin_clock": "BUTTON_CLOCK",
    "pin_data": "BUTTON_OUT",
    "pin_latch": "BUTTON_LATCH",
    "pin_pixels": "NEOPIXEL",
    "pixels": 5,
    "pin_speaker": "SPEAKER",
    "pin_amplifier": "SPEAKER_ENABLE",
    "dac": True,
    "pin_battery": "A6",
    "battery": 6600,
    "tilt": True,
}


def variant() -> "Wiring":
    """What differs on an LC, which is known by its lack of the tilt sensor."""
    import board

    try:
        with board.I2C() as bus:  # type: ignore[call-arg]
            if not bus.try_lock():
                return {}
            found = bus.scan()
            bus.unlock()
        if 0x18 in found or 0x19 in found:  # the sensor has one of these two addresses
            return {}
    except RuntimeError:  # an LC may have no pull-ups either
        pass
    except (AttributeError, OSError, ValueError):  # no telling: five pixels do no harm
        return {}
    return {"name": "PyBadge LC", "pixels": 1, "tilt": False}
