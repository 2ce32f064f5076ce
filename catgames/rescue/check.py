"""Hold the drive against the bundler's list. It imports nothing of ours that it has not checked.

After its first line, the list has a line for each folder: `FOLDER COUNT NAME:SIZE ... `. A size
of `-` is any size, and `?` marks another board's file. COUNT is the files that are needed.
"""

import os

import board
import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LIST = "catgames/FILES.txt"

# Of what `ilistdir` tells of a file.
_NAME = 0
_SIZE = 3

_SECTOR = 512  # bytes. A copy that is interrupted ends after a whole number of these


def _compare(line: str, found: "list[tuple[str, str]]") -> None:
    """Add the faults of one folder."""
    folder, count, _ = line.split(" ", 2)
    try:
        entries: list[Any] = list(storage.getmount("/").ilistdir(folder))
    except OSError:
        entries = []
    odd = [entry for entry in entries if " %s:%d " % (entry[_NAME], entry[_SIZE]) not in line]
    folder = (folder + "/").lstrip("/")
    compiled = ":-" not in line
    is_library = folder.startswith("lib/")  # which circup may have updated, to an .mpy or a .py
    for entry in odd:
        name = entry[_NAME].lower()
        stem, _, kind = name.partition(".")
        if is_library and kind == "py":
            continue
        if (
            " %s:" % name not in line
            and (
                (kind in ("py", "") and " %s.mpy:" % stem in line)  # it would be imported instead
                or (
                    compiled
                    and stem
                    and kind in ("py", "mpy", "bmp")
                    and folder[:3] in ("cat", "ass")
                )
            )
        ):
            found.append((folder + entry[_NAME], "is left over"))
    if len(entries) - len(odd) == int(count):
        return
    sizes = {entry[_NAME].lower(): entry[_SIZE] for entry in entries}
    for word in line.split()[2:]:
        name, size = word.split(":")
        if size == "?" or (folder[-7:] == "boards/" and name.split(".")[0] != board.board_id):
            continue
        stem = name.split(".")[0]
        if name not in sizes:
            replaced = is_library and (stem + ".py" in sizes or stem + ".mpy" in sizes)
            if not (replaced or stem == "adafruit_lis3dh"):  # without that, only a shake is lost
                found.append((folder + name, "is missing"))
        elif size != "-" and sizes[name] != int(size):
            stops_short = sizes[name] < int(size) and sizes[name] % _SECTOR == 0
            if stops_short or not is_library:
                found.append((folder + name, "is cut off or old"))


def _pictures(described: bool) -> str:
    """The folder of this screen's pictures."""
    display = getattr(board, "DISPLAY", None)
    try:
        from catgames.config.settings import ahead, read
        from catgames.core.sizes import largest_within

        settings = read()
    except Exception:  # an edit of the sources: the start itself will show the traceback
        return ""
    ahead.append(settings)
    if not display:
        return "/assets/" + settings.screen
    width, height = display.width, display.height
    angle = settings.wiring.get("rotation", display.rotation) - display.rotation
    if angle % 180 and not described:
        width, height = height, width
    size = largest_within(width, height)
    return "/assets/" + size.name if size else ""


def faults() -> "list[tuple[str, str]]":
    """Each bad file's path, and what is wrong with it."""
    found = []
    if "INSTALLING" in os.listdir("catgames"):
        found.append(("The last install", "did not finish"))
    try:
        with open(LIST, "rb") as file:
            lines = file.read(os.stat(LIST)[6]).decode().split("\n")
    except OSError:
        return found
    except UnicodeError:
        lines = []
    if lines[-2:] != ["end", ""]:
        return found + [(LIST, "is cut off or old")]
    described = False
    art = []
    for line in lines[1:-2]:
        if line.startswith("/assets/") and line[8].isdigit():
            art.append(line)
        else:
            _compare(line, found)
            if line.startswith("/catgames/hardware/boards"):
                described = " %s." % board.board_id in line
    pictures = "" if found else _pictures(described)
    if pictures:
        art = [line for line in art if line.startswith(pictures)]
        for line in art:
            _compare(line, found)
        if not art:
            found.append((pictures[1:], "is missing"))
    lines.clear()  # the board's collector can mistake a stale stack slot for a use of a list
    art.clear()
    return found


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
