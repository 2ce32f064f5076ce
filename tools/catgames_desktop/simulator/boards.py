"""The boards as CircuitPython presents them.

The facts of the first five are kept apart from the firmware's own board descriptions, so that a
mistake in one of those shows in the simulator. Any other board is made from its description.
"""

from dataclasses import dataclass

from catgames.core.sizes import named
from catgames_desktop.bundler import descriptions
from catgames_desktop.simulator.wiring import KEYS as KEYS

_BADGE = "BUTTON_CLOCK BUTTON_OUT BUTTON_LATCH NEOPIXEL SPEAKER SPEAKER_ENABLE LED A6 D2 D3"
_STICK = "JOYSTICK_X JOYSTICK_Y"
_PORTAL = "TOUCH_XL TOUCH_XR TOUCH_YD TOUCH_YU NEOPIXEL SPEAKER AUDIO_OUT SPEAKER_ENABLE LED D3 D4"
_PICO = " ".join(f"GP{number}" for number in range(29)) + " LED VOLTAGE_MONITOR"
_PICO += " A0 A1 A2 GP26_A0 GP27_A1 GP28_A2"
_OF_THE_RADIO = ("GP23", "GP24", "GP25")


@dataclass(frozen=True)
class Board:
    """One model of board. `size` is None where the owner wires the screen."""

    id: str
    name: str
    size: tuple[int, int] | None
    pixels: int
    pins: str
    shift_keys: int = 0
    samd51: bool = True
    #: Built-in modules that its CircuitPython was built without.
    lacks: tuple[str, ...] = ()
    #: Whether it has a LIS3DH tilt sensor.
    tilt: bool = False
    #: Each button's pin and its key, if they are not a Pico's.
    buttons: tuple[tuple[str, str], ...] = ()

    @property
    def touch(self) -> bool:
        """Whether it is played by touch alone."""
        return "TOUCH_XL" in self.pins

    @property
    def nvm_size(self) -> int:
        """The bytes of `microcontroller.nvm`."""
        return 8192 if self.samd51 else 4096


def _from(described: descriptions.Description) -> Board:
    """A board with the pins that its description names. One with no screen has a Pico's too."""
    wiring = described.wiring
    pins = [name for key, name in wiring.items() if key.startswith("pin_")]
    if described.screens:
        pins = [pin for pin in _PICO.split() if "spare_up" in wiring or pin not in _OF_THE_RADIO]
    size = named(wiring["size"]) if "size" in wiring else None
    keys = [(wiring[pin], key) for key in KEYS if (pin := f"pin_{key.lower()}") in wiring]
    return Board(
        described.id,
        described.name,
        (size.width, size.height) if size else None,
        wiring.get("pixels", 0),
        " ".join(pins),
        shift_keys=len(wiring.get("shift", ())),
        samd51=described.chip == "samd51",
        tilt=wiring.get("tilt", False),
        buttons=() if described.screens else tuple(keys),
    )


BOARDS = {
    board.id: board
    for board in (
        Board("pybadge", "PyBadge", (160, 128), 5, _BADGE, shift_keys=8, tilt=True),
        Board("pygamer", "PyGamer", (160, 128), 5, f"{_BADGE} {_STICK}", shift_keys=4, tilt=True),
        Board("pyportal", "PyPortal", (320, 240), 1, _PORTAL),
        Board("pyportal_titano", "PyPortal Titano", (480, 320), 1, _PORTAL),
        Board("raspberry_pi_pico", "Pico", None, 5, _PICO, samd51=False),
    )
}
BOARDS |= {it.id: _from(it) for it in descriptions.every() if it.id not in BOARDS}
