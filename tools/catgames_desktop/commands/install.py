"""`catgames install`: Cat Games onto every board that is plugged in."""

import argparse
import contextlib
import sys
import threading
from functools import partial
from pathlib import Path

from tqdm import tqdm

from catgames_desktop.bundler import compiler
from catgames_desktop.errors import UserError
from catgames_desktop.installer import (
    advice,
    backups,
    batch,
    bundles,
    drives,
    installation,
    report,
    settings,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("drives", nargs="*", type=Path, metavar="DRIVE", help="default: the one that is found")
    add("--all", action="store_true", help="every board that is plugged in")
    add("--settings", type=Path, metavar="FILE", help="its CATGAMES_ keys replace each board's")
    add("--dry-run", action="store_true", help="say what would be done, and write nothing")
    add("--watch", action="store_true", help="go on with each board plugged in, until Ctrl+C")
    add("--backups", type=Path, metavar="DIR", help=f"default: ~/{backups.default_folder().name}")
    add("--firmware", type=Path, metavar="DIR", help="CircuitPython images for boards without it")


def _read_options(args: argparse.Namespace) -> list[str] | None:
    """Check the options, and give the CATGAMES_ lines of --settings."""
    if args.firmware and not args.firmware.is_dir():
        raise UserError(f"{args.firmware} is not a folder: --firmware is the folder of .uf2 files")
    if args.backups and args.backups.exists() and not args.backups.is_dir():
        raise UserError(f"{args.backups} is a file: give --backups a folder")
    if not args.settings:
        return None
    lines, has_others = settings.read(args.settings)
    if has_others:
        print(f"catgames: only the CATGAMES_ keys of {args.settings} are used", file=sys.stderr)
    return lines


class Progress:
    """One bar for all drives on a terminal, and lines above it."""

    def __init__(self) -> None:
        self.bar = tqdm(total=0, desc="installing", unit=" files", disable=None, leave=False)
        self._lock = threading.Lock()

    def count(self, planned: int, done: int) -> None:
        """Lengthen or advance the bar."""
        with self._lock:
            self.bar.total = (self.bar.total or 0) + planned
            self.bar.update(done)

    def say(self, line: str) -> None:
        """Print a line at once."""
        with self._lock:
            tqdm.write(line)
            sys.stdout.flush()


def run(args: argparse.Namespace) -> int:
    """The status is 1 if any drive was refused or failed, or if there was none."""
    lines = _read_options(args)
    if not compiler.available():
        print("catgames: mpy-cross is not installed, so the boards get sources", file=sys.stderr)
    look = partial(batch.targets, args.drives, args.all, args.watch)
    for warning in advice.for_computer(len(look())):
        print(f"catgames: {warning}", file=sys.stderr)
    progress = Progress()
    folder = (args.backups or backups.default_folder()).absolute()
    installer = installation.Installer(
        folder, lines, args.firmware, args.dry_run, progress.say, progress.count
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
