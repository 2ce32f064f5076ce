"""Hack Club Sprig. Its left four buttons are the pad. Its speaker needs I2S, and stays silent."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.hardware.boards import Wiring

CHIP = "rp2040"
DRIVE_KB = 1024
TURNED_SCREEN = True

WIRING: "Wiring" = {
    "name": "Sprig",
    "size": "160x128",
    "pin_a": "BUTTON_L",
    "pin_b": "BUTTON_K",
    "pin_start": "BUTTON_I",
    "pin_select": "BUTTON_J",
    "pin_up": "BUTTON_W",
    "pin_down": "BUTTON_S",
    "pin_left": "BUTTON_A",
    "pin_right": "BUTTON_D",
}
