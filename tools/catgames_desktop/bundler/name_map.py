"""The name map: what each replaced name of a bundle stands for. It is JSON, compressed with gzip.

Names that never meet share a replacement, so the map is kept by module, and by line where a
replacement has several meanings in one module. docs/errors.md has the format.
"""

import ast
import json
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

import deflate

from catgames_desktop.bundler.rename import spelt
from catgames_desktop.bundler.squeeze import BEST

PATH = "catgames/NAMES.gz"
FORMAT = 1

_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def module_name(path: str) -> str:
    """What a board's traceback calls a compiled file."""
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def checksum(source: str) -> int:
    """Tells whether a source is the one that a bundle was made of, whatever its line ends."""
    return zlib.crc32(source.replace("\r\n", "\n").encode())


def _locals(function: ast.FunctionDef) -> set[str]:
    nodes = list(ast.walk(function))
    stored = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    shared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return (stored | {node.arg for node in nodes if isinstance(node, ast.arg)}) - shared


def _pairs(old: ast.AST, new: ast.AST, local: set[str]) -> Iterator[tuple[str, str, int]]:
    """Each name that an error could mention: its replacement, itself, and its line."""
    if isinstance(old, ast.FunctionDef):
        local = local | _locals(old)
    # A board knows a function's variables by number, and names a parameter only as a keyword.
    if not isinstance(old, ast.arg) and not (isinstance(old, ast.Name) and old.id in local):
        for was, now in zip(spelt(old), spelt(new), strict=True):
            if was != now:
                yield now, was, vars(old)["lineno"]
    for children in zip(ast.iter_child_nodes(old), ast.iter_child_nodes(new), strict=True):
        yield from _pairs(*children, local)


def _definitions(old: ast.AST, new: ast.AST, owner: str = "") -> Iterator[list[Any]]:
    """Each class and function, outermost first: its replacement, full name, first and last line."""
    for was, now in zip(ast.iter_child_nodes(old), ast.iter_child_nodes(new), strict=True):
        if isinstance(was, _Definition):
            yield [spelt(now)[0], owner + was.name, was.lineno, was.end_lineno]
            yield from _definitions(was, now, f"{owner}{was.name}.")
        elif not isinstance(was, ast.expr):
            yield from _definitions(was, now, owner)


def _names(old: ast.Module, new: ast.Module) -> dict[str, Any]:
    uses: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    for now, was, line in _pairs(old, new, set()):
        uses[now][was].add(line)
    names: dict[str, Any] = {}
    for now, meanings in uses.items():
        several = {was: sorted(lines) for was, lines in meanings.items()}
        names[now] = several if len(several) > 1 else next(iter(several))
    return names


def make(
    sources: Mapping[str, str], slimmed: Mapping[str, str], renamed: Mapping[str, str]
) -> bytes:
    """The map's file, from our modules as they were written, and before and after renaming."""
    classes, modules = {}, {}
    for path, source in sources.items():
        old, new = ast.parse(slimmed[path]), ast.parse(renamed[path])
        for was, now in zip(ast.walk(old), ast.walk(new), strict=True):
            if isinstance(was, ast.ClassDef):
                classes[spelt(now)[0]] = was.name
        modules[path] = {
            "checksum": checksum(source),
            "definitions": list(_definitions(old, new)),
            "names": _names(old, new),
        }
    whole = {"format": FORMAT, "classes": classes, "modules": modules}
    text = json.dumps(whole, sort_keys=True, separators=(",", ":"))
    return bytes(deflate.gzip_compress(text.encode(), BEST))
