"""The list against which a board checks its drive, in `catgames/rescue/check.py`."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from catgames_desktop.bundler import name_map

PATH = "catgames/FILES.txt"
#: Stamped files of different contents have the same size once in this many times, mostly.
SPREAD = 64
_SECTOR = 512
_RESCUE = ("catgames/rescue/check.mpy", "catgames/rescue/screen.mpy")
#: At the top of the drive. code.py is the one that checks, and a pupil may edit it.
_STARTERS = ("boot.py", "safemode.py")
#: A board runs without these.
_UNCHECKED = (PATH, "catgames/LICENSE.txt", name_map.PATH)
#: Nor are these, which would lengthen the start. A bad sound is silent, a bad puzzle is named, and
#: a language checks its own file.
_MANY = ("assets/sounds/", "assets/puzzles/", "assets/languages/")


def stamped(path: str, data: bytes) -> bytes:
    """Code or a picture, padded so that its size depends on its contents.

    A board has time to compare only sizes, and a file often keeps its size between releases.
    The padding never begins a new sector, so it takes no room on a drive.
    """
    if not path.endswith((".mpy", ".bmp")):
        return data
    sizes = min(SPREAD, -len(data) % _SECTOR + 1)
    return data + bytes((hashlib.sha256(data).digest()[0] - len(data)) % sizes)


def listing(
    files: Mapping[str, bytes],
    sized: bool,
    others: Iterable[str] = (),
    editable: Collection[str] = (),
) -> bytes:
    """Unless `sized`, all files may be edited. `others` are other boards' files: they may stay."""
    folders: dict[str, dict[str, str]] = defaultdict(dict)
    for path in sorted({*files, *others}):
        folder, _, name = path.rpartition("/")
        needed = folder.split("/")[0] in ("catgames", "assets", "lib") or path in _STARTERS
        if needed and path not in _UNCHECKED and " " not in path and not path.startswith(_MANY):
            is_fixed = sized and path not in editable
            size = "?" if path not in files else str(len(files[path])) if is_fixed else "-"
            folders[folder][name.lower()] = size
    lines = ["".join(f"{len(files[path]) if path in files else '-'} " for path in _RESCUE)]
    for folder, sizes in folders.items():
        count = sum(size != "?" for size in sizes.values())
        lines.append(f"/{folder} {count} " + "".join(f"{n}:{size} " for n, size in sizes.items()))
    return "\n".join([*lines, "end", ""]).encode()
