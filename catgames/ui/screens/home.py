"""The home menu."""

from catgames.games import CATALOGUE
from catgames.ui.menu import Menu
from catgames.ui.screen import PROSE, SET_UP
from catgames.ui.theme import (
    BROWN,
    CENTRE,
    ICON_ALBUM,
    ICON_BATTERY,
    ICON_BOOKMARK,
    ICON_DIE,
    ICON_SLIDERS,
    TAN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.menu import Item


class View(Menu):
    """The games beside the mascot, and the rest on the floor."""

    ahead = SET_UP + PROSE

    def __init__(self, app: "App") -> None:
        super().__init__(app, (), False)
        app.saver.close()
        app.feedback.turn(-1)
        scene = self.scene
        shown = app.settings.games
        floor = scene.height - scene.by(22, 38, 44, 56)
        left = scene.by(58, 88, 124, 190)
        self.wallpaper(left, floor)
        scene.rect(0, floor, scene.width, scene.height - floor, TAN)
        scene.rect(0, floor, scene.width, 1, BROWN)
        cat = floor + 2 - scene.sheet("mascot").height
        scene.picture("logo", 0, left // 2, (cat - scene.sheet("logo").height) // 2, CENTRE)
        scene.picture("mascot", 0, left // 2, cat, CENTRE)

        self.games = [game for game in CATALOGUE if game[0] in shown]
        items = [
            (game + "/icon", title, ("saved" if app.store.has(number) else "setup",))
            for game, title, number in self.games
        ]
        pitch = min(scene.u(32), (floor - 2) // max(1, len(items)))
        if items:
            top = (floor - pitch * len(items)) // 2
            self.buttons(items, left, top, scene.width - left - scene.unit + 2, pitch * len(items))
        for at, game in enumerate(self.games):
            if app.store.has(game[2]):
                x, y, width, _ = self.places[at]
                x += width - scene.u(15) if scene.row else -scene.u(2)  # clear of a long title
                scene.picture("icons", ICON_BOOKMARK, x, y - scene.u(3))
        extras: list[Item] = [(ICON_DIE, "Dice", ("dice",))] * ("dice" in shown)
        if "sequence" in shown:
            extras.append((ICON_ALBUM, "Album", ("sequence.album", ("home",))))
        extras.append((ICON_SLIDERS, "More", ("more",)))
        self.buttons(extras, 0, floor + 1, scene.width, scene.height - floor - 1, len(extras))
        if app.low:
            scene.picture("icons", ICON_BATTERY, 1, cat)
        self.ready(self.games.index(app.game) if app.game in self.games else 0, "Play")

    def choose(self, index: int) -> None:
        if index < len(self.games):
            self.app.game = self.games[index]
        super().choose(index)
