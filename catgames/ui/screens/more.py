"""The way to the records, the settings, the self-test and the players."""

from catgames.config.lock import locked
from catgames.core.words import _
from catgames.ui.menu import Menu
from catgames.ui.routes import (
    HOME_SCREEN,
    LOCKED_SCREEN,
    PEOPLE_SCREEN,
    RECORDS_SCREEN,
    SELFTEST_SCREEN,
    SETTINGS_SCREEN,
    to,
)
from catgames.ui.theme import (
    CAT_READING,
    CENTRE,
    ICON_GUEST,
    ICON_LOCK,
    ICON_SLIDERS,
    ICON_SPANNER,
    ICON_TROPHY,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App


class View(Menu):
    """A short menu. Leaving the settings comes here, and saves them."""

    def __init__(self, app: "App", cursor: int = 0) -> None:
        super().__init__(app, to(HOME_SCREEN))
        app.saver.close()
        scene = self.scene
        settings = (ICON_SLIDERS, _("Settings"), to(SETTINGS_SCREEN))
        if locked(app.settings):
            settings = (ICON_LOCK, _("Settings"), to(LOCKED_SCREEN))
        items = [
            (ICON_TROPHY, _("Records"), to(RECORDS_SCREEN)),
            settings,
            (ICON_SPANNER, _("Self-test"), to(SELFTEST_SCREEN)),
        ]
        if app.settings.players:
            items.append((ICON_GUEST, _("Players"), to(PEOPLE_SCREEN)))
        left = scene.width * 2 // 5
        self.wallpaper(left, scene.height)
        top = (scene.height - scene.sheet("portraits").height) // 2
        scene.picture("portraits", CAT_READING, left // 2, top, CENTRE)
        height = min(scene.u(32) * len(items), scene.height - 2)
        self.buttons(items, left, (scene.height - height) // 2, scene.width - left - 3, height)
        self.ready(cursor)
