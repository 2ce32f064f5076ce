"""What is wired to the chip on each board."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Screen:
    width: int
    height: int
    upright: int  # the MADCTL value for which addresses run left to right and top to bottom
    dc: str
    cs: str
    sercom: int | None = None
    parallel: tuple[str, str] | None = None  # the first of eight data pins, and the strobe


@dataclass(frozen=True)
class Board:
    id: str
    screen: Screen
    neopixels: str
    amplifier: str = "PA27"
    shift_register: tuple[str, str, str] | None = None  # clock, data and latch
    stick: tuple[str, str] | None = None  # x and y
    touch: tuple[str, str, str, str] | None = None  # XL, XR, YD and YU
    battery: str | None = None  # behind a divider by two
    pulled_up: tuple[str, ...] = ()
    tilt: bool = False  # a LIS3DH on the I2C bus
    jedec_id: bytes = b"\xc8\x40\x15"
    flash_size: int = 512 * 1024
    ram_size: int = 192 * 1024

    @property
    def drive_size(self) -> int:
        """A flash chip's identity ends with its size, as a power of two."""
        return 1 << self.jedec_id[2]


_PYBADGE = Board(
    "pybadge",
    Screen(160, 128, 0xA0, dc="PB05", cs="PB07", sercom=4),
    neopixels="PA15",
    shift_register=("PB31", "PB30", "PB00"),
    battery="PB01",
    pulled_up=("PA12", "PA13"),
    tilt=True,
)
_PYGAMER = replace(
    _PYBADGE,
    id="pygamer",
    screen=replace(_PYBADGE.screen, cs="PB12"),
    stick=("PB07", "PB06"),
    jedec_id=b"\xc8\x40\x17",
)
_PYPORTAL = Board(
    "pyportal",
    Screen(320, 240, 0xA8, dc="PB05", cs="PB06", parallel=("PA16", "PB09")),
    neopixels="PB22",
    touch=("PB01", "PB08", "PB00", "PA06"),
    pulled_up=("PB02", "PB03"),
    jedec_id=b"\xc8\x40\x17",
    flash_size=1024 * 1024,
    ram_size=256 * 1024,
)
_TITANO = replace(
    _PYPORTAL,
    id="pyportal_titano",
    screen=replace(_PYPORTAL.screen, width=480, height=320, upright=0x60),
)
BOARDS = {board.id: board for board in (_PYBADGE, _PYGAMER, _PYPORTAL, _TITANO)}
