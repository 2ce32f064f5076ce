"""Nobody is playing: put secrets away, save, dim, and then put out the screen and the lights."""

from displayio import Group

from catgames.hardware.events import NOTHING, elapsed
from catgames.ui.routes import DICE_SCREEN, VIEW_SCREEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

DIM_MS = 120_000
_DIM_PERCENT = 8
# How long the processor may rest between two looks at the controls.
_PRESSED_NAP_MS = 4
_DIM_NAP_MS = 10
_DARK_NAP_MS = 40


class Idle:
    """The state of a device that is left alone. The screen stands still until it ends."""

    def __init__(self, app: "App", now: int) -> None:
        self.app = app
        self.since = now
        self.dark = False
        match = app.saver.match
        if app.screen.secret and match and len(match.people) > 1:
            # This draws the curtain, since whoever comes by next may be someone else.
            app.go(VIEW_SCREEN)
            app.open()
        if app.saver.left >= 0:
            app.saver.milestone()
        self.dimmed = app.device.backlight(_DIM_PERCENT)

    def doze(self, now: int) -> int:
        """Do what little must go on. Returns how many ms the processor may rest."""
        app = self.app
        app.check_battery(now)
        if app.saver.update(now, app.controls):
            app.scene.display.refresh()
        app.feedback.update(now)
        if not self.dark and elapsed(self.since, now) >= DIM_MS:
            self.dark = True
            app.feedback.put_out()
            app.device.backlight(0)
            self._show(Group())
        if app.name == DICE_SCREEN:
            app.screen.doze(now)  # type: ignore[attr-defined]
        if app.controls.busy():
            return _PRESSED_NAP_MS
        return _DARK_NAP_MS if self.dark else _DIM_NAP_MS

    def wake(self, event: int) -> int:
        """Come back on a press. The press counts only if the player could see no change.

        A cursor that goes round has stood still meanwhile, so there it never counts.
        """
        if not (self.dimmed or self.dark or self.app.controls.steps):
            return event
        if self.dark:
            self._show(self.app.scene.root)
        self.app.adopt()
        self.app.controls.clear()
        return NOTHING

    def _show(self, group: Group) -> None:
        display = self.app.scene.display
        display.root_group = group
        display.refresh()


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
