"""Nobody is playing: put secrets away, save, dim, and then put out the screen and the lights."""

from time import sleep

from displayio import Group
from supervisor import ticks_ms

from catgames.hardware.events import NOTHING, TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

DIM_MS = 120_000
_DIM_PERCENT = 8


def _wait(app: "App", limit: int) -> int:
    """Sleep until a press, or for `limit` ms unless that is 0. The processor rests in `sleep`."""
    began = now = ticks_ms()
    while not limit or (now - began) & TICKS < limit:
        now = ticks_ms()
        event = app.controls.poll(now)
        if event:
            return event
        app.check_battery(now)
        if app.saver.update(now, app.controls):
            app.scene.display.refresh()
        app.feedback.update(now)
        sleep(0.004 if app.controls.busy() else 0.01 if limit else 0.04)
    return NOTHING


def rest(app: "App") -> int:
    """Returns on a press: as its event if the player could not have seen any change."""
    display = app.scene.display
    match = app.saver.match
    if app.screen.secret and match and len(match.people) > 1:
        app.go(".view")  # which draws the curtain: whoever comes by next may be someone else
        app.open()
    if app.saver.left >= 0:
        app.saver.milestone()
    dimmed = app.device.backlight(_DIM_PERCENT)
    event = _wait(app, DIM_MS)
    if event and not dimmed:
        return event
    if not event:
        app.feedback.turn(-1)
        app.device.backlight(0)
        display.root_group = Group()
        display.refresh()
        _wait(app, 0)
        display.root_group = app.scene.root
        display.refresh()
    app.adopt()
    app.controls.clear()
    return NOTHING
