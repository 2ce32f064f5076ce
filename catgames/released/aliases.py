"""Gives modules and classes the names that the table in `names.py` lists."""

import sys

from catgames.released.names import ANY_OPTIONS, HOOKS, MEMBERS, MODULES, NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _import(module: str) -> "Any":
    return __import__(module, None, None, ("",))


def _find(module: str, name: str) -> "Any":
    """What an older name in a module stands for now."""
    now = NAMES.get(module, {}).get(name)
    if now is None:
        raise AttributeError("%s has no %s" % (module, name))
    if not isinstance(now, str):
        return now
    home, *path = now.split(":")
    found = _import(home or module)
    for step in path or [name]:
        found = getattr(found, step)
    return found


class _Moved:
    """Stands in `sys.modules` for a module that has moved. It loads nothing until it is used."""

    def __init__(self, module: str) -> None:
        self.__name__ = module

    def __getattr__(self, name: str) -> "Any":
        if name.startswith("__"):
            raise AttributeError(name)
        if name in NAMES.get(self.__name__, ()):
            return _find(self.__name__, name)
        return getattr(_import(MODULES[self.__name__]), name)


def _alias(now: str) -> property:
    """A property that reads and writes another attribute."""
    return property(lambda self: getattr(self, now), lambda self, it: setattr(self, now, it))


def _forward(method: str) -> "Any":
    """A method that calls another."""
    return lambda self, *arguments: getattr(self, method)(*arguments)


def _with_older_options(load: "Any") -> "Any":
    """A `load` by which a newer game's options have the names that every game's once had."""

    def wider_load(game: str, part: str) -> "Any":
        module = load(game, part)
        name = "catgames.games.%s.options" % game.replace("-", "_")
        if part == "options" and hasattr(module, "MANIFEST") and not hasattr(module, "SEATS"):
            NAMES[name] = ANY_OPTIONS
            give_older_names(name)
        return module

    return wider_load


def give_older_names(module: str) -> None:
    """Give a module, its classes and the modules in its folder their older names as well."""
    here = sys.modules[module]
    if module in NAMES:
        setattr(here, "__getattr__", lambda name: _find(module, name))  # noqa: B010
    for older in MODULES:
        package, _, last = older.rpartition(".")
        if package == module:
            sys.modules[older] = _Moved(older)  # type: ignore[assignment]
            setattr(here, last, sys.modules[older])
    for owner, older, now in MEMBERS.get(module, ()):
        setattr(getattr(here, owner), older, _alias(now) if isinstance(now, str) else now(here))
    for owner, older, now in HOOKS.get(module, ()):
        cls = getattr(here, owner)
        usual = getattr(cls, now)
        setattr(cls, older, usual)
        setattr(cls, now, _forward(older) if callable(usual) else _alias(older))
    if module == "catgames.games":
        setattr(here, "load", _with_older_options(here.load))  # noqa: B010
    if module == "catgames.ui.memory":  # a stand-in must stay for as long as its package does
        for older in MODULES:
            in_a_game = older.startswith("catgames.games.")
            here.STAYS[older] = here.STAYS["GAME"] if in_a_game else here.EVERYWHERE
