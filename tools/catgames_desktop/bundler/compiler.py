"""Compiles sources to the `.mpy` that CircuitPython 9 and 10 load."""

import functools
import importlib.metadata
import importlib.util
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from catgames_desktop import paths
from catgames_desktop.bundler import name_map, older_names
from catgames_desktop.bundler.cache import cached
from catgames_desktop.bundler.literals import loosen, share
from catgames_desktop.bundler.once import free_after_use
from catgames_desktop.bundler.rename import rename_firmware
from catgames_desktop.bundler.slim import slim_firmware, slim_library
from catgames_desktop.bundler.tailor import Fit, tailor
from catgames_desktop.bundler.trim import trim
from catgames_desktop.errors import UserError

#: Bytecode version 6, no native code, 31-bit small integers. MicroPython's files start with
#: "M" and CircuitPython's with "C"; the rest is the same.
HEADER = b"\x06\x00\x1f"
#: Both levels drop asserts. Line numbers take heap, so only our own code keeps them.
WITH_LINES, NO_LINES = "-O2", "-O3"
#: It checks that the rest is safe to load, and so ships as its source.
GUARD = "catgames/rescue/guard.py"

_Code = tuple[tuple[str, bytes], ...]  # each file's path and contents


def available() -> bool:
    """Whether mpy-cross is installed. It has no build for Windows on Arm."""
    return importlib.util.find_spec("mpy_cross") is not None


@functools.cache
def _version() -> str:
    return importlib.metadata.version("mpy-cross")


def _cross(path: str, source: str, name: str, level: str) -> bytes:
    import mpy_cross

    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.py").write_text(source, encoding="utf-8")
        options = level, "-s", name, "-o", "out.mpy", "in.py"
        with mpy_cross.run(*options, cwd=folder, stderr=subprocess.PIPE, text=True) as process:
            complaint = process.communicate()[1].strip().rpartition("\n")[2]
        if process.returncode:
            raise UserError(f"{path}: mpy-cross cannot compile it: {complaint}")
        made = Path(folder, "out.mpy").read_bytes()
    if made[:4] != b"M" + HEADER:
        raise UserError("this mpy-cross is not the pinned one: install again, or use --source")
    return b"C" + made[1:]


def compile_module(path: str, source: str, lines: bool = True) -> bytes:
    """One `.mpy`, from the cache if it is there."""
    # The board already holds the module's full name, so as the source's name it costs no heap.
    name = name_map.module_name(path)
    level = WITH_LINES if lines and not path.startswith("lib/") else NO_LINES
    key = f"{name} {level}\n{source}"
    return cached(f"mpy-{_version()}", key, lambda: _cross(path, source, name, level))


class Prepared(NamedTuple):
    """The sources as they are compiled, by path, and the map that leads back from them."""

    sources: Mapping[str, str]
    names: bytes


class _Renamed(NamedTuple):
    """The work that all boards share. The first three are sources by path."""

    slimmed: dict[str, str]
    renamed: dict[str, str]
    libraries: dict[str, str]
    programs: list[str]
    names: str  # the map, in hexadecimal
    open_to_programs: bool  # whether someone else's code may use any part of it


def _rename(code: _Code, keep_names: bool, readable: tuple[str, ...]) -> _Renamed:
    texts = {path: data.decode() for path, data in code}
    ours = {path: text for path, text in texts.items() if path.startswith("catgames/")}
    ours = {path: text for path, text in ours.items() if path not in (GUARD, *readable)}
    theirs = {path: text for path, text in texts.items() if path.startswith("lib/")}
    users = {path: text for path, text in texts.items() if path not in ours and path not in theirs}
    try:
        programs = {path: text for path, text in users.items() if path not in readable}
        is_older = older_names.needed(ours, programs)
        wanted = ours if is_older else older_names.without(ours)
        libraries = trim({path: slim_library(text) for path, text in theirs.items()})
        slimmed = slim_firmware(wanted, users, keep_lines=True)
        if not (is_older or keep_names):
            slimmed = free_after_use(slimmed, users.values())
        renamed = slimmed if keep_names else rename_firmware(slimmed, (users | libraries).values())
    except SyntaxError as error:
        raise UserError(f"{error.filename}, line {error.lineno}: {error.msg}") from None
    names = name_map.make({path: ours[path] for path in wanted}, slimmed, renamed)
    others = list(users.values())
    return _Renamed(slimmed, renamed, libraries, others, names.hex(), is_older or keep_names)


def _finish(shared: _Renamed, fit: Fit) -> dict[str, str]:
    ours = shared.renamed
    if fit != Fit() and not shared.open_to_programs:
        ours = tailor(shared.slimmed, ours, shared.programs, fit)
    modules = set(map(name_map.module_name, [*ours, *shared.libraries]))
    loosened = {path: share(path, loosen(path, text), modules) for path, text in ours.items()}
    return loosened | shared.libraries


@functools.cache
def _recipe() -> list[bytes]:
    """The bundler's own files, and the firmware and the sheets whose tables and sizes it reads."""
    files = [*Path(__file__).parent.glob("*.*"), *paths.FIRMWARE.rglob("*.py")]
    files += [*paths.DRIVE.glob("assets/*/font.bmp"), *paths.DRIVE.glob("assets/*/marks.bmp")]
    return [path.read_bytes() for path in sorted(files)]


@functools.lru_cache(maxsize=16)
def _transformed(code: _Code, keep_names: bool, fit: Fit, readable: tuple[str, ...]) -> Prepared:
    """To transform takes some seconds, so both of its steps are cached."""
    key = repr((sys.version, _recipe(), code, keep_names, readable))
    renamed = cached(
        "renamed", key, lambda: json.dumps(_rename(code, keep_names, readable)).encode()
    )
    shared = _Renamed(*json.loads(renamed))
    sources = cached("finished", f"{fit} {key}", lambda: json.dumps(_finish(shared, fit)).encode())
    return Prepared(json.loads(sources), bytes.fromhex(shared.names))


def transform(
    files: Mapping[str, bytes],
    keep_names: bool = False,
    fit: Fit | None = None,
    readable: Collection[str] = (),
) -> Prepared:
    """Slim a drive's firmware and libraries, and rename in the firmware unless `keep_names`.

    The `readable` modules ship as they are, and so every name that they use stays.
    """
    code = sorted((path, data) for path, data in files.items() if path.endswith(".py"))
    return _transformed(tuple(code), keep_names, fit or Fit(), tuple(sorted(readable)))


def prepare(files: dict[str, bytes]) -> dict[str, str]:
    """The firmware's and the libraries' sources as they are compiled: slimmed, and ours renamed."""
    return dict(transform(files).sources)


def _is_needed(path: str, sources: Mapping[str, str], files: Mapping[str, bytes]) -> bool:
    """A folder is a package without its empty __init__, which would only cost heap.

    A module of constants is empty once they have been written in place, and nothing names it.
    """
    if sources[path].strip() or path.endswith("/__init__.py"):
        return bool(sources[path].strip())
    code = [sources.get(it, data.decode()) for it, data in files.items() if it.endswith(".py")]
    return any(name_map.module_name(path) in text for text in code) or "/games/" in path


def compile_drive(
    files: dict[str, bytes], prepared: Prepared | None = None, lines: bool = True
) -> dict[str, bytes]:
    """The same drive with `.mpy` in place of the firmware's and the libraries' sources.

    `prepared` may have been made of more modules than this drive has. `lines` are line numbers.
    """
    sources = (prepared or transform(files)).sources
    needed = [path for path in files if path in sources and _is_needed(path, sources, files)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        made = pool.map(lambda path: compile_module(path, sources[path], lines), needed)
        compiled = {f"{path[:-3]}.mpy": data for path, data in zip(needed, made, strict=True)}
    gone = {path for path in files if path in sources or path.startswith(older_names.FOLDER)}
    return {path: data for path, data in files.items() if path not in gone} | compiled
