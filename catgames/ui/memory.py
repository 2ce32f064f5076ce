"""What code stays in memory. Loaded code is heap, and the heap is what a board has least of."""

import sys

from catgames.ui.routes import ASK_SCREEN, CURTAIN_SCREEN, HOME_SCREEN, PAUSE_SCREEN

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
# In PAUSE and at the TABLE, the `modules` of the open game's manifest stay as well.
STAYS = {
    # Needed only to start.
    "catgames.rescue": NOWHERE,
    "catgames.rescue.*": NOWHERE,
    "catgames.config.*": NOWHERE,
    "catgames.core.sizes": NOWHERE,
    "catgames.hardware.boards": NOWHERE,
    "catgames.hardware.boards.*": NOWHERE,
    "catgames.hardware.opening": NOWHERE,
    "catgames.hardware.panel": NOWHERE,
    "catgames.hardware.wiring": NOWHERE,
    "catgames.ui.start": NOWHERE,
    # Needed only to build a screen. The screen holds on to whatever it still runs.
    "catgames.ui.screens.*": NOWHERE,
    "catgames.ui.dealing": NOWHERE,
    "catgames.ui.idle": NOWHERE,
    "catgames.core.letters": NOWHERE,
    "catgames.core.lines": NOWHERE,
    "catgames.core.records": NOWHERE,
    "catgames.core.text": NOWHERE,
    "adafruit_display_text": NOWHERE,
    "adafruit_display_text.*": NOWHERE,
    # Menus.
    "catgames.core.options": HOME | SHELL | PAUSE,
    "catgames.ui.menu": HOME | SHELL | PAUSE,
    "adafruit_displayio_layout": HOME | SHELL | PAUSE,
    "adafruit_displayio_layout.*": HOME | SHELL | PAUSE,
    "adafruit_displayio_layout.layouts.*": HOME | SHELL | PAUSE,
    # Play. GAME is the folder of any game.
    "catgames.ui.play": PAUSE | TABLE,
    "catgames.ui.parts.*": NOWHERE,
    "GAME": BUT_HOME,
    "GAME.options": SHELL | PAUSE,
    "GAME.rules": BUT_HOME,
    "GAME.*": NOWHERE,
}

# For a screen's `ahead`: what the next screens need, each module after those that it imports.
FOR_HOME = ("adafruit_displayio_layout.layouts.grid_layout", "catgames.ui.menu")
FOR_SET_UP = (
    "catgames.core.options",
    "catgames.core.records",
    "catgames.ui.dealing",
    "catgames.ui.screens.setup",
)
FOR_PROSE = ("adafruit_display_text", "catgames.core.text", "catgames.core.lines")
FOR_PLAY = ("catgames.ui.dealing", "catgames.ui.play", "catgames.core.game")

_GAMES = "catgames.games"


def room_of(screen: object) -> int:
    """The room that a screen is in, by its name."""
    if screen == HOME_SCREEN:
        return HOME
    if screen in (PAUSE_SCREEN, ASK_SCREEN):
        return PAUSE
    return TABLE if screen == CURTAIN_SCREEN or str(screen)[0] == "." else SHELL


def _rooms(name: str) -> int:
    """Where a module that has no line of its own stays."""
    package, _, module = name.rpartition(".")
    if package == _GAMES:
        return STAYS["GAME"]
    if package.startswith(_GAMES):
        return STAYS.get("GAME." + module, STAYS["GAME.*"])
    return STAYS.get(package + ".*", EVERYWHERE)


def unload(room: int, spared: "Sequence[str]") -> None:
    """Drop every module that does not stay in this room, unless it is spared."""
    for name in list(sys.modules):
        if name not in STAYS:  # work it out once: a board is slow to take a string apart
            STAYS[name] = _rooms(name)
        if not STAYS[name] & room and name not in spared:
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
