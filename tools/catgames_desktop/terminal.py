"""Keeps what is printed harmless. A file's or a drive's name may hold any letters at all."""

import contextlib
import re
import sys
from collections.abc import Iterator
from typing import Any, TextIO, cast

_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]|\r(?!\n)")


def on_one_line(text: str) -> str:
    """For a name in a table or a message, where a line break would look like the next line."""
    return text.replace("\n", r"\n").replace("\t", r"\t")


class _Harmless:
    """A stream that spells out control codes, and letters that its encoding lacks."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        spelt = _CONTROLS.sub(lambda found: rf"\x{ord(found[0]):02x}", text)
        encoding = getattr(self.stream, "encoding", None) or "utf-8"
        self.stream.write(spelt.encode(encoding, "backslashreplace").decode(encoding))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


@contextlib.contextmanager
def harmless_output() -> Iterator[None]:
    """Inside this, standard output and standard error take any text."""
    out, errors = (cast(TextIO, _Harmless(it)) for it in (sys.stdout, sys.stderr))
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(errors):
        yield


def for_a_progress_bar() -> TextIO:
    """Standard error as it is, since a bar has to move the cursor."""
    return cast(TextIO, getattr(sys.stderr, "stream", sys.stderr))
