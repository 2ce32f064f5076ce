"""Finds the faults in the firmware's joints that mypy cannot see: names that are only strings.

Each check takes the sources, by path, and yields a path, a line and what is wrong there.
"""

import ast
import importlib.util

from catgames.games import module_name
from tests.reading.sources import called, parse, strings

MEMORY = "catgames/ui/memory.py"
BOARDS = "catgames/hardware/boards/__init__.py"


def _module(path):
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _exists(module, sources):
    if module.startswith("adafruit_"):
        return importlib.util.find_spec(module) is not None
    return module in map(_module, sources)


def _routes(path, tree):
    """Each screen's name as a board has it, and the module that the type checker takes it for."""
    for block in tree.body:
        if isinstance(block, ast.If) and ast.unparse(block.test) == "TYPE_CHECKING":
            imports = [it for it in block.body if isinstance(it, ast.ImportFrom)]
            typed = {alias.asname: it.module for it in imports for alias in it.names}
            for line in block.orelse:
                if isinstance(line, ast.Assign) and line.targets[0].id.endswith("_SCREEN"):
                    yield line, typed.get(line.targets[0].id)


def routes_lead_where_they_are_typed(sources):
    for path, text in sources.items():
        for line, typed in _routes(path, parse(text)):
            name = line.value.value
            folder = _module(path).rpartition(".")[0]
            game, dot, part = name.partition(".")
            module = f"catgames.ui.screens.{name}"
            if dot:
                module = module_name(game, part) if game else folder + name
            of_any_game = name in (".view", ".info") and not typed
            if module != typed and not of_any_game:
                yield path, line.lineno, f"{name!r} is not {typed}"


def screens_are_named_by_their_routes(sources):
    for path, text in sources.items():
        for node in ast.walk(parse(text)):
            if called(node) in ("go", "to") and node.args:
                first = node.args[0]
                if isinstance(first, ast.Constant) and isinstance(first.value, str):
                    yield path, node.lineno, f"{first.value!r} is a bare string"


def the_memory_table_names_real_modules(sources):
    games = {_module(path) for path in sources if path.count("/") == 3 and "/games/" in path}
    for node in strings(parse(sources[MEMORY])):
        name = node.value.removesuffix(".")
        if name.startswith("GAME."):
            found = any(module.endswith(name.removeprefix("GAME")) for module in games)
        else:
            found = not name.startswith(("cat", "ada")) or _exists(name, sources)
        if not found:
            yield MEMORY, node.lineno, f"there is no {name}"


def manifests_name_real_modules(sources):
    for path, text in sources.items():
        folder = _module(path).rpartition(".")[0]
        for call in ast.walk(parse(text)):
            if called(call) != "Manifest":
                continue
            lists = [it for it in call.keywords if it.arg in ("modules", "fetch_modules", "view")]
            for node in (node for keyword in lists for node in strings(keyword)):
                name = (
                    node.value if node.value.startswith("catgames.") else f"{folder}.{node.value}"
                )
                if not _exists(name, sources):
                    yield path, node.lineno, f"there is no {name}"


def _wiring_keys(tree):
    """The strings that are looked up in a board's wiring, or look like one of its pins."""
    holders = ("wiring", "described", "given", "defaults")
    for node in strings(tree):
        match node.parent:
            case ast.Subscript(holder) | ast.Call(ast.Attribute(holder, "get")):
                looked_up = node not in getattr(node.parent, "args", [])[1:]
            case ast.Compare(_, [ast.In() | ast.NotIn()], [holder]):
                looked_up = True
            case _:
                holder, looked_up = node, False
        if looked_up and ast.unparse(holder).endswith(holders):
            yield node, node.value
        elif node.value.startswith("pin_"):
            yield from ((node, key) for key in node.value.split() if key != "pin_")


def wiring_keys_are_declared(sources):
    fields = [it for it in ast.walk(parse(sources[BOARDS])) if isinstance(it, ast.AnnAssign)]
    declared = {field.target.id for field in fields}
    for path, text in sources.items():
        for node, key in _wiring_keys(parse(text)):
            if key not in declared:
                yield path, node.lineno, f"Wiring has no {key}"


def no_hook_is_found_by_its_name(sources):
    """A misspelt `getattr(game, "hook", None)` is never noticed, so the games have none."""
    for path, text in sources.items():
        for node in ast.walk(parse(text)):
            by_name = called(node) in ("getattr", "hasattr") and list(strings(node.args[1]))
            above_the_board = path.split("/")[1] in ("core", "games", "ui")
            if by_name and above_the_board and by_name[0].value != "MANIFEST":
                yield path, node.lineno, f"{by_name[0].value} belongs in the manifest"


CHECKS = (
    routes_lead_where_they_are_typed,
    screens_are_named_by_their_routes,
    the_memory_table_names_real_modules,
    manifests_name_real_modules,
    wiring_keys_are_declared,
    no_hook_is_found_by_its_name,
)


def faults(sources):
    return [fault for check in CHECKS for fault in check(sources)]
