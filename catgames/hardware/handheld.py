"""The opened board, as the screens see it. `opening.open_device` makes one."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from catgames.hardware.buzzer import Buzzer
    from catgames.hardware.controls import Controls
    from catgames.hardware.sound import Speaker
    from catgames.hardware.touch import TouchControls

_FULL_SCALE = 65536  # of a reading


class Lights:
    """The board's NeoPixels. Their library loads at the first `show`, to keep start-up short."""

    def __init__(self, pin: "Any", count: int) -> None:
        self.count = count if pin else 0
        self._pin = pin
        self._pixels: Any = None

    def show(self, colours: "Sequence[int]") -> None:
        """Light them with `count` 0xRRGGBB colours, as bright as they are given."""
        if not self.count:
            return
        if self._pixels is None:
            from neopixel import NeoPixel

            self._pixels = NeoPixel(self._pin, self.count, auto_write=False)
        for index in range(self.count):
            self._pixels[index] = colours[index]
        self._pixels.show()


class Handheld:
    """Everything that the firmware may ask of a board."""

    name: str
    display: "Any"
    controls: "Controls | TouchControls"
    lights: Lights
    nvm: "Any"
    sound: "Any" = None  # the speaker's pins, until it is opened; then the speaker
    amplifier: "Any" = None  # its `DigitalInOut`, which is low except during a tone
    gauge: "Any" = None  # the battery's pin, and the millivolts of a full-scale reading
    tilt = False  # whether there is a tilt sensor, for `tilt.Shaker`
    few_buttons = b""  # the events of the buttons that it has, if those are not all eight
    switch: "Any" = None  # a `keypad.Keys` for the switch that is wired to it

    def speaker(self) -> "Speaker | Buzzer | None":
        """The speaker, opened on first use, or None."""
        if isinstance(self.sound, tuple):
            from catgames.hardware.sound import open_speaker

            self.sound = open_speaker(*self.sound)
        return self.sound  # type: ignore[no-any-return]

    def battery(self) -> "int | None":
        """The battery's millivolts, where the board can tell."""
        if not self.gauge:
            return None
        from analogio import AnalogIn

        with AnalogIn(self.gauge[0]) as reading:  # type: ignore[call-arg]
            return int(reading.value * self.gauge[1] // _FULL_SCALE)

    def backlight(self, percent: int) -> bool:
        """Set the screen's brightness. False if this screen has no way to."""
        try:
            self.display.brightness = percent / 100
        except RuntimeError:
            return False
        return True


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
