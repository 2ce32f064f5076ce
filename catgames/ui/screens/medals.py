"""How one player stands in one game: their medals, and how far up its ladder they are."""

from catgames.core.match import GUEST
from catgames.core.numbers import has_bit
from catgames.core.players import RIVALS, STARTERS, Player, cat_of, next_person
from catgames.core.words import _
from catgames.games import CATALOGUE, ID, WITH_MEDALS, load, manifest
from catgames.hardware.events import LEFT, SELECT, UP, B
from catgames.ui.menu import icon_or_die
from catgames.ui.routes import MEDALS_SCREEN
from catgames.ui.screen import Screen
from catgames.ui.theme import (
    CENTRE,
    CREAM,
    END,
    FLUSH,
    INK,
    LILAC,
    MARK_TICK,
    PURPLE,
    SIGN_MEDAL,
    SIGN_NO_MEDAL,
    SLATE,
    WHITE,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.routes import Target


class View(Screen):
    """A page for each game. SELECT goes on to the next player."""

    def __init__(self, app: "App", back: "Target", who: int, page: int = 0) -> None:
        super().__init__(app, WHITE)
        self.back, self.who, self.page = back, who, page
        self.more = _("Who") if next_person(app.store, who) != who else ""
        game, title, number = CATALOGUE[page]
        player = Player(app.store, who, number)
        scene = self.scene
        line, edge = scene.font.height, scene.u(2)
        top = 2 * line + edge
        scene.rect(0, 0, scene.width, top, PURPLE)
        icon = scene.picture(icon_or_die(scene, game + "/icon"), 0, edge, 0)
        icon.y, left = (top - icon.tile_height) // 2, icon.tile_width + 2 * edge
        scene.text(left, edge, title, WHITE, FLUSH, PURPLE)
        name = _("Guest") if who == GUEST else player.name
        scene.text(scene.width - edge, edge, name, YELLOW, END, PURPLE)
        won = _("Won {won} of {played}").format(won=player.won, played=player.played)
        scene.text(left, edge + line, won, LILAC, FLUSH, PURPLE)
        floor = scene.height
        if manifest(game).ladder:
            floor -= scene.sheet("heads").height + scene.u(7)
            self._ladder(player, floor)
        if game in WITH_MEDALS:
            self._medals(player, top, (floor - top) // 3)
        self.hint(a=_("Next"), b=_("Back"))

    def _medals(self, player: Player, top: int, pitch: int) -> None:
        scene, line = self.scene, self.scene.font.height
        for at, (sheet, frame, words) in enumerate(load(CATALOGUE[self.page][ID], "medals").MEDALS):
            middle, won = top + at * pitch + pitch // 2, has_bit(player.medals, at)
            scene.rect(0, top + at * pitch, scene.width, pitch, CREAM if at % 2 else WHITE)
            medal = scene.picture("signs", SIGN_MEDAL if won else SIGN_NO_MEDAL, 1, 0)
            medal.y = middle - medal.tile_height // 2
            picture = scene.picture(sheet, frame, scene.width - scene.u(10), 0, CENTRE)
            picture.y = middle - picture.tile_height // 2
            for row, text in enumerate(words.split("\n")):
                y = middle + (row - 1) * line + 1
                scene.text(medal.tile_width + scene.unit + 1, y, text, INK if won else SLATE)

    def _ladder(self, player: Player, top: int) -> None:
        """The rivals in a row. The next one is on yellow, and the beaten ones are ticked."""
        scene = self.scene
        pitch, height = scene.width // len(RIVALS), scene.height - top
        scene.rect(0, top, scene.width, height, LILAC)
        scene.rect(player.rung * pitch, top, pitch, height, YELLOW)
        for rung, (_name, breed) in enumerate(RIVALS):
            x = rung * pitch + pitch // 2
            scene.picture("heads", cat_of(STARTERS + breed), x, top + scene.u(2), CENTRE)
            if has_bit(player.beaten, rung):
                scene.sprite("marks", MARK_TICK, x, scene.height - scene.marks.height)

    def press(self, event: int) -> None:
        if event == B:
            self.app.follow(self.back)
        elif event == SELECT:
            self.app.go(MEDALS_SCREEN, self.back, next_person(self.app.store, self.who), self.page)
        else:
            step = -1 if event in (LEFT, UP) else 1
            self.app.go(MEDALS_SCREEN, self.back, self.who, (self.page + step) % len(CATALOGUE))
