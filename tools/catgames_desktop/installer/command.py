"""`catgames install`: Cat Games onto every board that is plugged in."""

import argparse
import contextlib
import sys
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from tqdm import tqdm

from catgames_desktop.bundler import compiler
from catgames_desktop.errors import UserError
from catgames_desktop.installer import (
    advice,
    backups,
    bundles,
    drives,
    installation,
    report,
    settings,
)

MOST_AT_ONCE = 64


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


def _targets(args: argparse.Namespace) -> list[Path]:
    found = drives.find() if args.all or not args.drives else []
    if len(found) > 1 and not (args.all or args.watch):
        names = ", ".join(map(str, found))
        raise UserError(f"{len(found)} drives were found ({names}): name one, or use --all")
    return drives.distinct([*args.drives, *found])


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


def _work(args: argparse.Namespace, installer: installation.Installer) -> list[report.Outcome]:
    jobs: list[Future[report.Outcome]] = []
    with ThreadPoolExecutor(MOST_AT_ONCE) as pool:
        try:
            if args.watch:
                installer.say("Plug boards in, and swap each once it is named here. Ctrl+C ends.")
                if not drives.among(_targets(args)):
                    installer.say(drives.NONE_FOUND)
            else:
                jobs += [pool.submit(installer.install, path) for path in _targets(args)]
            while args.watch:
                new = installer.arrivals(_targets(args))
                jobs += [pool.submit(installer.install, path) for path in new]
                time.sleep(installation.POLL)
            while wait(jobs, installation.POLL).not_done:
                pass  # on Windows, a wait without an end would not notice Ctrl+C
        except KeyboardInterrupt:
            installer.stopping.set()
            if not all(job.done() for job in jobs):
                installer.say("Finishing the drives that were begun.")
    return [job.result() for job in jobs]


def run(args: argparse.Namespace) -> int:
    """The status is 1 if any drive was refused or failed, or if there was none."""
    lines = _read_options(args)
    if not compiler.available():
        print("catgames: mpy-cross is not installed, so the boards get sources", file=sys.stderr)
    for warning in advice.for_computer(len(_targets(args))):
        print(f"catgames: {warning}", file=sys.stderr)
    progress = Progress()
    folder = (args.backups or backups.default_folder()).absolute()
    installer = installation.Installer(
        folder, lines, args.firmware, args.dry_run, progress.say, progress.count
    )
    with progress.bar, bundles.leaving_no_cache() if args.dry_run else contextlib.nullcontext():
        outcomes = _work(args, installer)
    if not outcomes:
        print("No board came." if args.watch else drives.NONE_FOUND, file=sys.stderr)
        return 1
    print(report.table(outcomes))
    # While watching, a board that failed may have been plugged in again and mended.
    last = {it.uid if args.watch and it.uid else id(it): it for it in outcomes}
    return int(any(it.problem for it in last.values()))
