"""Sets up a class's boards from the teacher's page, with the installer's own planner.

It runs on Pyodide. The page copies a drive into a folder here, and carries out the steps.
"""

import json
import shutil
import zipfile
from pathlib import Path

from catgames.config.settings_parser import LIMIT
from catgames.core.words import _
from catgames_desktop.browser.file_names import unlike
from catgames_desktop.bundler import downloads, needs, output, packed
from catgames_desktop.bundler.contents import parse_lines, parse_settings
from catgames_desktop.bundler.descriptions import board_ids, describe
from catgames_desktop.installer import Refusal, advice, backups, drives, plan, room, settings

Files = dict[str, bytes]


def _files(archive: str, board: str, its_settings: bytes | None) -> Files:
    """The site's bundles have every language, even for a board that has room for only one."""
    parsed = parse_settings(its_settings)
    with zipfile.ZipFile(archive) as opened:
        names = [name for name in opened.namelist() if needs.has_room_for(board, parsed, name)]
        return {name: opened.read(name) for name in names}


class ClassSet:
    """The settings and the further files that every board gets."""

    def __init__(self) -> None:
        self.lines: list[str] | None = None
        self.screen = ""
        self.extra: Files = {}

    def choose(self, pairs: str, typed: str, screen: str, keep: bool) -> list[str]:
        """Take the form's names and values, and its typed lines. Gives what is wrong with them."""
        self.lines, self.screen = None, "" if keep else screen
        if keep:
            return []
        if len(typed.encode()) > LIMIT // 2:
            return [_("The further settings are too long: the most is %d KB.") % (LIMIT // 2048)]
        own = [line.strip() for line in typed.splitlines()]
        chosen = [f'CATGAMES_{name.upper()} = "{value}"' for name, value in json.loads(pairs)]
        problems = parse_lines(own).problems
        problems += [
            _("line %d: this is no CATGAMES_ setting") % number
            for number, line in enumerate(own, 1)
            if line[:1] not in ("", "#", "[") and not settings.is_ours(line)
        ]
        if problems:
            return [_("Further settings, %s") % problem for problem in problems]
        self.lines = chosen + [line for line in own if settings.is_ours(line)]
        from_the_form = parse_lines(chosen)
        twice = sorted(from_the_form.lines.keys() & parse_lines(own).lines.keys())
        problems = [it.partition(": ")[2] for it in from_the_form.problems]
        return problems + [_("%s is already set") % f"CATGAMES_{key.upper()}" for key in twice]

    def clear_files(self) -> None:
        """Take the further files out."""
        self.extra = {}

    def add_file(self, path: str, data: str) -> None:
        """Add a file, in hexadecimal. One whose name is taken gets a number."""
        self.extra[unlike(path, self.extra)] = bytes.fromhex(data)

    def lines_for(self, board: str) -> list[str] | None:
        """The settings, with the form's screen on a board whose owner wires one."""
        if self.lines is None or not self.screen or not describe(board).screens:
            return settings.suited(self.lines, board)
        if "screen" in parse_lines(self.lines).lines:
            return self.lines
        return [*self.lines, f'CATGAMES_SCREEN = "{self.screen}"']

    def download(self, board: str, screen: str, archive: str, for_a_mac: bool) -> tuple[str, bytes]:
        """The name and bytes of a file to unpack and copy by hand, as a release has them."""
        text = "".join(f"{line}\n" for line in self.lines).encode() if self.lines else None
        files = _files(archive, board, text) | self.extra
        if (own := downloads.settings_for(text, screen)) is not None:
            files[plan.SETTINGS] = own
        if for_a_mac and board in downloads.PACKED_FOR_MACS:
            return downloads.for_a_mac(board, screen), packed.archive(files)
        return f"{downloads.stem(board, screen)}.zip", output.zipped(files)


class Installation:
    """One drive, of which a folder holds a copy. A `refusal` says why it must be left alone."""

    def __init__(self, chosen: ClassSet, folder: str) -> None:
        self._chosen, self._root = chosen, Path(folder)
        self.refusal = self.board = ""
        self.steps: list[plan.Step] = []
        self.notes: list[str] = []
        self.backup: tuple[str, bytes] | None = None
        shutil.rmtree(self._root, ignore_errors=True)
        self._root.mkdir(parents=True)

    def identify(self) -> None:
        """Find out what board it is. That needs only the small files at the top of the drive."""
        try:
            found = drives.identify(self._root)
            if isinstance(found, drives.Bootloader):
                raise Refusal(
                    _("this board has no CircuitPython yet: get it from circuitpython.org")
                )
            self._board = found
            drives.check_supported(found, remedy=_("Get it from circuitpython.org"), wired=True)
            self.board = " ".join(filter(None, (found.id, found.uid)))
        except Refusal as refusal:
            self.refusal = str(refusal)

    def bundle(self) -> str:
        """The name of the bundle that it needs, once the whole drive has been copied."""
        try:
            self._drive = plan.Contents(self._root)
            self._old = self._drive.read(plan.SETTINGS) or b""
            self._new = settings.merge(self._old, self._chosen.lines_for(self._board.id))
            drives.check_supported(self._board, wired=settings.gives_wiring(self._new))
            if reason := needs.why_not(self._board.id, parse_settings(self._new)):
                raise Refusal(reason)
        except Refusal as refusal:
            self.refusal = str(refusal)
            return ""
        if self._board.id not in board_ids():
            return downloads.stem(downloads.ANY_BOARD)
        screen = needs.chosen_screen(self._board.id, parse_settings(self._new))
        return downloads.stem(self._board.id, screen)

    def make_plan(self, archive: str) -> None:
        """Work out the steps, and zip up whatever they would destroy."""
        board = self._board
        files = _files(archive, board.id, self._new) | self._chosen.extra
        todo = plan.make(self._drive, files, self._new)
        try:
            if todo.steps:
                room.check_by_counting(self._drive, todo, board.id)
        except Refusal as refusal:
            self.refusal = str(refusal)
            return
        self.steps = todo.steps
        self.notes = settings.remarks(self._old, self._new, self._drive.sizes)
        self.notes += advice.for_board(board)
        if any(todo.backup.values()):  # an install that was cut short leaves an empty file
            name = backups.name_of(board)
            noted = backups.with_a_note(name, todo.backup, backups.INSTALL)
            self.backup = f"backup-{backups.stamped(name)}.zip", output.zipped(noted, comment=b"")
