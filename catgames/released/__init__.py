"""Keeps programs working that were written for the first release (docs/public.md).

A module that has lost or changed a name calls `add_older_names` as its last line. The bundler
drops those calls, unless something on the drive may need them.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The table takes 11 KB of a board's memory. Only today's code.py loads the guard, and it needs no
# older name, so there the table waits until an older game is opened. A desktop has room for it.
_waiting: "set[str] | None" = None  # the modules that have yet to get their older names
_ON_A_BOARD = "__builtins__" not in globals()  # only a desktop's Python puts that in each module
if _ON_A_BOARD and "catgames.rescue.guard" in sys.modules:
    _waiting = set()


def add_older_names(module: str) -> None:
    """Give a module its older names, now or when they are needed."""
    if _waiting is None:
        from catgames.released.aliases import give_older_names

        give_older_names(module)
        return
    _waiting.add(module)
    if module == "catgames.games":
        catalogue: Any = sys.modules[module]
        catalogue.load = _watching_for_older_games(catalogue.load)


def _stop_waiting() -> None:
    global _waiting
    waiting, _waiting = _waiting, None
    for module in waiting or ():
        if module in sys.modules:
            add_older_names(module)


def _watching_for_older_games(load: "Any") -> "Any":
    """A `load` that notices a game with no manifest, or one that imports an older name."""

    def watchful_load(game: str, part: str) -> "Any":
        try:
            module = load(game, part)
        except ImportError:
            _stop_waiting()
            return load(game, part)
        if part == "options" and not hasattr(module, "MANIFEST"):
            _stop_waiting()
        return module

    return watchful_load
