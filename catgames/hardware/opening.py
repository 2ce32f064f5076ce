"""Opens the board that the firmware is running on. Needed at start-up only."""

import board
import microcontroller

from catgames.core.sizes import SIZES, largest_within
from catgames.core.words import _
from catgames.hardware.events import RIGHT, A
from catgames.hardware.handheld import Handheld, Lights

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from catgames.config.settings import Settings

KEYS = "pin_a pin_b pin_start pin_select pin_up pin_down pin_left pin_right"  # in event order
SCAN_MS = 2
_WAITING_EDGES = 16  # eight presses can wait while a screen is drawn


class Unwired(Exception):
    """The board cannot be played yet. The message says what to set."""


def describe(board_id: str) -> "dict[str, Any]":
    """A board's wiring. Of a board that has no description, we know only the name."""
    try:
        module = __import__("catgames.hardware.boards." + board_id, None, None, ("WIRING",))
    except ImportError:
        return {"name": board_id}
    described = dict(module.WIRING)
    if hasattr(module, "variant"):
        described.update(module.variant())
    return described


def check_modules(described: "dict[str, Any]", built_in: bool) -> None:
    """Name what an unknown board lacks. A described one has it all, and is spared the time."""
    if len(described) == 1:  # only a name
        from catgames.hardware.wiring import missing_modules

        lacking = ", ".join(missing_modules(built_in))
        if lacking:
            advice = "Cat Games cannot run on this %s: its CircuitPython lacks %s."
            raise Unwired(advice % (described["name"], lacking))


def wire(settings: "Settings", described: "dict[str, Any]", built_in: bool) -> "dict[str, Any]":
    """The description with the settings laid over it, and pins in place of their names."""
    wiring = dict(described)
    if settings.wiring:
        from catgames.hardware.wiring import check

        wiring = check(settings, described, built_in)
        wiring.update(settings.wiring)
    needed = [] if "shift" in wiring or "touch" in wiring or "pin_a" in wiring else KEYS.split()
    if not built_in:
        needed += ["pin_sck", "pin_mosi", "pin_dc"]
    missing = ["CATGAMES_" + key.upper() for key in needed if key not in wiring]
    if missing:
        if not built_in and "pin_cs" not in wiring:
            missing.append("CATGAMES_PIN_CS")
        if not built_in and "screen" not in settings.lines:
            missing.append("CATGAMES_SCREEN")
        advice = 'Cat Games needs the wiring of this %s. In settings.toml, set %s, like %s = "D5".'
        advice %= (wiring["name"], ", ".join(missing), missing[0])
        raise Unwired("\n".join(settings.problems + [advice]))
    for key in list(wiring):
        if key.startswith("pin_"):
            wiring[key] = getattr(board, wiring[key], None)
    return wiring


def buttons(wiring: "dict[str, Any]") -> bytes:
    """The events of the buttons that have a pin each."""
    return bytes([A + at for at, key in enumerate(KEYS.split()) if wiring.get(key)])


def open_controls(wiring: "dict[str, Any]", display: "Any") -> "Any":
    """The buttons, the buttons with a stick, or the touch screen."""
    if "touch" in wiring:
        from adafruit_touchscreen import Touchscreen

        from catgames.hardware.touch import TouchControls

        pins = [wiring["pin_" + side] for side in ("xl", "xr", "yd", "yu")]
        across, down = wiring["touch"]
        return TouchControls(Touchscreen(*pins), across + down, (display.width, display.height))
    import keypad

    from catgames.hardware.controls import Controls

    scanner: Any
    meanings = wiring.get("shift")
    if meanings:
        scanner = keypad.ShiftRegisterKeys(
            clock=wiring["pin_clock"],
            data=wiring["pin_data"],
            latch=wiring["pin_latch"],
            key_count=len(meanings),
            value_when_pressed=True,
            interval=SCAN_MS / 1000,
            max_events=_WAITING_EDGES,
        )
    else:
        meanings = buttons(wiring)
        scanner = keypad.Keys(
            [wiring[key] for key in KEYS.split() if wiring.get(key)],
            value_when_pressed=wiring.get("pressed") == "high",
            pull=True,
            interval=SCAN_MS / 1000,
            max_events=_WAITING_EDGES,
        )
    if "pin_stick_x" not in wiring:
        return Controls(scanner, meanings)
    from analogio import AnalogIn

    from catgames.hardware.stick import StickControls

    return StickControls(
        scanner, meanings, AnalogIn(wiring["pin_stick_x"]), AnalogIn(wiring["pin_stick_y"])
    )


def open_screen(settings: "Settings") -> "tuple[Any, dict[str, Any]]":
    """The display, and the board's wiring."""
    described = describe(board.board_id)
    display = getattr(board, "DISPLAY", None)
    check_modules(described, bool(display))
    if display:
        wiring = wire(settings, described, True)
        if "rotation" in wiring:
            display.rotation = wiring["rotation"]
        if not largest_within(display.width, display.height):
            advice = "Cat Games needs a screen of %s or more, and this one is %dx%d."
            if largest_within(display.height, display.width):
                turned = (display.rotation + 90) % 360
                advice += " In settings.toml, set CATGAMES_ROTATION = %d." % turned
            raise Unwired(advice % (SIZES[0].name, display.width, display.height))
        display.auto_refresh = False
    else:
        from busio import SPI
        from displayio import release_displays

        from catgames.hardware.panel import open_panel

        release_displays()  # a display outlives a reload, and holds its pins
        wiring = wire(settings, described, False)
        try:
            spi = SPI(wiring["pin_sck"], MOSI=wiring["pin_mosi"])
        except (RuntimeError, ValueError):
            from catgames.hardware.wiring import refuse

            for key in ("pin_sck", "pin_mosi"):
                if key in settings.wiring:
                    refuse(settings, key, _("SCK and MOSI must be the pins of one SPI port"))
            wiring = wire(settings, described, False)
            spi = SPI(wiring["pin_sck"], MOSI=wiring["pin_mosi"])
        display = open_panel(spi, settings.screen, wiring)
    return display, wiring


def open_device(settings: "Settings") -> Handheld:
    """Open the screen and the controls. Bad wiring keys are added to `settings.problems`."""
    display, wiring = open_screen(settings)
    device = Handheld()
    device.name = wiring["name"]
    device.display = display
    device.controls = open_controls(wiring, display)
    if len(buttons(wiring)) < RIGHT:
        device.few_buttons = buttons(wiring)
    if wiring.get("pin_switch"):
        from keypad import Keys

        device.switch = Keys([wiring["pin_switch"]], value_when_pressed=False, max_events=8)
    device.lights = Lights(wiring.get("pin_pixels"), wiring.get("pixels", 5))
    device.nvm = getattr(microcontroller, "nvm", None)
    if wiring.get("pin_amplifier"):
        from digitalio import DigitalInOut

        # Left alone, this pin floats or is pulled up, and a silent board hisses.
        device.amplifier = DigitalInOut(wiring["pin_amplifier"])
        device.amplifier.switch_to_output(False)
    speaker = wiring.get("pin_speaker")
    if speaker and "pin_speaker" in settings.wiring:  # the owner's piezo
        device.sound = (speaker, None, False)
    elif speaker:
        device.sound = (speaker, device.amplifier, wiring.get("dac", False))
    if "battery" in wiring:
        device.gauge = (wiring["pin_battery"], wiring["battery"])
    device.tilt = wiring.get("tilt", False)
    return device
