"""The winners on their podium."""

from catgames.core.words import _
from catgames.ui.parts.confetti import confetti
from catgames.ui.screen import Screen
from catgames.ui.sounds import LOSS, WIN
from catgames.ui.theme import (
    CAT_ASLEEP,
    CAT_CROWNED,
    CENTRE,
    INK,
    MARK_SEAT,
    MIST,
    ORANGE,
    PURPLE,
    SAGE,
    SEAT,
    SEAT_INK,
    SEAT_SHADE,
    SKY,
    WHITE,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Match
    from catgames.ui.app import App

_NOBODY = 5  # the seat whose colours a draw is told in


class Podium(Screen):
    """The winners on a block that has two lines of words, and the others beside it."""

    match: "Match"

    def __init__(self, app: "App", match: "Match", caption: str, record: str) -> None:
        super().__init__(app, SKY)
        self.match = match
        game = match.game
        self.winners = winners = game.winners() or []
        floor = self._meadow()
        self._banner(winners)
        width = self._podium(winners, caption, record)
        self._others([seat for seat in range(game.seats) if seat not in winners], width, floor)

    def celebrate(self) -> None:
        """Lights, a tune and confetti. If only computers won, the tune is a gentle one."""
        feedback, people = self.app.feedback, self.match.people
        glad = self.winners and (not people or any(seat in people for seat in self.winners))
        feedback.play(WIN if glad else LOSS)
        if not self.winners:
            feedback.put_out()
            return
        feedback.chase([self.match.game.side(seat) for seat in self.winners])
        self.run(confetti(self))

    def _meadow(self) -> int:
        """Sunrays and grass. Returns the top of the grass."""
        scene = self.scene
        rays = scene.sheet("rays")
        for at in range(4):
            quarter = scene.sprite("rays", 0, at % 2 * rays.width, at // 2 * rays.height)
            quarter.flip_x, quarter.flip_y = at % 2 == 1, at > 1
        floor = scene.height - scene.u(12)
        scene.rect(0, floor, scene.width, scene.height - floor, SAGE)
        scene.rect(0, floor, scene.width, 1, INK)
        return floor

    def _headline(self, winners: list[int]) -> str:
        game = self.match.game
        if not winners:
            return _("A draw!")
        if game.seats == 1:
            return _("Well done!")
        if len(winners) == 1:
            return _("%s wins!") % self.match.names[winners[0]]
        team = game.side(winners[0]) == game.side(winners[-1])
        return _("Team win!") if team else _("Shared win!")

    def _banner(self, winners: list[int]) -> None:
        """The headline, in the first winner's colour."""
        scene = self.scene
        width = scene.width
        first = winners[0] if winners else _NOBODY
        high = scene.sheet("title").height + scene.unit + 1
        scene.box(2, scene.u(5), width - 4, high, SEAT_SHADE[first])
        scene.box(scene.u(8), 2, width - scene.u(16), high, SEAT + first, SEAT_SHADE[first])
        scene.title(width // 2, 2 + scene.unit, self._headline(winners), SEAT_INK[first])

    def _podium(self, winners: list[int], caption: str, record: str) -> int:
        """The block with its words, and the winners on it. Returns its width."""
        scene = self.scene
        width, height, line = scene.width, scene.height, scene.font.height
        top = height - 2 * line - scene.u(9)
        side = 13 * scene.font.width + scene.u(2)
        scene.box((width - side) // 2, top, side, height - top - 2, YELLOW, ORANGE)
        for at, words in enumerate(filter(None, (caption, record))):
            y = top + scene.u(3) + at * line + (0 if record else line // 2)
            scene.text(width // 2, y, words, PURPLE if at else INK, CENTRE, YELLOW)
        frames = [CAT_CROWNED + self.match.cats[seat] for seat in winners] or [CAT_ASLEEP]
        cat = scene.sheet("portraits").height
        pitch = min(cat * 2 // 3, (width - cat) // len(frames))
        for at, frame in enumerate(frames):
            x = (width + pitch * (2 * at + 1 - len(frames))) // 2
            scene.picture("portraits", frame, x, top - cat + scene.unit, CENTRE)
        return side

    def _others(self, seats: list[int], podium: int, floor: int) -> None:
        """The rest look on from both sides: by name and score if there is room."""
        scene = self.scene
        room = (scene.width - podium) // 2
        for at, seat in enumerate(seats):
            cat = self.match.cats[seat]
            x = scene.width - room // 2 if at % 2 else room // 2
            if len(seats) <= 2:
                plate = 5 * scene.font.width + scene.u(6)
                scene.picture("faces", cat, x, floor - scene.sheet("faces").height - 1, CENTRE)
                scene.box(x - plate // 2, floor - 3, plate, scene.font.height + 4, WHITE, MIST)
                scene.text(x, floor - 1, self.match.names[seat], INK, CENTRE)
                score = self.match.game.score(seat)
                if score is not None:
                    y = floor - scene.sheet("faces").height - scene.font.height
                    scene.text(x, y, str(score), INK, CENTRE)
            else:
                head = scene.sheet("heads").width
                x += head * (2 * (at // 2) + 1 - (len(seats) + 1 - at % 2) // 2) // 2
                scene.picture("heads", cat, x, floor - head + 1, CENTRE)
                scene.sprite(
                    "marks",
                    MARK_SEAT + self.match.game.side(seat),
                    x - scene.marks.width // 2,
                    floor + 2,
                )
