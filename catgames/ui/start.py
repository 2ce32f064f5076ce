"""Power-on: read the settings, open the board, and choose the first screen."""

import os
from time import sleep

import supervisor

from catgames.core.saves import ACCESS, CALIBRATION, LAST_GAME
from catgames.core.words import ENGLISH, _
from catgames.games import CATALOGUE, ID, NUMBER
from catgames.ui.routes import (
    BEGIN,
    CALIBRATE_SCREEN,
    DICE_SCREEN,
    GOAL_SCREEN,
    HOME_SCREEN,
    NOTICE_SCREEN,
    to,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.hardware.touch import TouchControls
    from catgames.ui.app import App
    from catgames.ui.routes import Target


def start() -> "App":
    """The app, ready to run."""
    # Imported here, since a stale pointer can keep this module in memory, with all that it names.
    from catgames.config.settings import MISNAMED, read
    from catgames.hardware.opening import Unwired, open_device

    settings = read()
    if settings.problems and settings.language != ENGLISH:
        from catgames.core.languages import speak

        if speak(settings.language):
            settings = read()  # for its problems in that language
    try:
        device = open_device(settings)
    except Unwired as advice:
        print(advice)
        supervisor.runtime.autoreload = True  # to start again when settings.toml is mended
        while True:  # ending would push the advice off a built-in screen
            sleep(60)
    from catgames.ui.app import App  # not before the board is known to have its modules
    from catgames.ui.memory import HOME, unload

    app = App(device, settings)
    if (
        settings.language != ENGLISH
        or settings.switch
        or device.few_buttons
        or app.store.has(ACCESS)
    ):
        _adopt_language_and_switch(app)
    if settings.options:
        from catgames.config.game_options import resolve

        resolve(settings)
    for name in os.listdir(""):
        if name.lower() in MISNAMED:
            settings.problems.append(_("nothing from %s counts: rename that file") % name)
    unload(HOME, ())
    for problem in settings.problems:
        print("settings.toml:", problem)
    if app.store.foreign:  # nothing of ours was lost, and nothing needs to be written yet
        app.store.damaged = []
        app.store.dirty = False
    first = _first_screen(app)
    app.follow(to(NOTICE_SCREEN, first) if settings.problems or app.store.damaged else first)
    return app


def _adopt_language_and_switch(app: "App") -> None:
    from catgames.ui.access.choices import Choices

    chosen = Choices(app)
    chosen.adopt()
    if app.language != chosen.language:
        problem = _("the language needs %s.words, which is cut off. Please install again")
        app.settings.problems.append(problem % chosen.language)


def _first_screen(app: "App") -> "Target":
    """The home menu, with its cursor on the last game, unless the settings or a finger say not."""
    first = to(DICE_SCREEN) if app.settings.start == "dice" else to(HOME_SCREEN)
    for game in CATALOGUE:
        if app.store.get(LAST_GAME) == bytes((game[NUMBER],)):
            app.game = game
    for game in CATALOGUE:
        if game[ID] == app.settings.start:
            app.game = game
            first = to(BEGIN)
        elif "learn:" + game[ID] == app.settings.start:
            app.game = game
            first = to(GOAL_SCREEN)
    if app.controls.touch:
        touch: TouchControls = app.controls  # type: ignore[assignment]
        touch.calibrate(app.store.get(CALIBRATION))
        if touch.in_middle():  # the way there when taps miss the buttons
            first = to(CALIBRATE_SCREEN, first, first)
    return first
