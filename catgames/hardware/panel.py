"""Start an SPI screen that is not built in. Needed at start-up only.

The register values and the waits are those that Adafruit's drivers for these controllers use.
"""

from busdisplay import BusDisplay
from fourwire import FourWire

from catgames.core.sizes import named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Commands.
_INVERT_OFF = 0x20
_INVERT_ON = 0x21
_ACCESS = 0x36  # sets which way up the picture is, and the order of the colours
_UPRIGHT = 0xC0
_ILI9341_UPRIGHT = 0x30
BGR = 8

_THEN_WAIT = 0x80  # added to a command's count of values, it tells BusDisplay that a wait follows

# Each step is a command, the ms to wait after it (255 stands for 500), and its values.
SET_UP = {
    "st7735r": (
        b"\x01\x96",  # reset
        b"\x11\xff",  # wake
        b"\xb1\0\x01\x2c\x2d",  # frame rate
        b"\xb4\0\x07",  # line inversion
        b"\xc0\0\xa2\x02\x84",  # power
        b"\xc1\0\xc5",
        b"\xc2\0\x0a\x00",
        b"\xc5\0\x0e",
        b"\xe0\0\x02\x1c\x07\x12\x37\x32\x29\x2d\x29\x25\x2b\x39\x00\x01\x03\x10",  # gamma
        b"\xe1\0\x03\x1d\x07\x06\x2e\x2c\x29\x2d\x2e\x2e\x37\x3f\x00\x00\x02\x10",
        b"\x3a\0\x05",  # 16 bits a pixel
        b"\x13\x0a",  # normal mode
        b"\x29\x64",  # on
    ),
    "st7789": (
        b"\x01\x96",  # reset
        b"\x11\xff",  # wake
        b"\x3a\x0a\x55",  # 16 bits a pixel
        b"\x13\x0a",  # normal mode
        b"\x29\x64",  # on: Pimoroni's driver waits as long here, and Adafruit's for Arduino 10 ms
    ),
    "ili9341": (
        b"\x01\x80",  # reset
        b"\xcf\0\x00\xc1\x30",  # power
        b"\xed\0\x64\x03\x12\x81",
        b"\xe8\0\x85\x00\x78",
        b"\xcb\0\x39\x2c\x00\x34\x02",
        b"\xf7\0\x20",
        b"\xea\0\x00\x00",
        b"\xc0\0\x23",
        b"\xc1\0\x10",
        b"\xc5\0\x3e\x28",
        b"\xc7\0\x86",
        b"\x3a\0\x55",  # 16 bits a pixel
        b"\xb1\0\x00\x18",  # frame rate
        b"\xb6\0\x08\x82\x27",  # scan direction
        b"\xf2\0\x00",  # gamma
        b"\x26\0\x01",
        b"\xe0\0\x0f\x31\x2b\x0c\x0e\x08\x4e\xf1\x37\x07\x10\x03\x0e\x09\x00",
        b"\xe1\0\x00\x0e\x14\x03\x11\x07\x31\xc1\x48\x08\x0f\x0c\x31\x36\x0f",
        b"\x11\x78",  # wake
        b"\x29\x78",  # on
    ),
}


def open_panel(spi: "Any", size: str, wiring: "dict[str, Any]") -> BusDisplay:
    """The display, upright, with nothing drawn on it yet."""
    screen = named(size)
    width, height = screen.width, screen.height
    driver = wiring.get("driver", screen.drivers[0])
    access = _ILI9341_UPRIGHT if driver == "ili9341" else _UPRIGHT
    if wiring.get("colour_order", "bgr" if driver == "ili9341" else "rgb") == "bgr":
        access += BGR
    invert = _INVERT_ON if wiring.get("invert", driver == "st7789") else _INVERT_OFF
    steps = SET_UP[driver]
    sequence = b""
    for step in steps[:-1] + (bytes((_ACCESS, 0, access)), bytes((invert, 0)), steps[-1]):
        # Always give the wait: where there is none, BusDisplay takes 10 ms.
        sequence += bytes((step[0], _THEN_WAIT + len(step) - 2)) + step[2:] + step[1:2]
    upright = 0 if width == height or driver == "ili9341" else 90
    # With no CS pin, an ST7789 answers only to a clock that rests high. The clock must get there
    # before the panel's reset, or that edge would count as a bit and put every byte out of step.
    mode = int(driver == "st7789" and not wiring.get("pin_cs"))
    if mode and spi.try_lock():
        spi.configure(polarity=1, phase=1)
        spi.unlock()
    bus = FourWire(
        spi,
        command=wiring["pin_dc"],
        chip_select=wiring.get("pin_cs"),
        reset=wiring.get("pin_reset"),
        polarity=mode,
        phase=mode,
    )
    return BusDisplay(
        bus,
        sequence,
        width=width,
        height=height,
        colstart=wiring.get("column_offset", 0),
        rowstart=wiring.get("row_offset", 80 if width == height else 0),
        rotation=(upright + wiring.get("rotation", 0)) % 360,
        backlight_pin=wiring.get("pin_backlight"),
        auto_refresh=False,
    )
