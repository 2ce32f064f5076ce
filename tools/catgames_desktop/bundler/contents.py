"""Which files go onto a board's drive."""

import functools
import importlib.metadata
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from catgames.config import game_options
from catgames.config import settings as board_settings
from catgames.core.sizes import BORROWS_PICTURES, LENDS_PICTURES
from catgames_desktop import games, paths
from catgames_desktop.bundler import needs
from catgames_desktop.bundler.descriptions import describe
from catgames_desktop.bundler.squeeze import is_a_sheet, squeezed
from catgames_desktop.errors import UserError
from catgames_desktop.languages import sources

Drive = dict[str, Path | bytes]

#: Each library's package on PyPI, and the files of it that the firmware imports.
LIBRARIES = {
    "adafruit_display_text": ("display-text", "/__init__.py", "/label.py"),
    "adafruit_displayio_layout": (
        "displayio-layout",
        "/__init__.py",
        "/layouts/__init__.py",
        "/layouts/grid_layout.py",
    ),
    "adafruit_lis3dh": ("lis3dh", ".py"),
    "adafruit_touchscreen": ("touchscreen", ".py"),
    "neopixel": ("neopixel", ".py"),
}
#: These would fill a Pico's drive on the larger screens, and a PyBadge's budget, if they were
#: not compressed.
_TOO_LARGE = ("cats/breeds", "cats/faces")
TOP_FILES = ("boot.py", "code.py", "safemode.py")
SCREEN_LIBRARIES = ("adafruit_display_text", "adafruit_displayio_layout")


def parse_settings(data: bytes | None) -> board_settings.Settings:
    """What a board makes of a settings.toml."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "settings.toml")
        path.write_bytes(data or b"")
        settings = board_settings.read(str(path), 0, sources.codes())
    if settings.options:
        game_options.resolve(settings)
    return settings


def parse_lines(lines: Iterable[str]) -> board_settings.Settings:
    """The same, of a settings.toml with these lines."""
    return parse_settings("\n".join(lines).encode())


def _files(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder.parent).as_posix()
        if path.is_file() and "/." not in name and "__pycache__" not in name:
            yield name, path


@functools.cache
def _library(name: str) -> Drive:
    package, *endings = LIBRARIES[name]
    try:
        installed = importlib.metadata.distribution(f"adafruit-circuitpython-{package}")
    except importlib.metadata.PackageNotFoundError:
        raise UserError(f"{name} is missing: install Cat Games again with pip") from None
    return {f"lib/{name}{end}": Path(str(installed.locate_file(name + end))) for end in endings}


def languages() -> dict[str, bytes]:
    """The file of each language but English, by its path on a drive."""
    from catgames_desktop.languages import books  # here, since the teacher's page has no Babel

    return {books.path(code): books.book(code) for code in sources.codes()[1:]}


def _from_every_game(name: str) -> list[Any]:
    return [given for game in games.ids() if (given := games.given(game, "bundled", name))]


def _from_ordinary(path: Path) -> bytes:
    from catgames_desktop.bundler import sheets  # here, since the teacher's page has no Pillow

    return sheets.from_ordinary(path)


def _assets(board: str | None, sizes: list[str]) -> Drive:
    """The pictures for these sizes, some of them compressed, and all that has no size."""
    too_large = sum(_from_every_game("COMPRESSED"), _TOO_LARGE)
    if sizes == [needs.SIZES[0]]:
        too_large = _TOO_LARGE if board == "pybadge" else ()
    # The frames that games show during play stay as they are, if the drive has room.
    plain_frames = _from_every_game("PLAIN_FRAMES") if len(sizes) == 1 else []
    small_drive = describe(board or "").has_a_small_drive
    drive: Drive = {}
    for name, path in _files(paths.DRIVE / "assets"):
        folder, _, sheet = name.removeprefix("assets/").removesuffix(".bmp").partition("/")
        if folder in needs.SIZES and folder not in sizes:
            continue
        # Several sizes must fit a Pico together. Its usual screen keeps the quicker pictures.
        tight = small_drive or (len(sizes) > 1 and (not board or folder != needs.SIZES[0]))
        # To unpack a picture takes gaps in the heap, and a game or the smallest screen has few.
        short_of_heap = ("/" in sheet or folder == needs.SIZES[0]) and sheet not in too_large
        if name.endswith(".bmp") and not is_a_sheet(path):
            drive[name] = _from_ordinary(path)
        elif not name.endswith(".bmp") or (len(sizes) == 1 and short_of_heap and not tight):
            drive[name] = path
        else:
            plain = tuple(frame for it in plain_frames for frame in it.get(sheet, ()))
            drive[name] = squeezed(path, tight, plain)
    return drive


def firmware() -> Drive:
    """The sources of the `catgames` package, for every board."""
    return {name: path for name, path in _files(paths.FIRMWARE) if name.endswith(".py")}


def choose(board: str | None, settings: bytes | None = None) -> Drive:
    """The sources that a board uses, by their path on its drive. No board means any board."""
    unused: list[str] = []
    libraries, sizes = list(LIBRARIES), list(needs.SIZES)
    parsed = parse_settings(settings)
    if board:
        if reason := needs.why_not(board, parsed):
            raise UserError(reason)
        unused, libraries, sizes = needs.needs(board, parsed)
    is_wired = tuple(sizes) == needs.PANEL_SIZES if board else needs.wires_a_screen(parsed)
    if is_wired and "screen" in parsed.lines:
        sizes = [parsed.screen]
    drive: Drive = {name: paths.DRIVE / name for name in TOP_FILES if (paths.DRIVE / name).exists()}
    if settings is not None:
        drive["settings.toml"] = settings
    for name, path in firmware().items():
        if name.removesuffix(".py").replace("/", ".") not in unused:
            drive[name] = path
    drive |= _assets(board, sizes)
    for name in list(drive):
        lent = name.replace(BORROWS_PICTURES, LENDS_PICTURES)
        if lent != name and drive.get(lent) == drive[name]:
            del drive[name]
    drive |= languages()
    for library in (*SCREEN_LIBRARIES, *libraries):
        drive |= _library(library)
    return {name: it for name, it in drive.items() if needs.has_room_for(board or "", parsed, name)}
