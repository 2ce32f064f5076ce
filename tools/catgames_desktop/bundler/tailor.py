"""Leaves out of a board's code what it never runs: other layouts, touch, and uncalled methods."""

import ast
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from catgames.core.sizes import SMALL, named
from catgames_desktop.bundler.lines import unparse_in_place

_LAYOUTS = ["small", "square", "wide", "large"]  # the parameters of `Scene.by`


class Fit(NamedTuple):
    """What is known of the board that a bundle is for."""

    size: str = ""  # its one screen size, or "" if it may have another
    touch: bool = True
    squeezed: bool = True  # whether any of its pictures is compressed


def _is_scene(node: ast.AST) -> bool:
    """Whether it is `scene` or `something.scene`."""
    return getattr(node, "id", None) == "scene" or getattr(node, "attr", None) == "scene"


def _is_touch(node: ast.AST) -> bool:
    """Whether it is a screen's answer to a tap."""
    if not isinstance(node, ast.FunctionDef):
        return False
    return [node.name, *(it.arg for it in node.args.args)] == ["touch", "self", "x", "y"]


def _uses(nodes: Iterable[ast.AST]) -> Counter[str]:
    """How often each attribute is used."""
    return Counter(
        it.attr for node in nodes for it in ast.walk(node) if isinstance(it, ast.Attribute)
    )


def _tap_words(function: ast.FunctionDef) -> list[ast.AST]:
    """All that a function puts in its variable `tap`, if that only ever goes to `tap=`."""
    nodes = list(ast.walk(function))
    passed = [it.value for it in nodes if isinstance(it, ast.keyword) and it.arg == "tap"]
    read = [it for it in nodes if getattr(it, "id", "") == "tap" and isinstance(it.ctx, ast.Load)]  # type: ignore[attr-defined]
    values = []
    for node in nodes if all(it in passed for it in read) else ():
        if isinstance(node, ast.Assign):
            names, given = (getattr(it, "elts", [it]) for it in (node.targets[0], node.value))
            if len(names) == len(given):
                values += [
                    it
                    for name, it in zip(names, given, strict=True)
                    if getattr(name, "id", "") == "tap"
                ]
    return values


def _for_touch_alone(methods: list[ast.FunctionDef], everywhere: Counter[str]) -> set[ast.AST]:
    """Each `touch` method, the methods that nothing else calls, and the words about tapping."""
    found: set[ast.AST] = set(filter(_is_touch, methods))
    while True:
        inside = _uses(found)
        more = {it for it in methods if 0 < inside[it.name] == everywhere[it.name]} - found
        if not more:
            return found | {words for method in methods for words in _tap_words(method)}
        found |= more


class _Tailor(ast.NodeTransformer):
    """Changes a renamed module. `was` has each node as it stood before the renaming."""

    def __init__(self, fit: Fit, was: Mapping[ast.AST, ast.AST], unused: set[ast.AST]) -> None:
        self.fit, self.was, self.unused = fit, was, unused
        self.size = named(fit.size) if fit.size else None

    def visit(self, node: ast.AST) -> Any:
        if self.was[node] in self.unused:
            nothing = ast.Pass() if isinstance(node, ast.stmt) else ast.Constant("")
            return ast.copy_location(nothing, node)
        return super().visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        was, size = self.was[node], self.size
        assert isinstance(was, ast.Attribute)
        if was.attr == "squeezed" and isinstance(was.ctx, ast.Load) and not self.fit.squeezed:
            return ast.copy_location(ast.Constant(0), node)
        if size and isinstance(was.ctx, ast.Load) and _is_scene(was.value):
            known = {"small": size.layout == SMALL, "wide": size.toolbar > 0, "unit": size.unit}
            known |= {"width": size.width, "line": size.strip, "toolbar": size.toolbar}
            if was.attr in known:
                return ast.copy_location(ast.Constant(known[was.attr]), node)
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        was = self.was[node]
        assert isinstance(was, ast.Call)
        name = getattr(was.func, "attr", None) or getattr(was.func, "id", None)
        keywords = [it.arg for it in was.keywords]
        self.generic_visit(node)
        if self.size and name == "by" and keywords == _LAYOUTS:
            return node.keywords[self.size.layout].value
        if self.size and name == "u" and _is_scene(getattr(was.func, "value", was)):
            (units,) = node.args
            if isinstance(units, ast.Constant) and isinstance(units.value, int):
                return ast.copy_location(ast.Constant(units.value * self.size.unit // 2), node)
        if not self.fit.touch and name == "hint" and "tap" in keywords:
            del node.keywords[keywords.index("tap")]
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Not) and isinstance(node.operand, ast.Constant):
            return ast.copy_location(ast.Constant(not node.operand.value), node)
        return node

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.test, ast.Constant):
            return node.body if node.test.value else node.orelse
        return node

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        if isinstance(node.test, ast.Constant):
            taken = node.body if node.test.value else node.orelse
            return taken or ast.copy_location(ast.Pass(), node)
        return node


def tailor(
    slimmed: Mapping[str, str], renamed: Mapping[str, str], programs: Iterable[str], fit: Fit
) -> dict[str, str]:
    """The renamed firmware for one board. All boards are renamed together, so this comes after."""
    trees = {path: ast.parse(source) for path, source in slimmed.items()}
    classes = [it for tree in trees.values() for it in tree.body if isinstance(it, ast.ClassDef)]
    methods = [it for cls in classes for it in cls.body if isinstance(it, ast.FunctionDef)]
    everywhere = _uses([*trees.values(), *map(ast.parse, programs)])
    unused = set() if fit.touch else _for_touch_alone(methods, everywhere)
    unused |= {it for it in methods if it.name == "_unsqueeze" and not fit.squeezed}
    uncalled = {it for it in methods if not everywhere[it.name]}
    made = {}
    for path, source in renamed.items():
        tree = ast.parse(source)
        was = dict(zip(ast.walk(tree), ast.walk(trees[path]), strict=True))
        # A method that has kept its name may be called from outside.
        unused |= {
            old
            for new, old in was.items()
            if old in uncalled and vars(new)["name"] != vars(old)["name"]
        }
        made[path] = unparse_in_place(_Tailor(fit, was, unused).visit(tree))
    return made
