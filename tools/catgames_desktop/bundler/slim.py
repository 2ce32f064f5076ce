"""Takes out of the sources what a board would pay for and never use.

On a board every name costs heap for good, and every look-up and import costs time. So constants
and small functions are written where they are used, and what is only for the type checker goes.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from catgames_desktop.bundler import inline
from catgames_desktop.bundler.lines import unparse_in_place
from catgames_desktop.bundler.prose import possible_names

FLAG = "TYPE_CHECKING"
SMALL_INT = 1 << 30
#: The compiler makes a name of a string this short, and each use of it then costs two bytes.
SHORT_STRING = 10
Value = int | str
_CONSTANT = re.compile(r"_?[A-Z][A-Z0-9_]*")
_ARITHMETIC = (ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.Call)


def _unparse(tree: ast.Module, keep_lines: bool = False) -> str:
    for node in ast.walk(tree):
        if node is not tree and getattr(node, "body", None) == []:
            vars(node)["body"] = [ast.Pass()]
        if isinstance(node, ast.Try) and not node.handlers and not node.finalbody:
            node.finalbody = [ast.Pass()]
    ast.fix_missing_locations(tree)
    return unparse_in_place(tree) if keep_lines else ast.unparse(tree)


def _targets(node: ast.AST) -> list[ast.Name]:
    """The names of `A = ...`, `A: int = ...` or `A, B = ...`; none for any other statement."""
    if isinstance(node, ast.Assign) and len(node.targets) == 1:
        target = node.targets[0]
    elif isinstance(node, ast.AnnAssign) and node.value:
        target = node.target
    else:
        return []
    parts = target.elts if isinstance(target, ast.Tuple) else [target]
    names = [part for part in parts if isinstance(part, ast.Name)]
    return names if len(names) == len(parts) else []


class _DropTyping(ast.NodeTransformer):
    """Drops docstrings, annotations, TYPE_CHECKING blocks and the flag."""

    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        for_checker = isinstance(node.test, ast.Name) and node.test.id == FLAG
        self.generic_visit(node)
        return node.orelse if for_checker else node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(False) if node.id == FLAG else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if [name.id for name in _targets(node)] == [FLAG] else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if not node.value:
            return None
        plain: ast.AST | None = self.visit(ast.Assign([node.target], node.value))
        return plain and ast.copy_location(plain, node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)


def _bindings(tree: ast.Module) -> Iterator[tuple[str, ast.AST]]:
    """Each place, in any scope, that gives a name a meaning."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id, node
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            yield from ((alias.asname or alias.name.split(".")[0], node) for alias in node.names)
        elif isinstance(node, ast.arg):
            yield node.arg, node
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.ExceptHandler)) and node.name:
            yield node.name, node


class _Module:
    """One module of the firmware, and the places where it binds each name."""

    def __init__(self, path: str, source: str) -> None:
        self.name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        self._package = path.split("/")[:-1]
        self.tree: ast.Module = _DropTyping().visit(ast.parse(source, path))
        self.bindings: dict[str, list[ast.AST]] = defaultdict(list)
        self.find_bindings()

    def find_bindings(self) -> None:
        """Look again, after the tree has changed."""
        self.bindings.clear()
        for name, node in _bindings(self.tree):
            self.bindings[name].append(node)

    def origin(self, node: ast.ImportFrom) -> str:
        """The full name of the module that an import takes from."""
        base = self._package[: len(self._package) + 1 - node.level] if node.level else []
        return ".".join([*base, *filter(None, [node.module])])

    def imports(self) -> Iterator[tuple[str, ast.alias]]:
        """Every `from module import name`."""
        for node in ast.walk(self.tree):
            if isinstance(node, ast.ImportFrom):
                yield from ((self.origin(node), alias) for alias in node.names)


def _is_small(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= SHORT_STRING
    return type(value) is int and abs(value) < SMALL_INT


class _Constants:
    """Finds the names that mean one small number or string everywhere in their module."""

    def __init__(self, modules: Iterable[_Module]) -> None:
        self._modules = {module.name: module for module in modules}
        self._known: dict[tuple[str, str], Value | None] = {}
        # `module.NAME = 3` could change a constant, whichever module is meant.
        self._assigned = {
            node.attr
            for module in self._modules.values()
            for node in ast.walk(module.tree)
            if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
        }

    def binds(self, module_name: str, name: str) -> bool:
        """Whether the module exists and has the name."""
        return module_name in self._modules and name in self._modules[module_name].bindings

    def value(self, module_name: str, name: str) -> Value | None:
        """The constant's value, or None if the name is anything else."""
        key = module_name, name
        if key not in self._known:
            self._known[key] = None  # also ends a circle of imports
            module = self._modules.get(module_name)
            if module and _CONSTANT.fullmatch(name) and name not in self._assigned:
                values = {self._bound(module, name, node) for node in module.bindings.get(name, ())}
                self._known[key] = values.pop() if len(values) == 1 else None
        return self._known[key]

    def _bound(self, module: _Module, name: str, node: ast.AST) -> Value | None:
        if isinstance(node, ast.ImportFrom):
            alias = next(alias for alias in node.names if (alias.asname or alias.name) == name)
            return self.value(module.origin(node), alias.name)
        for statement in module.tree.body:
            if isinstance(statement, ast.Assign) and node in (targets := _targets(statement)):
                values = self._evaluate(module, statement)
                pairs = zip(targets, values, strict=False)
                return (
                    next(v for t, v in pairs if t is node) if len(values) == len(targets) else None
                )
        return None

    def _evaluate(self, module: _Module, statement: ast.Assign) -> list[Value]:
        scope: dict[str, object] = {"__builtins__": {}}
        for node in ast.walk(statement.value):
            if isinstance(node, ast.expr) and not isinstance(node, _ARITHMETIC):
                return []
            if isinstance(node, ast.Name):
                is_range = node.id == "range" and "range" not in module.bindings
                scope[node.id] = range if is_range else self.value(module.name, node.id)
                if scope[node.id] is None:
                    return []
        try:
            result = eval(ast.unparse(statement.value), scope)
            values = list(result) if isinstance(statement.targets[0], ast.Tuple) else [result]
        except (ArithmeticError, TypeError, ValueError):
            return []
        return values if all(map(_is_small, values)) else []


def _literal(value: Value) -> ast.expr:
    if isinstance(value, int) and value < 0:
        return ast.UnaryOp(ast.USub(), ast.Constant(-value))
    return ast.Constant(value)


class _Inline(ast.NodeTransformer):
    """Writes constants in place, and keeps the definitions of the `wanted` ones only."""

    def __init__(self, values: Mapping[str, Value], wanted: set[str]) -> None:
        self._values, self._wanted = values, wanted

    def _keep(self, names: Iterable[str], place: ast.stmt) -> list[ast.stmt]:
        kept = [name for name in names if name in self._wanted or "*" in self._wanted]
        made = [ast.Assign([ast.Name(n, ast.Store())], _literal(self._values[n])) for n in kept]
        return [ast.copy_location(statement, place) for statement in made]

    def visit_Name(self, node: ast.Name) -> ast.AST:
        known = node.id in self._values and isinstance(node.ctx, ast.Load)
        return _literal(self._values[node.id]) if known else node

    def visit_Assign(self, node: ast.Assign) -> ast.AST | list[ast.stmt]:
        names = [target.id for target in _targets(node)]
        if names and all(name in self._values for name in names):
            return self._keep(names, node)
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> list[ast.stmt]:
        names = [alias.asname or alias.name for alias in node.names]
        node.names = [a for a, n in zip(node.names, names, strict=True) if n not in self._values]
        constants = [name for name in names if name in self._values]
        kept = self._keep(constants, node)
        return [node, *kept] if node.names else kept


class _DropUnused(ast.NodeTransformer):
    """Drops the imports and the definitions of these names."""

    def __init__(self, names: set[str]) -> None:
        self._names = names

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        node.names = [it for it in node.names if (it.asname or it.name) not in self._names]
        return node if node.names else None

    def visit_Module(self, node: ast.Module) -> ast.AST:
        unused = [
            it for it in node.body if isinstance(it, ast.FunctionDef) and it.name in self._names
        ]
        node.body = [it for it in node.body if it not in unused]
        return self.generic_visit(node)


def _write_out_small_functions(ours: list[_Module], users: list[_Module], named: set[str]) -> None:
    """Replace their calls, and then drop each that nothing names any more."""
    defined = {}
    for module in ours:
        module.find_bindings()
        for node in module.tree.body:
            if not isinstance(node, ast.FunctionDef) or node.name in named:
                continue
            if module.bindings[node.name] == [node] and (function := inline.small(node)):
                defined[module.name, node.name] = function
    # For each module, the small functions that it knows by a name, and where they are from.
    origins: dict[_Module, dict[str, tuple[str, str]]] = {module: {} for module in ours}
    for module, own in origins.items():
        own |= {name: (module.name, name) for name in module.bindings}
        for origin, alias in module.imports():
            own[alias.asname or alias.name] = origin, alias.name
        for name in list(own):
            if own[name] not in defined or len(module.bindings[name]) > 1:
                del own[name]
        inline.WriteOut({name: defined[own[name]] for name in own}).visit(module.tree)
    used = {m: {n.id for n in ast.walk(m.tree) if isinstance(n, ast.Name)} for m in ours + users}
    wanted = {
        alias.name
        for module in ours + users
        for _, alias in module.imports()
        if module in users or (alias.asname or alias.name) in used[module] or alias.name == "*"
    }
    if "*" not in wanted:
        for module, own in origins.items():
            mine = {name for name in own if own[name][0] == module.name}
            _DropUnused(own.keys() - used[module] - (wanted & mine)).visit(module.tree)


def slim_firmware(
    sources: Mapping[str, str], users: Mapping[str, str], keep_lines: bool = False
) -> dict[str, str]:
    """Slim our modules, given by path. `users` ship unchanged, so what they import stays.

    With `keep_lines`, each statement stays on its line.
    """
    ours = {path: _Module(path, source) for path, source in sources.items()}
    unchanged = [_Module(path, source) for path, source in users.items()]
    everyone = [*ours.values(), *unchanged]
    constants = _Constants(everyone)
    imported: dict[str, set[str]] = defaultdict(set)
    named: set[str] = set()  # as `module.NAME` or `getattr(module, "NAME")`
    for module in everyone:
        for origin, alias in module.imports():
            inlined = constants.value(module.name, alias.asname or alias.name) is not None
            if module in unchanged or not inlined:
                imported[origin].add(alias.name)
                if origin.startswith("catgames.") and not constants.binds(origin, alias.name):
                    named.add(alias.name)  # by an older path, so it could be anywhere
        nodes = list(ast.walk(module.tree))
        named.update(node.attr for node in nodes if isinstance(node, ast.Attribute))
        for text in possible_names(nodes):
            named.update(text.split(":") if isinstance(text, str) else ())
    named -= {"*", "_"}  # as strings, these are only signs
    values = {
        path: {n: v for n in module.bindings if (v := constants.value(module.name, n)) is not None}
        for path, module in ours.items()
    }
    for path, module in ours.items():
        _Inline(values[path], imported[module.name] | named).visit(module.tree)
    _write_out_small_functions(list(ours.values()), unchanged, named)
    return {path: _unparse(module.tree, keep_lines) for path, module in ours.items()}


def _only_for_typing(node: ast.stmt, used: set[str]) -> bool:
    """Whether this is a `try` of imports that fails on a board, and whose names nothing uses."""
    if not isinstance(node, ast.Try) or node.orelse or node.finalbody:
        return False
    return (
        all(isinstance(line, (ast.Import, ast.ImportFrom)) for line in node.body)
        and any(isinstance(line, ast.ImportFrom) and line.module == "typing" for line in node.body)
        and all(isinstance(line, ast.Pass) for handler in node.handlers for line in handler.body)
        and used.isdisjoint(name for name, _ in _bindings(ast.Module(node.body, [])))
    )


def slim_library(source: str) -> str:
    """Drop a library's imports for annotations: each failed import searches the whole drive."""
    tree: ast.Module = _DropTyping().visit(ast.parse(source))
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    tree.body = [node for node in tree.body if not _only_for_typing(node, used)]
    return _unparse(tree)
