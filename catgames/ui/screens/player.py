"""A player's own page."""

from catgames.core.players import BREED_COUNT, Player, cat_of
from catgames.core.progress import forget
from catgames.core.words import _, ngettext
from catgames.ui.menu import Menu
from catgames.ui.routes import (
    ASK_SCREEN,
    HELPS_SCREEN,
    MEDALS_SCREEN,
    NAME_SCREEN,
    PEOPLE_SCREEN,
    PLAYER_SCREEN,
    WARDROBE_SCREEN,
    to,
)
from catgames.ui.theme import (
    CENTRE,
    ICON_BIN,
    ICON_BOOKMARK,
    ICON_HINT,
    ICON_PAW,
    ICON_SHEET,
    ICON_TROPHY,
    INK,
    LILAC,
    PURPLE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App


class View(Menu):
    """Their cat, beside what can be seen and changed. With `remove`, they are erased instead."""

    def __init__(self, app: "App", who: int, cursor: int = 0, remove: bool = False) -> None:
        super().__init__(app, to(PEOPLE_SCREEN, None, who))
        if remove:
            forget(app.store, who)
            app.saver.save()
            app.go(PEOPLE_SCREEN)
            return
        scene, player = self.scene, Player(app.store, who)
        cat, line = cat_of(player.look), scene.font.height
        left = scene.by(small=62, square=96, wide=104, large=150)
        floor = scene.height // 2 + scene.u(14)
        scene.portrait(cat, left // 2, floor)
        scene.text(left // 2, floor + scene.u(3), player.name, INK, CENTRE, LILAC)
        count = sum([player.has(breed) for breed in range(BREED_COUNT)])
        words = ngettext("%d cat", "%d cats", count) % count
        scene.text(left // 2, floor + scene.u(5) + line, words, PURPLE, CENTRE, LILAC)
        stay = to(PLAYER_SCREEN, who, 4)
        answers = (
            (ICON_BOOKMARK, _("Keep"), stay),
            (ICON_BIN, _("Remove"), to(PLAYER_SCREEN, who, 0, True)),
        )
        question = _("Remove %s? All their cats and medals go.") % player.name
        items = (
            (ICON_TROPHY, _("Medals"), to(MEDALS_SCREEN, to(PLAYER_SCREEN, who), who)),
            (ICON_PAW, _("Cat"), to(WARDROBE_SCREEN, who)),
            (ICON_SHEET, _("Name"), to(NAME_SCREEN, who, player.look, player.name)),
            (ICON_HINT, _("Help"), to(HELPS_SCREEN, who)),
            (ICON_BIN, _("Remove"), to(ASK_SCREEN, question, answers, stay, cat)),
        )
        columns = 2 if scene.wide else 1
        self.buttons(items, left, 1, scene.width - left - 1, scene.height - 2, columns)
        self.ready(cursor)
