"""Takes one drive from whatever it holds to Cat Games. Several run side by side."""

import dataclasses
import fnmatch
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from catgames.core.version import VERSION
from catgames_desktop.bundler import class_files, needs
from catgames_desktop.bundler.contents import parse_settings
from catgames_desktop.bundler.descriptions import describe
from catgames_desktop.checker import wiring
from catgames_desktop.installer import (
    Refusal,
    advice,
    backups,
    bootloaders,
    disk,
    drives,
    plan,
    record,
    room,
    settings,
    trouble,
)
from catgames_desktop.installer.bundles import Bundles
from catgames_desktop.installer.report import Outcome
from catgames_desktop.installer.worker import Worker

#: Seconds between looks at the drives, and for CIRCUITPY to appear after an image is copied.
POLL = 0.5
PATIENCE = 90.0


class _Wait(NamedTuple):
    """A board that is restarting: its bootloader's path, its id, and the drives that it is not."""

    path: Path
    board: str
    before: list[drives.Board | drives.Bootloader]


def _removes_sources(drive: plan.Contents, todo: plan.Plan) -> bool:
    removed = {step.path for step in todo.steps if step.data is None} & drive.sizes.keys()
    return bool(fnmatch.filter(removed, "catgames/games/*/rules.py"))


@dataclasses.dataclass
class Installer(Worker):
    """Each board gets the `settings` lines, and the class's `own_files`.

    With `remove_old`, those take the place of the class's files from earlier installs.
    """

    backups: Path
    settings: list[str] | None
    firmware: Path | None
    dry_run: bool
    say: Callable[[str], object]
    progress: Callable[[int, int], object]
    own_files: dict[str, bytes] = dataclasses.field(default_factory=dict)
    source: bool = False
    remove_old: bool = False

    def __post_init__(self) -> None:
        self.stopping = threading.Event()
        self._bundles = Bundles(self.source)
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
        with trouble.noted_in(outcome):
            found = drives.identify(path)
            board = self._flash(found, outcome) if isinstance(found, drives.Bootloader) else found
            if board:
                with self._alone_on(board.path):
                    self._copy(board, outcome)
        with self._lock:
            self._busy.discard(outcome.drive)
        self.say(outcome.line())
        return outcome

    def _settings_for(
        self, board: drives.Board, drive: plan.Contents, removed: set[str], outcome: Outcome
    ) -> bytes:
        """The board's new settings.toml. It is refused if our lines would not work on it."""
        old = drive.read(plan.SETTINGS) or b""
        lines = settings.suited(self.settings, board.id)
        new = settings.merge(old, lines)
        drives.check_supported(board, wired=settings.gives_wiring(new))
        parsed = parse_settings(new)
        if reason := needs.why_not(board.id, parsed):
            raise Refusal(reason)
        faults = wiring.problems(new, board.id) if describe(board.id).screens else []
        faults = [f"wrong wiring: {it}" for it in faults]
        lacking = class_files.lacking(parsed, {*drive.sizes, *self.own_files} - removed)
        faults += filter(None, [lacking])
        if (faults and new != old) or (lacking and removed):
            raise Refusal(faults[0])
        outcome.notes += faults
        if lines != self.settings:
            outcome.notes.append("the lines for a Pico's screen and wiring are left out")
        return new

    def _copy(self, board: drives.Board, outcome: Outcome) -> None:
        outcome.drive, outcome.board, outcome.version, outcome.uid = board
        drives.check_supported(board, wired=True)
        drive = plan.Contents(board.path)
        noted = record.read(drive)
        outcome.before = outcome.after = record.version_on(drive, noted)
        old = drive.read(plan.SETTINGS) or b""
        removed = plan.old_class_files(drive, noted, self.own_files) if self.remove_old else set()
        new = self._settings_for(board, drive, removed, outcome)
        todo = plan.make(drive, self._bundles.get(board.id, new) | self.own_files, new, removed)
        if todo.steps:
            room.check(drive, todo, board.id, ", or leave out --source" if self.source else "")
            self._back_up(backups.name_of(board), todo.backup, outcome, backups.INSTALL)
        outcome.notes += settings.remarks(old, new, drive.sizes) + advice.for_board(board)
        if removed:
            outcome.notes.append(f"without the old {', '.join(sorted(removed))}")
        if _removes_sources(drive, todo):
            outcome.notes.append("the games' sources make way: add --source to keep them readable")
        if not todo.steps:
            outcome.result = "up to date"
            return
        outcome.after = "unfinished"
        self._carry_out(drive, todo, outcome, "install")
        outcome.after = VERSION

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
        old_program = {program.name: current} if current else {}
        self._back_up(image.board, old_program, outcome, backups.FLASH)
        if self.dry_run:
            outcome.result = "would install"
            outcome.notes.append(f"would copy {image.path.name} first")
            return None
        outcome.result = "failed"
        self.say(f"{loader.path}: copying {image.path.name}, then waiting for CIRCUITPY")
        with self._lock:
            wait = _Wait(loader.path, image.board, self._bystanders(loader.path))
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

    def _bystanders(self, path: Path) -> list[drives.Board | drives.Bootloader]:
        """The drives near this one, but for those that have restarted and are not taken yet.

        Restarted boards look alike, so whoever waits already may take ours and leave its own.
        """
        near = self._near(path)  # first, or a board that restarts between the looks would count
        spare = [it for other in self._waits for it in self._restarted(other)]
        return [it for it in near if it not in spare]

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
