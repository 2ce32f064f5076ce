"""The winners on their podium."""

from displayio import Group

from catgames.core.match import NAMES
from catgames.core.records import BEST, enter, tally
from catgames.games import load
from catgames.hardware.events import A, B
from catgames.ui.feedback import GOOD
from catgames.ui.screen import HOME, Screen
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
    from displayio import TileGrid

    from catgames.core.match import Match
    from catgames.ui.app import App
    from catgames.ui.screen import Task


class View(Screen):
    """With `sheet`, A leads to the score sheet first.

    `beaten` is what `records.enter` said. Without it, the game has yet to be entered.
    """

    def __init__(
        self,
        app: "App",
        match: "Match",
        sheet: bool,
        caption: str,
        best: "tuple[int, int] | None",
        beaten: "bool | None" = None,
    ) -> None:
        super().__init__(app, SKY)
        scene = self.scene
        game = match.game
        winners = game.winners() or []
        lines = [caption, ""]
        if beaten is None:
            beaten = enter(app.store, app.game[2], match, best)
            app.saver.save()
        if beaten:
            lines[1] = "New best!"
        elif match.flags:
            lines[1] = "No record"
        elif best and match.people:
            sign = load(app.game[0], "options").BESTS[best[0]][1]
            lines[1] = "Best: %d" % (sign * tally(app.store, app.game[2])[BEST + best[0]])
        again = ("begin", match.levels, game.options, game.deal + 1)
        self.onward = (".info", match, again) if sheet else again
        self.side = game.side
        self.ahead = HOME + ("catgames.games.%s.info" % app.game[0].replace("-", "_"),) * sheet
        width, height = scene.width, scene.height
        rays = scene.sheet("rays")
        for at in range(4):
            quarter = scene.sprite("rays", 0, at % 2 * rays.width, at // 2 * rays.height)
            quarter.flip_x, quarter.flip_y = at % 2 == 1, at > 1
        self.sky = scene.add(Group())
        floor = height - scene.u(12)
        scene.rect(0, floor, width, height - floor, SAGE)
        scene.rect(0, floor, width, 1, INK)

        first = winners[0] if winners else 5
        title = NAMES[first] + " wins!" if len(winners) == 1 else "Shared win!"
        if not winners:
            title = "A draw!"
        elif len(winners) > 1 and game.side(first) == game.side(winners[-1]):
            title = "Team win!"
        elif game.seats == 1:
            title = "Well done!"
        high = scene.sheet("title").height + scene.unit + 1
        scene.box(2, scene.u(5), width - 4, high, SEAT_SHADE[first])
        scene.box(scene.u(8), 2, width - scene.u(16), high, SEAT + first, SEAT_SHADE[first])
        scene.title(width // 2, 2 + scene.unit, title, SEAT_INK[first])

        line = scene.font.height
        top = height - 2 * line - scene.u(9)
        side = 13 * scene.font.width + scene.u(2)
        scene.box((width - side) // 2, top, side, height - top - 2, YELLOW, ORANGE)
        for at, words in enumerate(filter(None, lines)):
            y = top + scene.u(3) + at * line + (0 if lines[1] else line // 2)
            scene.text(width // 2, y, words, PURPLE if at else INK, CENTRE, YELLOW)
        frames = [CAT_CROWNED + seat for seat in winners] or [CAT_ASLEEP]
        cat = scene.sheet("portraits").height
        pitch = min(cat * 2 // 3, (width - cat) // len(frames))
        for at, frame in enumerate(frames):
            x = (width + pitch * (2 * at + 1 - len(frames))) // 2
            scene.picture("portraits", frame, x, top - cat + scene.unit, CENTRE)
        self._others([seat for seat in range(game.seats) if seat not in winners], side, floor)

        self.hint("", "Scores" if sheet else "Play again", "Home")
        if winners:
            app.feedback.chase([game.side(seat) for seat in winners])
            app.feedback.beep(GOOD)
            self.run(self._confetti(high + scene.u(6), top))
        else:
            app.feedback.turn(-1)

    def _others(self, seats: list[int], podium: int, floor: int) -> None:
        """The rest look on from both sides: by name if there is room."""
        scene = self.scene
        room = (scene.width - podium) // 2
        for at, seat in enumerate(seats):
            x = scene.width - room // 2 if at % 2 else room // 2
            if len(seats) <= 2:
                plate = 5 * scene.font.width + scene.u(6)
                scene.picture("faces", seat, x, floor - scene.sheet("faces").height - 1, CENTRE)
                scene.box(x - plate // 2, floor - 3, plate, scene.font.height + 4, WHITE, MIST)
                scene.text(x, floor - 1, NAMES[seat], INK, CENTRE)
            else:
                head = scene.sheet("heads").width
                x += head * (2 * (at // 2) + 1 - (len(seats) + 1 - at % 2) // 2) // 2
                scene.picture("heads", seat, x, floor - head + 1, CENTRE)
                scene.sprite(
                    "marks", MARK_SEAT + self.side(seat), x - scene.marks.width // 2, floor + 2
                )

    def _confetti(self, top: int, bottom: int) -> "Task":
        scene = self.scene
        scene.into = self.sky
        pieces: list[TileGrid] = []
        for at in range(14):
            x = (at * 37 % 100) * (scene.width // 3 - 8) // 100 + 3
            y = top + at * 23 % 60 * (bottom - top) // 200
            pieces.append(scene.sprite("confetti", at % 8, scene.width - 8 - x if at % 2 else x, y))
        for _ in range(10):
            yield 70
            for at, piece in enumerate(pieces):
                piece.y += (1 + at % 3) * (bottom - top) // 60

    def press(self, event: int) -> None:
        if event == A:
            self.app.go(*self.onward)
        elif event == B:
            self.app.go("home")
