"""`catgames check`: find the faults in a settings file, or in a file made for a game."""

import argparse
import sys
from pathlib import Path

from catgames_desktop import inputs
from catgames_desktop.checker import files
from catgames_desktop.errors import UserError
from catgames_desktop.simulator.boards import BOARDS
from catgames_desktop.terminal import on_one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    kinds = [f"a {kind}" for it in files.checkers() for kind in getattr(it, "KINDS", [it.KIND])]
    kinds += ["a settings.toml", "a folder of them"]
    parser.add_argument("files", nargs="+", metavar="FILE", help=" or ".join(kinds))
    about = "the board that the settings are for (default: a Pico, if the pins are a Pico's)"
    parser.add_argument("--board", choices=BOARDS, metavar="ID", help=about)


def _paths(name: str) -> list[str]:
    """A folder stands for what is in it."""
    if not (name and Path(name).is_dir()):
        return [name]
    if not (found := inputs.in_folder(Path(name))):
        raise UserError(f"{name} is a folder with nothing in it to check")
    return [str(path) for path in found]


def run(args: argparse.Namespace) -> int:
    """The status is 1 if a file has a fault, and 2 if one cannot be read."""
    status = 0
    for path in [it for name in inputs.expanded(args.files) for it in _paths(name)]:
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
