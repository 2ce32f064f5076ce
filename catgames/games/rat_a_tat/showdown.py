"""The end of a round: the rows are turned over one by one."""

from catgames.core.words import _
from catgames.games.rat_a_tat.rules import HIDDEN, NEXT, PEEK
from catgames.games.rat_a_tat.table import CARDS
from catgames.hardware.events import A
from catgames.ui.feedback import TICK
from catgames.ui.parts.cards import Card, Seats
from catgames.ui.routes import INFO_SCREEN, VIEW_SCREEN, to
from catgames.ui.scene import Text
from catgames.ui.screen import BEAT, Screen
from catgames.ui.theme import CENTRE, FOREST, MINT, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Match
    from catgames.games.rat_a_tat.rules import Rules
    from catgames.ui.app import App
    from catgames.ui.screen import Task


class View(Screen):
    """The showdown. It begins with the player who knocked, and leads to the scores."""

    match: "Match"

    def __init__(self, app: "App") -> None:
        super().__init__(app, FOREST)
        self.match = app.match()
        self.game: Rules = self.match.game  # type: ignore[assignment]
        app.saver.milestone()
        scene = self.scene
        line = scene.font.height
        top = scene.sheet("heads").height + line + scene.u(5)
        self.seats = Seats(scene, range(self.game.seats), 6, top, MINT, self.match.cats)
        self.sums = [
            Text(scene, x + w // 2, top - line - 1, CENTRE)
            for x, _y, w, _h in [self.seats.places[seat] for seat in range(self.game.seats)]
        ]
        card = scene.sheet(CARDS)
        face = scene.sheet("faces")
        pitch = card.width + scene.u(5)
        x = (scene.width - 4 * pitch + face.width + scene.u(8)) // 2
        y = (scene.height + top - card.height) // 2
        self.face = scene.picture(
            "faces", 0, x - face.width - scene.u(6), y + (card.height - face.height) // 2
        )
        self.cards = [Card(scene, CARDS, x + at * pitch, y) for at in range(4)]
        self.name = Text(scene, scene.width // 2, (top + y - line) // 2 + 1, CENTRE)
        self.total = Text(
            scene, scene.width // 2, (y + card.height + scene.height - line) // 2, CENTRE
        )
        self.hint(a=_("Skip"))
        self.run(self._show())

    def _show(self) -> "Task":
        game = self.game
        scores = game.history()[-1]
        for step in range(game.seats):
            seat = (max(game.knocker(), 0) + step) % game.seats
            score = scores[seat]
            if score is None:
                continue
            self.seats.light(seat)
            self.app.feedback.show_seat(seat)
            self.scene.change(self.face, "faces", self.match.cats[seat])
            news = _("%s knocked") if seat == game.knocker() else _("%s shows")
            self.name.set(news % self.match.names[seat], WHITE)
            self.total.set("")
            for card in self.cards:
                card.show(HIDDEN)
            for card, dealt in zip(self.cards, game.dealt(seat)):
                yield 350
                card.show(dealt)
                self.app.feedback.beep(TICK)
            for card, number in zip(self.cards, game.row(seat)):
                if card.frame >= PEEK:
                    self.total.set(_("A new card for that!"), WHITE)
                    yield 900
                    card.show(number)
            self.total.set("%d + %d + %d + %d = %d" % (tuple(game.row(seat)) + (score,)), YELLOW)
            self.sums[seat].set(str(score))
            yield 1300
            yield BEAT  # a press skips one row, not all of them
        self.hint(a=_("Scores"))
        if not self.match.people:
            self.app.go(VIEW_SCREEN, NEXT)

    def press(self, event: int) -> None:
        if event == A:
            self.app.go(INFO_SCREEN, self.match, to(VIEW_SCREEN, NEXT))

    def touch(self, x: int, y: int) -> None:
        self.press(A)
