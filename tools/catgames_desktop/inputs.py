"""Reads what a user gives on the command line: a number, or a file that is named there."""

import codecs
import sys
from pathlib import Path

from catgames_desktop.bundler import contents
from catgames_desktop.errors import UserError


def read_settings(path: Path | None) -> bytes | None:
    """A settings.toml as it is. Its problems are only named: a board starts in spite of them."""
    if path is None:
        return None
    data = path.read_bytes()
    for problem in contents.parse_settings(data).problems:
        print(f"catgames: {path}: {problem}", file=sys.stderr)
    return data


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
