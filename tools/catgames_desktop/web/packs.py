"""The files that the page's two Pythons need, gathered into a few downloads."""

import ast
import functools
import importlib.util
import json
import posixpath
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path

import deflate

from catgames.core import languages
from catgames_desktop import paths
from catgames_desktop.bundler import bundle, contents, downloads, packed, readme, squeeze
from catgames_desktop.bundler.descriptions import describe
from catgames_desktop.languages import sources
from catgames_desktop.simulator.boards import BOARDS
from catgames_desktop.web.lighten import lightened

Files = dict[str, bytes]

_PACKAGE = "catgames_desktop"
_HOME = Path(__file__).parents[1]
_FOR_PLAY = ("catgames_desktop.browser.handheld", "catgames_desktop.browser.address")
_FOR_SETTING_UP = ("catgames_desktop.browser.setting_up",)
_SOUNDS = "assets/sounds/"


def pack(files: Mapping[str, bytes]) -> bytes:
    """In gzip: a line of JSON with each file's path and size, and then their bytes."""
    # Files of one kind shrink best side by side.
    names = sorted(files, key=lambda name: (posixpath.splitext(name)[1], name))
    index = json.dumps([(name, len(files[name])) for name in names], separators=(",", ":"))
    whole = b"".join([index.encode(), b"\n", *map(files.__getitem__, names)])
    return bytes(deflate.gzip_compress(whole, squeeze.BEST))


def _path_of(module: str) -> str:
    """Where a module of the desktop's is inside its package, or "" if that names none."""
    stem = module.removeprefix(_PACKAGE).replace(".", "/").strip("/")
    found = [it for it in (f"{stem}.py", f"{stem}/__init__.py") if (_HOME / it).is_file()]
    return found[0] if stem and found else ""


def _imported(source: bytes) -> Iterator[str]:
    """The desktop's modules that a source imports. A package counts only if it gives a name."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(_PACKAGE):
            for name in node.names:
                whole = f"{node.module}.{name.name}"
                yield whole if _path_of(whole) else str(node.module)


def _tools(modules: Iterable[str], prepare: Callable[[bytes], bytes]) -> Files:
    """These modules of the desktop's, and all of its others that they import."""
    found: Files = {}
    waiting = list(modules)
    while waiting:
        path = _path_of(waiting.pop())
        if (name := f"tools/{_PACKAGE}/{path}") not in found:
            found[name] = prepare((_HOME / path).read_bytes())
            waiting += _imported(found[name])
    return found


@functools.cache
def _light(source: bytes) -> bytes:
    return lightened(source)


def _for_micropython(modules: Iterable[str]) -> Files:
    return _tools(modules, lambda source: lightened(source, desktop=True))


def _drive(board: str, screen: str) -> Files:
    """A board's bundle of sources. boot.py and code.py are as they are written."""
    files = bundle.build(board, downloads.settings_for(None, screen), source=True)
    # A whole picture shrinks more in a pack than its pieces do on a board's drive.
    files |= {it: (paths.DRIVE / it).read_bytes() for it in files if it.endswith(".bmp")}
    return {
        f"drive/{path}": _light(data) if "/" in path and path.endswith(".py") else data
        for path, data in files.items()
        if path not in ("settings.toml", readme.PATH)
        and not path.startswith((languages.FOLDER, _SOUNDS))
    }


def for_play() -> Files:
    """By name: what all boards share, the sounds, and the rest of each board's drive."""
    drives = {
        "-".join(filter(None, (board.id, screen))): _drive(board.id, screen)
        for board in BOARDS.values()
        for screen in describe(board.id).screens or [""]
    }
    first, *others = drives.values()
    shared = {
        path: data for path, data in first.items() if all(it.get(path) == data for it in others)
    }
    made = {
        name: {path: data for path, data in drive.items() if path not in shared}
        for name, drive in drives.items()
    }
    sounds = sorted((paths.DRIVE / _SOUNDS).glob("*.wav"))
    made["sounds"] = {f"drive/{_SOUNDS}{path.name}": path.read_bytes() for path in sounds}
    built_in = importlib.util.find_spec("adafruit_pixelbuf")
    assert built_in and built_in.origin
    shared["tools/adafruit_pixelbuf.py"] = _light(Path(built_in.origin).read_bytes())
    made["firmware"] = shared | _for_micropython(_FOR_PLAY)
    return {name: pack(files) for name, files in made.items()}


def for_workshops(modules: Iterable[str]) -> bytes:
    """The games' workshops, which run beside the firmware's pack."""
    return pack(_for_micropython(modules))


def for_setting_up(workshops: Iterable[str]) -> bytes:
    """The installer, with the firmware's sources, whose readers and tables it uses."""
    files = _tools(_FOR_SETTING_UP, bytes) | _for_micropython(workshops)
    unpack = Path(packed.__file__).with_name("programs") / "unpack.py"
    files[f"tools/{unpack.relative_to(_HOME.parent).as_posix()}"] = unpack.read_bytes()
    for path, source in contents.firmware().items():
        if isinstance(source, Path):
            files[f"drive/{path}"] = _light(source.read_bytes())
    files["tools/psutil.py"] = b""  # only for finding drives, which the teacher does here
    files["tools/deflate.py"] = b""  # only for making a bundle, and the page is given those
    files |= {f"languages/{code}.po": b"" for code in sources.codes()}  # only for their names
    return pack(files)
