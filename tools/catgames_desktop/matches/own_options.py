"""Finds the reader for an option of the kind OWN, whose value only its game understands."""

import re
import sys
from typing import Protocol, cast

from catgames.core.options import Option
from catgames_desktop import games
from catgames_desktop.inputs import whole_number
from catgames_desktop.released import find
from catgames_desktop.released.names import OLDER_OPTION_READER

_LARGEST = 65535  # a saved game has two bytes for each option


class Reader(Protocol):
    """What a game's `option_reader.py` defines, as plain functions."""

    def accepted(self, option: Option) -> str:
        """What may be typed, in words."""

    def parse(self, option: Option, text: str) -> int | None:
        """The value that a text spells, or None if it spells none."""

    def spell(self, option: Option, value: int) -> str:
        """The text that `parse` reads as this value."""

    def samples(self, option: Option) -> list[int]:
        """A few values for the tests to try, with the default among them."""


class _BareNumber:
    """The reader for a game that has none: the value is typed just as it is saved."""

    def accepted(self, option: Option) -> str:
        return f"a whole number from 0 to {_LARGEST} that the game allows"

    def parse(self, option: Option, text: str) -> int | None:
        value = whole_number(text, 0, _LARGEST)
        return value if value is not None and option.allows(value) else None

    def spell(self, option: Option, value: int) -> str:
        return str(value)

    def samples(self, option: Option) -> list[int]:
        return [option.default]


def _folder_of(option: Option) -> str | None:
    """The folder of the game whose MANIFEST has this option. That game must be loaded already."""
    for name, module in list(sys.modules.items()):
        found = re.fullmatch(r"catgames\.games\.(\w+)\.options", name)
        if found and hasattr(module, "MANIFEST") and option in module.MANIFEST.options:
            return found[1]
    return None


def reader_for(option: Option) -> Reader:
    """The reader in the desktop folder of the option's game."""
    folder = _folder_of(option)
    if folder is None:
        return cast(Reader, find(OLDER_OPTION_READER))
    return cast(Reader, games.part(folder, "option_reader") or _BareNumber())
