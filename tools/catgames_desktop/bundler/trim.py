"""Leaves out the parts of a library that the firmware never uses, and the names that it can.

A board keeps every name that it has loaded, even once the library has gone again.
"""

import ast

from catgames_desktop.bundler.rename import spelt, word_list

#: For a library's file: the classes, methods, imports and values to leave out.
UNUSED = {
    "lib/adafruit_lis3dh.py": {
        *("LIS3DH_SPI", "shake", "math", "read_adc_raw", "read_adc_mV", "tapped", "set_tap"),
        *("__version__", "__repo__", "const"),
    },
}
#: Files that become empty. Our firmware imports only what is in their folders.
EMPTIED = ("lib/adafruit_displayio_layout/layouts/__init__.py",)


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


def _shorten_private_names(tree: ast.Module) -> None:
    """Give each method and attribute that begins with one `_` a name from the board's ROM."""
    taken = {name for node in ast.walk(tree) for name in spelt(node)}
    private = sorted(name for name in taken if name[0] == "_" and name[1:2].isalpha())
    # The firmware's own names are replaced from the start of this list.
    spare = (name for name in reversed(word_list("spare")) if name not in taken)
    new = dict(zip(private, spare, strict=False))
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            node.attr = new.get(node.attr, node.attr)
        elif isinstance(node, ast.FunctionDef):
            node.name = new.get(node.name, node.name)


def trim(path: str, source: str) -> str:
    """A library without what `UNUSED` lists, and with its numbers in place of their names."""
    if path in EMPTIED:
        return ""
    if path not in UNUSED:
        return source
    tree = ast.parse(source)
    numbers = dict(filter(None, map(_number, tree.body)))
    gone = UNUSED[path] | numbers.keys()
    for owner in (tree, *tree.body):
        if isinstance(owner, ast.Module | ast.ClassDef):
            owner.body = [it for it in owner.body if _defines(it) not in gone]
    _WriteOut(numbers).visit(tree)
    _shorten_private_names(tree)
    return ast.unparse(tree)
