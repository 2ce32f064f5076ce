"""How much room a text has on the screen, by the table in `languages/room.toml`."""

import functools
import re
import textwrap
import tomllib
from typing import NamedTuple

from catgames_desktop import paths
from catgames_desktop.languages.books import SCREEN
from catgames_desktop.languages.letters import for_the_screen
from catgames_desktop.languages.texts import Text

_TITLE_LETTERS = 13
#: A name is taken to have eight letters, and a number or a short word two.
_NAME = re.compile(r"%s|\{(name|below|card|points)\}")
_NUMBER = re.compile(r"%[+]?d|\{\w+\}")


class Room(NamedTuple):
    """So many lines of so many letters. With no `lines`, only the first line is limited."""

    letters: int
    lines: int = 1
    wrapped: bool = False

    def __str__(self) -> str:
        if not self.lines:
            return f"a title of {self.letters} letters, and then any prose"
        if self.lines == 1:
            return f"{self.letters} letters"
        broken = ", broken by the device" if self.wrapped else ""
        return f"{self.lines} lines of {self.letters} letters{broken}"

    def broken(self, text: str) -> list[str]:
        """The lines that count, with something in each gap."""
        text = _NUMBER.sub("00", _NAME.sub("W" * 8, for_the_screen(text)))
        if self.wrapped:
            return textwrap.wrap(text, self.letters, break_long_words=False, break_on_hyphens=False)
        return text.split("\n")[: None if self.lines else 1]

    def holds(self, text: str) -> bool:
        """Whether a text fits."""
        lines = self.broken(text)
        return len(lines) <= max(1, self.lines) and all(len(it) <= self.letters for it in lines)

    def widened_for(self, text: str) -> "Room":
        """The same, or as much more as this text needs."""
        lines = self.broken(text)
        letters = max(self.letters, *map(len, lines))
        return Room(letters, self.lines and max(self.lines, len(lines)), self.wrapped)


@functools.cache
def table() -> dict[str, dict[str, str]]:
    """By file, and then by key."""
    return tomllib.loads((paths.LANGUAGES / "room.toml").read_text("utf-8"))


def entry(text: Text) -> tuple[str, str] | None:
    """The table's section and key for a text."""
    keys = text.context, f"{text.scope}.{text.role}", text.role, text.scope
    places = [(section, key) for section in (text.path, "everywhere") for key in keys]
    places.append((text.path, "*"))
    return next((it for it in places if it[1] in table().get(it[0], ())), None)


def room_of(text: Text) -> Room | None:
    """None if it may be of any length."""
    found = entry(text)
    written = table()[found[0]][found[1]] if found else "1"
    if written == "any" or not text.path.startswith(SCREEN):
        return None
    room = Room(_TITLE_LETTERS, 0)
    if written != "page":
        letters, *lines = map(int, re.findall(r"\d+", written))
        room = Room(letters, lines[0] if lines else 1, written.endswith("wrapped"))
    for english in text.english:
        room = room.widened_for(english)
    return room
