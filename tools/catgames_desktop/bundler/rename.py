"""Gives the firmware's own names others that a board already has in its ROM.

A board keeps every name that it has ever loaded on its heap, unless the name is in its ROM. Each
of our names gets one replacement, the same everywhere, and names that never meet in a module or
on an object share one. Whatever might be seen from outside our own code keeps its name.
"""

import ast
import builtins
import functools
import itertools
import keyword
import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from catgames_desktop.bundler import older_names
from catgames_desktop.bundler.lines import unparse_in_place
from catgames_desktop.bundler.prose import possible_names
from catgames_desktop.errors import UserError

PACKAGE = "catgames"
_WORD = re.compile(r"[A-Za-z_]\w*")
_BY_STRING = {"getattr", "hasattr", "setattr", "delattr"}
_TAKES_ANY_KEYWORD = {"dict", "OrderedDict", "update", "format"}
_REFLECTING_BUILTINS = {"dir", "eval", "exec", "globals", "locals", "vars"}
_REFLECTING_MEMBERS = {"__dict__", "__getattr__", "__setattr__", "__globals__", "__qualname__"}
#: To empty every attribute of an object works under any names.
_EMPTYING = re.compile(r"for (\w+) in list\((\w+)\.__dict__\):\s+setattr\(\2, \1, None\)")
_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_FIELDS: dict[type, tuple[str, ...]] = {
    ast.Name: ("id",),
    ast.Attribute: ("attr",),
    ast.arg: ("arg",),
    ast.keyword: ("arg",),
    ast.alias: ("name", "asname"),
    ast.Global: ("names",),
    ast.Nonlocal: ("names",),
    ast.FunctionDef: ("name",),
    ast.AsyncFunctionDef: ("name",),
    ast.ClassDef: ("name",),
    ast.ExceptHandler: ("name",),
}


@functools.cache
def word_list(name: str) -> tuple[str, ...]:
    """The words of `native_names.txt` or `spare_names.txt`."""
    text = Path(__file__).with_name(f"{name}_names.txt").read_text(encoding="utf-8")
    return tuple(re.sub("#.*", "", text).split())


def spelt(node: ast.AST) -> list[str]:
    """The names that one node spells."""
    values = [getattr(node, field) for field in _FIELDS.get(type(node), ())]
    return [n for value in values for n in (value if isinstance(value, list) else [value]) if n]


def _replace(nodes: Iterable[ast.AST], new: Mapping[str, str]) -> None:
    for node in nodes:
        for field in _FIELDS.get(type(node), ()):
            old = getattr(node, field)
            many = isinstance(old, list)
            setattr(node, field, [new.get(n, n) for n in old] if many else new.get(old, old))


def _all_names(nodes: Iterable[ast.AST]) -> set[str]:
    return {name for node in nodes for name in spelt(node)}


def _words(nodes: Iterable[ast.AST]) -> set[str]:
    """The words in strings that are no prose, taking `%s` both as letters and as a gap."""
    text = " ".join(
        v.decode("latin-1") if isinstance(v, bytes) else v for v in possible_names(nodes)
    )
    return set(_WORD.findall(text + " " + re.sub(r"%[-\d.]*\w", " ", text)))


def last_name(node: ast.expr) -> str:
    """The last word of `name` or of `something.name`."""
    return spelt(node)[0] if isinstance(node, ast.Name | ast.Attribute) else ""


def _parameters(function: _Function) -> list[str]:
    return [node.arg for node in ast.iter_child_nodes(function.args) if isinstance(node, ast.arg)]


def _foreign(nodes: Iterable[ast.AST]) -> set[str]:
    """The names of modules imported whole, and those imported from outside the firmware."""
    found = set()
    for node in nodes:
        if isinstance(node, ast.Import):
            dotted = _all_names(node.names)
            found |= dotted | {part for name in dotted for part in name.split(".")}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            ours = str(node.module).split(".")[0] == PACKAGE
            found |= set() if ours else _all_names(node.names)
    return found


def _refuse_reflection(path: str, nodes: list[ast.AST]) -> None:
    """Raise if a module could see names in a way that cannot be followed."""
    outside = _foreign(nodes)
    caught = _all_names(node for node in nodes if isinstance(node, ast.ExceptHandler))
    harmless = {f"dir({name})" for name in outside} | {f"type({e}).__name__" for e in caught}
    loops = [it for it in nodes if isinstance(it, ast.For) and _EMPTYING.fullmatch(ast.unparse(it))]
    emptying = {part for loop in loops for part in ast.walk(loop)}
    for node in nodes:
        if node in emptying:
            continue
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            causes = [f"{node.func.id}()"] if node.func.id in _REFLECTING_BUILTINS else []
        elif isinstance(node, ast.Attribute) and node.attr == "__name__":
            causes = [".__name__"]
        elif isinstance(node, ast.alias) and node.name == "*":
            causes = ["import *"]
        else:
            causes = [name for name in spelt(node) if name in _REFLECTING_MEMBERS]
        if causes and ast.unparse(node) not in harmless:
            raise UserError(
                f"{path}, line {vars(node)['lineno']}: `{causes[0]}` could see the names that the "
                "bundler replaces. Do without it, or use `catgames bundle --keep-names`, "
                "which takes more of a board's memory"
            )


def _number_parameters(node: ast.AST, by_keyword: set[str], depth: int = 0) -> None:
    """Name parameters after their positions, so that all functions have the same few."""
    if isinstance(node, _Function):
        depth += 1
        body = [node.body] if isinstance(node, ast.Lambda) else node.body
        inside = [inner for statement in body for inner in ast.walk(statement)]
        if not any(isinstance(inner, ast.ClassDef) for inner in inside):
            fixed = _all_names(n for n in inside if isinstance(n, ast.Global | ast.alias))
            free = [
                name
                for name in _parameters(node)
                if name != "self" and name not in by_keyword and name not in fixed
            ]
            own = [n for n in ast.iter_child_nodes(node.args) if isinstance(n, ast.arg)]
            uses = [n for n in inside if not isinstance(n, ast.Attribute | ast.keyword)]
            _replace(own + uses, {name: f"{depth}:{at}" for at, name in enumerate(free)})
    for child in ast.iter_child_nodes(node):
        _number_parameters(child, by_keyword, depth)


def _scope(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes of a module's or a class's own body, without the insides of its definitions."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, _Function | ast.ClassDef):
            yield from _scope(child)


def _binds(node: ast.AST) -> bool:
    if isinstance(node, ast.Name | ast.Attribute):
        return not isinstance(node.ctx, ast.Load)
    return not isinstance(node, ast.keyword)


def _own_stores(owner: ast.ClassDef) -> Iterator[ast.Attribute]:
    """Each `self.name = ...` whose `self` is surely an instance of this class."""
    for method in owner.body:
        if isinstance(method, ast.FunctionDef) and _parameters(method)[:1] == ["self"]:
            inside = list(ast.walk(method))
            rebound = sum("self" in spelt(node) and _binds(node) for node in inside) > 1
            if not rebound and "staticmethod" not in map(last_name, method.decorator_list):
                stores = [n for n in inside if isinstance(n, ast.Attribute) and _binds(n)]
                yield from (node for node in stores if ast.unparse(node.value) == "self")


class _Firmware:
    """Our modules, as far as their names go."""

    def __init__(self, trees: Mapping[str, ast.Module]) -> None:
        self.trees = trees
        self.modules = [list(ast.walk(tree)) for tree in trees.values()]
        self.nodes = [node for module in self.modules for node in module]
        self.classes: dict[str, list[ast.ClassDef]] = defaultdict(list)
        for node in self.nodes:
            if isinstance(node, ast.ClassDef):
                self.classes[node.name].append(node)
        self._foreign = _foreign(self.nodes)
        self._variables = _all_names(
            node
            for node in self.nodes
            if isinstance(node, ast.Name | ast.arg | ast.Attribute) and _binds(node)
        ) | {node.asname for node in self.nodes if isinstance(node, ast.alias) and node.asname}

    def _ancestry(self, owner: ast.ClassDef) -> tuple[list[ast.ClassDef], set[str]]:
        """A class with all of ours that it may inherit from, and the names of their bases."""
        family = [owner]
        bases: set[str] = set()
        for member in family:
            for base in set(map(last_name, member.bases)) - bases:
                bases.add(base)
                family += self.classes.get(base, ())
        return family, bases

    def _is_unclear(self, base: str) -> bool:
        """Whether a base is computed or an alias, and so could be any class."""
        return not base or base in self._variables

    def exposed(self) -> set[str]:
        """The names that something other than a plain look-up in our own code may depend on."""
        kept = self._foreign | {p for path in self.trees for p in path[:-3].split("/")}
        words = _words(self.nodes)
        pieces = {word for word in words if word.strip("_") not in ("", word)}
        bound = _all_names(filter(_binds, self.nodes))
        parameters = _all_names(node for node in self.nodes if isinstance(node, ast.arg))
        collects = any(isinstance(node, ast.arguments) and node.kwarg for node in self.nodes)
        members = _all_names(n for n in self.nodes if isinstance(n, ast.Global))
        for node in self.nodes:
            if isinstance(node, ast.Module | ast.ClassDef):
                members |= _all_names(filter(_binds, _scope(node)))
            elif isinstance(node, ast.Attribute) and _binds(node):
                members.add(node.attr)
        for node in self.nodes:
            if isinstance(node, ast.Attribute):
                if node.attr not in members or (
                    isinstance(node.value, ast.Name) and node.value.id in self._foreign
                ):
                    kept.add(node.attr)
            elif isinstance(node, ast.Call):
                callee, keywords = last_name(node.func), _all_names(node.keywords)
                as_data = collects or callee in _TAKES_ANY_KEYWORD
                kept |= keywords if as_data else keywords - parameters
                if callee in _BY_STRING and node.args[1:]:
                    computed = not isinstance(node.args[1], ast.Constant)
                    pieces |= _words(ast.walk(node.args[1])) if computed else set()
            elif isinstance(node, ast.ClassDef):
                for base in self._ancestry(node)[1]:
                    known = getattr(builtins, base, None)
                    raised = isinstance(known, type) and issubclass(known, BaseException)
                    if raised or self._is_unclear(base) or base in self._foreign:
                        kept.add(node.name)
            elif isinstance(node, ast.Try):
                caught = _all_names(n for h in node.handlers if h.type for n in ast.walk(h.type))
                if "AttributeError" in caught:
                    kept |= _all_names(n for n in ast.walk(node) if isinstance(n, ast.Attribute))
        ends = ("__", *pieces)
        kept |= {name for name in bound if name.startswith(ends) or name.endswith(ends)}
        return kept | words | (_all_names(self.nodes) - bound)

    def meetings(self) -> tuple[list[set[str]], set[str]]:
        """The groups of names that must differ, and the names that must differ from all."""
        groups = [
            _all_names(node for node in module if not isinstance(node, ast.Attribute))
            for module in self.modules
        ]
        owners = [owner for named in self.classes.values() for owner in named]
        stores = {owner: list(_own_stores(owner)) for owner in owners}
        members = {o: _all_names([*filter(_binds, _scope(o)), *stores[o]]) for o in owners}
        placed = {node for nodes in stores.values() for node in nodes}
        anywhere = _all_names(
            n for n in self.nodes if isinstance(n, ast.Attribute) and _binds(n) and n not in placed
        )
        for owner in owners:
            family, bases = self._ancestry(owner)
            relatives = owners if any(map(self._is_unclear, bases)) else family
            groups.append({name for relative in relatives for name in members[relative]})
        groups.append(set(self.classes))  # so that an error's message tells which class it means
        return groups, anywhere


def _replacements(taken: set[str]) -> Iterator[str]:
    """The ROM's names, and when they run out, the shortest that there are."""
    short = (
        "".join(letters)
        for length in itertools.count(1)
        for letters in itertools.product(string.ascii_letters, repeat=length)
    )
    native = set(word_list("native"))
    for name in itertools.chain(word_list("spare"), (n for n in short if n not in native)):
        if name not in taken and not keyword.iskeyword(name):
            yield name


def _assign(firmware: _Firmware, kept: set[str], taken: set[str]) -> dict[str, str]:
    """Give each name the first replacement that no name which it meets has."""
    groups, anywhere = firmware.meetings()
    uses = Counter(name for node in firmware.nodes for name in spelt(node))
    # Locals do not reach the board by name, so they can make do with what is left.
    loaded = _all_names(n for n in firmware.nodes if not isinstance(n, ast.Name))
    loaded |= _all_names(node for tree in firmware.trees.values() for node in _scope(tree))
    supply = _replacements(taken)
    new = {name: next(supply) for name in sorted(anywhere - kept)}
    shared: list[str] = []
    given: list[set[str]] = [set() for _ in groups]
    for name in sorted(set(uses) - kept - anywhere, key=lambda n: (n not in loaded, -uses[n], n)):
        met = [used for group, used in zip(groups, given, strict=True) if name in group]
        busy = set().union(*met)
        # An error about a `Pin` object must mean CircuitPython's class, and none of ours.
        is_class = name in firmware.classes
        while not (free := [w for w in shared if w not in busy and (w.islower() or not is_class)]):
            shared.append(next(supply))
        new[name] = free[0]
        for used in met:
            used.add(new[name])
    return new


def rename_firmware(sources: Mapping[str, str], others: Iterable[str]) -> dict[str, str]:
    """Rename in our slimmed modules, given by path. `others` is all other code on the drive.

    Each statement stays on its line. Raises UserError if the code could notice the new names.
    """
    trees = {path: ast.parse(source, path) for path, source in sources.items()}
    modules = [list(ast.walk(tree)) for tree in trees.values()]
    for path, module in zip(trees, modules, strict=True):
        if not path.startswith(older_names.FOLDER):  # which finds names only by its own strings
            _refuse_reflection(path, module)
    ours = [node for module in modules for node in module]
    theirs = [node for source in others for node in ast.walk(ast.parse(source))]
    outside = _all_names(theirs) | _words(theirs)

    keywords = [node for node in ours + theirs if isinstance(node, ast.keyword)]
    by_keyword = _all_names(keywords)
    if any(isinstance(node, ast.keyword) and node.arg is None for node in ours):
        by_keyword |= _words(ours)
    if any(isinstance(node, ast.keyword) and node.arg is None for node in theirs):
        by_keyword |= _words(theirs)
    for tree in trees.values():
        _number_parameters(tree, by_keyword)

    firmware = _Firmware(trees)
    exposed = firmware.exposed() | outside
    present = _all_names(ours)
    kept = present & (exposed | set(word_list("native")) | {"self"})
    kept -= {name for name in present if ":" in name}
    _replace(ours, _assign(firmware, kept, exposed | kept))
    return {path: unparse_in_place(tree) for path, tree in trees.items()}
