"""The end of a puzzle: its stars, and what to do next."""

from displayio import Group

from catgames.core.players import Player
from catgames.core.words import _, ngettext
from catgames.games.wolle.puzzle_file import NO_BEST
from catgames.games.wolle.puzzle_list import OURS, award, needs, path, stars_for
from catgames.ui.menu import Menu
from catgames.ui.routes import HOME_SCREEN, to
from catgames.ui.sounds import CHEER, LOSS, WIN
from catgames.ui.theme import (
    CENTRE,
    ICON_AGAIN,
    ICON_PLAY,
    INK,
    LILAC,
    SIGN_NO_STAR,
    SIGN_STAR,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.wolle.puzzles import View as PUZZLES_SCREEN
    from catgames.ui.app import App
else:
    PUZZLES_SCREEN = "wolle.puzzles"


class View(Menu):
    """The cursor is on Next after three stars, and otherwise on Try again. B leads to the list."""

    def __init__(self, app: "App", score: int, number: int, who: int, best: int) -> None:
        home = to(HOME_SCREEN)
        super().__init__(app, to(PUZZLES_SCREEN, home, who, number))
        app.saver.match = None
        stars = stars_for(score, best)
        if award(Player(app.store, who), number, stars):
            app.saver.write()
        app.log("solved %d score=%d stars=%d" % (number + 1, score, stars))
        scene = self.scene
        middle, signs = scene.width // 2, scene.sheet("signs")
        low = scene.by(small=26, square=48, wide=52, large=68)
        top = self.bar(_("Puzzle %d") % (number + 1) if number < OURS else _("Your own puzzle"))
        y = (top + scene.height - low - 2 * signs.height - scene.font.height) // 2
        for at in range(3):
            with scene.inside(
                scene.add(Group(scale=2, x=middle + (2 * at - 3) * signs.width, y=y))
            ):
                scene.picture("signs", SIGN_STAR if at < stars else SIGN_NO_STAR, 0, 0)
        words = ngettext("%d point", "%d points", score) % score
        if best != NO_BEST:
            words = _("{points}. The best is {best}").format(points=words, best=best)
        scene.text(middle, y + 2 * signs.height + 1, words, INK, CENTRE, LILAC)
        items = [(ICON_AGAIN, _("Try again"), to(PUZZLES_SCREEN, home, who, number, True))]
        if number + 1 != OURS and path(number + 1):
            items.append((ICON_PLAY, _("Next"), to(PUZZLES_SCREEN, home, who, number + 1, True)))
        width = scene.width // 2
        for at, item in enumerate(items):
            x = (scene.width - width * len(items)) // 2 + at * width
            self.button(item, (x + 1, scene.height - low, width - 2, low - 2))
        self.ready(len(items) - 1 if stars == 3 else 0)
        app.feedback.play(WIN if stars == 3 else CHEER if stars else LOSS)

    def shown(self) -> None:
        self.ahead = needs()
