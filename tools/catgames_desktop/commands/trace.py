"""`catgames trace`: a board's error, in our own names."""

import argparse
import re
import sys
from pathlib import Path

from catgames.core.text import split_lines
from catgames_desktop.errors import UserError
from catgames_desktop.trace import maps
from catgames_desktop.trace.console import translate
from catgames_desktop.trace.names import MB, MOST_BYTES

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
        raise UserError(f"that is over {MOST_BYTES // MB} MB: give only the part with the error")
    return "\n".join(split_lines(data))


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
    for source, names in maps.candidates(args.bundle, _say):
        found = translate(text, names)
        if found.misfit:
            _say(f"the name map of {source} is not this board's: {found.misfit}")
            continue
        _say(f"using the name map of {source}")
        print(_printable("\n".join([found.text.rstrip("\n"), *found.notes])))
        return 0
    _say("give --bundle the board's drive, or the release that it got")
    return 1
