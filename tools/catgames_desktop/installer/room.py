"""Refuses a drive on which a plan could not be carried through."""

from collections import Counter
from collections.abc import Iterable

from catgames.core.numbers import divide_up
from catgames.core.words import _
from catgames_desktop.bundler import descriptions
from catgames_desktop.bundler.descriptions import MB as MB
from catgames_desktop.installer import Refusal, disk
from catgames_desktop.installer.plan import Contents, Plan, parents

#: Each board's drive and its clusters, in bytes.
DRIVES = {it.id: (it.drive, it.cluster) for it in descriptions.every() if it.drive}
#: Allowed for the file system's own lists.
BOOKKEEPING = 24 * 1024
#: The bytes that a name takes in its folder, for each 13 of its letters and once more.
ENTRY = 32
_ENTRY_LETTERS = 13
READ_ONLY = (
    "read-only drive: switch the board off and on. If it stays so, a boot.py is keeping the drive "
    "for itself: start in safe mode (docs/lock.md)"
)


def _whole(size: int, cluster: int) -> int:
    return divide_up(size, cluster) * cluster


def _folders_room(paths: Iterable[str], cluster: int) -> int:
    """The bytes of the folders that hold these. The top one is among the system's own lists."""
    entries: Counter[str] = Counter()
    for path in {it for each in paths for it in (each, *parents(each))}:
        folder, _slash, name = path.rpartition("/")
        entries[folder] += ENTRY * (1 + divide_up(len(name), _ENTRY_LETTERS))
    del entries[""]
    return sum(_whole(2 * ENTRY + size, cluster) for size in entries.values())  # with . and ..


def growth(drive: Contents, plan: Plan, cluster: int) -> int:
    """The most bytes by which the drive is fuller at any moment of the plan."""
    sizes, there = dict(drive.sizes), [*drive.sizes, *drive.folders]
    written = [path for path, data in plan.steps if data is not None]
    now = most = _folders_room([*there, *written], cluster) - _folders_room(there, cluster)
    for path, data in plan.steps:
        now += _whole(len(data or b""), cluster)
        most = max(most, now)
        now -= _whole(sizes.get(path, 0), cluster)
        sizes[path] = len(data or b"")
    return _whole(most, cluster)


def _refuse_if(short: int, or_else: str = "") -> None:
    if short > 0:
        remedy = _("full drive: move %d KB of files off it") % divide_up(short, 1024)
        raise Refusal(remedy + or_else)


def _counted_short(drive: Contents, plan: Plan, board: str) -> int:
    size, cluster = DRIVES[board]
    used = sum(_whole(n, cluster) for n in drive.sizes.values())
    used += _folders_room([*drive.sizes, *drive.folders], cluster)
    return BOOKKEEPING + used + growth(drive, plan, cluster) - size


def check_by_counting(drive: Contents, plan: Plan, board: str) -> None:
    """Refuse a full drive, where the system cannot be asked for its free space."""
    if board in DRIVES:
        _refuse_if(_counted_short(drive, plan, board))


def check(drive: Contents, plan: Plan, board: str, or_else: str = "") -> None:
    """Refuse a read-only or full drive. `or_else` tells of another way to find room."""
    if disk.read_only(drive.root):
        raise Refusal(READ_ONLY)
    touched = {name for step in plan.steps for name in (step.path, *parents(step.path))}
    for name in sorted(touched & {*drive.sizes, *drive.folders}):
        if disk.read_only(drive.root / name):
            raise Refusal(f"read-only: {name} must be changed, so allow writing to it")
    size, usual = DRIVES.get(board, (0, 2048))
    free, cluster = disk.room(drive.root, usual)
    short = growth(drive, plan, cluster) - free
    if size and not (drive.root.is_mount() and cluster == usual and free < size):
        # The system's figure is not about a drive like the board's, so count for ourselves.
        short = max(short, _counted_short(drive, plan, board))
    _refuse_if(short, or_else)
