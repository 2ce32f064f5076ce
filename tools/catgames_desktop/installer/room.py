"""Refuses a drive on which a plan could not be carried through."""

from catgames.core.numbers import divide_up
from catgames.core.words import _
from catgames_desktop.installer import Refusal, disk
from catgames_desktop.installer.plan import Contents, Plan, parents

MB = 1024 * 1024
#: Each board's drive and its clusters, in bytes.
DRIVES = {
    "pimoroni_picosystem": (15 * MB, 2048),
    "pybadge": (2 * MB, 1024),
    "pygamer": (8 * MB, 2048),
    "pyportal": (8 * MB, 2048),
    "pyportal_titano": (8 * MB, 2048),
    "raspberry_pi_pico": (1 * MB, 512),
}
#: Allowed for the file system's own lists.
BOOKKEEPING = 24 * 1024
#: Allowed for a long name in its folder.
ENTRY = 96
READ_ONLY = (
    "read-only drive: switch the board off and on. If it stays so, a boot.py is keeping the drive "
    "for itself: start in safe mode (docs/lock.md)"
)


def _whole(size: int, cluster: int) -> int:
    return divide_up(size, cluster) * cluster


def growth(drive: Contents, plan: Plan, cluster: int) -> int:
    """The most bytes by which the drive is fuller at any moment of the plan."""
    sizes, folders = dict(drive.sizes), set(drive.folders)
    now = most = 0
    for path, data in plan.steps:
        if data is not None:
            now += cluster * len({*parents(path)} - folders)
            if path not in sizes:
                now += ENTRY
            now += _whole(len(data), cluster)
            folders.update(parents(path))
        most = max(most, now)
        now -= _whole(sizes.pop(path, 0), cluster)
    return _whole(most, cluster)


def _refuse_if(short: int) -> None:
    if short > 0:
        raise Refusal(_("full drive: move %d KB of files off it") % divide_up(short, 1024))


def _counted_short(drive: Contents, plan: Plan, board: str) -> int:
    size, cluster = DRIVES[board]
    used = sum(_whole(n, cluster) for n in drive.sizes.values()) + cluster * len(drive.folders)
    return BOOKKEEPING + used + growth(drive, plan, cluster) - size


def check_by_counting(drive: Contents, plan: Plan, board: str) -> None:
    """Refuse a full drive, where the system cannot be asked for its free space."""
    _refuse_if(_counted_short(drive, plan, board))


def check(drive: Contents, plan: Plan, board: str) -> None:
    """Refuse a read-only or full drive."""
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
    _refuse_if(short)
