"""The settings that can be changed on the device. They win until settings.toml changes."""

from catgames.core.game import LAST_DEAL
from catgames.core.languages import installed
from catgames.core.words import _, pgettext
from catgames.ui.access.choices import Choices
from catgames.ui.app import DEAL, LIGHTS, PACE, SCREEN, SOUND
from catgames.ui.memory import EMPTY, unload
from catgames.ui.parts.prefs import keep, turn_volume
from catgames.ui.routes import ASK_SCREEN, MORE_SCREEN, NUMBER_SCREEN, SETTINGS_SCREEN, to
from catgames.ui.screens.dials import Dials
from catgames.ui.theme import CAT_ASLEEP, ICON_BIN, ICON_BOOKMARK, ICON_NO, ICON_YES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

# The dials after those that are in `app.prefs`.
_RESET = 5
_LANGUAGE = 6
_SWITCH = 7
_SWITCH_PACE = 8
_MORE = 9
_SWITCH_OFF = 10  # in place of a dial: turn one switch off, and then show its dial
_PAGES = ((PACE, SOUND, LIGHTS, SCREEN, _LANGUAGE, _MORE), (_SWITCH, _SWITCH_PACE, DEAL, _RESET))
_LATER_PICTURES = 6  # added to those from _LANGUAGE on, since the players' helps come between
_STEPS = (6, 10, 15, 20, 30, 50, 80)  # of the switch's pace, in tenths of a second


def _labels() -> tuple[str, ...]:
    return (
        _("Pace"),
        _("Sound"),
        _("Lights"),
        _("Screen"),
        _("Deal number"),
        _("Next class"),
        _("Language"),
        _("One switch"),
        _("Switch pace"),
        _("More"),
    )


def _words(dial: int) -> tuple[str, ...]:
    if dial == PACE:
        return _("Slow"), _("Normal"), _("Fast"), _("Instant")
    if dial == SOUND:
        return _("Off"), _("Loud"), _("Medium"), _("Quiet")
    if dial == LIGHTS:
        return _("Off"), _("Faint"), _("Dim"), _("Bright")
    return "25%", "50%", "75%", "100%"


class View(Dials):
    """The page that has a dial. With `reset`, it first erases all that the last class left."""

    def __init__(self, app: "App", cursor: int = PACE, reset: bool = False) -> None:
        switch_off = cursor == _SWITCH_OFF
        if switch_off:
            cursor = _SWITCH
        if reset:
            app.store.wipe()
            app.prefs = list(app.defaults)
        if reset or app.prefs[DEAL] != app.settings.deal:
            app.deals = {}
        app.pupils_volume = None
        app.adopt()
        self.chosen = Choices(app)
        if switch_off:
            self.chosen.switch = False
            self.chosen.keep()
        if reset or switch_off:
            self._adopt(app)
        self.there = (  # whether the board has what each of the first four dials sets
            True,
            app.device.speaker(),
            app.device.lights.count,
            app.device.backlight(25 * (app.prefs[SCREEN] + 1)),
        )
        first = cursor in _PAGES[0]
        self.dials = _PAGES[0 if first else 1]
        back = to(MORE_SCREEN, 1) if first else to(SETTINGS_SCREEN, _MORE)
        labels = _labels()
        shown = [labels[dial] for dial in self.dials]
        super().__init__(app, back, _("Settings"), shown, self.dials.index(cursor))
        keep(app)
        if reset:
            app.saver.write()
            if not app.saver.failed:
                app.strip.say(_("Ready for a new class"))

    def _adopt(self, app: "App") -> None:
        """Put the language and the switch into effect. Loaded code has words of the old one."""
        self.chosen.adopt()
        unload(EMPTY, ())
        if app.adapter:
            app.adapter.attend(app.name)

    def word(self, index: int) -> str:
        dial, chosen = self.dials[index], self.chosen
        if dial < DEAL:
            there = self.there[dial]
            return _words(dial)[self.app.prefs[dial]] if there else pgettext("part", "None")
        if dial == DEAL:
            return str(self.app.prefs[DEAL] or _("Any"))
        if dial == _LANGUAGE:
            return pgettext("this language", "English")
        if dial == _SWITCH:
            return _("On") if self.app.adapter and self.app.adapter.latches else _("Off")
        if dial == _SWITCH_PACE:
            return _("{whole}.{tenths} s").format(whole=chosen.pace // 10, tenths=chosen.pace % 10)
        return _("Reset") if dial == _RESET else _("Open")

    def picture(self, index: int) -> "tuple[str, int]":
        dial = self.dials[index]
        return "dials", dial + _LATER_PICTURES if dial >= _LANGUAGE else dial

    def adjust(self, index: int, step: int) -> None:
        app, dial = self.app, self.dials[index]
        here = to(SETTINGS_SCREEN, dial)
        if dial == DEAL:
            app.go(NUMBER_SCREEN, _("Deal (0 for any)"), app.prefs, DEAL, 0, LAST_DEAL, here)
        elif dial == _RESET:
            answers = (
                (ICON_BOOKMARK, _("Keep all"), here),
                (ICON_BIN, _("Erase all"), to(SETTINGS_SCREEN, dial, True)),
            )
            question = _("Reset for the next class? All saves, records and settings go.")
            app.go(ASK_SCREEN, question, answers, here, CAT_ASLEEP)
        elif dial == _MORE:
            app.go(SETTINGS_SCREEN, _PAGES[1][0])
        elif dial >= _LANGUAGE:
            self._adjust_access(dial, step or 1)
        elif not self.there[dial]:
            self.refuse(_("Not on this board"))
        elif dial == SOUND:
            app.feedback.put_out()
            turn_volume(app, step or 1)
        else:
            app.prefs[dial] = (app.prefs[dial] + (step or 1)) % len(_words(dial))
            app.adopt()
            keep(app)
            if dial == LIGHTS:
                app.feedback.show_seat(0)
            else:
                app.feedback.put_out()

    def _adjust_access(self, dial: int, step: int) -> None:
        app, chosen = self.app, self.chosen
        if app.controls.repeated:
            return
        if dial == _LANGUAGE:
            codes = installed()
            at = codes.index(chosen.language) if chosen.language in codes else 0
            chosen.language = codes[(at + step) % len(codes)]
        elif dial == _SWITCH_PACE:
            onward = [pace for pace in _STEPS if (pace - chosen.pace) * step > 0] or _STEPS
            chosen.pace = min(onward) if step > 0 else max(onward)
        elif len(app.device.few_buttons) == 1:
            self.refuse(_("Not on this board"))
            return
        elif chosen.switch:  # whoever has only the switch could not turn it on again
            answers = (
                (ICON_YES, _("Keep it on"), to(SETTINGS_SCREEN, dial)),
                (ICON_NO, _("Turn it off"), to(SETTINGS_SCREEN, _SWITCH_OFF)),
            )
            question = _("Turn one switch off? Then you need all the buttons.")
            app.go(ASK_SCREEN, question, answers, to(SETTINGS_SCREEN, dial), CAT_ASLEEP)
            return
        else:
            chosen.switch = True
        chosen.keep()
        self._adopt(app)
        app.go(SETTINGS_SCREEN, dial)
