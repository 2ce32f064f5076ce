"""For `install --source`: the games as sources, on an engine that stays compiled.

A board has not the memory for the whole firmware as sources (docs/bundle.md).
"""

import re
from collections.abc import Mapping

from catgames_desktop.bundler import older_names

_OF_A_GAME = re.compile(r"catgames/games/\w+/\w+\.py")
#: Never on a drive. It keeps every colour, icon and sound within reach of an edit.
_WISHES = {"wishes.py": b"from catgames.ui.theme import *\nfrom catgames.ui.sounds import *\n"}


def games_in(code: Mapping[str, bytes]) -> dict[str, bytes]:
    """The games' modules, without the last lines that some have for older programs."""
    texts = {path: data.decode() for path, data in code.items() if _OF_A_GAME.fullmatch(path)}
    return {path: _trimmed(text).encode() for path, text in older_names.without(texts).items()}


def _trimmed(text: str) -> str:
    return text.rstrip().removesuffix("TYPE_CHECKING = False").rstrip() + "\n"


def users(games: Mapping[str, bytes]) -> dict[str, bytes]:
    """All the code whose names the engine must keep."""
    return {**games, **_WISHES}
