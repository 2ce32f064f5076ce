"""Works out what to do to one drive, and in which order. It only reads."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from catgames_desktop.bundler import listing
from catgames_desktop.bundler.output import MANIFEST, digest
from catgames_desktop.installer import record
from catgames_desktop.installer.contents import MARKER as MARKER
from catgames_desktop.installer.contents import SETTINGS as SETTINGS
from catgames_desktop.installer.contents import Contents as Contents
from catgames_desktop.installer.contents import parents as parents

#: Each file is written here first, so that none is ever half there under its own name.
SCRATCH = "catgames/INSTALLING.tmp"
#: A picture, a language or a manifest of more bytes goes before its successor comes, or a small
#: drive could have no room for an update.
_LARGE = 6 * 1024
#: The folders whose files change from one release to the next.
_RENEWED = ("catgames", "assets", "lib")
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
    """A file to write, or a `folder/` to make. Without data, a file or empty folder to remove."""

    path: str
    data: bytes | None = None


class Plan(NamedTuple):
    """The steps to take on one drive. There are none if it is up to date."""

    steps: list[Step]
    #: What the steps would destroy that is not ours.
    backup: dict[str, bytes]
    scratch: str


def old_class_files(drive: Contents, noted: record.Record, files: Collection[str]) -> set[str]:
    """The class's files from earlier installs, but for these. One that a pupil changed is not."""
    found = {drive.spelt(name): drive.read(name) for name in _earlier(noted, files)}
    return {name for name, data in found.items() if data and noted.is_spare(name, data)}


def _earlier(noted: record.Record, files: Collection[str]) -> dict[str, str]:
    """The digests of the class's files that earlier installs brought, and this one does not."""
    new = {name.lower() for name in files}
    return {
        name: it
        for name, it in noted.installed.items()
        if name not in new and parents(name) and parents(name)[0] not in _RENEWED
    }


def _unwanted(
    drive: Contents, files: Mapping[str, bytes], installed: dict[str, str], old: Collection[str]
) -> set[str]:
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
        if name in installed and top in _RENEWED:
            return True
        checked = top == "catgames" or (
            top == "assets" and any(path.rpartition("/")[0] == folder for path in wanted)
        )
        return checked and bool(stem) and kind in ("py", "mpy", "bmp")

    gone = {name for name in drive.folders if bad_folder(name.lower())} | set(old)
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


def _lost(drive: Contents, noted: record.Record, touched: list[str]) -> dict[str, bytes]:
    """Of the files that will be replaced or removed, those that we could not make again."""
    lost = {}
    for name in touched:
        if name in drive.sizes and name != MANIFEST:
            data = drive.read(name) or b""
            is_spare = not data if name.lower() == SETTINGS else noted.is_spare(name, data)
            if not is_spare:
                lost[name] = data
    return lost


def _note_what_it_had(
    drive: Contents, noted: record.Record, lost: Mapping[str, bytes], touched: list[str]
) -> None:
    """Add to the record what an uninstall must put back, or leave where it is."""
    theirs = {name: data for name, data in lost.items() if name.lower() != SETTINGS}
    theirs = {name: data for name, data in theirs.items() if not noted.is_cat_games(name, data)}
    # The owner may have had the very library or carpet that we bring.
    taken_over = [name for name in touched if name in drive.sizes and not noted.claims(name)]
    theirs |= {name: drive.read(name) or b"" for name in taken_over if name.lower() != SETTINGS}
    if not noted.present and (settings := drive.read(SETTINGS)) is not None:
        theirs[drive.spelt(SETTINGS)] = settings
    known = {name.lower() for name in noted.had}
    noted.had |= {name: digest(it) for name, it in theirs.items() if name.lower() not in known}
    used = {folder for name in touched for folder in (name, *parents(name))} & drive.folders
    noted.folders |= used - {
        it for name in drive.sizes if noted.claims(name) for it in parents(name)
    }


def _digests(
    drive: Contents, noted: record.Record, files: Mapping[str, bytes], gone: Collection[str]
) -> dict[str, str]:
    """For the manifest. A class's files from an earlier install stay ours while they stay."""
    earlier = {drive.spelt(name): it for name, it in _earlier(noted, files).items()}
    kept = {name: it for name, it in earlier.items() if name in drive.sizes and name not in gone}
    return kept | {name: digest(data) for name, data in files.items()}


def make(
    drive: Contents, files: Mapping[str, bytes], settings: bytes, old: Collection[str] = ()
) -> Plan:
    """The steps that leave a drive with this bundle and these settings, and without `old`."""
    noted, wanted = record.read(drive), dict(files)
    if settings != (drive.read(SETTINGS) or b""):
        wanted[SETTINGS] = settings
    writes = [Step(drive.spelt(p), data) for p, data in wanted.items() if drive.read(p) != data]
    unwanted = _unwanted(drive, wanted, noted.installed, old)
    gone = sorted(unwanted, reverse=True)  # files, then folders
    backup = _lost(drive, noted, [*gone, *(step.path for step in writes)])
    if not noted.interrupted:  # or our own half of the files would be taken for the owner's
        _note_what_it_had(drive, noted, backup, [*gone, *map(drive.spelt, files)])
    if drive.read(MANIFEST) != (manifest := noted.manifest(_digests(drive, noted, files, gone))):
        writes.append(Step(drive.spelt(MANIFEST), manifest))
    marker, scratch = drive.spelt(MARKER), drive.spelt(SCRATCH)
    leftover = [Step(scratch)] if scratch in drive.sizes else []
    if not (writes or gone or leftover or marker in drive.sizes):
        return Plan([], {}, scratch)

    # The marker holds what a second run could not work out, should the manifest be missing.
    steps = [] if noted.interrupted else [Step(marker, noted.manifest(_earlier(noted, files)))]
    steps += leftover + sorted([*map(Step, gone), *writes], key=_stage)
    ordered: list[Step] = []
    for step in steps:
        # First goes a file where its folder must be, or a folder in its place, inside out.
        blocks = [name for name in gone if step.path in [name, *parents(name)]]
        if step.data is not None:
            blocks += [name for name in gone if name in parents(step.path)]
        ordered += [Step(name) for name in blocks if Step(name) not in ordered]
        is_large = drive.sizes.get(step.path, 0) > _LARGE
        if is_large and step.path.startswith(("assets/", MANIFEST)) and step.data is not None:
            ordered.append(Step(step.path))
        if step not in ordered:
            ordered.append(step)
    return Plan([*ordered, Step(marker)], backup, scratch)
