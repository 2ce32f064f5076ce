"""Reads a bundle's name map, and looks up what a replacement stands for."""

import gzip
import io
import json
import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from catgames_desktop import paths
from catgames_desktop.bundler import name_map
from catgames_desktop.errors import UserError

MB = 1024 * 1024
#: Far more than any map has, packed or not.
MOST_BYTES = 4 * MB


class Definition(NamedTuple):
    """A class or a function. `name` is dotted, as in `View.press`."""

    replacement: str
    name: str
    first: int
    last: int


class Module:
    """One module's part of the map."""

    def __init__(self, path: str, entry: Mapping[str, Any]) -> None:
        self.path = path
        self.checksum = entry["checksum"]
        self.definitions = [
            Definition(str(replacement), str(name), int(first), int(last))
            for replacement, name, first, last in entry["definitions"]
        ]
        self.names: dict[str, dict[str, list[int]]] = {}
        for replacement, meanings in entry["names"].items():
            several = {meanings: []} if isinstance(meanings, str) else meanings
            self.names[replacement] = {name: list(map(int, at)) for name, at in several.items()}

    def around(self, line: int) -> list[Definition]:
        """The definitions that hold a line, innermost first."""
        return [it for it in reversed(self.definitions) if it.first <= line <= it.last]

    def meanings(self, replacement: str, line: int) -> list[str]:
        """What a replacement stands for on a line, or failing that, nearby."""
        meanings = self.names.get(replacement, {})
        # A board tests a loop's condition at the loop's end, and reports that line.
        for first, last in [(line, line), *((it.first, it.last) for it in self.around(line))]:
            found = [name for name, at in meanings.items() if any(first <= n <= last for n in at)]
            if found:
                return found
        return list(meanings)

    def text(self, line: int) -> str:
        """A line of the source, if the source here is the one that the bundle was made of."""
        ours = {
            it.relative_to(paths.FIRMWARE.parent).as_posix(): it
            for it in paths.FIRMWARE.rglob("*.py")
        }
        text = ours[self.path].read_text(encoding="utf-8") if self.path in ours else ""
        same = name_map.checksum(text) == self.checksum
        return "".join(text.split("\n")[line - 1 : line]).strip() if same else ""


class Names:
    """A whole map. Raises UserError for bytes that are none."""

    def __init__(self, data: bytes) -> None:
        try:
            whole = json.loads(gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_BYTES))
            if whole["format"] > name_map.FORMAT:
                raise UserError("the name map is a newer release's: update Cat Games")
            self.classes = {word: str(name) for word, name in whole["classes"].items()}
            self.modules = {
                name_map.module_name(path): Module(path, entry)
                for path, entry in whole["modules"].items()
            }
        except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError, AttributeError):
            raise UserError("the name map is damaged: use the release's zip instead") from None

    def ending(self, tail: str) -> Module | None:
        """The one module whose name ends so, as the error screen writes it: `screens.home`."""
        found = [it for name, it in self.modules.items() if f".{name}".endswith(f".{tail}")]
        return found[0] if len(found) == 1 else None

    def anywhere(self, replacement: str) -> list[str]:
        """All that a replacement stands for, in any module."""
        modules = self.modules.values()
        return sorted({name for it in modules for name in it.names.get(replacement, ())})

    def functions(self, replacement: str) -> list[str]:
        """The functions that have this replacement, in any module."""
        every = [it for module in self.modules.values() for it in module.definitions]
        return sorted({it.name.split(".")[-1] for it in every if it.replacement == replacement})
