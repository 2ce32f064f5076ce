"""What code stays in memory. Loaded code is heap, and the heap is what a board has least of."""

import sys

from catgames.ui.routes import ASK_SCREEN, CURTAIN_SCREEN, HOME_SCREEN, PAUSE_SCREEN, TAKE_BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# Every screen is in one of four rooms. A set of rooms is their numbers joined by `|`.
HOME = 1
SHELL = 2  # set-up, help, the podium, the dice, the settings
PAUSE = 4  # the pause menu and questions, which lead straight back to play
TABLE = 8  # the open game's own screens, and the curtain
EMPTY = 16  # where no screen is: memory has run out, or something else went wrong
NOWHERE = 0
BUT_HOME = SHELL | PAUSE | TABLE | EMPTY
EVERYWHERE = HOME | BUT_HOME

# The rooms in which each module stays. Any other module stays for good.
# A name that ends in a dot stands for the rest of that folder.
# In PAUSE and at the TABLE, the `modules` of the open game's manifest stay as well.
STAYS = {
    # Needed only to start.
    "catgames.rescue": NOWHERE,
    "catgames.rescue.": NOWHERE,
    "catgames.config": NOWHERE,
    "catgames.config.": NOWHERE,
    "catgames.core.sizes": NOWHERE,
    "catgames.hardware.boards": NOWHERE,
    "catgames.hardware.boards.": NOWHERE,
    "catgames.hardware.kits": NOWHERE,
    "catgames.hardware.opening": NOWHERE,
    "catgames.hardware.output": NOWHERE,
    "catgames.hardware.panel": NOWHERE,
    "catgames.hardware.wiring": NOWHERE,
    "catgames.ui.start": NOWHERE,
    # Needed only to build a screen. The screen holds on to whatever it still runs.
    "catgames.ui.screens.": NOWHERE,
    "catgames.ui.coach": NOWHERE,
    "catgames.ui.dealing": NOWHERE,
    "catgames.ui.ending": NOWHERE,
    "catgames.ui.seating": NOWHERE,
    "catgames.core.progress": NOWHERE,
    "catgames.ui.idle": NOWHERE,
    "catgames.ui.access": NOWHERE,
    "catgames.ui.access.choices": NOWHERE,
    "catgames.core.languages": NOWHERE,
    "catgames.core.lesson": NOWHERE,
    "catgames.core.letters": NOWHERE,
    "catgames.core.lines": NOWHERE,
    "catgames.core.records": NOWHERE,
    "catgames.core.text": NOWHERE,
    "adafruit_display_text": NOWHERE,
    "adafruit_display_text.label": NOWHERE,
    # Menus.
    "catgames.core.options": HOME | SHELL | PAUSE,
    "catgames.core.players": HOME | SHELL,
    "catgames.ui.menu": HOME | SHELL | PAUSE,
    "adafruit_displayio_layout": HOME | SHELL | PAUSE,
    "adafruit_displayio_layout.": HOME | SHELL | PAUSE,
    # Play. GAME is the folder of any game.
    "catgames.ui.play": PAUSE | TABLE,
    "catgames.ui.parts.": NOWHERE,
    "GAME": BUT_HOME,
    "GAME.options": SHELL | PAUSE,
    "GAME.rules": BUT_HOME,
    "GAME.": NOWHERE,
}

_FOLDERS = [name for name in STAYS if name.endswith(".")]
_for_good: "set[str]" = set()  # those that were found to stay, so as not to look them up again

# For a screen's `ahead`: what the next screens need, each module after those that it imports.
FOR_HOME = ("catgames.ui.menu",)
FOR_SET_UP = (
    "adafruit_displayio_layout.layouts.grid_layout",
    "catgames.core.players",
    "catgames.core.options",
    "catgames.core.records",
    "catgames.ui.dealing",
    "catgames.ui.screens.setup",
)
FOR_PROSE = ("adafruit_display_text", "catgames.core.text", "catgames.core.lines")
FOR_PAGES = FOR_PROSE + ("adafruit_display_text.label", "catgames.ui.screens.pages")
FOR_PLAY = (
    "catgames.core.players",
    "catgames.ui.dealing",
    "catgames.ui.play",
    "catgames.core.game",
)
FOR_LESSON = FOR_PLAY[2:] + ("catgames.core.lesson", "catgames.ui.coach")


def room_for(screen: object) -> int:
    """The room that a screen is in, by its name."""
    if screen == HOME_SCREEN:
        return HOME
    if screen in (PAUSE_SCREEN, ASK_SCREEN, TAKE_BACK):
        return PAUSE
    return TABLE if screen == CURTAIN_SCREEN or str(screen)[0] == "." else SHELL


def rooms_of(name: str) -> int:
    """The rooms in which a module stays. It makes no string, since a board is slow at that."""
    if name in STAYS:
        return STAYS[name]
    if name.startswith("catgames.games."):
        if name.count(".") == 2:
            return STAYS["GAME"]
        if name.endswith(".rules"):
            return STAYS["GAME.rules"]
        return STAYS["GAME.options" if name.endswith(".options") else "GAME."]
    for folder in _FOLDERS:
        if name.startswith(folder):
            return STAYS[folder]
    return EVERYWHERE


def unload(room: int, spared: "Sequence[str]") -> None:
    """Drop every module that does not stay in this room, unless it is spared."""
    for name in list(sys.modules):
        if name not in _for_good:
            rooms = rooms_of(name)
            if rooms == EVERYWHERE:
                _for_good.add(name)
            elif not rooms & room and name not in spared:
                drop(name)


def drop(name: str) -> None:
    """Forget a module. Its memory is freed once nothing else holds on to it."""
    del sys.modules[name]
    package, _, module = name.rpartition(".")
    if package in sys.modules and hasattr(sys.modules[package], module):
        delattr(sys.modules[package], module)


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
