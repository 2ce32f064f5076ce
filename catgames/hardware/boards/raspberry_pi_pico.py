"""Raspberry Pi Pico with an SPI screen, wired as the emulator is. settings.toml can change it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.hardware.boards import Wiring

CHIP = "rp2040"
DRIVE_KB = 1024

WIRING: "Wiring" = {
    "name": "Pico",
    "pin_sck": "GP6",
    "pin_mosi": "GP7",
    "pin_cs": "GP5",
    "pin_dc": "GP9",
    "pin_a": "GP18",
    "pin_b": "GP19",
    "pin_start": "GP17",
    "pin_select": "GP16",
    "pin_up": "GP26",
    "spare_up": "GP23",  # for settings that give GP26 another job. It is not on the header
    "pin_down": "GP20",
    "pin_left": "GP22",
    "pin_right": "GP21",
    "pin_pixels": "GP28",
    "pixels": 5,
}
