"""What the firmware prints, without its terminal codes."""

import re
from collections.abc import Callable

# Carriage returns, title-bar updates and cursor movements.
TERMINAL_CODES = re.compile(r"\r|\x1b\][^\x1b]*(?:\x1b\\|\x1b?\Z)|\x1b\[[\d;]*[A-Za-z]")


def _plain(data: bytes) -> str:
    return TERMINAL_CODES.sub("", data.decode(errors="replace"))


class Console:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.text = ""
        #: Each finished line, after the time at which it ended.
        self.lines: list[tuple[float, str]] = []
        self._clock = clock
        self._finished = ""
        self._unfinished = b""

    def write(self, data: bytes) -> None:
        *lines, self._unfinished = (self._unfinished + data).split(b"\n")
        for line in map(_plain, lines):
            self.lines.append((self._clock(), line))
            self._finished += line + "\n"
        self.text = self._finished + _plain(self._unfinished)
