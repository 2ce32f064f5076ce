"""What settings.toml says (docs/settings.md). Needed at start-up only."""

import os

from catgames.games import CATALOGUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Settings:
    """The defaults. It has no methods, so that an instance does not keep this module alive."""

    start = ""
    seats: "tuple[int, ...]" = ()
    deal = 0
    pace = 1
    games = tuple(game[0] for game in CATALOGUE) + ("dice",)
    sound = True
    lights = True
    log = False
    lock = False
    screen = "160x128"
    stamp = 0  # 16 bits that change with the values above; 0 when the file sets none
    wiring: "dict[str, Any]"  # the wiring keys that were set, named as in a board's description
    lines: "dict[str, int]"  # the line of each key that was set
    problems: "list[str]"


#: The check of the drive needs the settings first, and leaves them here for the next `read`.
ahead: "list[Settings]" = []


def read(path: str = "settings.toml") -> Settings:
    """Never raises: what is wrong is in `problems`, and has its default."""
    if ahead:
        return ahead.pop()
    settings = Settings()
    settings.wiring = {}
    settings.lines = {}
    settings.problems = []
    try:
        if not os.stat(path)[6]:  # CircuitPython puts an empty one on every new drive
            return settings
    except OSError:
        return settings
    from catgames.hardware.settings_parser import parse

    parse(path, settings)
    return settings
