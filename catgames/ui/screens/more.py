"""The way to the records, the settings and the self-test."""

from catgames.hardware.lock import locked
from catgames.ui.menu import Menu
from catgames.ui.theme import (
    CAT_READING,
    CENTRE,
    ICON_LOCK,
    ICON_SLIDERS,
    ICON_SPANNER,
    ICON_TROPHY,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App


class View(Menu):
    """Leaving the settings comes here, and saves them."""

    def __init__(self, app: "App", cursor: int = 0) -> None:
        super().__init__(app, ("home",))
        app.saver.close()
        scene = self.scene
        shut = locked(app.settings)
        items = (
            (ICON_TROPHY, "Records", ("records",)),
            (ICON_LOCK if shut else ICON_SLIDERS, "Settings", ("locked" if shut else "settings",)),
            (ICON_SPANNER, "Self-test", ("selftest",)),
        )
        left = scene.width * 2 // 5
        self.wallpaper(left, scene.height)
        top = (scene.height - scene.sheet("portraits").height) // 2
        scene.picture("portraits", CAT_READING, left // 2, top, CENTRE)
        height = scene.u(32) * len(items)
        self.buttons(items, left, (scene.height - height) // 2, scene.width - left - 3, height)
        self.ready(cursor)
