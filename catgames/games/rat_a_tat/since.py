"""Hands the device to a player, and tells on one screen what happened since their turn."""

from catgames.core.match import BREED_CAT
from catgames.core.words import _
from catgames.games.rat_a_tat.news import recap, swapped_with
from catgames.games.rat_a_tat.rules import SCORED
from catgames.hardware.events import SELECT, A, B
from catgames.ui.routes import INFO_SCREEN
from catgames.ui.screen import Screen
from catgames.ui.sounds import NOPE
from catgames.ui.theme import (
    BREEDS,
    CENTRE,
    CREAM,
    FLUSH,
    INK,
    PURPLE,
    SEAT,
    SEAT_INK,
    WHITE,
    WINE,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Match
    from catgames.games.rat_a_tat.rules import Rules
    from catgames.ui.app import App
    from catgames.ui.routes import Target

_TITLE_LETTERS = 25


class View(Screen):
    """The news, all of it public. A swap with the player's row is in yellow, under a warning."""

    more = _("Scores")
    match: "Match"

    def __init__(self, app: "App", back: "Target", seat: int) -> None:
        super().__init__(app, WHITE)
        self.match = match = app.match()
        self.back, self.seat = back, seat
        game: Rules = match.game  # type: ignore[assignment]
        if game.phase() == SCORED:  # the scores would give the showdown away
            self.more = ""
        scene = self.scene
        line = scene.font.height
        top = line + scene.u(4)
        title = _("%s, your turn") if game.turn() == seat else _("%s's news")
        if game.touched(seat):
            title = _("%s: you were swapped!")
            app.feedback.play(NOPE)
        title %= match.names[seat]
        if len(title) > _TITLE_LETTERS:  # only the warning can be so long
            title = _("You were swapped!")
        scene.rect(0, 0, scene.width, top, SEAT + seat)
        scene.sprite("marks", seat, 1, (top - scene.marks.height) // 2)
        scene.text(scene.marks.width + 1, scene.u(3), title, SEAT_INK[seat], FLUSH, SEAT + seat)
        turns = recap(game, seat, match.names)
        pitch = min(scene.u(30), (scene.height - top) // max(1, len(turns)))
        head = scene.sheet("heads").width
        left = head + scene.marks.width + scene.unit
        for at, (other, first, second) in enumerate(turns):
            middle = top + at * pitch + pitch // 2
            mine = swapped_with(game.deed(other), seat)
            paper = YELLOW if mine else CREAM if at % 2 else WHITE
            scene.rect(0, top + at * pitch, scene.width, pitch, paper)
            scene.rect(0, top + at * pitch, left, pitch, SEAT + other)
            scene.sprite("marks", other, 1, middle - scene.marks.height // 2)
            scene.picture("heads", match.cats[other], left - head - 1, middle - head // 2)
            y = middle + 1 - (line if second else line // 2)
            for words in filter(None, (first, second)):
                scene.text(left + scene.unit, y, words, WINE if mine else INK)
                y += line
        top += len(turns) * pitch
        side = scene.sheet(BREEDS if match.cats[seat] >= BREED_CAT else "portraits").height
        if scene.height - top >= side + 2 * line:
            y = (scene.height + top - side - 2 * line) // 2
            scene.portrait(match.cats[seat], scene.width // 2, y + side)
            scene.text(
                scene.width // 2, y + side + line // 2, _("Round %d") % game.round(), PURPLE, CENTRE
            )
        app.feedback.show_seat(seat)
        self.hint(a=_("Go on") if game.phase() == SCORED else _("Play"), seat=seat)

    def shown(self) -> None:
        self.app.controls.clear()

    def press(self, event: int) -> None:
        if event in (A, B):
            self.app.follow(self.back)
        elif event == SELECT and self.more:
            self.app.go(INFO_SCREEN, self.match, self.back)
