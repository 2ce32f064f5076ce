"""The winners on their podium."""

from displayio import Group

from catgames.core.records import BEST, tally
from catgames.core.words import _
from catgames.games import ID, NUMBER, manifest, module_name
from catgames.hardware.events import A, B
from catgames.ui.feedback import GOOD
from catgames.ui.memory import FOR_HOME
from catgames.ui.routes import BEGIN, HOME_SCREEN, INFO_SCREEN, to
from catgames.ui.screen import Screen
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

    from catgames.core.match import Best, Match
    from catgames.ui.app import App
    from catgames.ui.screen import Task

_NOBODY = 5  # the seat whose colours a draw is told in


class View(Screen):
    """The podium. With `has_scores`, A leads to the game's scores before a rematch."""

    match: "Match"

    def __init__(
        self, app: "App", match: "Match", has_scores: bool, caption: str, best: "Best | None"
    ) -> None:
        super().__init__(app, SKY)
        self.match = match
        game = match.game
        self.onward = to(BEGIN, match.levels, game.options, game.deal + 1)
        self.ahead = FOR_HOME
        if has_scores:
            self.onward = to(INFO_SCREEN, match, self.onward)
            self.ahead = FOR_HOME + (module_name(app.game[ID], "info"),)
        winners = game.winners() or []
        floor = self._meadow()
        banner = self._banner(winners)
        top, width = self._podium(winners, caption, self._record(best))
        self._others([seat for seat in range(game.seats) if seat not in winners], width, floor)
        self.hint(a=_("Scores") if has_scores else _("Play again"), b=_("Home"))
        if winners:
            app.feedback.chase([game.side(seat) for seat in winners])
            app.feedback.beep(GOOD)
            self.run(self._confetti(banner + self.scene.u(6), top))
        else:
            app.feedback.put_out()

    def _record(self, best: "Best | None") -> str:
        """What the game meant for the records, if anything."""
        app, match = self.app, self.match
        if match.new_best:
            return _("New best!")
        if match.took_back():
            return _("No record")
        if not (best and match.people):
            return ""
        sign = manifest(app.game[ID]).bests[best[0]][1]
        return _("Best: %d") % (sign * tally(app.store, app.game[NUMBER])[BEST + best[0]])

    def _meadow(self) -> int:
        """Sunrays and grass. Returns the top of the grass."""
        scene = self.scene
        rays = scene.sheet("rays")
        for at in range(4):
            quarter = scene.sprite("rays", 0, at % 2 * rays.width, at // 2 * rays.height)
            quarter.flip_x, quarter.flip_y = at % 2 == 1, at > 1
        self.sky = scene.add(Group())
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

    def _banner(self, winners: list[int]) -> int:
        """The headline, in the first winner's colour. Returns its height."""
        scene = self.scene
        width = scene.width
        first = winners[0] if winners else _NOBODY
        high = scene.sheet("title").height + scene.unit + 1
        scene.box(2, scene.u(5), width - 4, high, SEAT_SHADE[first])
        scene.box(scene.u(8), 2, width - scene.u(16), high, SEAT + first, SEAT_SHADE[first])
        scene.title(width // 2, 2 + scene.unit, self._headline(winners), SEAT_INK[first])
        return high

    def _podium(self, winners: list[int], caption: str, record: str) -> tuple[int, int]:
        """The block with its words, and the winners on it. Returns its top and its width."""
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
        return top, side

    def _others(self, seats: list[int], podium: int, floor: int) -> None:
        """The rest look on from both sides: by name if there is room."""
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

    def _confetti(self, top: int, bottom: int) -> "Task":
        scene = self.scene
        scene.into = self.sky
        pieces: list[TileGrid] = []
        for at in range(14):  # 37 and 23 only scatter the pieces, the same way each time
            x = (at * 37 % 100) * (scene.width // 3 - 8) // 100 + 3
            y = top + at * 23 % 60 * (bottom - top) // 200
            pieces.append(scene.sprite("confetti", at % 8, scene.width - 8 - x if at % 2 else x, y))
        for _step in range(10):
            yield 70
            for at, piece in enumerate(pieces):
                piece.y += (1 + at % 3) * (bottom - top) // 60

    def press(self, event: int) -> None:
        if event == A:
            self.app.follow(self.onward)
        elif event == B:
            self.app.go(HOME_SCREEN)
