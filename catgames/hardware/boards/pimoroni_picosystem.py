"""Pimoroni PicoSystem. Its X is START, and its Y is SELECT."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.hardware.boards import Wiring

CHIP = "rp2040"
DRIVE_KB = 15360

WIRING: "Wiring" = {
    "name": "PicoSystem",
    "size": "240x240",
    "pin_a": "SW_A",
    "pin_b": "SW_B",
    "pin_start": "SW_X",
    "pin_select": "SW_Y",
    "pin_up": "SW_UP",
    "pin_down": "SW_DOWN",
    "pin_left": "SW_LEFT",
    "pin_right": "SW_RIGHT",
    "pin_speaker": "AUDIO",
    "pin_battery": "BAT_SENSE",
    "battery": 9900,
}
