"""For `install --source`: the games as sources, on an engine that stays compiled.

A board has not the memory for the whole firmware as sources (docs/source.md).
"""

import re
from collections.abc import Mapping

from catgames.ui import sounds, theme
from catgames_desktop.bundler import older_names

#: A view is loaded last, when the rest of its game leaves too little heap for compiling it.
_OF_A_GAME = re.compile(r"catgames/games/\w+/(?!view\.py)\w+\.py")
#: An edit may use any colour, icon or sound of these, even one that no game has used so far.
_WITHIN_REACH = (theme, sounds)


def games_in(code: Mapping[str, bytes]) -> dict[str, bytes]:
    """The games' modules but their views, without the last lines for older programs."""
    texts = {path: data.decode() for path, data in code.items() if _OF_A_GAME.fullmatch(path)}
    return {path: _trimmed(text).encode() for path, text in older_names.without(texts).items()}


def _trimmed(text: str) -> str:
    return text.rstrip().removesuffix("TYPE_CHECKING = False").rstrip() + "\n"


def users(games: Mapping[str, bytes]) -> dict[str, bytes]:
    """All the code whose names the engine must keep. The wishes are never on a drive."""
    wishes = [
        f"from {module.__name__} import {name}\n"
        for module in _WITHIN_REACH
        for name, value in vars(module).items()
        if name.isupper() and name[0] != "_" and type(value) is int
    ]
    return {**games, "wishes.py": "".join(wishes).encode()}
