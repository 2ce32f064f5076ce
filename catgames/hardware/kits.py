"""The screens that plug straight onto a Pico, for CATGAMES_KIT. Sources: docs/hardware.md."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.hardware.boards import Wiring

# With no pad, LEFT and RIGHT take the frame round the choices (docs/access.md).
_WITHOUT_A_PAD: "Wiring" = {
    "pin_start": "NONE",
    "pin_select": "NONE",
    "pin_up": "NONE",
    "pin_down": "NONE",
}
_WAVESHARE: "Wiring" = {
    "pin_dc": "GP8",
    "pin_cs": "GP9",
    "pin_sck": "GP10",
    "pin_mosi": "GP11",
    "pin_reset": "GP12",
    "pin_backlight": "GP13",
    "pin_a": "GP15",
    "pin_b": "GP17",
}
_WAVESHARE_SQUARE: "Wiring" = {
    "rotation": 270,
    "pin_start": "GP19",  # X
    "pin_select": "GP21",  # Y
    "pin_up": "GP2",
    "pin_down": "GP18",
    "pin_left": "GP16",
    "pin_right": "GP20",
}
_WAVESHARE_WIDE: "Wiring" = {"rotation": 180, "pin_left": "GP2", "pin_right": "GP3"}
_PICO_DISPLAY: "Wiring" = {
    "rotation": 180,
    "pin_dc": "GP16",
    "pin_cs": "GP17",
    "pin_sck": "GP18",
    "pin_mosi": "GP19",
    "pin_backlight": "GP20",
    "pin_a": "GP12",
    "pin_b": "GP13",
    "pin_left": "GP14",  # X
    "pin_right": "GP15",  # Y
}

#: Each kit's screen, and then the parts of its wiring.
KITS: "dict[str, tuple[str, tuple[Wiring, ...]]]" = {
    "pico-display-2": ("320x240", (_PICO_DISPLAY, _WITHOUT_A_PAD)),
    "waveshare-1.3": ("240x240", (_WAVESHARE, _WAVESHARE_SQUARE)),
    "waveshare-2": ("320x240", (_WAVESHARE, _WAVESHARE_WIDE, _WITHOUT_A_PAD)),
}


def screen_of(kit: str) -> str:
    """A kit's size of screen, such as "240x240"."""
    return KITS[kit][0]


def wiring_of(kit: str) -> "Wiring":
    """All of a kit's wiring. None of them has NeoPixels."""
    wiring: Wiring = {"pin_pixels": "NONE"}
    for part in KITS[kit][1]:
        wiring.update(part)
    return wiring
