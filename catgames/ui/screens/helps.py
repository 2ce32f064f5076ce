"""The help that one player gets, in every game that has it."""

from catgames.core.numbers import bit, has_bit
from catgames.core.options import NO_YES
from catgames.core.players import Player
from catgames.core.words import _
from catgames.hardware.events import SELECT
from catgames.ui.routes import HELPS_SCREEN, PAGES_SCREEN, PLAYER_SCREEN, to
from catgames.ui.screens.dials import Dials

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

# In the order of their bits.
_LABELS = (_("Memory help"), _("No penalty"), _("Hints"))
_ABOUT = (
    _("Memory help\nCards that you have seen stay in sight."),
    _("No penalty\nA broken cup costs you nothing."),
    _("Hints\nWait a moment, and a hint comes by itself."),
)
_PICTURES = 6  # from this frame of "dials" on, each help is off and then on
_ON_THEIR_PAGE = 3  # the place of this screen's button there


class View(Dials):
    """A dial for each help."""

    more = _("Info")

    def __init__(self, app: "App", who: int, cursor: int = 0) -> None:
        self.player = Player(app.store, who)
        back = to(PLAYER_SCREEN, who, _ON_THEIR_PAGE)
        super().__init__(app, back, _("Help for %s") % self.player.name, _LABELS, cursor)

    def word(self, index: int) -> str:
        return NO_YES[has_bit(self.player.helps, index)]

    def picture(self, index: int) -> "tuple[str, int]":
        return "dials", _PICTURES + 2 * index + has_bit(self.player.helps, index)

    def adjust(self, index: int, step: int) -> None:
        if not self.app.controls.repeated:
            self.player.helps ^= bit(index)  # on if it was off, and off if it was on
            self.player.keep()
            self.app.saver.changed()

    def press(self, event: int) -> None:
        index = self.picker.index
        if event == SELECT:
            self.app.go(PAGES_SCREEN, to(HELPS_SCREEN, self.player.who, index), [_ABOUT[index]])
        else:
            super().press(event)
