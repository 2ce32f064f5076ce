"""Start an SPI screen that is not built in. Needed at start-up only.

A sequence is, over and over: a command, its count of values (+ 0x80 if a wait follows), the
values, and the wait in ms (255 for 500). The values and waits are those of the controllers'
data sheets, as Adafruit's drivers for these panels choose them.
"""

from busdisplay import BusDisplay
from fourwire import FourWire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BGR = 8  # the colour order's bit in the memory access register

# For each controller: its set-up, its memory access register, and how it is switched on.
CONTROLLERS = {
    "st7735r": (
        b"\x01\x80\x96\x11\x80\xff"  # reset, wake
        b"\xb1\x03\x01\x2c\x2d\xb4\x01\x07"  # frame rate, column inversion
        b"\xc0\x03\xa2\x02\x84\xc1\x01\xc5\xc2\x02\x0a\x00\xc5\x01\x0e"  # power
        b"\xe0\x10\x02\x1c\x07\x12\x37\x32\x29\x2d\x29\x25\x2b\x39\x00\x01\x03\x10"  # gamma
        b"\xe1\x10\x03\x1d\x07\x06\x2e\x2c\x29\x2d\x2e\x2e\x37\x3f\x00\x00\x02\x10"
        b"\x3a\x01\x05",  # 16 bits a pixel
        0xC0,
        b"\x13\x80\x0a\x29\x80\x64",
    ),
    "st7789": (
        b"\x01\x80\x96\x11\x80\xff\x3a\x81\x55\x0a",  # reset, wake, 16 bits a pixel
        0xC0,
        b"\x13\x80\x0a\x29\x80\xff",
    ),
    "ili9341": (
        b"\x01\x80\x80"  # reset
        b"\xcb\x05\x39\x2c\x00\x34\x02\xcf\x03\x00\xc1\x30\xed\x04\x64\x03\x12\x81"  # power
        b"\xf7\x01\x20\xc0\x01\x23\xc1\x01\x10\xc5\x02\x3e\x28\xc7\x01\x86"
        b"\xe8\x03\x85\x00\x78\xea\x02\x00\x00"  # driver timing
        b"\xb1\x02\x00\x18\xb6\x03\x08\x82\x27"  # frame rate, scan direction
        b"\xe0\x0f\x0f\x31\x2b\x0c\x0e\x08\x4e\xf1\x37\x07\x10\x03\x0e\x09\x00"  # gamma
        b"\xe1\x0f\x00\x0e\x14\x03\x11\x07\x31\xc1\x48\x08\x0f\x0c\x31\x36\x0f"
        b"\x3a\x01\x55",  # 16 bits a pixel
        0x30 | BGR,
        b"\x11\x80\x78\x29\x80\x78",
    ),
}


def open_panel(spi: "Any", size: str, wiring: "dict[str, Any]") -> BusDisplay:
    """The display, upright, with nothing drawn on it yet."""
    width, height = int(size[:3]), int(size[4:])
    driver = wiring.get("driver", "st7735r" if width == 160 else "st7789")
    setup, access, switch_on = CONTROLLERS[driver]
    if "colour_order" in wiring:
        access = access & ~BGR | BGR * (wiring["colour_order"] == "bgr")
    invert = wiring.get("invert", driver == "st7789")
    upright = 0 if width == height or driver == "ili9341" else 90
    bus = FourWire(
        spi,
        command=wiring["pin_dc"],
        chip_select=wiring.get("pin_cs"),
        reset=wiring.get("pin_reset"),
    )
    return BusDisplay(
        bus,
        setup + bytes((0x36, 1, access, 0x20 + invert, 0)) + switch_on,
        width=width,
        height=height,
        colstart=wiring.get("column_offset", 0),
        rowstart=wiring.get("row_offset", 80 if width == height else 0),
        rotation=(upright + wiring.get("rotation", 0)) % 360,
        backlight_pin=wiring.get("pin_backlight"),
        auto_refresh=False,
    )
