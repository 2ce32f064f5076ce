"""Takes Cat Games off one drive. Several run side by side."""

import dataclasses
from collections.abc import Callable
from pathlib import Path

from catgames_desktop.installer import (
    Refusal,
    backups,
    drives,
    originals,
    record,
    removal,
    room,
    trouble,
)
from catgames_desktop.installer.contents import SETTINGS, Contents
from catgames_desktop.installer.report import Outcome, some
from catgames_desktop.installer.worker import Worker


@dataclasses.dataclass
class Uninstaller(Worker):
    """With `without_backup`, it goes on where some of a board's own files cannot be found."""

    backups: Path
    dry_run: bool
    without_backup: bool
    say: Callable[[str], object]
    progress: Callable[[int, int], object]

    def uninstall(self, path: Path) -> Outcome:
        """Whatever goes wrong with this drive is in the outcome."""
        outcome = Outcome(path, result="refused")
        with trouble.noted_in(outcome):
            board = drives.identify(path)
            if isinstance(board, drives.Bootloader):
                raise Refusal("a bootloader's drive: switch the board off and on")
            with self._alone_on(path):
                self._remove(board, outcome)
        self.say(outcome.line())
        return outcome

    def _remove(self, board: drives.Board, outcome: Outcome) -> None:
        outcome.drive, outcome.board, outcome.version, outcome.uid = board
        drive = Contents(board.path)
        noted = record.read(drive)
        outcome.before = outcome.after = record.version_on(drive, noted)
        if not noted.present:
            outcome.result = "not installed"
            return
        saved = backups.of_board(self.backups, board)
        had = originals.find(drive, noted, saved, bool(board.uid))
        if had.missing and not self.without_backup:
            raise Refusal(
                f"its backup is missing: {self.backups} lacks this board's {some(had.missing)}. "
                "Give --backups the folder that has it, or add --without-backup"
            )
        todo = removal.make(drive, noted, had.files)
        room.check(drive, todo, board.id)
        self._back_up(backups.name_of(board), todo.backup, outcome, backups.UNINSTALL)
        written = {step.path for step in todo.steps if step.data is not None}
        if restored := [it for it in had.files if it in written and it.lower() != SETTINGS]:
            outcome.notes.append(f"{'would put' if self.dry_run else 'put'} back {some(restored)}")
        if had.missing:
            outcome.notes.append(f"not put back, for want of a backup: {some(had.missing)}")
        if not (noted.complete or (saved and board.uid)):
            outcome.notes.append(
                f"it kept no record of what it had, and {self.backups} has no backup with its UID. "
                "If you have one elsewhere, copy its files onto the drive"
            )
        outcome.after = "none" if self.dry_run else "unfinished"
        self._carry_out(drive, todo, outcome, "uninstall")
        outcome.after = "none"
