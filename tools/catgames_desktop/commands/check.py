"""`catgames check`: find the faults in a settings file, or in a file made for a game."""

import argparse
import sys

from catgames_desktop.checker import files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    kinds = [f"a {kind}" for it in files.checkers() for kind in getattr(it, "KINDS", [it.KIND])]
    kinds.append("a settings.toml")
    parser.add_argument("files", nargs="+", metavar="FILE", help=" or ".join(kinds))


def run(args: argparse.Namespace) -> int:
    """The status is 1 if a file has a fault, and 2 if one cannot be read."""
    status = 0
    for path in args.files:
        try:
            kind, faults = files.check(path)
        except OSError as error:
            print(f"catgames: {path}: {error.strerror or 'cannot be read'}", file=sys.stderr)
            status = 2
            continue
        print("\n".join(faults) or f"{path}: a good {kind}")
        if faults:
            status = max(status, 1)
    return status
