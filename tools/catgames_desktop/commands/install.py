"""`catgames install`: Cat Games onto every board that is plugged in."""

import argparse
import contextlib
import sys
from functools import partial
from pathlib import Path

from catgames_desktop.bundler import class_files, compiler
from catgames_desktop.checker import files
from catgames_desktop.errors import UserError
from catgames_desktop.installer import (
    advice,
    batch,
    bundles,
    drives,
    installation,
    report,
    settings,
)
from catgames_desktop.installer.progress import Progress as Progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    batch.add_arguments(parser)
    add = parser.add_argument
    add("--settings", type=Path, metavar="FILE", help="its CATGAMES_ keys replace each board's")
    class_files.add_arguments(parser)
    about = "take away the carpets of earlier installs, but for those given now"
    add("--remove-old-carpets", action="store_true", help=about)
    add("--watch", action="store_true", help="go on with each board plugged in, until Ctrl+C")
    add("--firmware", type=Path, metavar="DIR", help="CircuitPython images for boards without it")
    add("--source", action="store_true", help="the games' code as .py files, to read and change")


def _read_options(args: argparse.Namespace) -> list[str] | None:
    """Check the options, and give the CATGAMES_ lines of --settings."""
    if args.firmware and not args.firmware.is_dir():
        raise UserError(f"{args.firmware} is not a folder: --firmware is the folder of .uf2 files")
    if not args.settings:
        return None
    lines, has_others = settings.read(args.settings)
    if has_others:
        print(f"catgames: only the CATGAMES_ keys of {args.settings} are used", file=sys.stderr)
        for stray in files.stray_lines(str(args.settings)):
            print(f"catgames: {args.settings}, {stray}", file=sys.stderr)
    return lines


def run(args: argparse.Namespace) -> int:
    """The status is 1 if any drive was refused or failed, or if there was none."""
    folder, lines = batch.backups_folder(args), _read_options(args)
    own_files = class_files.read(args)
    if not compiler.available():
        print("catgames: mpy-cross is not installed, so the boards get sources", file=sys.stderr)
    look = partial(batch.targets, args.drives, args.all, args.watch)
    for warning in advice.for_computer(len(look())):
        print(f"catgames: {warning}", file=sys.stderr)
    progress = Progress()
    installer = installation.Installer(
        folder,
        lines,
        args.firmware,
        args.dry_run,
        progress.say,
        progress.count,
        own_files,
        source=getattr(args, "source", False),
        remove_old=getattr(args, "remove_old_carpets", False),
    )
    with progress.bar, bundles.leaving_no_cache() if args.dry_run else contextlib.nullcontext():
        outcomes = batch.install(installer, look, args.watch)
    if not outcomes:
        print("No board came." if args.watch else drives.NONE_FOUND, file=sys.stderr)
        return 1
    print(report.summary(outcomes))
    # While watching, a board that failed may have been plugged in again and mended.
    last = {it.uid if args.watch and it.uid else id(it): it for it in outcomes}
    return int(any(it.problem for it in last.values()))
