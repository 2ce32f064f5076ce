"""Works out what to do to one drive, and in which order. It only reads."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from catgames_desktop.bundler import listing
from catgames_desktop.bundler.output import MANIFEST
from catgames_desktop.installer import Refusal

MARKER = "catgames/INSTALLING"
#: Each file is written here first, so that none is ever half there under its own name.
SCRATCH = "catgames/INSTALLING.tmp"
SETTINGS = "settings.toml"
#: A browser writes a file under such a name first, and leaves it there if it is cut off.
_SWAP = re.compile(r"(.+?)(?:\.\d+)?\.crswap")
#: What says "Please install Cat Games again": on a Pico, it must start the panel too.
MESSAGE = (
    "catgames/hardware/",
    "catgames/config/",
    "catgames/core/",
    "catgames/released/",
    "catgames/games/__init__.",
    "catgames/__init__.",
)


class Step(NamedTuple):
    """A file to write. Without data, it is a file or an empty folder to remove."""

    path: str
    data: bytes | None = None


class Plan(NamedTuple):
    """The steps to take on one drive. There are none if it is up to date."""

    steps: list[Step]
    #: What the steps would destroy that is not ours.
    backup: dict[str, bytes]
    scratch: str


def parents(path: str) -> list[str]:
    """The folders that lead to a path, outermost first."""
    return [path[:at] for at, letter in enumerate(path) if letter == "/"]


def _fail(error: OSError) -> None:
    if not isinstance(error, PermissionError):  # such as System Volume Information
        raise error


class Contents:
    """What is on a drive. As on a board, letter case makes no difference to a name."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.sizes: dict[str, int] = {}
        self.folders: set[str] = set()
        for top, folders, files in os.walk(root, onerror=_fail):
            for entry in folders + files:
                path = Path(top, entry)
                name = path.relative_to(root).as_posix()
                if path.is_symlink() or not (path.is_file() or path.is_dir()):
                    raise Refusal(f"not a CircuitPython drive: {name} is no plain file or folder")
                if entry in folders:
                    self.folders.add(name)
                else:
                    self.sizes[name] = path.stat().st_size
        self._names = {name.lower(): name for name in sorted([*self.sizes, *self.folders])}

    def spelt(self, path: str) -> str:
        """A path in the letter case that the drive already has for it."""
        folder, _, name = path.rpartition("/")
        if known := self._names.get(path.lower()):
            return known
        return f"{self.spelt(folder)}/{name}" if folder else name

    def read(self, path: str) -> bytes | None:
        """A file, if it is there."""
        name = self.spelt(path)
        return (self.root / name).read_bytes() if name in self.sizes else None


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _installed(drive: Contents) -> dict[str, str]:
    """The digests of what the last install, or a copied bundle, put there."""
    try:
        listed = dict(json.loads(drive.read(MANIFEST) or b"{}"))
    except (ValueError, TypeError):
        return {}
    return {str(name).lower(): digest for name, digest in listed.items()}


def _unwanted(drive: Contents, files: Mapping[str, bytes], installed: dict[str, str]) -> set[str]:
    """The files and folders that would run instead of ours, hide ours, or are ours and stale."""
    wanted = {path.lower() for path in [*files, MARKER, SCRATCH, MANIFEST]}
    folders = {folder for path in wanted for folder in parents(path)}
    modules = {p.rpartition(".")[0] for p in wanted if "/" in p and p.endswith((".py", ".mpy"))}
    modules |= {f"{folder}/__init__" for folder in folders if folder.startswith("lib/")}
    # The top folder is searched before lib/.
    modules |= {path.split("/")[1].partition(".")[0] for path in wanted if path.startswith("lib/")}

    def bad_folder(name: str) -> bool:
        return name in wanted or (name in modules and name not in folders)

    def bad_file(name: str) -> bool:
        folder, _, base = name.rpartition("/")
        stem, _, kind = base.partition(".")
        top = folder.partition("/")[0]
        if name == "code.txt" or name in folders:
            return True
        if swap := _SWAP.fullmatch(name):
            return swap[1] in wanted or swap[1] == SETTINGS or top in ("catgames", "assets")
        if kind in ("", "py", "mpy") and name.removesuffix(f".{kind}") in modules:
            return bool(kind or folder)
        if name in installed and top in ("catgames", "assets", "lib"):
            return True
        checked = top == "catgames" or (
            top == "assets" and any(path.rpartition("/")[0] == folder for path in wanted)
        )
        return checked and bool(stem) and kind in ("py", "mpy", "bmp")

    gone = {name for name in drive.folders if bad_folder(name.lower())}
    gone |= {n for n in drive.sizes if n.lower() not in wanted and bad_file(n.lower())}
    everything = [*drive.sizes, *drive.folders]
    gone |= {name for name in everything if gone.intersection(parents(name))}
    emptied = {folder for name in gone for folder in parents(name)}
    used = {folder for name in everything if name not in gone | emptied for folder in parents(name)}
    return gone | {folder for folder in emptied - used if folder.lower() not in folders}


def _stage(step: Step) -> int:
    """Until the switch, nothing that another program uses is touched. After it, ours runs."""
    path, writes = step.path.lower(), step.data is not None
    stages = (
        writes and path.startswith("catgames/rescue/"),
        path == listing.PATH.lower(),
        not writes and path.startswith("catgames/"),
        path.startswith(MESSAGE),
        path == SETTINGS,
        path == "code.py",
        path == "code.txt",  # the switch is complete
        path == "boot.py",
        not writes,
        path != MANIFEST,
        True,
    )
    return stages.index(True)


def make(drive: Contents, files: Mapping[str, bytes], settings: bytes) -> Plan:
    """The steps that leave a drive with this bundle and these settings."""
    installed = _installed(drive)
    digests = {name: _digest(data) for name, data in sorted(files.items())}
    wanted = {**files, MANIFEST: json.dumps(digests).encode()}
    if settings != (drive.read(SETTINGS) or b""):
        wanted[SETTINGS] = settings
    writes = [Step(drive.spelt(p), data) for p, data in wanted.items() if drive.read(p) != data]
    gone = sorted(_unwanted(drive, wanted, installed), reverse=True)  # a folder after its files
    marker, scratch = drive.spelt(MARKER), drive.spelt(SCRATCH)
    leftover = [Step(scratch)] if scratch in drive.sizes else []
    if not (writes or gone or leftover or marker in drive.sizes):
        return Plan([], {}, scratch)

    steps = [Step(marker, b""), *leftover]
    steps += sorted([*map(Step, gone), *writes], key=_stage)
    ordered: list[Step] = []
    for step in steps:
        # First goes a file where its folder must be, or a folder in its place, inside out.
        blocks = [name for name in gone if step.path in [name, *parents(name)]]
        if step.data is not None:
            blocks += [name for name in gone if name in parents(step.path)]
        ordered += [Step(name) for name in blocks if Step(name) not in ordered]
        if step not in ordered:
            ordered.append(step)

    backup = {}
    for name in [*gone, *(step.path for step in writes)]:
        if name in drive.sizes and name != MANIFEST:
            data = (drive.root / name).read_bytes()
            is_settings = name.lower() == SETTINGS
            if bool(data) if is_settings else installed.get(name.lower()) != _digest(data):
                backup[name] = data
    return Plan([*ordered, Step(marker)], backup, scratch)
