"""The `catgames` command.

Each command is a module in `commands`. It is imported only when it is used, so no command waits
for another's libraries.
"""

import argparse
import gc
import importlib
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from catgames.core.version import VERSION
from catgames_desktop import terminal
from catgames_desktop.errors import UserError

# The exit statuses that shells use for Ctrl+C, and for a program whose output nobody reads.
_INTERRUPTED = 130
_CUT_OFF = 141

_SUMMARIES = {
    "play": "play in a window, or run a script in the simulator",
    "match": "let computer players play each other at full speed",
    "bundle": "build the files to copy onto a board's CIRCUITPY drive",
    "install": "put Cat Games onto the boards that are plugged in",
    "uninstall": "take Cat Games off the boards, and put back what they had",
    "web": "build the web page, and serve it on this computer",
    "check": "find the faults in a settings file, or in a file made for a game",
    "trace": "turn a board's error back into our names, files and lines",
    "print": "make a PDF of pages to play on, cards and a tally sheet",
    "release": "build a folder of drag-and-drop zips, the PDFs and the web page",
    "emulate": "run a script on real CircuitPython, on an emulated board",
    "bench": "measure speed and memory on the emulator, beside the budgets",
    "stress": "try to break the firmware with seeded random presses",
    "screens": "make a picture of every screen on every board",
    "sounds": "write each sound to a WAV file, as a board plays it",
    "language": "start a translation, or show what it lacks and what does not fit",
    "art": "rebuild assets/ from the art's sources (in a checkout)",
}
#: Each command's module in this package, and what it does.
COMMANDS = {name: (f"commands.{name}", summary) for name, summary in _SUMMARIES.items()}


class Parser(argparse.ArgumentParser):
    """A parser that reports a wrong argument in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        if message.startswith("unrecognized arguments"):
            names = [action.option_strings[-1] for action in self._actions if action.option_strings]
            message += f" (choose from {', '.join(names)})"
        raise UserError(message)


def overview() -> str:
    """The help text that lists the commands."""
    lines = [f"  {name:11}{summary}" for name, (_, summary) in COMMANDS.items()]
    more = "`catgames COMMAND --help` tells more, and `catgames --version` tells the version."
    return "\n".join(["usage: catgames COMMAND ...", "", *lines, "", more])


def dispatch(words: Sequence[str]) -> int:
    """Run the command that the words name."""
    if not words or words[0] in ("-h", "--help", "help"):
        print(overview())
        return 0
    if words[0] == "--version":
        print(f"catgames {VERSION}")
        return 0
    if words[0] not in COMMANDS:
        raise UserError(f"unknown command {words[0]!r} (choose from {', '.join(COMMANDS)})")
    module, summary = COMMANDS[words[0]]
    command = importlib.import_module(f"catgames_desktop.{module}")
    parser = Parser(prog=f"catgames {words[0]}", description=f"{summary[0].upper()}{summary[1:]}.")
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(words[1:]))
    sys.stdout.flush()
    return status


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status: 2 for a wrong argument or file."""
    gc.set_threshold(100_000, 20, 20)  # or the bundler spends most of its time looking for garbage
    with terminal.harmless_output():
        return _run(sys.argv[1:] if argv is None else argv)


def _run(words: Sequence[str]) -> int:
    try:
        return dispatch(words)
    except UserError as error:
        message = str(error)
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _CUT_OFF
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    except KeyboardInterrupt:
        return _INTERRUPTED
    print("catgames:", " ".join(message.splitlines()), file=sys.stderr)
    return 2
