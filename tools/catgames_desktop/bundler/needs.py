"""What of the firmware's `hardware` package and of the pictures a board uses."""

from catgames.config.settings import Settings
from catgames.core import sizes as screen_sizes
from catgames.core.words import _
from catgames_desktop.bundler.descriptions import PANEL_SIZES as PANEL_SIZES
from catgames_desktop.bundler.descriptions import board_ids as board_ids
from catgames_desktop.bundler.descriptions import describe

SIZES = tuple(size.name for size in screen_sizes.SIZES)


def wires_a_screen(settings: Settings) -> bool:
    """Whether these are the settings of a board that has no screen of its own."""
    return "pin_sck" in settings.wiring or "kit" in settings.wiring


def chosen_screen(board_id: str, settings: Settings) -> str:
    """The screen that the settings name, where a board could have others. Else ""."""
    has_a_choice = len(needs(board_id, settings)[2]) > 1
    return settings.screen if has_a_choice and "screen" in settings.lines else ""


def why_not(board_id: str, settings: Settings) -> str:
    """The reason, if the board cannot run the games on the screen that the settings name."""
    board = describe(board_id)
    if not board.screens or settings.screen in board.screens:
        return ""
    return _(
        "too little memory: a {board} cannot run the games on a {screen} screen. "
        "It can at {fitting}, and a Pico or Pico 2 W can at every size"
    ).format(board=board.name, screen=settings.screen, fitting=", ".join(board.screens))


def needs(board_id: str, settings: Settings) -> tuple[list[str], list[str], list[str]]:
    """The modules to leave out, the libraries to put in, and the screen sizes to draw for.

    Whatever an edit of settings.toml on the drive could call for stays in.
    """
    board = describe(board_id)
    wiring = board.wiring
    unused = [f"boards.{it}" for it in board_ids() if it not in (board_id, board.based_on)]
    unused.append("controls" if "touch" in wiring else "touch")
    if "pin_stick_x" not in wiring:
        unused.append("stick")
    if "size" in wiring:
        unused.append("panel")
        sizes = [wiring["size"]]
    elif board.screens or wires_a_screen(settings):
        sizes = list(board.screens or PANEL_SIZES)
    else:
        sizes = list(SIZES)  # it may have a screen of its own, of any size
    libraries = ["neopixel", "adafruit_touchscreen"] if "touch" in wiring else ["neopixel"]
    if wiring.get("tilt"):
        libraries.append("adafruit_lis3dh")
    else:
        unused.append("tilt")
    return sorted(f"catgames.hardware.{name}" for name in unused), libraries, sizes


def has_room_for(board_id: str, settings: Settings, path: str) -> bool:
    """A small drive has no sound files, and only the language that is set."""
    if not describe(board_id).has_a_small_drive:
        return True
    if path.startswith("assets/languages/"):
        return path == f"assets/languages/{settings.language}.words"
    return not path.startswith("assets/sounds/")
