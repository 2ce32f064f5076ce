"""`catgames trace`: a board's error, in our own names."""

import argparse
import re
import sys
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from catgames.core.text import split_lines
from catgames_desktop import bundle
from catgames_desktop.bundler import name_map
from catgames_desktop.errors import UserError
from catgames_desktop.installer import drives
from catgames_desktop.trace.console import translate
from catgames_desktop.trace.names import MOST_BYTES, Names

#: What a board sends to set a terminal's title, and to move its cursor.
_ESCAPES = re.compile(r"\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b\[[\d;?]*[A-Za-z]")


def _say(words: str) -> None:
    print("catgames:", _printable(words), file=sys.stderr)


def _printable(text: str) -> str:
    text = "".join(letter if letter.isprintable() or letter in "\n\t" else "?" for letter in text)
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def _error_text(words: list[str], file: Path | None) -> str:
    if words and file:
        raise UserError("give the error's words or --file, not both")
    if words:
        return " ".join(words)
    if file:
        with file.open("rb") as opened:
            data = opened.read(MOST_BYTES + 1)
    else:
        if sys.stdin.isatty():
            _say("paste the error, then press Ctrl+D (on Windows, Ctrl+Z and Enter)")
        data = sys.stdin.buffer.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise UserError(f"that is over {MOST_BYTES >> 20} MB: give only the part with the error")
    return "\n".join(split_lines(data))


def _map_in(path: Path) -> bytes | None:
    """The map of a drive, a bundle's folder or zip, or a release's folder; or the map itself."""
    if path.is_dir():
        inside = [path / name_map.PATH, *sorted(path.glob("catgames-*.zip"))]
        return next(filter(None, (_map_in(it) for it in inside if it.is_file())), None)
    with path.open("rb") as file:
        if file.read(2) != b"PK":
            file.seek(0)
            return file.read(MOST_BYTES) if path.suffix == ".gz" else None
        try:
            with zipfile.ZipFile(file) as archive, archive.open(name_map.PATH) as packed:
                return packed.read(MOST_BYTES)
        except KeyError:
            return None
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
            raise UserError(f"{path} is a damaged zip: download it again") from None


def _maps(named: Path | None) -> Iterator[tuple[str, Names]]:
    """The maps to try, each with words for where it is from."""
    if named:
        data = _map_in(named)
        if data is None:
            raise UserError(
                f"{named} has no {name_map.PATH}: name a board's drive, a bundle or a release. "
                "A --source bundle needs no map"
            )
        yield str(named), Names(data)
        return
    for drive in drives.find():
        try:
            if data := _map_in(drive):
                yield str(drive), Names(data)
        except (UserError, OSError) as error:
            _say(f"{drive}: {error}")
    yield "this copy of Cat Games", Names(bundle.prepared().names)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("words", nargs="*", help="the error screen's words, in quotes (default: standard input)")
    add("--file", type=Path, help="a file with the console's text")
    add(
        "--bundle",
        type=Path,
        metavar="PATH",
        help="the board's drive, or the bundle, zip or release that it got "
        "(default: a board that is plugged in, or else this copy of Cat Games)",
    )


def run(args: argparse.Namespace) -> int:
    """Print the error in our names. The status is 1 if no map fits it."""
    text = _ESCAPES.sub("", _error_text(args.words, args.file))
    if not text.strip():
        raise UserError("there is no error to trace: give its words, or paste the console's text")
    for source, names in _maps(args.bundle):
        found = translate(text, names)
        if found.misfit:
            _say(f"the name map of {source} is not this board's: {found.misfit}")
            continue
        _say(f"using the name map of {source}")
        print(_printable("\n".join([found.text.rstrip("\n"), *found.notes])))
        return 0
    _say("give --bundle the board's drive, or the release that it got")
    return 1
