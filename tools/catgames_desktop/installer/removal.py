"""Works out how to take Cat Games off one drive, and put back what it had. It only reads."""

from collections.abc import Mapping

from catgames_desktop.bundler import listing
from catgames_desktop.bundler.output import MANIFEST, digest
from catgames_desktop.installer import Refusal, settings
from catgames_desktop.installer.contents import MARKER, SETTINGS, Contents, parents
from catgames_desktop.installer.originals import is_clutter
from catgames_desktop.installer.plan import Plan, Step
from catgames_desktop.installer.record import Record

#: Each file is written here first, so that none is ever half there under its own name.
SCRATCH = ".catgames-restoring.tmp"


def _ours(drive: Contents, record: Record) -> dict[str, bytes]:
    """The files to take away, with what they hold now."""
    claimed = {name: drive.read(name) or b"" for name in drive.sizes if record.claims(name)}
    return {
        name: data
        for name, data in claimed.items()
        if record.is_cat_games(name, data) and not record.is_the_owners(name, data)
    }


def _settings(drive: Contents, record: Record, original: bytes | None) -> bytes | None:
    """The file as it was, unless other programs' lines have changed since. None is no file."""
    now = drive.read(SETTINGS)
    if now is None:
        return original
    rest = settings.without_ours(now)
    if original is not None and settings.others(original) == settings.others(now):
        return original
    had_none = record.complete and SETTINGS not in map(str.lower, record.had)
    return None if had_none and now != rest and not rest.strip() else rest


def _emptied(drive: Contents, record: Record, gone: set[str]) -> set[str]:
    """The folders that only we had a use for, and the computer's clutter in them."""
    ours = [*gone, *record.installed, *record.listed, MARKER]
    folders = {drive.spelt(it) for name in ours for it in parents(name)} & drive.folders
    folders -= {drive.spelt(name) for name in record.folders}
    staying = [name for name in drive.sizes if name not in gone and not is_clutter(name)]
    staying += [f"{name}/" for name in drive.folders - folders]
    folders -= {folder for name in staying for folder in parents(name)}
    clutter = {name for name in drive.sizes if name.rpartition("/")[0] in folders}
    twins = {
        f"{it.rpartition('/')[0]}/._{it.rpartition('/')[2]}".lstrip("/") for it in gone | folders
    }
    return folders | clutter | (twins & drive.sizes.keys())


def _turn(name: str) -> tuple[int, int]:
    """The lock goes first, then the games' start. A folder goes after all that is in it."""
    stages = {"boot.py": 0, "code.py": 1, listing.PATH.lower(): 3, MARKER.lower(): 3}
    return stages.get(name.lower(), 2), -name.count("/")


def make(drive: Contents, record: Record, originals: Mapping[str, bytes]) -> Plan:
    """The steps. The manifest goes last of all, so that a second run can finish the first."""
    ours = _ours(drive, record)
    backup = {
        name: data
        for name, data in ours.items()
        if not (record.is_unchanged(name, data) or name.lower().startswith(MARKER.lower()))
    }
    wanted = {name: data for name, data in originals.items() if name.lower() != SETTINGS}
    original = next((data for name, data in originals.items() if name not in wanted), None)
    gone, settings_name = set(ours), drive.spelt(SETTINGS)
    if (kept := _settings(drive, record, original)) is not None:
        wanted[settings_name] = kept
    writes = {name: data for name, data in wanted.items() if drive.read(name) != data}
    gone -= {drive.spelt(name) for name in wanted.keys() - writes.keys()}

    # What someone has put in the place of one of the board's own files is kept on the computer.
    places = {drive.spelt(it) for name in writes for it in (name, *parents(name))}
    displaced = (places | ({settings_name} if kept is None else set())) & drive.sizes.keys() - gone
    backup |= {name: data for name in displaced if (data := drive.read(name))}
    gone |= displaced - ({settings_name} if kept is not None else set())
    emptied = _emptied(drive, record, gone)
    if in_the_way := {drive.spelt(name) for name in writes} & drive.folders - emptied:
        name = min(in_the_way)
        raise Refusal(f"a folder is in the way: move {name} off the drive, which had such a file")

    steps = []
    if not record.installed or record.interrupted:
        digests = {**record.installed, **{name.lower(): digest(it) for name, it in ours.items()}}
        steps.append(Step(drive.spelt(MANIFEST), record.manifest(digests)))
    steps += map(Step, sorted(gone, key=_turn))
    steps += map(Step, sorted(emptied - gone, reverse=True))
    folders = [name for name in sorted(record.folders) if drive.spelt(name) not in drive.folders]
    if record.complete:
        steps += [Step(f"{name}/", b"") for name in folders if drive.read(name) is None]
    steps += [Step(name, data) for name, data in writes.items()]
    steps += [Step(SCRATCH), Step(drive.spelt(MANIFEST))]
    return Plan(steps, backup, SCRATCH)
