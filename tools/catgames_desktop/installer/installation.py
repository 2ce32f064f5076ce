"""Takes one drive from whatever it holds to Cat Games. Several run side by side."""

import dataclasses
import errno
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from catgames_desktop.errors import UserError
from catgames_desktop.installer import (
    Refusal,
    advice,
    backups,
    bootloaders,
    disk,
    drives,
    plan,
    room,
    settings,
    writing,
)
from catgames_desktop.installer.bundles import Bundles
from catgames_desktop.installer.report import Outcome

#: Seconds between looks at the drives, and for CIRCUITPY to appear after an image is copied.
POLL = 0.5
PATIENCE = 90.0
_WRITE_PROTECTED = 19  # Windows' number for that error


class _Wait(NamedTuple):
    """A board that is restarting: its bootloader's path, its id, and the drives that it is not."""

    path: Path
    board: str
    before: list[drives.Board | drives.Bootloader]


def _some(names: list[str]) -> str:
    names = sorted(names, key=lambda name: (name.count("/"), name))
    named = ", ".join(names[:6])
    return f"{named} and {len(names) - 6} more" if len(names) > 6 else named


@dataclasses.dataclass
class Installer:
    """The worker that all the drives of one command share."""

    backups: Path
    settings: list[str] | None
    firmware: Path | None
    dry_run: bool
    say: Callable[[str], object]
    #: Told of steps that were planned, and of steps that are over.
    progress: Callable[[int, int], object]

    def __post_init__(self) -> None:
        self.stopping = threading.Event()
        self._bundles = Bundles()
        self._lock = threading.Lock()
        self._busy: set[Path] = set()
        self._seen: set[drives.Board | drives.Bootloader] = set()
        self._waits: list[_Wait] = []

    def arrivals(self, paths: list[Path]) -> list[Path]:
        """The drives at these paths that were plugged in since the last look."""
        with self._lock:
            present = drives.among(paths)
            self._seen = {it for it in self._seen if it in present or it.path in self._busy}
            new = [it for it in present if it not in self._seen and it.path not in self._busy]
            new = [it for it in new if all(it.id != wait.board for wait in self._waits)]
            self._seen.update(new)
            self._busy.update(it.path for it in new)
            return [it.path for it in new]

    def install(self, path: Path) -> Outcome:
        """Whatever goes wrong with this drive is in the outcome."""
        outcome = Outcome(path, result="refused")
        try:
            found = drives.identify(path)
            board = self._flash(found, outcome) if isinstance(found, drives.Bootloader) else found
            if board:
                self._copy(board, outcome)
        except (Refusal, UserError) as error:
            outcome.problem = str(error)
        except OSError as error:
            outcome.problem = f"{error.strerror or error}: plug it in again and repeat the command"
            if error.errno == errno.EROFS or getattr(error, "winerror", 0) == _WRITE_PROTECTED:
                outcome.problem = room.READ_ONLY
        with self._lock:
            self._busy.discard(outcome.drive)
        self.say(outcome.line())
        return outcome

    def _back_up(self, name: str, files: dict[str, bytes], outcome: Outcome) -> None:
        if not files:
            return
        backups.check_folder(self.backups, outcome.drive)
        if self.dry_run:
            outcome.notes.append(f"would back up {_some(list(files))} in {self.backups}")
        else:
            outcome.backup = backups.save(self.backups, name, files)
            self.say(f"{outcome.drive}: backed up {_some(list(files))} in {outcome.backup}")

    def _copy(self, board: drives.Board, outcome: Outcome) -> None:
        outcome.drive, outcome.board, outcome.version, outcome.uid = board
        drives.check_supported(board)
        contents = plan.Contents(board.path)
        old = contents.read(plan.SETTINGS) or b""
        new = settings.merge(old, self.settings)
        todo = plan.make(contents, self._bundles.get(board.id, new), new)
        if todo.steps:
            room.check(contents, todo, board.id)
            self._back_up(f"{board.id}-{board.uid or 'no-UID'}", todo.backup, outcome)
        outcome.notes += settings.remarks(old, new) + advice.for_board(board)
        if not todo.steps:
            outcome.result = "up to date"
        elif self.dry_run:
            outcome.result = "would install"
            writes = sum(step.data is not None for step in todo.steps[1:-1])
            removals = sum(s.data is None and s.path in contents.sizes for s in todo.steps[1:-1])
            outcome.notes.append(f"files that would be written: {writes}, removed: {removals}")
        else:
            outcome.result = "failed"
            self.progress(len(todo.steps), 0)
            writing.carry_out(board.path, todo, lambda: self.progress(0, 1))
            outcome.result = "installed"

    def _flash(self, loader: drives.Bootloader, outcome: Outcome) -> drives.Board | None:
        outcome.board = loader.id
        kind = bootloaders.kind_of(loader)
        outcome.notes += bootloaders.warnings(loader, kind)
        program = loader.path / "CURRENT.UF2"
        current = program.read_bytes() if program.is_file() else b""
        image = bootloaders.choose(self.firmware, kind, current)
        if disk.read_only(loader.path):
            raise Refusal("read-only drive: open the bootloader again")
        if len(kind.boards) > 1:
            outcome.notes.append(f"taken for a {image.board}: its bootloader does not say")
        self._back_up(image.board, {program.name: current} if current else {}, outcome)
        if self.dry_run:
            outcome.result = "would install"
            outcome.notes.append(f"would copy {image.path.name} first")
            return None
        outcome.result = "failed"
        self.say(f"{loader.path}: copying {image.path.name}, then waiting for CIRCUITPY")
        with self._lock:
            # Restarted boards look alike, so whoever waits already may take ours and leave its own.
            spare = [it for other in self._waits for it in self._restarted(other)]
            before = [it for it in self._near(loader.path) if it not in spare]
            wait = _Wait(loader.path, image.board, before)
            self._waits.append(wait)
        try:
            try:
                disk.write(loader.path / "firmware.uf2", image.data)
            except OSError:
                # A board restarts at the last block, which can look like a failed write.
                self.stopping.wait(4 * POLL)
                if loader in drives.among([loader.path]):
                    raise
            return self._wait(wait)
        finally:
            with self._lock:
                self._waits.remove(wait)

    def _near(self, path: Path) -> list[drives.Board | drives.Bootloader]:
        """The drives that are mounted, or beside this one."""
        return drives.among([path, *drives.mounts(), *path.parent.glob("*")])

    def _restarted(self, wait: _Wait) -> list[drives.Board]:
        """The drives that could be the board that is waited for, and that nobody has taken."""
        new = [it for it in self._near(wait.path) if it not in wait.before and it not in self._seen]
        return [it for it in new if isinstance(it, drives.Board) and it.id == wait.board]

    def _wait(self, wait: _Wait) -> drives.Board:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and not self.stopping.wait(POLL):
            with self._lock:
                for it in self._restarted(wait):
                    self._seen.add(it)
                    self._busy.discard(wait.path)
                    self._busy.add(it.path)
                    return it
        raise Refusal(
            "CIRCUITPY did not appear: the image was copied, so mount or share the new drive and "
            "repeat the command. A board that was locked is still locked (docs/lock.md)"
        )
