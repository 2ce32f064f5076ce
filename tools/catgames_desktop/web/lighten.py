"""Takes out of a source what the page never runs. The lines keep their numbers."""

import ast
from typing import Any

from catgames_desktop.bundler.lines import unparse_in_place


def _nothing(node: ast.AST) -> ast.AST:
    return ast.copy_location(ast.Pass(), node)


class _WithoutNotes(ast.NodeTransformer):
    """Drops docstrings, annotations and what is only for the type checker."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return _nothing(node) if isinstance(node.value, ast.Constant) else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if not node.value:
            return _nothing(node)
        return ast.copy_location(ast.Assign([node.target], node.value), node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_If(self, node: ast.If) -> Any:
        self.generic_visit(node)
        if ast.unparse(node.test) == "TYPE_CHECKING":
            return node.orelse or _nothing(node)
        return node


def _drop_unused_imports(tree: ast.Module) -> None:
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in tree.body:
        if isinstance(node, ast.ImportFrom):
            node.names = [it for it in node.names if it.asname or it.name in used]
    tree.body = [node for node in tree.body if getattr(node, "names", True)]


def lightened(source: bytes, desktop: bool = False) -> bytes:
    """A `desktop` module also loses the imports that only its annotations needed."""
    tree = _WithoutNotes().visit(ast.parse(source))
    if desktop:
        _drop_unused_imports(tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [it for it in node.body if not isinstance(it, ast.Pass)] or node.body[:1]
    return unparse_in_place(tree).encode()
