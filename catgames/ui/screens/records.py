"""The records: a page for each game."""

from catgames.core.players import level_name
from catgames.core.records import BEST, NO_SCORE, tally
from catgames.core.words import _, ngettext
from catgames.games import CATALOGUE, manifest
from catgames.hardware.events import LEFT, UP, B
from catgames.ui.menu import icon_or_die
from catgames.ui.routes import MORE_SCREEN, RECORDS_SCREEN
from catgames.ui.screen import Screen
from catgames.ui.theme import (
    CREAM,
    END,
    FLUSH,
    INK,
    MARK_CROWN,
    MARK_PERSON,
    MARK_ROBOT,
    PURPLE,
    STRAW,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App


class View(Screen):
    """One game's wins and best scores. A match counts against the strongest computer in it."""

    def __init__(self, app: "App", page: int = 0) -> None:
        super().__init__(app, WHITE)
        self.page = page
        game, title, number = CATALOGUE[page]
        counts = tally(app.store, number)
        scene = self.scene
        line, edge = scene.font.height, scene.u(3)
        icon = icon_or_die(scene, game + "/icon")
        top = scene.sheet(icon).height + scene.u(4)
        scene.rect(0, 0, scene.width, top, PURPLE)
        scene.picture(icon, 0, edge, scene.u(2))
        scene.text(top + edge, (top - line + 2) // 2, title, WHITE, FLUSH, PURPLE)
        rows = [
            (
                MARK_PERSON,
                _("No computer"),
                ngettext("%d played", "%d played", counts[0]) % counts[0],
            )
        ]
        for level in range(1, 4):
            won = _("won {won} of {played}").format(
                won=counts[2 * level + 1], played=counts[2 * level]
            )
            rows.append((MARK_ROBOT, level_name(level), won))
        for at, (label, sign) in enumerate(manifest(game).bests):
            best = counts[BEST + at]
            rows.append((MARK_CROWN, label, "-" if best == NO_SCORE else str(sign * best)))
        pitch = (scene.height - top) // len(rows)
        for at, (mark, name, figure) in enumerate(rows):
            paper = STRAW if mark == MARK_CROWN else CREAM if at % 2 else WHITE
            y = top + at * pitch
            scene.rect(0, y, scene.width, pitch, paper)
            scene.sprite("marks", mark, edge, y + (pitch - scene.marks.height) // 2)
            y += (pitch - line + 2) // 2
            scene.text(scene.marks.width + 2 * edge, y, name, INK, FLUSH, paper)
            scene.text(scene.width - edge, y, figure, PURPLE, END, paper)
        self.hint(a=_("Next"), b=_("Back"))

    def press(self, event: int) -> None:
        if event == B:
            self.app.go(MORE_SCREEN)
        else:
            step = -1 if event in (LEFT, UP) else 1
            self.app.go(RECORDS_SCREEN, (self.page + step) % len(CATALOGUE))
