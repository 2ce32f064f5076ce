"""The firmware as text and as trees, for the tests that read it without running it."""

import ast
import functools

from catgames_desktop import paths


@functools.cache
def firmware():
    """The text of each module, by its path from the top of the project."""
    files = sorted(paths.FIRMWARE.rglob("*.py"))
    return {path.relative_to(paths.CHECKOUT).as_posix(): path.read_text("utf-8") for path in files}


@functools.cache
def parse(text):
    """A module's tree, in which each node knows its `parent`."""
    tree = ast.parse(text)
    tree.parent = None
    for node in ast.walk(tree):
        for child in ast.iter_child_nodes(node):
            child.parent = node
    return tree


def around(node):
    """The nodes that hold this one, from the inside out."""
    while node := node.parent:
        yield node


def strings(tree):
    """Each string but the docstrings."""
    for node in ast.walk(tree):
        is_string = isinstance(node, ast.Constant) and isinstance(node.value, str)
        if is_string and not isinstance(node.parent, ast.Expr):
            yield node


def called(node):
    """The last name of what a node calls, or "" if it is no call."""
    if not isinstance(node, ast.Call):
        return ""
    return getattr(node.func, "id", "") or getattr(node.func, "attr", "")
