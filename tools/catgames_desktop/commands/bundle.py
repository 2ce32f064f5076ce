"""`catgames bundle`: the files to copy onto a board's CIRCUITPY drive."""

import argparse
import sys
from pathlib import Path

from catgames_desktop import inputs
from catgames_desktop.bundler import bundle, class_files, compiler, downloads, output
from catgames_desktop.bundler.needs import board_ids


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="the folder to fill")
    add("--board", choices=board_ids(), help="only what this board uses (default: any board)")
    add("--settings", type=Path, metavar="FILE", help="check this settings.toml and put it in")
    add("--source", action="store_true", help="the unchanged .py files instead of .mpy")
    add("--keep-names", action="store_true", help="do not rename, at a cost in memory")
    add("--zip", action="store_true", help="one DIR/catgames-BOARD.zip instead of loose files")
    class_files.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    """Build and write a bundle, and print its sizes."""
    if not args.source and not compiler.available():
        print("catgames: mpy-cross is not installed, so this bundle has sources", file=sys.stderr)
        args.source = True
    own_files = class_files.read(args)
    settings = inputs.read_settings(args.settings, own_files)
    files = bundle.build(args.board, settings, args.source, keep_names=args.keep_names)
    files |= own_files
    if args.zip:
        path = args.out / f"{downloads.stem(args.board or downloads.ANY_BOARD)}.zip"
        output.write_zip(files, path)
    else:
        path = args.out
        output.write_folder(files, path)
    print(bundle.size_report(files))
    print(f"Copy everything in {path} onto the CIRCUITPY drive.")
    return 0
