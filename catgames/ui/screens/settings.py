"""The settings that can be changed on the device. They win until settings.toml changes."""

from catgames.core.game import LAST_DEAL
from catgames.core.words import _
from catgames.ui.app import DEAL, LIGHTS, SCREEN, SOUND
from catgames.ui.parts.prefs import keep, turn_volume
from catgames.ui.routes import ASK_SCREEN, MORE_SCREEN, NUMBER_SCREEN, SETTINGS_SCREEN, to
from catgames.ui.screens.dials import Dials
from catgames.ui.theme import CAT_ASLEEP, ICON_BIN, ICON_BOOKMARK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

_LABELS = (_("Pace"), _("Sound"), _("Lights"), _("Screen"), _("Deal number"), _("Next class"))
_WORDS = (
    (_("Slow"), _("Normal"), _("Fast"), _("Instant")),
    (_("Off"), _("Loud"), _("Medium"), _("Quiet")),
    (_("Off"), _("Faint"), _("Dim"), _("Bright")),
    ("25%", "50%", "75%", "100%"),
)


class View(Dials):
    """A dial for each setting. With `reset`, it first erases all that the last class left."""

    def __init__(self, app: "App", cursor: int = 0, reset: bool = False) -> None:
        if reset:
            app.store.wipe()
            app.prefs = list(app.defaults)
        if reset or app.prefs[DEAL] != app.settings.deal:
            app.deals = {}
        app.pupils_volume = None
        app.adopt()
        self.there = (  # whether the board has what each of the first four dials sets
            True,
            app.device.speaker(),
            app.device.lights.count,
            app.device.backlight(25 * (app.prefs[SCREEN] + 1)),
        )
        super().__init__(app, to(MORE_SCREEN, 1), _("Settings"), _LABELS, cursor)
        keep(app)
        if reset:
            app.saver.write()
            if not app.saver.failed:
                app.strip.say(_("Ready for a new class"))

    def word(self, index: int) -> str:
        if index < DEAL:
            return _WORDS[index][self.app.prefs[index]] if self.there[index] else _("None")
        return str(self.app.prefs[DEAL] or _("Any")) if index == DEAL else _("Reset")

    def picture(self, index: int) -> "tuple[str, int]":
        return "dials", index

    def adjust(self, index: int, step: int) -> None:
        app = self.app
        here = to(SETTINGS_SCREEN, index)
        if index == DEAL:
            app.go(NUMBER_SCREEN, _("Deal (0 for any)"), app.prefs, DEAL, 0, LAST_DEAL, here)
        elif index > DEAL:
            answers = (
                (ICON_BOOKMARK, _("Keep all"), here),
                (ICON_BIN, _("Erase all"), to(SETTINGS_SCREEN, index, True)),
            )
            question = _("Reset for the next class? All saves, records and settings go.")
            app.go(ASK_SCREEN, question, answers, here, CAT_ASLEEP)
        elif not self.there[index]:
            self.refuse(_("Not on this board"))
        elif index == SOUND:
            app.feedback.put_out()
            turn_volume(app, step or 1)
        else:
            app.prefs[index] = (app.prefs[index] + (step or 1)) % len(_WORDS[index])
            app.adopt()
            keep(app)
            if index == LIGHTS:
                app.feedback.show_seat(0)
            else:
                app.feedback.put_out()
