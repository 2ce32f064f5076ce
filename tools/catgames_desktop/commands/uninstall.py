"""`catgames uninstall`: each board back as it was before Cat Games."""

import argparse
import sys

from catgames_desktop.errors import UserError
from catgames_desktop.installer import batch, drives, report
from catgames_desktop.installer.progress import Progress
from catgames_desktop.installer.uninstallation import Uninstaller


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    batch.add_arguments(parser)
    about = "go on even if the backup of a board's own files cannot be found"
    parser.add_argument("--without-backup", action="store_true", help=about)


def run(args: argparse.Namespace) -> int:
    """The status is 1 if any drive was refused or failed, or if there was none."""
    folder = batch.backups_folder(args)
    if args.backups and not folder.is_dir():
        raise UserError(f"{args.backups}: no such folder. --backups is where the backups are")
    paths = batch.targets(args.drives, args.all, watch=False)
    if not paths:
        print(drives.NONE_FOUND, file=sys.stderr)
        return 1
    progress = Progress("uninstalling")
    worker = Uninstaller(folder, args.dry_run, args.without_backup, progress.say, progress.count)
    with progress.bar:
        outcomes = batch.side_by_side(worker.uninstall, paths, progress.say)
    print(report.summary(outcomes))
    return int(any(it.problem for it in outcomes))
