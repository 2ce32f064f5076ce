"""Writes small functions out where they are called, so that a name for a sum costs nothing.

A function is small if all it does is return an expression in which each parameter stands once,
with no other name and no call. `_("text")` becomes `"text"`, and `bit(3)` becomes `1 << 3`.
"""

import ast
import copy
from collections.abc import Mapping
from typing import NamedTuple

_PLAIN = (ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Tuple)


class Small(NamedTuple):
    """A small function."""

    parameters: list[str]
    rest: str | None  # its `*arguments`
    value: ast.expr


def small(function: ast.FunctionDef) -> Small | None:
    """The function, if it is small. Its docstring and its constants must be gone already."""
    given = function.args
    if function.decorator_list or given.defaults or given.kwonlyargs or given.kwarg:
        return None
    match function.body:
        case [ast.Return(value=ast.expr() as value)]:
            parts = [node for node in ast.walk(value) if isinstance(node, ast.expr)]
        case _:
            return None
    parameters = [arg.arg for arg in given.args]
    rest = given.vararg.arg if given.vararg else None
    names = [node.id for node in parts if isinstance(node, ast.Name)]
    plain = all(isinstance(node, _PLAIN) for node in parts)
    chained = any(isinstance(node, ast.Compare) and len(node.ops) > 1 for node in parts)
    if not plain or chained or sorted(names) != sorted([*parameters, *filter(None, [rest])]):
        return None
    return Small(parameters, rest, value)


def _names_in_order(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Name):
        return [node.id]
    return [name for child in ast.iter_child_nodes(node) for name in _names_in_order(child)]


def _keeps_meaning(function: Small, arguments: Mapping[str, ast.expr]) -> bool:
    """Whether each call among the arguments is still made, and in its place in the order."""
    calling = {
        name
        for name, argument in arguments.items()
        if any(
            isinstance(node, (ast.Call, ast.NamedExpr, ast.Yield)) for node in ast.walk(argument)
        )
    }
    for node in ast.walk(function.value):
        branches = (node.body, node.orelse) if isinstance(node, ast.IfExp) else ()
        if any(calling.intersection(_names_in_order(branch)) for branch in branches):
            return False
    changing = [
        name for name, it in arguments.items() if not isinstance(it, (ast.Constant, ast.Name))
    ]
    order = [name for name in _names_in_order(function.value) if name in changing]
    return not calling or order == changing


class _Fill(ast.NodeTransformer):
    """Puts arguments in the places of parameters."""

    def __init__(self, arguments: Mapping[str, ast.expr]) -> None:
        self._arguments = arguments

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return self._arguments[node.id]

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.BinOp(ast.Tuple(left), ast.Add(), ast.Tuple(right)):
                return ast.Tuple([*left, *right], ast.Load())
        return node


class WriteOut(ast.NodeTransformer):
    """Replaces calls of the small functions that have these names in a module."""

    def __init__(self, functions: Mapping[str, Small]) -> None:
        self._functions = functions

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        function = self._functions.get(node.func.id) if isinstance(node.func, ast.Name) else None
        if not function or node.keywords or any(isinstance(it, ast.Starred) for it in node.args):
            return node
        count = len(function.parameters)
        if len(node.args) < count or (len(node.args) > count and not function.rest):
            return node
        arguments = dict(zip(function.parameters, node.args, strict=False))
        if function.rest:
            arguments[function.rest] = ast.Tuple(node.args[count:], ast.Load())
        if not _keeps_meaning(function, arguments):
            return node
        written: ast.AST = _Fill(arguments).visit(copy.deepcopy(function.value))
        return written
