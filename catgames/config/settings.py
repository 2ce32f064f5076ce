"""What settings.toml says (docs/settings.md). Needed at start-up only."""

import os

from catgames.core.sizes import SIZES
from catgames.core.words import ENGLISH
from catgames.games import CATALOGUE, ID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

#: What editors call the file, when they are told to call it settings.toml.
MISNAMED = ("settings.toml.txt", "settings.toml.rtf")
_FILE_SIZE = 6  # of what `os.stat` gives


class Settings:
    """The settings, with their defaults. A method here would keep this module in memory."""

    start = ""
    seats: "tuple[int, ...]" = ()
    deal = 0
    pace = 1
    games = tuple(game[ID] for game in CATALOGUE) + ("dice",)
    options = ""  # as it was typed
    option_values: "Sequence[tuple[str, int, int]]" = ()  # a game, an option's index, its default
    sound = True
    lights = True
    lessons = True
    players = True
    log = False
    lock = False
    language = ENGLISH
    switch = False
    switch_pace = 15
    screen = SIZES[0].name
    stamp = 0  # 16 bits that change with the values above; 0 when the file sets none
    doubtful = False  # whether a problem may be with a pin, so that a button is not where we think
    wiring: "dict[str, Any]"  # the wiring keys that were set, named as in a board's description
    lines: "dict[str, int]"  # the line of each key that was set
    problems: "list[str]"


#: The check of the drive needs the settings first, and leaves them here for the next `read`.
ahead: "list[Settings]" = []


def read(path: str = "settings.toml", most: int = 0, languages: "Sequence[str]" = ()) -> Settings:
    """Never raises: what is wrong has its default, and up to `most` faults are in `problems`.

    A desktop gives the `languages` that a board would find on its drive.
    """
    if ahead:
        return ahead.pop()
    settings = Settings()
    settings.wiring = {}
    settings.lines = {}
    settings.problems = []
    try:
        if not os.stat(path)[_FILE_SIZE]:  # CircuitPython puts an empty one on every new drive
            return settings
    except OSError:
        return settings
    from catgames.config.settings_parser import parse

    parse(path, settings, most, languages)
    return settings
