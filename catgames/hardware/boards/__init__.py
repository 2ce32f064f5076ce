"""One description for each `board.board_id` (docs/hardware.md).

Its WIRING has the pins by name. Its other constants are for the desktop's tools.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class Wiring(TypedDict, total=False):
        """Every key that a description, or settings.toml, can have. A board never sees this."""

        name: str
        size: str  # of a built-in screen

        # A button on each pin. Only A is needed. `pressed` is "high" if a press gives 3.3 V.
        pin_a: str
        pin_b: str
        pin_start: str
        pin_select: str
        pin_up: str
        pin_down: str
        pin_left: str
        pin_right: str
        spare_up: str
        pressed: str
        pin_switch: str  # a switch to ground, for playing with one switch

        # Or buttons on a shift register, with the event of each bit, and perhaps a stick.
        shift: tuple[int, ...]
        pin_clock: str
        pin_data: str
        pin_latch: str
        pin_stick_x: str
        pin_stick_y: str

        # Or a touch screen, with its readings at the left and right, and the top and bottom.
        touch: tuple[tuple[int, int], tuple[int, int]]
        pin_xl: str
        pin_xr: str
        pin_yd: str
        pin_yu: str

        # A screen that is not built in. A kit stands for its pins, and those of its buttons.
        kit: str
        pin_sck: str
        pin_mosi: str
        pin_cs: str
        pin_dc: str
        pin_reset: str
        pin_backlight: str
        driver: str
        rotation: int
        column_offset: int
        row_offset: int
        colour_order: str
        invert: bool

        pin_pixels: str
        pixels: int

        pin_speaker: str
        pin_amplifier: str
        dac: bool

        pin_battery: str
        battery: int  # the millivolts of a full-scale reading

        tilt: bool  # whether a LIS3DH is on `board.I2C()`
