"""Starts the open game, or goes on with its save."""

import os

from catgames.core.game import LAST_DEAL
from catgames.core.match import EASY, FIRST_RIVAL, GUEST, HARD, HUMAN, LAST_RIVAL, NO_PENALTY, Match
from catgames.core.numbers import bit
from catgames.core.options import Refusal
from catgames.core.players import Player, family, first_person, introduce, known, seated
from catgames.core.saves import LAST_GAME
from catgames.games import ID, NUMBER, load, manifest, module_name
from catgames.ui.memory import FOR_PLAY
from catgames.ui.routes import (
    HOME_SCREEN,
    NOTICE_SCREEN,
    PAGES_SCREEN,
    SETUP_SCREEN,
    VIEW_SCREEN,
    to,
)
from catgames.ui.saver import EVERYTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.core.game import Game
    from catgames.ui.app import App

    SetUp = tuple[list[int], list[int]]  # a level for each seat, and a value for each option


def default_setup(app: "App") -> "SetUp":
    """The seats of the settings if they fit the game, else its own; and its default options."""
    about = manifest(app.game[ID])
    options = about.defaults()
    set_options(app, options)
    if len(app.settings.seats) in about.seats:
        return about.playable(app.settings.seats), options
    levels = list(about.default_seats)
    if app.settings.players and about.ladder and levels == [HUMAN, EASY]:
        levels[1] = FIRST_RIVAL
    return gather(app, levels), options


def set_options(app: "App", options: list[int]) -> None:
    """Give the options the values that CATGAMES_OPTIONS has for the open game."""
    for game, index, value in app.settings.option_values:
        if game == app.game[ID]:
            options[index] = value


def people(app: "App") -> list[int]:
    """Who takes the people's seats, in order. Any seats beyond them are guests'."""
    return family(app.store) if app.settings.players else []


def gather(app: "App", levels: list[int]) -> list[int]:
    """These seats, changed to hold the people of the last table, or one with their next rival."""
    about, count = manifest(app.game[ID]), len(people(app))
    if count and HUMAN in levels and levels.count(HUMAN) != count:
        levels = [HUMAN] * min(count, max(about.seats))
        while len(levels) == 1 or len(levels) not in about.seats:
            levels.append(FIRST_RIVAL if about.ladder and count == 1 else EASY)
    player = lone_player(app, levels)
    # Until someone has a name, a plain level here can only be the guest's own choice.
    if player and (max(levels) >= FIRST_RIVAL or known(app.store)):
        return [level and (player.plain or FIRST_RIVAL + player.rung) for level in levels]
    return levels if app.settings.players else [EASY if it > HARD else it for it in levels]


def lone_player(app: "App", levels: "Sequence[int]") -> "Player | None":
    """The person, if these seats are one against a computer in a game that has a ladder."""
    alone = len(levels) == 2 and min(levels) == HUMAN < max(levels)
    if alone and app.settings.players and manifest(app.game[ID]).ladder:
        return Player(app.store, first_person(app.store), app.game[NUMBER])
    return None


def fits(app: "App", levels: "Sequence[int]", options: "Sequence[int]") -> bool:
    """Whether saved seats and options could have been chosen."""
    about = manifest(app.game[ID])
    for option, value in zip(about.options, options):
        if not option.allows(value):
            return False
    highest = LAST_RIVAL if about.ladder else HARD
    return (
        len(levels) in about.seats and max(levels) <= highest and len(options) <= len(about.options)
    )


def needs(app: "App", new: bool) -> list[str]:
    """The modules that opening the game will load, for a screen's `ahead`."""
    game = app.game[ID]
    about = manifest(game)
    parts = list(about.fetch_modules) if new else []
    return list(FOR_PLAY) + [module_name(game, part) for part in parts + list(about.modules)]


def begin(
    app: "App", levels: "Sequence[int]" = (), options: "Sequence[int]" = (), deal: int = 0
) -> None:
    """With no arguments, the saved game or else a default one. With no deal, the next."""
    game, _, number = app.game
    saved = None if levels else app.store.get(number)
    if not (saved or levels):
        levels, options = default_setup(app)
    match = _resume(app, saved) if saved else _deal(app, levels, options, deal)
    if not match:
        return
    players = match.players if app.settings.players else seated((), match.levels)
    match.names, match.cats, match.helps = introduce(app.store, match.levels, players)
    if app.settings.deal:
        app.deals[game] = match.game.deal + 1
    if number:
        app.store.put(LAST_GAME, bytes((number,)))
    else:  # the cursor is on the first game anyway
        app.store.drop(LAST_GAME)
    if app.store.dirty:
        app.saver.changed()
    app.saver.key = number
    app.saver.match = match
    app.told = app.saver.told()[number] if app.settings.lessons else EVERYTHING
    about = manifest(game)
    app.view = about.view(match.game.options) if about.view else "view"
    parts = list(about.modules) + [app.view] + (["rival"] if max(match.levels) > HARD else [])
    app.modules = [module_name(game, part) for part in parts]
    app.log("start %s deal=%d moves=%d" % (game, match.game.deal, match.game.moves))
    if number in app.store.newer:
        app.go(NOTICE_SCREEN, to(VIEW_SCREEN), number)
    else:
        app.go(VIEW_SCREEN)


def _resume(app: "App", saved: bytes) -> "Match | None":
    """The saved match. One that makes no sense is dropped, and the player is told."""
    game, _, number = app.game
    rules = load(game, "rules").Rules
    try:
        match = Match.unpack(rules, saved, manifest(game).defaults())
        if len(match.levels) == match.game.seats and fits(app, match.levels, match.game.options):
            here = known(app.store)
            match.players = bytes([who if who in here else GUEST for who in match.players])
            return match
    except (ValueError, IndexError, ZeroDivisionError):
        pass
    app.store.drop(number)
    app.store.damaged.append(number)
    app.go(NOTICE_SCREEN, to(HOME_SCREEN))
    return None


def next_deal(fixed: int) -> int:
    """That number, or with 0 one that is chosen by chance."""
    return fixed or 1 + int.from_bytes(os.urandom(3), "little")


def dealt(app: "App", chosen: "SetUp", options: "Sequence[int]", deal: int) -> "Game | None":
    """A new game. If it refuses, the player is told why and goes back to the `chosen` set-up."""
    game = app.game[ID]
    deal = 1 + (deal - 1) % LAST_DEAL
    try:
        return manifest(game).deal(load(game, "rules").Rules, len(chosen[0]), options, deal)
    except Refusal as refusal:
        back = to(SETUP_SCREEN, chosen)
        app.follow(to(PAGES_SCREEN, back, refusal.args) if refusal.args else back)
        return None


def _deal(
    app: "App", levels: "Sequence[int]", options: "Sequence[int]", deal: int
) -> "Match | None":
    """A new match, unless the game refuses."""
    deal = next_deal(deal or app.deals.get(app.game[ID], app.settings.deal))
    about, players, eased = manifest(app.game[ID]), seated(people(app), levels), list(options)
    for seat, helps in enumerate(introduce(app.store, levels, players)[2]):
        if helps & NO_PENALTY and about.no_penalty >= 0:
            eased[about.no_penalty] |= bit(seat)
    game = dealt(app, (list(levels), list(options)), eased, deal)
    if not game:
        return None
    app.saver.changed()
    if app.store.has(app.game[NUMBER]):  # or a power cut would bring the old game back
        app.saver.save()
    match = Match(game, levels)
    match.players = players
    return match
