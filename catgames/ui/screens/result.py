"""The end of a game or a lesson: the winners on their podium, and what to do next."""

from catgames.core.match import BREED_CAT
from catgames.core.records import BEST, tally
from catgames.core.words import _
from catgames.games import ID, NUMBER, manifest, module_name
from catgames.hardware.events import LEFT, RIGHT, A, B
from catgames.ui.memory import FOR_HOME, FOR_SET_UP
from catgames.ui.picker import Picker
from catgames.ui.routes import (
    BEGIN,
    EASIER_SCREEN,
    GIFT_SCREEN,
    HOME_SCREEN,
    INFO_SCREEN,
    RESULT_SCREEN,
    SETUP_SCREEN,
    to,
)
from catgames.ui.screen import Screen
from catgames.ui.sounds import LOSS, WIN
from catgames.ui.theme import (
    CAT_ASLEEP,
    CAT_CROWNED,
    CENTRE,
    CREAM,
    ICON_AGAIN,
    ICON_HOME,
    ICON_PLAY,
    INK,
    KEY_A,
    MARK_SEAT,
    MIST,
    ORANGE,
    PURPLE,
    SAGE,
    SEAT,
    SEAT_INK,
    SEAT_SHADE,
    SIGN_CROWN,
    SKY,
    TAN,
    WHITE,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Best, Match
    from catgames.ui.app import App
    from catgames.ui.routes import Target
    from catgames.ui.screen import Task

_HEADLINE = 12  # the most letters on the banner
_NOBODY = 5  # the seat whose colours a draw is told in
# Where the cursor can be, from the left.
_HOME = 0
_WINNERS = 1
_AGAIN = 2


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
        if match.wins:
            self._running_score()

    def celebrate(self) -> None:
        """Lights, a tune and confetti. If only computers won, the tune is a gentle one."""
        feedback, people = self.app.feedback, self.match.people
        glad = self.winners and (not people or any(seat in people for seat in self.winners))
        feedback.play(WIN if glad else LOSS)
        if not self.winners:
            feedback.put_out()
            return
        feedback.chase([self.match.game.side(seat) for seat in self.winners])
        if self.lively():
            self.run(self._confetti())

    def _confetti(self) -> "Task":
        yield 100  # the podium is seen first
        from catgames.ui.parts.life import confetti

        yield from confetti(self)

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
            name = self.match.names[winners[0]]
            words = _("%s wins!") % name
            return words if len(words) <= _HEADLINE else _("%s!") % name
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
            winner = scene.portrait(frame, x, top + scene.unit)
            if frame >= BREED_CAT:  # its picture has no crown
                scene.picture("signs", SIGN_CROWN, x - scene.u(2), winner.y - scene.u(7), CENTRE)
        return side

    def _running_score(self) -> None:
        """Under the banner, each cat with the games that it has won in this company."""
        scene, match = self.scene, self.match
        head = scene.sheet("heads").width
        widths = [head + len(str(wins)) * scene.font.width + 3 for wins in match.wins]
        # Two stand on either side of the winner's crown.
        gap = scene.u(26) if sum(widths) + scene.u(26) <= scene.width else 0
        x, y = (scene.width - sum(widths) - gap) // 2, scene.sheet("title").height + scene.u(8)
        for seat, width in enumerate(widths):
            side = match.game.side(seat)
            x += gap if seat == (len(widths) + 1) // 2 else 0
            scene.rect(x, y, width - 1, head, SEAT + side)
            scene.picture("heads", match.cats[seat], x, y)
            low = y + (head - scene.font.height) // 2 + 1
            scene.text(x + head + 1, low, str(match.wins[seat]), SEAT_INK[side])
            x += width

    def _others(self, seats: list[int], podium: int, floor: int) -> None:
        """The rest look on from both sides: by name and score if there is room."""
        scene = self.scene
        room = (scene.width - podium) // 2
        for at, seat in enumerate(seats):
            cat = self.match.cats[seat]
            x = scene.width - room // 2 if at % 2 else room // 2
            if len(seats) <= 2:
                name = self.match.names[seat]
                letters = (room - scene.u(3)) // scene.font.width
                name = name if len(name) <= letters else name[: letters - 1] + "."
                plate = max(5, len(name)) * scene.font.width + scene.u(4)
                scene.picture("faces", cat, x, floor - scene.sheet("faces").height - 1, CENTRE)
                scene.box(x - plate // 2, floor - 3, plate, scene.font.height + 4, WHITE, MIST)
                scene.text(x, floor - 1, name, INK, CENTRE)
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


def _record(app: "App", match: "Match", best: "Best | None") -> str:
    """What the game meant for the records, if anything."""
    if match.coach:
        return _("You can play!")
    if match.took_back():
        return _("No record")
    if not (best and match.people):
        return ""
    sign = manifest(app.game[ID]).bests[best[0]][1]
    score = sign * tally(app.store, app.game[NUMBER])[BEST + best[0]]
    if match.people[0] not in (match.game.winners() or ()):  # the line above is a rival's score
        return _("Your best %d") % score
    return _("New best!") if match.new_best else _("Best: %d") % score


class View(Podium):
    """The podium, between Home and Again. A alone only cheers or shows the scores, and loses none.

    It is `fresh` the first time that it comes up.
    """

    def __init__(
        self,
        app: "App",
        match: "Match",
        has_scores: bool,
        caption: str,
        best: "Best | None",
        fresh: bool = True,
    ) -> None:
        super().__init__(app, match, caption, _record(app, match, best))
        if match.coach:
            self._lead_on()
            return
        self.ahead = FOR_HOME
        self.here = to(RESULT_SCREEN, match, has_scores, caption, best, False)
        self.scores = None
        if has_scores:
            self.scores = to(INFO_SCREEN, match, self.here)
            self.ahead = FOR_HOME + (module_name(app.game[ID], "info"),)
        scene = self.scene
        side = scene.by(small=24, square=40, wide=44, large=56)
        top, edge = scene.u(44 if match.wins else 34), scene.u(4)
        self.places = [(x, top, side, side) for x in (edge, scene.width - side - edge)]
        for (x, y, _width, _height), icon in zip(self.places, (ICON_HOME, ICON_AGAIN)):
            scene.box(x, y, side, side, CREAM, TAN)
            y += (side - scene.sheet("icons").height) // 2
            scene.picture("icons", icon, x + side // 2, y, CENTRE)
        self.picker = Picker(scene)
        self.at = _WINNERS
        self._label()
        if fresh:
            self.celebrate()

    def _lead_on(self) -> None:
        """After a lesson there is one way to go, which is to a real game."""
        scene = self.scene
        self.ahead = FOR_HOME + FOR_SET_UP
        if not scene.wide:  # which has its big button
            side = scene.sheet("keys").width + scene.u(2)
            x, y = scene.width - 2 * side - scene.u(8), scene.u(38)
            scene.box(x, y, 2 * side + scene.u(4), side + scene.u(4), YELLOW, ORANGE)
            scene.picture("keys", KEY_A, x + scene.u(3), y + scene.u(3))
            scene.picture("icons", ICON_PLAY, x + side + scene.u(2), y + scene.u(2))
        self.hint(a=_("Play"), b=_("Home"))
        self.celebrate()

    def _label(self) -> None:
        middle = _("Scores") if self.scores else _("Hooray!")
        middle = _("Go on") if self.match.too_tough else middle
        middle = _("A gift!") if self.match.gifts else middle
        a = (_("Home"), middle, _("Play again"))[self.at]
        self.hint(pad=_("Choose") if self.at == _WINNERS else "", a=a, b=_("Home"))

    def _leave(self, again: bool) -> None:
        """To another game, or home."""
        match = self.match
        levels = match.next_levels or match.levels
        onward = to(BEGIN, levels, match.game.options, match.game.deal + 1)
        self._by_way_of_news(onward if again else to(HOME_SCREEN))

    def _by_way_of_news(self, onward: "Target") -> None:
        """First come any cats that have yet to be shown, and the offer of an easier rival."""
        match = self.match
        if match.too_tough:
            onward = to(EASIER_SCREEN, match, onward)
        self.app.follow(to(GIFT_SCREEN, match, onward) if match.gifts else onward)

    def cursor_choices(self) -> tuple[int, int]:
        return (0, 0) if self.match.coach else (self.at, _AGAIN + 1)

    def point_at_choice(self, choice: int) -> None:
        self.at = choice
        self.picker.offer(() if choice == _WINNERS else [self.places[choice // 2]])
        self._label()

    def press(self, event: int) -> None:
        if self.match.coach:
            if event in (A, B):
                self.app.go(SETUP_SCREEN if event == A else HOME_SCREEN)
        elif event in (LEFT, RIGHT):
            self.point_at_choice(max(_HOME, min(_AGAIN, self.at + (1 if event == RIGHT else -1))))
        elif event == B or (event == A and self.at == _HOME):
            self._leave(False)
        elif event == A and self.at == _AGAIN:
            self._leave(True)
        elif event == A and (self.match.gifts or self.match.too_tough):
            self._by_way_of_news(self.here)
        elif event == A and self.scores:
            self.app.follow(self.scores)
        elif event == A:
            self.celebrate()

    def touch(self, x: int, y: int) -> None:
        if self.match.coach:
            self.press(A)
            return
        button = self.picker.nearest(x, y, 8, self.places)
        if button >= 0:
            self.at = (_HOME, _AGAIN)[button]
            self.press(A)
