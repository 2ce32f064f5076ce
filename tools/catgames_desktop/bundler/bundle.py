"""Builds the whole CIRCUITPY tree, holding only what a board uses."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from pathlib import Path

from catgames_desktop import paths
from catgames_desktop.bundler import (
    compiler,
    contents,
    listing,
    name_map,
    needs,
    readable,
    readme,
    squeeze,
)
from catgames_desktop.bundler.descriptions import describe
from catgames_desktop.bundler.tailor import Fit

#: Loaded code takes about this many times its `.mpy` in heap.
HEAP_FACTOR = 1.4


def _licence(files: Mapping[str, bytes]) -> bytes:
    """The MIT licence, with the libraries' copyright lines too, which compiling strips."""
    libraries = b"\n".join(data for path, data in files.items() if path.startswith("lib/"))
    holders = sorted(set(re.findall(rb"SPDX-FileCopyrightText: ([^\r\n]*)", libraries)))
    theirs = b"".join(b"Copyright (c) %s\n" % holder for holder in holders)
    ours = (paths.DRIVE / "LICENSE").read_bytes()
    return ours + b"\nAdafruit's libraries in lib/ are under the same licence:\n\n" + theirs


def _read(drive: Mapping[str, Path | bytes]) -> dict[str, bytes]:
    return {path: it if isinstance(it, bytes) else it.read_bytes() for path, it in drive.items()}


def fit_of(drive: Mapping[str, Path | bytes]) -> Fit:
    """What these files tell of the board that they were chosen for."""
    sizes = {folder for path in drive if (folder := [*path.split("/"), ""][1]) in needs.SIZES}
    squeezed = any(isinstance(it, bytes) and it[30:34] == squeeze.MARK for it in drive.values())
    return Fit(
        sizes.pop() if len(sizes) == 1 else "", "catgames/hardware/touch.py" in drive, squeezed
    )


def prepared(
    extra: Mapping[str, bytes] | None = None,
    keep_names: bool = False,
    fit: Fit | None = None,
    as_they_are: Collection[str] = (),
) -> compiler.Prepared:
    """The code of all boards, transformed together, so that one name map serves a whole release."""
    code = {path: it for path, it in contents.choose(None).items() if path.endswith(".py")}
    return compiler.transform(_read(code | dict(extra or {})), keep_names, fit, as_they_are)


def _compiled(
    board: str | None, files: dict[str, bytes], code: compiler.Prepared
) -> dict[str, bytes]:
    """A small drive has no room for line numbers, or for the name map."""
    has_room = not describe(board or "").has_a_small_drive
    compiled = compiler.compile_drive(files, code, lines=has_room)
    compiled |= {name_map.PATH: code.names} if has_room else {}
    return {path: listing.stamped(path, data) for path, data in compiled.items()}


def build(
    board: str | None = None,
    settings: bytes | None = None,
    source: bool = False,
    extra: Mapping[str, bytes] | None = None,
    keep_names: bool = False,
    readable_games: bool = False,
) -> dict[str, bytes]:
    """A drive's files by path. `extra` adds or replaces some, such as a benchmark's code.py.

    With `source` nothing is compiled, and with `readable_games` all but most of each game.
    """
    chosen = contents.choose(board, settings) | dict(extra or {})
    files = _read(chosen)
    files["catgames/LICENSE.txt"] = _licence(files)
    files[readme.PATH] = readme.text()
    others: list[str] = []
    games = readable.games_in(files) if readable_games and not source else {}
    if not source:
        users = readable.users(games) if games else {}
        code = prepared({**(extra or {}), **users}, keep_names, fit_of(chosen), games)
        files = _compiled(board, files | games, code)
        spare = contents.choose(None).keys() - chosen.keys()
        others = [f"{it.removesuffix('.py')}.mpy" for it in spare if it.startswith("catgames/")]
    # The list comes first, so that a copy which stops halfway is noticed.
    return {listing.PATH: listing.listing(files, not source, others, games)} | files


def layer(path: str) -> str:
    """The part of the product that a file counts towards."""
    folders = path.split("/")[:-1]
    if not folders:
        return "(top folder)"
    if folders[0] == "lib":
        return "lib"
    is_a_game = folders[1:2] == ["games"]
    return "/".join(folders[:3] if is_a_game else folders[:2])


def size_report(files: Mapping[str, bytes]) -> str:
    """The files and bytes of each layer, and the heap that its code takes if all is loaded."""
    counts = Counter(map(layer, files))
    sizes: Counter[str] = Counter()
    code: Counter[str] = Counter()
    for path, data in files.items():
        sizes[layer(path)] += len(data)
        if path.endswith(".mpy"):
            code[layer(path)] += len(data)
    lines = [f"{'layer':26}{'files':>6}{'bytes':>10}{'heap, about':>13}"]
    for name in sorted(counts):
        heap = f"{code[name] * HEAP_FACTOR / 1024:10.1f} KB" if code[name] else ""
        lines.append(f"{name:26}{counts[name]:6}{sizes[name]:10,}{heap}")
    return "\n".join([*lines, f"{'total':26}{len(files):6}{sizes.total():10,}"])
