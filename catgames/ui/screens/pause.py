"""The pause menu, the same for every game."""

from catgames.core.game import Game
from catgames.core.numbers import divide_up
from catgames.core.words import _
from catgames.hardware.events import START, B, elapsed
from catgames.ui.app import SOUND
from catgames.ui.memory import FOR_HOME, FOR_PAGES
from catgames.ui.menu import Menu
from catgames.ui.routes import HELP_SCREEN, HOME_SCREEN, PAUSE_SCREEN, SETUP_SCREEN, to
from catgames.ui.saver import UNSAVED
from catgames.ui.scene import Text
from catgames.ui.theme import (
    AWAY,
    CAT_ASLEEP,
    CENTRE,
    CREAM,
    ICON_AGAIN,
    ICON_HELP,
    ICON_HINT,
    ICON_HOME,
    ICON_NO,
    ICON_PLAY,
    ICON_SPEAKER,
    LILAC,
    PURPLE,
    TAN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.menu import Item
    from catgames.ui.routes import Target


_HINT_MS = 5000  # whoever leaves the menu alone for so long did not come for a hint
_BARS = 3  # of the volume's button


class View(Menu):
    """The pause menu. It says "Paused" only once every move is in the flash.

    With `hinting`, the write was put off, since the player is expected to ask for a hint.
    """

    back: "Target"
    ahead = FOR_HOME + FOR_PAGES

    def __init__(
        self, app: "App", back: "Target", offers: "list[Item]", hinting: bool = False
    ) -> None:
        super().__init__(app, back)
        self.hinting = hinting
        if not hinting:
            app.saver.pause()  # only now, since with the table gone there is room to do it quickly
        app.feedback.put_out()
        scene = self.scene
        items: list[Item] = [(ICON_PLAY, _("Play on"), back)]
        items += offers
        items.append((ICON_HELP, _("How to play"), to(HELP_SCREEN, to(PAUSE_SCREEN, back, offers))))
        if len(items) < 5:  # six fill the screen, and Home leads to a new game too
            items.append((ICON_AGAIN, _("New game"), to(SETUP_SCREEN)))
        items.append((ICON_HOME, _("Home"), to(HOME_SCREEN)))

        left = scene.by(small=58, square=88, wide=76, large=108)
        line = scene.font.height
        side = scene.sheet("portraits").height
        below = 0  # the room for the volume's button, which a teacher's silence takes away
        if app.device.sound and (app.prefs[SOUND] or not self._locked()):
            below = scene.by(small=22, square=42, wide=42, large=54)
        top = (scene.height - below - side - line) // 2
        self.title = Text(scene, left // 2, top - line - scene.unit, CENTRE, LILAC)
        self.title.set(self._state())
        scene.picture("portraits", CAT_ASLEEP, left // 2, top, CENTRE)
        for at, words in enumerate(self._deal()):
            scene.text(left // 2, top + side + scene.unit + at * line, words, PURPLE, CENTRE, LILAC)
        columns = 2 if scene.wide else 1
        height = min(scene.height - 2, scene.u(36) * divide_up(len(items), columns))
        self.buttons(items, left, (scene.height - height) // 2, scene.width - left, height, columns)
        if below:
            self._volume_button(2, scene.height - below, left - 5, below - 2)
        self.ready()

    def _locked(self) -> bool:
        if not self.app.settings.lock:
            return False  # without the time that an import takes
        from catgames.config.lock import locked

        return locked(self.app.settings)

    def _volume_button(self, x: int, y: int, width: int, height: int) -> None:
        """A speaker with rising bars, or with a cross. Its place comes after the items'."""
        scene = self.scene
        self.places.append((x, y, width, height))
        scene.box(x, y, width, height, CREAM, TAN)
        side = scene.sheet("icons").width
        self.middle = x + width // 2 + 1
        top = y + (height - side) // 2
        scene.picture("icons", ICON_SPEAKER, self.middle - side - 2, top)
        self.cross = scene.picture("icons", ICON_NO, AWAY, top)
        self.bars = []
        for at in range(_BARS):
            high = (at + 1) * (side - 2) // _BARS
            left = self.middle + at * side * 3 // 8
            self.bars.append(scene.rect(left, top + side - 1 - high, side // 4, high, TAN))
        self._show_volume()

    def _show_volume(self) -> None:
        volume = self.app.feedback.volume  # 1 is the loudest, and each next has a bar less
        self.cross.x = AWAY if volume else self.middle
        for at, bar in enumerate(self.bars):
            bar.hidden = not volume
            bar.color_index = PURPLE if at + volume <= _BARS else TAN

    def _state(self) -> str:
        saver = self.app.saver
        if saver.failed:
            return _("Unsaved")
        if saver.moved:
            return _("Hint?") if self.hinting else _("Saving")
        return _("Paused")

    def _deal(self) -> "tuple[str, ...]":
        """The deal's number, unless a second device could turn it into the others' cards."""
        match = self.app.saver.match
        if not match or self.app.saver.key == UNSAVED:  # a lesson or a puzzle has none
            return ()
        if len(match.people) > 1 and type(match.game).hide is not Game.hide:
            return ()
        return _("Deal"), str(match.game.deal)

    def _stop_hinting(self) -> None:
        """It is a pause after all."""
        saver = self.app.saver
        if self.hinting and saver.match:
            self.hinting = saver.match.hinted = False
            saver.pause()

    def tick(self, now: int) -> bool:
        app = self.app
        # A touch screen or a stick would miss a press during the write.
        if self.hinting and app.controls.scanned and elapsed(app.active, now) > _HINT_MS:
            self._stop_hinting()
        elif self.title.words == self._state():
            return False
        self.title.set(self._state())
        return True

    def choose(self, index: int) -> None:
        if index == len(self.items):
            from catgames.ui.parts.prefs import turn_volume

            turn_volume(self.app, 1, pupil=self._locked())
            self._show_volume()
            return
        if self.items[index][0] != ICON_HINT:
            self._stop_hinting()
        super().choose(index)

    def press(self, event: int) -> None:
        if event in (B, START):
            self._stop_hinting()
        if event == START:
            self.app.follow(self.back)
        else:
            super().press(event)
