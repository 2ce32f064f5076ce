"""Starts or continues the open game. It draws nothing, and leads straight on."""

import os
import sys

from catgames.core.game import LAST_DEAL
from catgames.core.match import HARD, Match
from catgames.core.options import CHOICE, FOUR_NUMBERS, NUMBER
from catgames.core.saves import LAST_GAME
from catgames.games import load
from catgames.ui.app import forget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.ui.app import App


def default_setup(app: "App") -> tuple[list[int], list[int]]:
    """The seats of the settings if they fit the game, else its own; and its default options."""
    about = load(app.game[0], "options")
    levels = app.settings.seats if len(app.settings.seats) in about.SEATS else about.DEFAULT_SEATS
    return list(levels), [option.default for option in about.OPTIONS]


def fits(app: "App", levels: "Sequence[int]", options: "Sequence[int]") -> bool:
    """Whether saved seats and options could have been chosen."""
    about = load(app.game[0], "options")
    for option, value in zip(about.OPTIONS, options):
        values, kind = option.values, option.kind
        if (
            (kind == CHOICE and value >= len(values) and not option.extra)
            or (kind == NUMBER and not values[0] <= value <= values[1])
            or (kind == FOUR_NUMBERS and "0" in "%04x" % value)
        ):
            return False
    return len(levels) in about.SEATS and max(levels) <= HARD and len(options) <= len(about.OPTIONS)


def extras(app: "App", options: "Sequence[int]") -> list[int]:
    """The options that are set to something from the drive."""
    listed = enumerate(load(app.game[0], "options").OPTIONS)
    return [at for at, option in listed if option.extra and options[at] >= len(option.values)]


def needs(app: "App", new: bool) -> list[str]:
    """Much of the code that opening the game takes: as much as fits beside a menu.

    A name in a game's `AHEAD` is a module of that game, unless it begins with `catgames.`.
    """
    about = load(app.game[0], "options")
    folder = "catgames.games.%s." % app.game[0].replace("-", "_")
    parts = ("rules", "bot") + getattr(about, "AHEAD", ())
    names = [part if part.startswith("catgames.") else folder + part for part in parts]
    once = () if new else getattr(about, "ONCE", ())
    shared = ["catgames.ui.screens.begin", "catgames.ui.play", "catgames.core.game"]
    return shared + [name for name in names if name not in once]


class View:
    """With no arguments, the saved game or else a default one. With no deal, the next."""

    def __init__(
        self, app: "App", levels: "Sequence[int]" = (), options: "Sequence[int]" = (), deal: int = 0
    ) -> None:
        game, _, number = app.game
        rules = load(game, "rules").Rules
        saved = None if levels else app.store.get(number)
        if saved:
            try:
                match = Match.unpack(rules, saved)
                if saved[0] != saved[4] or not fits(app, match.levels, match.game.options):
                    raise ValueError
            except (ValueError, IndexError, ZeroDivisionError):
                app.store.drop(number)
                app.store.damaged.append(number)
                app.go("notice", ("home",))
                return
        else:
            if not levels:
                levels, options = default_setup(app)
            deal = (
                deal
                or app.deals.get(game, app.settings.deal)
                or 1 + int.from_bytes(os.urandom(3), "little")
            )
            deal = 1 + (deal - 1) % LAST_DEAL
            loaded = list(sys.modules) if extras(app, options) else None
            try:
                match = Match(rules(len(levels), options, deal), levels)
            except ValueError as faults:
                if not loaded:
                    raise
                back = ("setup", (list(levels), list(options)))
                app.go(*(("pages", back, faults.args) if faults.args else back))
                return
            if loaded:  # play needs the room that reading the file took
                forget([name for name in sys.modules if name not in loaded])
            app.saver.changed()
            if app.store.has(number):  # or a power cut would bring the old game back
                app.saver.save()
        if app.settings.deal:
            app.deals[game] = match.game.deal + 1
        app.once = getattr(load(game, "options"), "ONCE", ())
        if number:
            app.store.put(LAST_GAME, bytes((number,)))
        else:  # the cursor is on the first game anyway
            app.store.drop(LAST_GAME)
        if app.store.dirty:
            app.saver.changed()
        app.saver.key = number
        app.saver.match = match
        app.log("start %s deal=%d moves=%d" % (game, match.game.deal, match.game.moves))
        app.go(".view")
        if number in app.store.newer:
            app.go("notice", (".view",), number)
