"""`catgames check`: find the faults in a settings file, or in a file made for a game."""

import argparse
import sys

from catgames_desktop import inputs
from catgames_desktop.checker import files
from catgames_desktop.simulator.boards import BOARDS
from catgames_desktop.terminal import on_one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    kinds = [f"a {kind}" for it in files.checkers() for kind in getattr(it, "KINDS", [it.KIND])]
    kinds.append("a settings.toml")
    parser.add_argument("files", nargs="+", metavar="FILE", help=" or ".join(kinds))
    about = "the board that the settings are for (default: a Pico, if the pins are a Pico's)"
    parser.add_argument("--board", choices=BOARDS, metavar="ID", help=about)


def run(args: argparse.Namespace) -> int:
    """The status is 1 if a file has a fault, and 2 if one cannot be read."""
    status = 0
    for path in inputs.expanded(args.files):
        try:
            kind, faults = files.check(path, getattr(args, "board", None))
        except OSError as error:
            print(f"catgames: {path}: {error.strerror or 'cannot be read'}", file=sys.stderr)
            status = 2
            continue
        print("\n".join(map(on_one_line, faults or [f"{path}: a good {kind}"])))
        if faults:
            status = max(status, 1)
    return status
