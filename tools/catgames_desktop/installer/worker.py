"""What installing and uninstalling have in common: backing up, writing, and telling."""

import contextlib
from collections.abc import Callable, Mapping
from pathlib import Path

from catgames_desktop.installer import backups, trouble, writing
from catgames_desktop.installer.contents import MARKER, Contents
from catgames_desktop.installer.plan import Plan
from catgames_desktop.installer.report import Outcome, some


class Worker:
    """All the drives of one command share one. A subclass gives these attributes."""

    backups: Path
    dry_run: bool
    say: Callable[[str], object]
    #: Told of steps that were planned, and of steps that are over.
    progress: Callable[[int, int], object]

    def _alone_on(self, drive: Path) -> contextlib.AbstractContextManager[None]:
        return contextlib.nullcontext() if self.dry_run else trouble.alone_on(drive)

    def _back_up(self, name: str, files: Mapping[str, bytes], outcome: Outcome, why: str) -> None:
        if not files:
            return
        backups.check_folder(self.backups, outcome.drive)
        if self.dry_run:
            outcome.notes.append(f"would back up {some(files)} in {self.backups}")
        else:
            outcome.backup = backups.save(self.backups, name, files, why)
            self.say(f"{outcome.drive}: backed up {some(files)} in {outcome.backup}")

    def _carry_out(self, drive: Contents, todo: Plan, outcome: Outcome, verb: str) -> None:
        """Take the steps, or in a dry run count them. The verb is for the outcome."""
        if self.dry_run:
            steps = [step for step in todo.steps if step.path != drive.spelt(MARKER)]
            writes = sum(step.data is not None for step in steps)
            removals = sum(step.data is None and step.path in drive.sizes for step in steps)
            outcome.result = f"would {verb}"
            outcome.notes.append(f"files that would be written: {writes}, removed: {removals}")
            return
        outcome.result = "failed"
        self.progress(len(todo.steps), 0)
        writing.carry_out(drive.root, todo, lambda: self.progress(0, 1))
        outcome.result = f"{verb}ed"
