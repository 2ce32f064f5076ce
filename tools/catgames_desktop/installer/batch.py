"""Works on many drives side by side, and on each that is plugged in meanwhile."""

import argparse
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from catgames_desktop.errors import UserError
from catgames_desktop.installer import backups, drives, installation, report

MOST_AT_ONCE = 64
_FINISHING = "Finishing the drives that were begun."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the options of every command that works on drives."""
    add = parser.add_argument
    add("drives", nargs="*", type=Path, metavar="DRIVE", help="default: the one that is found")
    add("--all", action="store_true", help="every board that is plugged in")
    add("--dry-run", action="store_true", help="say what would be done, and write nothing")
    add("--backups", type=Path, metavar="DIR", help=f"default: ~/{backups.default_folder().name}")


def backups_folder(args: argparse.Namespace) -> Path:
    """The folder that --backups names, or the usual one."""
    folder: Path = args.backups or backups.default_folder()
    if args.backups and folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file: give --backups a folder")
    return folder.absolute()


def targets(named: Sequence[Path], every: bool, watch: bool) -> list[Path]:
    """The drives that were named, and with `every` or with no names those that are found."""
    found = drives.find() if every or not named else []
    if len(found) > 1 and not (every or watch):
        names = ", ".join(map(str, found))
        raise UserError(f"{len(found)} drives were found ({names}): name one, or use --all")
    return drives.distinct([*named, *found])


def _await(jobs: Sequence[Future[report.Outcome]]) -> None:
    while wait(jobs, installation.POLL).not_done:
        pass  # on Windows, a wait without an end would not notice Ctrl+C


def side_by_side(
    work: Callable[[Path], report.Outcome], paths: Sequence[Path], say: Callable[[str], object]
) -> list[report.Outcome]:
    """Do the work on each drive. Ctrl+C does not leave one half done."""
    with ThreadPoolExecutor(MOST_AT_ONCE) as pool:
        jobs = [pool.submit(work, path) for path in paths]
        try:
            _await(jobs)
        except KeyboardInterrupt:
            say(_FINISHING)
    return [job.result() for job in jobs]


def install(
    installer: installation.Installer, look: Callable[[], list[Path]], watch: bool
) -> list[report.Outcome]:
    """Install on the drives that `look` gives. With `watch`, look again and again until Ctrl+C."""
    jobs: list[Future[report.Outcome]] = []
    with ThreadPoolExecutor(MOST_AT_ONCE) as pool:
        try:
            if watch:
                installer.say("Plug boards in, and swap each once it is named here. Ctrl+C ends.")
                if not drives.among(look()):
                    installer.say(drives.NONE_FOUND)
            else:
                jobs += [pool.submit(installer.install, path) for path in look()]
            while watch:
                new = installer.arrivals(look())
                jobs += [pool.submit(installer.install, path) for path in new]
                time.sleep(installation.POLL)
            _await(jobs)
        except KeyboardInterrupt:
            installer.stopping.set()
            if not all(job.done() for job in jobs):
                installer.say(_FINISHING)
    return [job.result() for job in jobs]
