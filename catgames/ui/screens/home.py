"""The home menu."""

from catgames.core.match import GUEST
from catgames.core.numbers import divide_up, has_bit
from catgames.core.players import STANDING_SIZE, STANDINGS_AT
from catgames.core.saves import FAMILY, PLAYER
from catgames.core.words import _
from catgames.games import CATALOGUE, EXTRAS, ID, NUMBER, WITH_MEDALS
from catgames.hardware.events import SELECT
from catgames.ui.memory import FOR_PROSE, FOR_SET_UP
from catgames.ui.menu import Menu, icon_or_die
from catgames.ui.routes import (
    DICE_SCREEN,
    GOAL_SCREEN,
    HOME_SCREEN,
    MEDALS_SCREEN,
    MORE_SCREEN,
    SAVED_SCREEN,
    SETUP_SCREEN,
    to,
)
from catgames.ui.saver import LESSON
from catgames.ui.theme import (
    BROWN,
    CENTRE,
    CREAM,
    FLUSH,
    ICON_BATTERY,
    ICON_BOOKMARK,
    ICON_DIE,
    ICON_SKIP,
    ICON_SLIDERS,
    INK,
    TAN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from catgames.ui.app import App
    from catgames.ui.menu import Item

_MOST_GAMES = 5  # that fit. With more, the last button leads to the next few
_FINGER = 42  # pixels that a button needs on a touch screen


class View(Menu):
    """The home menu: the games beside the mascot, and the rest on the floor."""

    ahead = FOR_SET_UP + FOR_PROSE
    has_toolbar = False

    def __init__(self, app: "App", page: int = -1) -> None:
        super().__init__(app, None)
        app.saver.close()
        app.feedback.put_out()
        scene = self.scene
        floor = scene.height - scene.by(small=30, square=46, wide=46, large=60)
        left = scene.by(small=58, square=88, wide=124, large=190)
        self.wallpaper(left, floor)
        scene.rect(0, floor, scene.width, scene.height - floor, TAN)
        scene.rect(0, floor, scene.width, 1, BROWN)
        cat = floor + 2 - scene.sheet("mascot").height
        scene.picture("logo", 0, left // 2, (cat - scene.sheet("logo").height) // 2, CENTRE)
        scene.picture("mascot", 0, left // 2, cat, CENTRE)

        most = _MOST_GAMES if app.controls.keys else min(_MOST_GAMES, floor // _FINGER)
        items = self._games(page, most)
        pitch = min(scene.u(32), (floor - 1) // max(1, len(items)))
        if items:
            top = (floor - pitch * len(items)) // 2
            self.buttons(items, left, top, scene.width - left - scene.unit + 2, pitch * len(items))
        for at, game in enumerate(self.games):
            if app.store.has(game[NUMBER]):
                x, y, width = self.places[at][:3]
                x += width - scene.u(15) if scene.wide else -scene.u(2)  # clear of a long title
                scene.picture("icons", ICON_BOOKMARK, x, y - scene.u(3))
        self._line_up(self._extras(), floor + 2)
        if app.low:
            scene.picture("icons", ICON_BATTERY, 1, cat)
        self.more = _("Medals") if app.settings.players and app.controls.keys else ""
        cursor = self.games.index(app.game) if app.game in self.games else 0
        a = _("OK") if app.controls.steps else _("Play")  # there the only word
        self.ready(len(self.items) - app.extra if app.extra else cursor, a)

    def face(self, item: "Item", x: int, y: int, width: int, height: int) -> None:
        """A game's title is above its medals. On the floor, the icon is above the label."""
        scene, (icon, label, _target) = self.scene, item
        scene.box(x, y, width, height, CREAM, TAN)
        line, side = scene.font.height, scene.sheet("icons").height
        if y + height >= scene.height - 2:
            top = y + (height - side - line + 1) // 2
            scene.picture("icons", int(icon), x + width // 2, top, CENTRE)
            scene.text(x + width // 2, top + side, label, INK, CENTRE)
            return
        name, frame = (icon, 0) if isinstance(icon, str) else ("icons", icon)
        gap = min(scene.u(3), (width - side - len(label) * scene.font.width - 3) // 3)
        scene.picture(icon_or_die(scene, name), frame, x + gap + 2, y + (height - side) // 2)
        left, top = x + side + 2 * gap + 2, y + (height - line + 1) // 2
        game = name.partition("/")[0]
        medals = self.app.settings.players and game in WITH_MEDALS and height >= line + scene.u(9)
        if medals:
            top -= scene.u(3)
        scene.text(left, top, label, INK, FLUSH, CREAM)
        if medals:  # after the title, whose background would cut their ribbons
            scene.sprite("medals", self._medals(game), left, top + line - 2)

    def _medals(self, game: str) -> int:
        """The first person's medals, read in place: loading `Player` would slow the start."""
        store = self.app.store
        who = min((store.get(FAMILY) or bytes((GUEST,)))[0], GUEST)
        number = next(entry[NUMBER] for entry in self.games if entry[ID] == game)
        record, at = store.get(PLAYER + who) or b"", STANDINGS_AT + STANDING_SIZE * number
        return record[at] % 8 if at < len(record) else 0

    def _line_up(self, items: "list[Item]", top: int) -> None:
        """Buttons side by side, which share the room that their labels leave."""
        scene = self.scene
        labels = [len(item[1]) * scene.font.width for item in items]
        x, spare = 1, (scene.width - sum(labels)) // len(items)
        for item, label in zip(items, labels):
            self.button(item, (x, top, label + spare - 2, scene.height - top - 1))
            x += label + spare

    def press(self, event: int) -> None:
        if event == SELECT and self.more:
            from catgames.core.players import first_person

            at = self.picker.index
            page = CATALOGUE.index(self.games[at]) if at < len(self.games) else 0
            self.app.go(MEDALS_SCREEN, to(HOME_SCREEN), first_person(self.app.store), page)
        else:
            super().press(event)

    def _games(self, page: int, most: int) -> "list[Item]":
        """The buttons for a page of games. Page -1 is the one with the last game that was open."""
        app = self.app
        self.games = games = [game for game in CATALOGUE if game[ID] in app.settings.games]
        more: list[Item] = []
        if len(games) > most:
            each = most - 1
            if page < 0:
                page = games.index(app.game) // each if app.game in games else 0
            self.games = games[page * each : (page + 1) * each]
            following = (page + 1) % divide_up(len(games), each)
            more.append((ICON_SKIP, _("More games"), to(HOME_SCREEN, following)))
        items: list[Item] = []
        for game, title, number in self.games:
            target = to(SAVED_SCREEN) if app.store.has(number) else to(SETUP_SCREEN)
            items.append((game + "/icon", title, target))
        return items + more

    def _extras(self) -> "list[Item]":
        """The buttons on the floor."""
        shown = self.app.settings.games
        items: list[Item] = []
        if "dice" in shown:
            items.append((ICON_DIE, _("Dice"), to(DICE_SCREEN)))
        for game, module, label, icon in EXTRAS:
            if game in shown:
                screen: Any = "%s.%s" % (game, module)
                items.append((icon, _(label), to(screen, to(HOME_SCREEN))))
        items.append((ICON_SLIDERS, _("More"), to(MORE_SCREEN)))
        return items

    def choose(self, index: int) -> None:
        app = self.app
        app.extra = len(self.items) - index if index >= len(self.games) else 0
        super().choose(index)
        if not app.extra:
            app.game = self.games[index]
            number = app.game[NUMBER]
            known = app.store.has(number) or has_bit(app.saver.told()[number], LESSON)
            if app.settings.lessons and not known:
                app.go(GOAL_SCREEN)
