"""Leaves out the parts of a library that the firmware never uses, and the names that it can.

A board keeps every name that it has loaded, even once the library has gone again.
"""

import ast
import re
from collections.abc import Iterable, Mapping

from catgames_desktop.bundler.rename import spelt, word_list

#: For a library's file: the classes, methods, imports and values to leave out.
UNUSED: dict[str, set[str]] = {
    "lib/adafruit_display_text/__init__.py": {"wrap_text_to_pixels"},
    "lib/adafruit_display_text/label.py": set(),
    "lib/adafruit_displayio_layout/layouts/grid_layout.py": {
        *("get_content", "pop_content", "cell_size_pixels", "which_cell_contains"),
    },
    "lib/adafruit_lis3dh.py": {
        *("LIS3DH_SPI", "shake", "math", "read_adc_raw", "read_adc_mV", "tapped", "set_tap"),
        *("__version__", "__repo__", "const"),
    },
}
#: Files that become empty. Our firmware imports only what is in their folders.
EMPTIED = ("lib/adafruit_displayio_layout/layouts/__init__.py",)
_PRIVATE = re.compile(r"_[a-z]")


def _number(statement: ast.stmt) -> tuple[str, ast.Constant] | None:
    """The name and the value of `NAME = 3` or `NAME = const(3)`."""
    match statement:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"), [ast.Constant() as value])):
            return name, value
        case ast.Assign([ast.Name(name)], ast.Constant(int() | float()) as value):
            return name, value
    return None


def _defines(statement: ast.stmt) -> str:
    """The one name that a statement defines, if it is so plain."""
    match statement:
        case ast.ClassDef(name) | ast.FunctionDef(name) | ast.Assign([ast.Name(name)]):
            return name
        case ast.Import([ast.alias(name)]) | ast.ImportFrom(names=[ast.alias(name)]):
            return name
    return ""


class _WriteOut(ast.NodeTransformer):
    def __init__(self, numbers: dict[str, ast.Constant]) -> None:
        self._numbers = numbers

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._numbers.get(node.id, node)


def _shorten_private_names(trees: Iterable[ast.Module]) -> None:
    """Give each method and attribute that begins with one `_` a name from the board's ROM."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    taken = {name for node in nodes for name in spelt(node)}
    members = [node for node in nodes if isinstance(node, ast.Attribute | ast.FunctionDef)]
    private = sorted({name for node in members for name in spelt(node) if _PRIVATE.match(name)})
    # The firmware's own names are replaced from the start of this list.
    spare = (name for name in reversed(word_list("spare")) if name not in taken)
    new = dict(zip(private, spare, strict=False))
    for node in members:
        if isinstance(node, ast.Attribute):
            node.attr = new.get(node.attr, node.attr)
        else:
            node.name = new.get(node.name, node.name)


def _shorten_parameters(trees: list[ast.Module]) -> None:
    """Name the parameters of setters and private methods from the ROM, if no call names them."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    taken = {name for node in nodes for name in spelt(node)}
    by_keyword = {node.arg for node in nodes if isinstance(node, ast.keyword)}
    spare = [name for name in word_list("spare") if name not in taken]
    for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
        is_a_setter = any(ast.unparse(it).endswith(".setter") for it in function.decorator_list)
        if is_a_setter or _PRIVATE.match(function.name):
            names = [it.arg for it in function.args.args[1:] if it.arg not in by_keyword]
            new = dict(zip(names, spare, strict=False))
            for node in ast.walk(function):
                if isinstance(node, ast.arg):
                    node.arg = new.get(node.arg, node.arg)
                elif isinstance(node, ast.Name):
                    node.id = new.get(node.id, node.id)


def _without(source: str, unused: set[str]) -> ast.Module:
    """A file without its unused parts, and with its numbers in place of their names."""
    tree = ast.parse(source)
    numbers = dict(filter(None, map(_number, tree.body)))
    gone = unused | numbers.keys()
    for owner in (tree, *tree.body):
        if isinstance(owner, ast.Module | ast.ClassDef):
            owner.body = [it for it in owner.body if _defines(it) not in gone]
    _WriteOut(numbers).visit(tree)
    return tree


def trim(libraries: Mapping[str, str]) -> dict[str, str]:
    """The libraries' sources, by path, with those that `UNUSED` and `EMPTIED` list cut down."""
    trees = {path: _without(libraries[path], UNUSED[path]) for path in libraries if path in UNUSED}
    for library in {path.split("/")[1] for path in trees}:
        its_trees = [trees[path] for path in trees if path.split("/")[1] == library]
        _shorten_parameters(its_trees)
        _shorten_private_names(its_trees)
    trimmed = {path: ast.unparse(tree) for path, tree in trees.items()}
    return {
        path: "" if path in EMPTIED else trimmed.get(path, libraries[path]) for path in libraries
    }
