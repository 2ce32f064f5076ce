"""`catgames screens`: a picture of every screen, for each board."""

import argparse
from pathlib import Path

from catgames.core.words import ENGLISH
from catgames_desktop.lab import screens
from catgames_desktop.languages import sources


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--board", choices=screens.BOARDS, action="append", help="default: all")
    parser.add_argument("--tour", choices=screens.TOURS, action="append", help="default: all")
    parser.add_argument("--language", choices=sources.codes(), default=ENGLISH, help="default: en")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--readme", action="store_true", help="make the README's pictures instead")
    instead("--reference", action="store_true", help="make the tests' pictures instead")


def run(args: argparse.Namespace) -> int:
    """Take the pictures."""
    if args.readme:
        screens.save_readme(args.out)
    elif args.reference:
        screens.save_reference(args.out)
    else:
        language = getattr(args, "language", ENGLISH)
        for board in args.board or screens.BOARDS:
            count = screens.save_all(board, args.tour or screens.TOURS, args.out, language)
            print(f"{args.out / board}.png: {count} screens")
    return 0
