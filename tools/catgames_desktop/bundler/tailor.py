"""Leaves out of a board's code what it never runs: other layouts, touch, and idle methods."""

import ast
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from catgames.core.sizes import SMALL, named
from catgames_desktop import paths
from catgames_desktop.bundler.lines import unparse_in_place
from catgames_desktop.bundler.rename import last_name
from catgames_desktop.bundler.squeeze import header
from catgames_desktop.languages.letters import LETTERS

_LAYOUTS = ["small", "square", "wide", "large"]  # the parameters of `Scene.by`


class Fit(NamedTuple):
    """What is known of the board that a bundle is for."""

    size: str = ""  # its one screen size, or "" if it may have another
    touch: bool = True
    squeezed: bool = True  # whether any of its pictures is compressed


def _frame(size: str, sheet: str) -> tuple[int, int]:
    """The width and the height of a sheet's frames."""
    width, height, *_ = header((paths.DRIVE / f"assets/{size}/{sheet}.bmp").read_bytes())
    return width // len(LETTERS) if sheet == "font" else width, height


def _facts(fit: Fit) -> dict[str, int | None]:
    """The attributes that never change on this board, by the last words that name them."""
    facts: dict[str, int | None] = {}
    if fit.size:
        size = named(fit.size)
        known = {"small": size.layout == SMALL, "wide": size.toolbar > 0, "unit": size.unit}
        known |= {"width": size.width, "line": size.strip, "toolbar": size.toolbar}
        for sheet in ("font", "marks"):
            known[f"{sheet}.width"], known[f"{sheet}.height"] = _frame(size.name, sheet)
        facts |= {f"scene.{name}": value for name, value in known.items()}
        if not size.toolbar:
            facts |= {"strip.toolbar": None, "scene.height": size.height - size.strip}
    if not fit.touch:
        facts |= {"controls.keys": True, "strip.keys": True, "controls.touch": False}
    if not fit.squeezed:
        facts["sheet.squeezed"] = 0
    return facts


def _is_abstract(method: ast.FunctionDef) -> bool:
    return [ast.unparse(it) for it in method.body] == ["raise NotImplementedError"]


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
        self.facts = _facts(fit)
        self.owner = ""  # the class that is being visited, in small letters

    def visit(self, node: ast.AST) -> Any:
        if self.was[node] in self.unused:
            nothing = ast.Pass() if isinstance(node, ast.stmt) else ast.Constant("")
            return ast.copy_location(nothing, node)
        return super().visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.owner = vars(self.was[node])["name"].lower()
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        was = self.was[node]
        assert isinstance(was, ast.Attribute)
        words = [self.owner if it == "self" else it for it in ast.unparse(was).split(".")]
        for name in (".".join(words[-2:]), ".".join(words[-3:])):
            if name in self.facts and isinstance(was.ctx, ast.Load):
                return ast.copy_location(ast.Constant(self.facts[name]), node)
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        was = self.was[node]
        assert isinstance(was, ast.Call)
        name = last_name(was.func)
        keywords = [it.arg for it in was.keywords]
        self.generic_visit(node)
        if self.size and name == "by" and keywords == _LAYOUTS:
            return node.keywords[self.size.layout].value
        if self.size and name == "u" and last_name(getattr(was.func, "value", was)) == "scene":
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

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.AST:
        """A constant at the front either is the answer, or does not matter."""
        self.generic_visit(node)
        while len(node.values) > 1 and isinstance(first := node.values[0], ast.Constant):
            is_the_answer = bool(first.value) == isinstance(node.op, ast.Or)
            node.values = node.values[:1] if is_the_answer else node.values[1:]
        return node if node.values[1:] else node.values[0]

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
    unused |= {it for it in methods if _is_abstract(it)}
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
