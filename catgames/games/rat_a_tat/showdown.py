"""The end of a round: the rows are turned over one by one."""

from catgames.core.words import _, ngettext
from catgames.games.rat_a_tat.options import LIMIT
from catgames.games.rat_a_tat.rules import HIDDEN, NEXT, PEEK
from catgames.games.rat_a_tat.table import CARDS
from catgames.hardware.events import A
from catgames.ui.parts.cards import Card, Seats
from catgames.ui.routes import INFO_SCREEN, VIEW_SCREEN, to
from catgames.ui.scene import Text
from catgames.ui.screen import BEAT, Screen
from catgames.ui.sounds import CARD, CHEER, LOSS
from catgames.ui.theme import CENTRE, FOREST, GLAD, MARK_CROWN, MINT, RED, SAD, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Match
    from catgames.games.rat_a_tat.rules import Rules
    from catgames.ui.app import App
    from catgames.ui.screen import Task

_SUM = "%d + %d + %d + %d = %d"


class View(Screen):
    """The showdown. It begins with the player who knocked, and leads to the scores."""

    match: "Match"

    def __init__(self, app: "App") -> None:
        super().__init__(app, FOREST)
        self.match = app.match()
        self.game: Rules = self.match.game  # type: ignore[assignment]
        if not self.match.coach:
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
                self.app.feedback.play(CARD)
            for card, number in zip(self.cards, game.row(seat)):
                if card.frame >= PEEK:
                    self.total.set(_("A new card for that!"), WHITE)
                    yield 900
                    card.show(number)
            self.total.set(_SUM % (tuple(game.row(seat)) + (score,)), YELLOW)
            self.sums[seat].set(str(score))
            yield 1300
            yield BEAT  # a press skips one row, not all of them
        yield from self._celebrate()
        for seat in game.playing(0):
            if game.at_limit(seat):
                yield from self._send_off(seat)
        self.hint(a=_("Go on") if self.match.coach else _("Scores"))
        if not self.match.people:
            self.app.go(VIEW_SCREEN, NEXT)

    def _bring_out(self, seat: int, mood: int, news: str) -> None:
        """Put a seat in the middle once more, with its row and a line about it."""
        self.seats.light(seat)
        self.seats.feel(seat, mood)
        self.scene.change(self.face, "faces", self.match.cats[seat] + mood)
        self.name.set(news, YELLOW)
        for card, number in zip(self.cards, self.game.row(seat)):
            card.show(number)

    def _celebrate(self) -> "Task":
        """A crown for the lowest row of the round."""
        game, scene = self.game, self.scene
        rows = {seat: sum(game.row(seat)) for seat in game.playing(0)}
        lowest = [seat for seat in rows if rows[seat] == min(rows.values())]
        for seat in rows:
            self.seats.feel(seat, GLAD if seat in lowest else SAD)
        for seat in lowest:
            x, y, width, height = self.seats.places[seat]
            scene.sprite("marks", MARK_CROWN, x + (width - scene.marks.width) // 2, y + height)
        winner = min(lowest)
        news = _("%s wins the round!") % self.match.names[winner]
        self._bring_out(winner, GLAD, _("A shared round!") if lowest[1:] else news)
        self.total.set(_SUM % (tuple(game.row(winner)) + (rows[winner],)), YELLOW)
        crown = scene.picture("signs", 0, self.face.x, self.face.y - scene.u(17))
        self.app.feedback.play(CHEER)
        if self.lively():
            from catgames.ui.parts.life import confetti

            yield from confetti(self)
        if any(game.at_limit(seat) for seat in rows):
            yield 600
            scene.into.remove(crown)  # another cat is about to sit there

    def _send_off(self, seat: int) -> "Task":
        """Tell that a seat has reached the limit."""
        yield BEAT
        self._bring_out(seat, SAD, _("%s is out!") % self.match.names[seat])
        limit = self.game.options[LIMIT]
        self.total.set(
            _("{total} is {limit} or more").format(total=self.game.score(seat), limit=limit), WHITE
        )
        self.sums[seat].set(_("OUT"), RED)
        self.app.feedback.play(LOSS)
        yield 1500

    def press(self, event: int) -> None:
        if event == A and self.match.coach:  # a lesson has one round, so the table is not needed
            self.match.play(NEXT)
            points = self.game.score(0)
            self.match.coach.finish(self.app, ngettext("%d point", "%d points", points) % points)
        elif event == A:
            self.app.go(INFO_SCREEN, self.match, to(VIEW_SCREEN, NEXT))

    def touch(self, x: int, y: int) -> None:
        self.press(A)
