"""The settings that can be changed on the device. They win until settings.toml changes."""

import struct

from catgames.core.game import LAST_DEAL
from catgames.core.saves import SETTINGS
from catgames.ui.app import DEAL, LIGHTS, PREFS, SCREEN, SOUND
from catgames.ui.feedback import GOOD
from catgames.ui.screens.dials import Dials
from catgames.ui.theme import CAT_ASLEEP, ICON_BIN, ICON_BOOKMARK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

_LABELS = ("Pace", "Sound", "Lights", "Screen", "Deal number", "Next class")
_WORDS = ("Slow Normal Fast Instant", "Off On", "Off Faint Dim Bright", "25% 50% 75% 100%")


class View(Dials):
    """With `reset`, it first erases everything that the last class left."""

    def __init__(self, app: "App", cursor: int = 0, reset: bool = False) -> None:
        if reset:
            app.store.wipe()
            app.prefs = list(app.defaults)
        if reset or app.prefs[DEAL] != app.settings.deal:
            app.deals = {}
        app.adopt()
        self.there = (
            True,
            app.device.speaker(),
            app.device.lights.count,
            app.device.backlight(25 * (app.prefs[SCREEN] + 1)),
        )
        super().__init__(app, ("more", 1), "Settings", _LABELS, cursor)
        self._keep()
        if reset:
            app.saver.write()
            if not app.saver.failed:
                app.strip.say("Ready for a new class")

    def _keep(self) -> None:
        app = self.app
        if tuple(app.prefs) == app.defaults:
            app.store.drop(SETTINGS)
        else:
            app.store.put(SETTINGS, struct.pack(PREFS, app.settings.stamp, *app.prefs))
        if app.store.dirty:
            app.saver.changed()

    def word(self, index: int) -> str:
        if index < DEAL:
            return _WORDS[index].split()[self.app.prefs[index]] if self.there[index] else "None"
        return str(self.app.prefs[DEAL] or "Any") if index == DEAL else "Reset"

    def turn(self, index: int, step: int) -> None:
        app = self.app
        here = ("settings", index)
        if index == DEAL:
            app.go("number", "Deal (0 for any)", app.prefs, DEAL, 0, LAST_DEAL, here)
        elif index > DEAL:
            answers = ((ICON_BOOKMARK, "Keep all", here), (ICON_BIN, "Erase all", here + (True,)))
            question = "Reset for the next class? All saves, records and settings go."
            app.go("ask", question, answers, here, CAT_ASLEEP)
        elif not self.there[index]:
            self.refuse("Not on this board")
        else:
            app.prefs[index] = (app.prefs[index] + (step or 1)) % len(_WORDS[index].split())
            app.adopt()
            self._keep()
            app.feedback.turn(0 if index == LIGHTS else -1)
            if index == SOUND:
                app.feedback.beep(GOOD)
