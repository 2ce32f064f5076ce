"""Tells the strings that are only read by people from those that could name something."""

import ast
from collections.abc import Iterable, Iterator

#: What takes a text to the screen or the console.
_TELLERS = {"_", "ngettext", "pgettext", "print", "log"}


def _told(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Raise(ast.Call(args=texts)):
            return texts
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), texts) if name in _TELLERS:
            return texts
    return []


def possible_names(nodes: Iterable[ast.AST]) -> Iterator[str | bytes]:
    """The strings among these nodes, but for those that are shown, logged or raised."""
    nodes = list(nodes)
    told = {it.left if isinstance(it, ast.BinOp) else it for node in nodes for it in _told(node)}
    for node in nodes:
        is_string = isinstance(node, ast.Constant) and isinstance(node.value, str | bytes)
        if is_string and node not in told:
            yield vars(node)["value"]
