"""Reads what a user gives on the command line: a number, or a file that is named there."""

import codecs
import glob
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from catgames.config.settings_parser import LIMIT
from catgames_desktop.bundler import class_files, contents
from catgames_desktop.checker import formats
from catgames_desktop.errors import UserError

#: What a computer puts into folders by itself.
_CLUTTER = (".", "~", "desktop.ini", "thumbs.db", "icon\r", "__macosx")


def settings_bytes(path: Path) -> bytes:
    """A settings file as it is, unless a board could read none of it."""
    if path.is_file() and (faults := formats.faults(path)):
        raise UserError(faults[0])
    with path.open("rb") as file:
        data = file.read(LIMIT + 1)
    if len(data) > LIMIT:
        raise UserError(f"{path} is too big for a settings file: the most is {LIMIT // 1024} KB")
    return data


def read_settings(path: Path | None, own_files: Mapping[str, bytes] | None = None) -> bytes | None:
    """A settings.toml as it is. Its problems are only named: a board starts in spite of them."""
    if path is None:
        return None
    data = settings_bytes(path)
    parsed = contents.parse_settings(data)
    for problem in filter(None, [*parsed.problems, class_files.lacking(parsed, own_files or {})]):
        print(f"catgames: {path}: {problem}", file=sys.stderr)
    return data


def expanded(names: Iterable[str | Path]) -> list[str]:
    """The files that these stand for. The shells of Windows leave a `*` to the program."""
    found = []
    for name in map(str, names):
        pattern = name.replace("[", "[[]")
        found += [name] if glob.glob(glob.escape(name)) else sorted(glob.glob(pattern)) or [name]
    return found


def in_folder(folder: Path) -> list[Path]:
    """What people have put into a folder."""
    return [it for it in sorted(folder.iterdir()) if not it.name.lower().startswith(_CLUTTER)]


def read_script(name: str) -> str:
    """A script in UTF-8, or in the UTF-16 of Windows. "-" is standard input."""
    data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if wide else "utf-8-sig", "replace")
    if "\0" in text:
        raise UserError(f"{name} is not a script: it must be plain text, one command a line")
    return "\n".join(text.splitlines()) + "\n"


def whole_number(text: str, low: int, high: int) -> int | None:
    """The number that the text spells, if it lies in the range."""
    text = text.strip()
    if text.isascii() and text.isdigit() and len(text) < 20 and low <= int(text) <= high:
        return int(text)
    return None
