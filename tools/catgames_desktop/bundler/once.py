"""Lets the methods that run only once, at power-on, leave memory when they have run."""

import ast
from collections import Counter
from collections.abc import Iterable, Mapping

from catgames_desktop.bundler.lines import unparse_in_place
from catgames_desktop.bundler.rename import spelt

#: A board has one object of each of these classes. By file: the class, and what makes it.
ONCE = {
    "catgames/core/saves.py": ("Store", "__init__", "_scan"),
    "catgames/hardware/controls.py": ("Controls", "__init__"),
    "catgames/hardware/handheld.py": ("Lights", "__init__"),
    "catgames/hardware/sound.py": ("Speaker", "__init__"),
    "catgames/ui/app.py": ("App", "__init__", "_saved_prefs"),
    "catgames/ui/feedback.py": ("Feedback", "__init__"),
    "catgames/ui/saver.py": ("Saver", "__init__"),
    "catgames/ui/scene.py": ("Scene", "__init__"),
    "catgames/ui/sheet.py": ("Sheet", "tighten"),  # of which there are many, but one is tightened
    "catgames/ui/strip.py": ("Strip", "__init__"),
}
#: What starts a board. An old number on the stack keeps this module, so its functions go too.
STARTING = "catgames/ui/start.py"


def _nodes(sources: Iterable[str]) -> list[ast.AST]:
    return [node for source in sources for node in ast.walk(ast.parse(source))]


def _self_freeing(source: str, owner: str, methods: list[str]) -> str:
    """Begin each method with `Owner.method = None`. The call that is running still holds it."""
    tree = ast.parse(source)
    (cls,) = (it for it in tree.body if isinstance(it, ast.ClassDef) and it.name == owner)
    defined = {it.name: it for it in cls.body if isinstance(it, ast.FunctionDef)}
    for name in methods:
        body = defined[name].body
        (freeing,) = ast.parse(f"{owner}.{name} = None").body
        body.insert(0, ast.copy_location(freeing, body[0]))
    return unparse_in_place(tree)


def _each_self_freeing(source: str) -> str:
    """The same for every function of a module."""
    tree = ast.parse(source)
    for function in (it for it in tree.body if isinstance(it, ast.FunctionDef)):
        freeing = ast.parse(f"global {function.name}; {function.name} = None").body
        function.body[:0] = [ast.copy_location(it, function.body[0]) for it in freeing]
    return unparse_in_place(tree)


def free_after_use(firmware: Mapping[str, str], programs: Iterable[str]) -> dict[str, str]:
    """The slimmed firmware, with what `ONCE` lists freeing itself.

    Nothing is changed if a second object could be made: if a program names one of the classes,
    or if the firmware has a second call of one.
    """
    calls = Counter(
        name
        for node in _nodes(firmware.values())
        if isinstance(node, ast.Call)
        for name in spelt(node.func)
    )
    named = {name for node in _nodes(programs) for name in spelt(node)}
    changed = dict(firmware)
    if not any(owner in named or calls[owner] > 1 for owner, *_ in ONCE.values()):
        for path in ONCE.keys() & firmware.keys():
            owner, *methods = ONCE[path]
            changed[path] = _self_freeing(firmware[path], owner, methods)
        if STARTING in firmware:
            changed[STARTING] = _each_self_freeing(firmware[STARTING])
    return changed
