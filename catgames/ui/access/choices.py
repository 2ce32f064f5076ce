"""The language and the switch, as settings.toml or the device's own settings have chosen them."""

import struct

from catgames.config.limits import QUICKEST_STEP, SLOWEST_STEP
from catgames.core.languages import speak
from catgames.core.saves import ACCESS
from catgames.core.words import ENGLISH
from catgames.hardware.events import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

_SAVED = "<HBB"  # the stamp of the settings that it overrides, the switch and its pace. Then a code
_SAVED_SIZE = 4


class Choices:
    """What is chosen now. Change it, and then `adopt` and `keep` it."""

    def __init__(self, app: "App") -> None:
        self.app = app
        settings = app.settings
        self.defaults = (settings.switch, settings.switch_pace, settings.language)
        self.switch, self.pace, self.language = self.defaults
        saved = app.store.get(ACCESS) or b""
        if len(saved) > _SAVED_SIZE and max(saved[_SAVED_SIZE:]) < 128:
            stamp, switch, pace = struct.unpack_from(_SAVED, saved)
            if stamp == settings.stamp and QUICKEST_STEP <= pace <= SLOWEST_STEP:
                self.switch, self.pace = bool(switch), pace
                self.language = saved[_SAVED_SIZE:].decode()

    def keep(self) -> None:
        """Have it saved with the next write."""
        app = self.app
        if (self.switch, self.pace, self.language) == self.defaults:
            app.store.drop(ACCESS)
        else:
            head = struct.pack(_SAVED, app.settings.stamp, int(self.switch), self.pace)
            app.store.put(ACCESS, head + self.language.encode())
        if app.store.dirty:
            app.saver.changed()

    def adopt(self) -> None:
        """Put it into effect. The controls change as the next screen opens."""
        app = self.app
        if app.language != self.language:
            app.language = self.language if speak(self.language) else ENGLISH
            if app.strip.toolbar:
                app.strip.toolbar.frame = -1  # so that its buttons get new words
        if app.adapter:
            app.adapter.retire()
        buttons = list(app.device.few_buttons)
        if self.switch or len(buttons) == 1:
            from catgames.ui.access.switch import OneSwitch

            app.adapter = OneSwitch(app, 100 * self.pace)
        elif all(arrow in buttons for arrow in (UP, DOWN, LEFT, RIGHT)):
            from catgames.ui.access.holds import HeldArrows

            app.adapter = HeldArrows(app)
        elif buttons:
            from catgames.ui.access.two_buttons import TwoButtons

            app.adapter = TwoButtons(app)
        app.strip.use(app.controls.keys, None)
