"""Finds boards' drives, and reads what each says about itself."""

import contextlib
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import psutil

from catgames.core.words import N_, _
from catgames_desktop.bundler.descriptions import board_ids
from catgames_desktop.installer import Refusal

#: The second is the first version that has not been tried. It gets a warning, and is installed on.
OLDEST, TOO_NEW = (9, 2, 1), (11,)
VERSIONS = N_("9.2.1 or later")
#: Where drives appear. A Chromebook's Linux does not list them as mounts.
PLACES = (
    ("/Volumes", "*"),
    ("/media", "*"),
    ("/media", "*/*"),
    ("/run/media", "*/*"),
    ("/mnt/chromeos/removable", "*"),
)
NONE_FOUND = """\
No CircuitPython drive was found. It may be that:
- the board is switched off, or its cable only charges;
- it is locked (CATGAMES_LOCK), which hides the drive: switch it on while holding START and SELECT,
  or a corner of a touch screen, until the cats appear (a PicoSystem and safe mode: docs/lock.md);
- it has no CircuitPython yet: press reset twice (once in MakeCode; on a Pico hold BOOTSEL while
  plugging it in), and add --firmware DIR;
- its bootloader is too old to show a drive: before 4.0.0 on ChromeOS and recent Linux, or from
  before April 2019 on macOS. Update it on another computer;
- the drive is not mounted: open it in the file manager, and on a Chromebook share it with Linux;
- Windows has no drive letter left for it: unplug some boards or other drives;
- it is mounted somewhere unusual: name it, as in `catgames install E:\\`."""


class Board(NamedTuple):
    """A drive with a boot_out.txt."""

    path: Path
    id: str
    version: str
    uid: str


class Bootloader(NamedTuple):
    """A drive with an INFO_UF2.TXT."""

    path: Path
    id: str
    version: str


def numbers(version: str) -> tuple[int, ...]:
    """`10.0.0-beta.1` as (10, 0, 0)."""
    return tuple(map(int, re.findall(r"\d{1,6}", version.partition("-")[0])[:3]))


def supported(version: str) -> bool:
    """Whether this CircuitPython is new enough."""
    return numbers(version) >= OLDEST


def _field(pattern: str, text: str) -> str:
    found = re.search(pattern, text, re.ASCII)
    return found[1] if found else ""


def _head(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return file.read(1024).decode("utf-8", "replace")
    except (FileNotFoundError, IsADirectoryError):
        return None


def identify(path: Path) -> Board | Bootloader:
    """What is at a path, whatever its label."""
    if not path.is_dir():
        raise Refusal("not a folder: name the drive itself" if path.exists() else "no such folder")
    if (text := _head(path / "boot_out.txt")) is not None:
        if version := _field(r"CircuitPython (\d[\w.+-]*)", text):
            name, uid = _field(r"Board ID: ?([\w.-]+)", text), _field(r"UID: ?(\w{1,64})", text)
            return Board(path, name, version, uid)
        raise Refusal(_("boot_out.txt names no CircuitPython version: switch the board off and on"))
    if (text := _head(path / "INFO_UF2.TXT")) is not None:
        name = _field(r"Board-ID: ?([\w.-]+)", text)
        return Bootloader(path, name, _field(r"Bootloader v?(\d[\w.-]*)", text))
    raise Refusal(
        _("not a CircuitPython drive: it has no boot_out.txt (a board writes one when switched on)")
    )


def check_supported(
    board: Board,
    remedy: str = "Open the board's bootloader, and add --firmware DIR",
    wired: bool = False,
) -> None:
    """Refuse a board or a CircuitPython that Cat Games does not run on.

    A board that has no description will do if it is `wired`: if its settings say how.
    """
    if board.id and board.id not in board_ids() and not wired:
        raise Refusal(
            _(
                "unsupported board {board}: the boards are {boards}. "
                "Any other needs settings that give its wiring, such as CATGAMES_PIN_A"
            ).format(board=board.id, boards=", ".join(board_ids()))
        )
    if not supported(board.version):
        raise Refusal(
            _("unsupported CircuitPython {version}: {versions} is needed. {remedy}").format(
                version=board.version, versions=_(VERSIONS), remedy=remedy
            )
        )
    if not board.id:
        raise Refusal(_("boot_out.txt names no board: switch the board off and on"))


def mounts() -> list[Path]:
    """Every folder that could be a board's drive."""
    found = [
        Path(part.mountpoint)
        for part in psutil.disk_partitions(all=True)
        if re.search("fat|msdos|lifs", part.fstype.lower())
    ]
    for place, pattern in PLACES if os.name == "posix" else ():
        with contextlib.suppress(OSError):
            found += Path(place).glob(pattern)
    return sorted(found)


def distinct(paths: Iterable[Path]) -> list[Path]:
    """Each folder once, by the first of its names."""
    named: dict[str, Path] = {}
    for path in paths:
        named.setdefault(os.path.realpath(path), path)
    return list(named.values())


def among(paths: Iterable[Path]) -> list[Board | Bootloader]:
    """The boards and bootloaders at these paths."""
    found = []
    for path in distinct(paths):
        with contextlib.suppress(Refusal, OSError):
            found.append(identify(path))
    return found


def find() -> list[Path]:
    """The mounted drives that are a board's, even if they will be refused."""
    return [
        path
        for path in distinct(mounts())
        if os.path.isfile(path / "boot_out.txt") or os.path.isfile(path / "INFO_UF2.TXT")
    ]
