"""Power-on: read the settings, open the board, and choose the first screen."""

from time import sleep

import supervisor

from catgames.core.saves import CALIBRATION, LAST_GAME
from catgames.games import CATALOGUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from catgames.ui.app import App

_ONCE = ("device", "settings", "wiring", "panel", "boards")


def start() -> "App":
    """The app, ready to run."""
    # Imported here, since a stale pointer can keep this module in memory, with all that it names.
    from catgames.hardware.device import Unwired, open_device
    from catgames.hardware.settings import read

    settings = read()
    try:
        device = open_device(settings)
    except Unwired as advice:
        print(advice)
        supervisor.runtime.autoreload = True  # to start again when settings.toml is mended
        while True:  # ending would push the advice off a built-in screen
            sleep(60)
    from catgames.ui.app import App, forget  # not before the board is known to have its modules

    forget(["catgames.ui.start", "catgames.core.text"] + ["catgames.hardware." + x for x in _ONCE])
    app = App(device, settings)

    first: tuple[Any, ...] = ("dice",) if settings.start == "dice" else ("home",)
    for game in CATALOGUE:
        if app.store.get(LAST_GAME) == bytes((game[2],)):
            app.game = game
    for game in CATALOGUE:
        if game[0] == settings.start:
            app.game = game
            first = ("begin",)
    controls: Any = device.controls
    if controls.touch:
        controls.calibrate(app.store.get(CALIBRATION))
        if controls.in_middle():  # the way there when taps miss the buttons
            first = ("calibrate", first, first)
    for problem in settings.problems:
        print("settings.toml:", problem)
    if app.store.foreign:  # nothing of ours was lost, and nothing needs to be written yet
        app.store.damaged = []
        app.store.dirty = False
    if settings.problems or app.store.damaged:
        app.go("notice", first)
    else:
        app.go(*first)
    return app
