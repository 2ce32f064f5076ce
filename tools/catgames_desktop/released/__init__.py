"""Keeps programs working that were written for the first release.

Python asks each of the finders in `sys.meta_path` for a module that is imported. Ours answers for
the paths in `names.py`, and leaves all others to Python's own.
"""

import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from catgames_desktop.released.names import MODULES, PACKAGES, Older

_PREFIX = "catgames_desktop."
_FOLDER = Path(__file__).parents[1]
_NOTHING = Older(homes=(), renamed={})


def find(path: str) -> Any:
    """The module, or the name in a module, that a path in the table stands for."""
    home, _, name = path.partition(":")
    module = importlib.import_module(_PREFIX + home)
    return getattr(module, name) if name else module


class _Scattered(ModuleType):
    """A stand-in for a module whose names are now in several places, or have changed.

    To set one of its names sets the real one, so a test can still replace a function.
    """

    def _older(self) -> Older:
        return MODULES.get(self.__name__.removeprefix(_PREFIX), _NOTHING)

    def _places(self, name: str) -> list[tuple[ModuleType, str]]:
        """Each module that has what this older name stood for, with its name there."""
        older = self._older()
        home, _, now = older.renamed.get(name, "").partition(":")
        if now:
            return [(find(home), now)]
        if name.startswith("__"):
            return []
        homes = [module for module in map(find, older.homes) if hasattr(module, name)]
        return [(it, name) for it in homes if getattr(it, name) is getattr(homes[0], name)]

    def __getattr__(self, name: str) -> Any:
        if name in self._older().renamed:
            return find(self._older().renamed[name])
        if places := self._places(name):
            return getattr(*places[0])
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: object) -> None:
        places = self._places(name)
        for module, now in places:
            setattr(module, now, value)
        if not places:
            super().__setattr__(name, value)

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        """All of its names, for `dir`, `import *` and `mock.patch`."""
        older = self._older()
        names = [*older.renamed, *(name for home in older.homes for name in vars(find(home)))]
        theirs = {name: getattr(self, name) for name in names if not name.startswith("__")}
        return theirs | super().__dict__


def _alias(now: str) -> property:
    """A property that reads and writes another attribute."""
    return property(lambda self: getattr(self, now), lambda self, it: setattr(self, now, it))


def _add_older_members(module: ModuleType, older: Older) -> None:
    for name, now in older.renamed.items():
        owner, _, member = name.partition(".")
        if member:
            setattr(getattr(module, owner), member, _alias(now))


class _Moved(SourceFileLoader):
    """The loader for a path that no longer has a file."""

    def get_code(self, fullname: str) -> CodeType:
        """What `python -m` runs. None of these modules did anything when it was run."""
        return compile("", self.path, "exec")

    def exec_module(self, module: ModuleType) -> None:
        path = self.name.removeprefix(_PREFIX)
        older = MODULES.get(path, _NOTHING)
        only_members = all("." in name for name in older.renamed)
        if len(older.homes) == 1 and only_members and path not in PACKAGES:
            # An import gives whatever is in `sys.modules` afterwards: here, the very same module.
            sys.modules[self.name] = find(older.homes[0])
            _add_older_members(sys.modules[self.name], older)
        else:
            module.__class__ = _Scattered


class _Stayed(SourceFileLoader):
    """The loader for a module that is where it was, but has changed a name."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        older = MODULES[self.name.removeprefix(_PREFIX)]
        _add_older_members(module, older)
        for name, now in older.renamed.items():
            if "." not in name:
                home, _, there = now.partition(":")
                is_here = _PREFIX + home == self.name
                setattr(module, name, getattr(module, there) if is_here else find(now))


class _Finder:
    """The finder that knows the older paths."""

    def find_spec(
        self, name: str, folders: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        path = name.removeprefix(_PREFIX)
        if path == name or (path not in MODULES and path not in PACKAGES):
            return None
        if path in MODULES and not MODULES[path].homes:
            spec = PathFinder.find_spec(name, folders)
            if spec and spec.origin:
                spec.loader = _Stayed(name, spec.origin)
            return spec
        spec = ModuleSpec(name, _Moved(name, __file__))
        if path in PACKAGES:
            spec.submodule_search_locations = [str(_FOLDER / path)]
        return spec


def keep_older_paths() -> None:
    """From now on, the first release's modules can be imported by their old paths."""
    sys.meta_path.insert(0, _Finder())
