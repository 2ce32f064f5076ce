"""The desktop side of each game: a folder here, named like its folder in `catgames/games`.

Every part is optional, and so is the folder. docs/tools.md tells what each part does.
"""

import importlib
import importlib.util
from types import ModuleType
from typing import Any, Literal, NamedTuple

from catgames.games import CATALOGUE, ID
from catgames_desktop.errors import UserError
from catgames_desktop.released.names import OLDER_PLACES

Part = Literal[
    "guide",
    "referee",
    "option_reader",
    "checker",
    "printed",
    "secrets",
    "bench",
    "pictures",
    "workshop",
    "bundled",
]


class Names(NamedTuple):
    """What the tools look for in one part."""

    needed: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()


PARTS: dict[Part, Names] = {
    "guide": Names(needed=("make",), optional=("tour", "arrive")),
    "referee": Names(needed=("Referee",)),
    "option_reader": Names(needed=("accepted", "parse", "spell", "samples")),
    "checker": Names(needed=("KIND", "faults"), optional=("recognises",)),
    "printed": Names(
        optional=("rules_card", "PAGES", "OWN_FILE", "own_page", "BUTTONS", "GROUND_COLOURS")
    ),
    "secrets": Names(needed=("Watcher",)),
    "bench": Names(optional=("MOVES", "INFO_KEYS", "other_screens", "play_on", "LONG_MATCH")),
    "pictures": Names(optional=("REFERENCE", "REFERENCE_HELP", "README", "FILM")),
    "workshop": Names(needed=("pictures",)),
    "bundled": Names(optional=("PLAIN_FRAMES", "COMPRESSED", "OWN_FOLDER", "own_files")),
}


def ids() -> list[str]:
    """The id of each game in the catalogue."""
    return [entry[ID] for entry in CATALOGUE]


def _module(package: str, name: str) -> ModuleType | None:
    """A package's module, or None if either is missing. A fault inside it is still raised."""
    if importlib.util.find_spec(package) and importlib.util.find_spec(f"{package}.{name}"):
        return importlib.import_module(f"{package}.{name}")
    return None


def part(game: str, name: Part) -> ModuleType | None:
    """One part of a game's desktop side, or None if the game does without it."""
    folder = game.replace("-", "_")
    module = _module(f"{__name__}.{folder}", name)
    if module is None and name in OLDER_PLACES:
        module = _module(OLDER_PLACES[name], folder)
    if module is not None:
        for needed in PARTS[name].needed:
            if not hasattr(module, needed):
                raise UserError(f"{module.__file__} must define {needed} (docs/tools.md)")
    return module


def given(game: str, part_name: Part, name: str, default: object = None) -> Any:
    """What a game gives for one of a part's optional names, or else the default."""
    assert name in PARTS[part_name].optional
    return getattr(part(game, part_name), name, default)
