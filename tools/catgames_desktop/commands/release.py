"""`catgames release`: a folder of drag-and-drop zips, the pages to print and the web page."""

import argparse
import sys
from pathlib import Path

from catgames_desktop import inputs
from catgames_desktop.bundler import class_files, compiler, listing, output, release
from catgames_desktop.errors import UserError
from catgames_desktop.web import runtimes, site

WEB = "web/"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="the folder to fill")
    add("--settings", type=Path, metavar="FILE", help="check this settings.toml and put it in")
    add("--keep-names", action="store_true", help="do not rename, at a cost in memory")
    class_files.add_arguments(parser)


def _web_page() -> dict[str, bytes]:
    try:
        return {WEB + name: data for name, data in site.build().items()}
    except runtimes.NotFetched as reason:
        print(f"catgames: the folder gets no {WEB}, since {reason}", file=sys.stderr)
        return {}


def run(args: argparse.Namespace) -> int:
    """Build and write the folder, and list it."""
    if not compiler.available():
        raise UserError("a release needs mpy-cross: use `catgames bundle --zip` on this computer")
    if (args.out / listing.PATH).exists():
        raise UserError(f"{args.out} holds a board's files: give --out another folder")
    own_files = class_files.read(args)
    settings = inputs.read_settings(args.settings, own_files)
    files = release.build(settings, args.keep_names, own_files)
    page = _web_page()
    output.write_folder(files | page, args.out)
    for name, data in files.items():
        print(f"{name:48}{len(data):10,}")
    if page:
        print(f"{WEB:48}{sum(map(len, page.values())):10,}")
    print(f"Wrote {args.out}. {release.NOTE} says what to do with it.")
    return 0
