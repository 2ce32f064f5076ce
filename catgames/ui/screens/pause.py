"""The pause menu, the same for every game."""

from catgames.hardware.events import START
from catgames.ui.menu import Menu
from catgames.ui.theme import (
    CAT_ASLEEP,
    CENTRE,
    ICON_AGAIN,
    ICON_HELP,
    ICON_HOME,
    ICON_PLAY,
    INK,
    LILAC,
    PURPLE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.menu import Item, Target


class View(Menu):
    """Pausing always saves."""

    def __init__(self, app: "App", back: "Target", offers: "list[Item]") -> None:
        super().__init__(app, back)
        app.saver.save()
        app.feedback.turn(-1)
        scene = self.scene
        items: list[Item] = [(ICON_PLAY, "Play on", back)]
        items += offers
        items.append((ICON_HELP, "How to play", ("help", ("pause", back, offers))))
        if len(items) < 5:  # six fill the screen, and Home leads to a new game too
            items.append((ICON_AGAIN, "New game", ("setup",)))
        items.append((ICON_HOME, "Home", ("home",)))

        left = scene.by(58, 88, 76, 108)
        line = scene.font.height
        side = scene.sheet("portraits").height
        top = (scene.height - side - line) // 2
        scene.text(left // 2, top - line - scene.unit, "Paused", INK, CENTRE, LILAC)
        scene.picture("portraits", CAT_ASLEEP, left // 2, top, CENTRE)
        deal = app.saver.match.game.deal if app.saver.match else 0
        for at, words in enumerate(("Deal", str(deal))):
            scene.text(left // 2, top + side + scene.unit + at * line, words, PURPLE, CENTRE, LILAC)
        columns = 2 if scene.row else 1
        height = min(scene.height - 2, scene.u(36) * -(-len(items) // columns))
        self.buttons(items, left, (scene.height - height) // 2, scene.width - left, height, columns)
        self.ready()

    def press(self, event: int) -> None:
        if event == START:
            self.app.go(*self.back)
        else:
            super().press(event)
