"""`catgames bundle`: the whole CIRCUITPY tree, holding only what a board uses."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from catgames_desktop import inputs, paths
from catgames_desktop.bundler import compiler, contents, listing, name_map, output
from catgames_desktop.bundler.needs import board_ids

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


def prepared(
    extra: Mapping[str, bytes] | None = None, keep_names: bool = False
) -> compiler.Prepared:
    """The code of all boards, transformed together, so that one name map serves a whole release."""
    code = {path: it for path, it in contents.choose(None).items() if path.endswith(".py")}
    return compiler.transform(_read(code | dict(extra or {})), keep_names)


def build(
    board: str | None = None,
    settings: bytes | None = None,
    source: bool = False,
    extra: Mapping[str, bytes] | None = None,
    keep_names: bool = False,
) -> dict[str, bytes]:
    """A drive's files by path. `extra` adds or replaces some, such as a benchmark's code.py."""
    chosen = contents.choose(board, settings) | dict(extra or {})
    files = _read(chosen)
    files["catgames/LICENSE.txt"] = _licence(files)
    others: list[str] = []
    if not source:
        code = prepared(extra, keep_names)
        compiled = compiler.compile_drive(files, code) | {name_map.PATH: code.names}
        files = {path: listing.stamped(path, data) for path, data in compiled.items()}
        spare = contents.choose(None).keys() - chosen.keys()
        others = [f"{p[:-3]}.mpy" for p in spare if p.startswith("catgames/")]
    # The list comes first, so that a copy which stops halfway is noticed.
    return {listing.PATH: listing.listing(files, not source, others)} | files


def layer(path: str) -> str:
    """The part of the product that a file counts towards."""
    folders = path.split("/")[:-1]
    depth = {"lib": 1}.get(folders[0], 3 if folders[1:2] == ["games"] else 2) if folders else 0
    return "/".join(folders[:depth]) or "(top folder)"


def size_table(files: Mapping[str, bytes]) -> str:
    """The files and bytes of each layer, and the heap that its code takes if all is loaded."""
    counts = Counter(map(layer, files))
    sizes: Counter[str] = Counter()
    code: Counter[str] = Counter()
    for path, data in files.items():
        sizes[layer(path)] += len(data)
        code[layer(path)] += len(data) * path.endswith(".mpy")
    lines = [f"{'layer':26}{'files':>6}{'bytes':>10}{'heap, about':>13}"]
    for name in sorted(counts):
        heap = f"{code[name] * HEAP_FACTOR / 1024:10.1f} KB" if code[name] else ""
        lines.append(f"{name:26}{counts[name]:6}{sizes[name]:10,}{heap}")
    return "\n".join([*lines, f"{'total':26}{len(files):6}{sizes.total():10,}"])


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="the folder to fill")
    add("--board", choices=board_ids(), help="only what this board uses (default: any board)")
    add("--settings", type=Path, metavar="FILE", help="check this settings.toml and put it in")
    add("--source", action="store_true", help="the unchanged .py files instead of .mpy")
    add("--keep-names", action="store_true", help="do not rename, at a cost in memory")
    add("--zip", action="store_true", help="one DIR/catgames-BOARD.zip instead of loose files")


def run(args: argparse.Namespace) -> int:
    """Build and write a bundle, and print its sizes."""
    if not args.source and not compiler.available():
        print("catgames: mpy-cross is not installed, so this bundle has sources", file=sys.stderr)
        args.source = True
    settings = inputs.read_settings(args.settings)
    files = build(args.board, settings, args.source, keep_names=args.keep_names)
    if args.zip:
        path = args.out / f"catgames-{args.board or 'any-board'}.zip"
        output.write_zip(files, path)
    else:
        path = args.out
        output.write_folder(files, path)
    print(size_table(files))
    print(f"Copy everything in {path} onto the CIRCUITPY drive.")
    return 0
