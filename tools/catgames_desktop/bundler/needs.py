"""What of the firmware's `hardware` package a board uses."""

import importlib
import pkgutil

from catgames.config.settings import Settings
from catgames.core import sizes as screen_sizes
from catgames.hardware import boards

SIZES = tuple(size.name for size in screen_sizes.SIZES)
#: Those of screens that are wired to a board.
PANEL_SIZES = tuple(size.name for size in screen_sizes.SIZES if size.drivers)


def board_ids() -> list[str]:
    """The boards that have a description."""
    return sorted(module.name for module in pkgutil.iter_modules(boards.__path__))


def chosen_screen(board_id: str, settings: Settings) -> str:
    """The screen that the settings name, where a board could have others. Else ""."""
    has_a_choice = len(needs(board_id, settings)[2]) > 1
    return settings.screen if has_a_choice and "screen" in settings.lines else ""


def needs(board_id: str, settings: Settings) -> tuple[list[str], list[str], list[str]]:
    """The modules to leave out, the libraries to put in, and the screen sizes to draw for.

    Whatever an edit of settings.toml on the drive could call for stays in.
    """
    known = board_ids()
    wiring = {}
    if board_id in known:
        wiring = importlib.import_module(f"{boards.__name__}.{board_id}").WIRING
    unused = [f"boards.{other}" for other in known if other != board_id]
    unused.append("controls" if "touch" in wiring else "touch")
    if "pin_stick_x" not in wiring:
        unused.append("stick")
    if "size" in wiring:
        unused.append("panel")
        sizes = [wiring["size"]]
    elif "pin_sck" in wiring or "pin_sck" in settings.wiring:
        sizes = list(PANEL_SIZES)
    else:
        sizes = list(SIZES)  # it may have a screen of its own, of any size
    libraries = ["neopixel", "adafruit_touchscreen"] if "touch" in wiring else ["neopixel"]
    if wiring.get("tilt"):
        libraries.append("adafruit_lis3dh")
    else:
        unused.append("tilt")
    return sorted(f"catgames.hardware.{name}" for name in unused), libraries, sizes
