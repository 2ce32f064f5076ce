"""Computers play ten games against each other, and then ten more. Only the score is shown."""

from catgames.core.match import GUEST, HARD, Match
from catgames.core.players import introduce, level_name
from catgames.core.words import _, ngettext, pgettext
from catgames.games import ID, TITLE, load, manifest
from catgames.hardware.events import A, B
from catgames.ui.dealing import dealt, next_deal
from catgames.ui.routes import SETUP_SCREEN, to
from catgames.ui.scene import Text
from catgames.ui.screen import BEAT, Screen
from catgames.ui.sounds import POINT
from catgames.ui.theme import CREAM, END, FLUSH, INK, PURPLE, SEAT, SLATE, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from vectorio import Rectangle

    from catgames.core.game import Game
    from catgames.ui.app import App
    from catgames.ui.dealing import SetUp
    from catgames.ui.screen import Task

AT_A_TIME = 10  # games
_DRAWS = -1  # the last row


class View(Screen):
    """A row for each seat and one for the draws. Nothing here is saved, or counts as a record."""

    def __init__(self, app: "App", chosen: "SetUp") -> None:
        super().__init__(app, WHITE)
        self.chosen = chosen
        self.levels, self.options = chosen
        self.first_deal = next_deal(app.settings.deal)
        self.games = 0
        self.wins = [0] * (len(self.levels) + 1)
        self.rows: list[tuple[Rectangle, Text]] = []
        scene, edge = self.scene, self.scene.u(3)
        top = scene.font.height + scene.u(4)
        scene.rect(0, 0, scene.width, top, PURPLE)
        scene.text(edge, scene.u(3), app.game[TITLE], WHITE, FLUSH, PURPLE)
        self.heading = Text(scene, scene.width - edge, scene.u(3), END, PURPLE)
        self.left = scene.sheet("heads").width + 2 * edge
        self._draw_rows(top)
        self._show()
        self.run(self._play_some())

    def _draw_rows(self, top: int) -> None:
        scene, seats = self.scene, len(self.levels)
        line, edge, head = scene.font.height, scene.u(3), scene.sheet("heads").height
        pitch = (scene.height - top) // (seats + 1)
        thick = min(scene.u(10), pitch - line - 2)
        names, cats, _helps = introduce(self.app.store, self.levels, [GUEST] * seats)
        sides = manifest(self.app.game[ID]).sides
        for row in range(seats + 1):
            y, paper = top + row * pitch, CREAM if row % 2 else WHITE
            scene.rect(0, y, scene.width, pitch, paper)
            name, colour = pgettext("series", "Draws"), SLATE
            if row < seats:
                scene.picture("heads", cats[row], edge, y + (pitch - head) // 2)
                name = "%s (%s)" % (names[row], level_name(self.levels[row]))
                colour = SEAT + (row % sides(seats, self.options) if sides else row)
            y += (pitch - line - thick + 1) // 2
            scene.text(self.left, y, name, INK, FLUSH, paper)
            bar = scene.rect(self.left, y + line, 1, thick, colour)
            self.rows.append((bar, Text(scene, scene.width - edge, y, END, paper)))

    def _show(self) -> None:
        """A full bar stands for all the games so far, and for ten at the least."""
        self.heading.set(ngettext("%d game", "%d games", self.games) % self.games, YELLOW)
        room = self.scene.width - self.left - self.scene.u(3)
        for (bar, figure), wins in zip(self.rows, self.wins):
            bar.width = max(1, room * wins // max(AT_A_TIME, self.games))
            figure.set(str(wins), PURPLE)

    def _play_some(self) -> "Task":
        """Play until the number of games is a round one."""
        self.hint(a=_("Stop"))
        while True:
            yield BEAT
            game = dealt(self.app, self.chosen, self.options, self.first_deal + self.games)
            if not game:
                return
            yield from self._play(Match(game, self.levels))
            self._count(game)
            if self.games % AT_A_TIME == 0:
                break
        self.app.feedback.play(POINT)
        self._rest()

    def _play(self, match: Match) -> "Task":
        game = match.game
        while game.winners() is None:
            move = match.due()
            if move is None:
                match.count_turn()
                level = self.levels[game.turn()]
                bot = load(self.app.game[ID], "rival" if level > HARD else "bot").choose
                move = yield from match.think(bot, level)
            match.play(move)
            yield None

    def _count(self, game: "Game") -> None:
        """A team wins together. A win that rivals share is a draw."""
        winners = game.winners() or ()
        is_a_win = len(set(map(game.side, winners))) == 1
        for row in winners if is_a_win else (_DRAWS,):
            self.wins[row] += 1
        self.games += 1
        self._show()

    def _rest(self) -> None:
        self.hint(a=_("Go on"), b=_("Back"))
        wins = ",".join([str(count) for count in self.wins[:_DRAWS]])
        facts = (self.app.game[ID], self.games, wins, self.wins[_DRAWS])
        self.app.log("series %s games=%d wins=%s draws=%d" % facts)

    def skip(self, event: int) -> None:
        """Any press stops it. The game that was under way is played again later."""
        self.task = None
        self._rest()

    def press(self, event: int) -> None:
        if event == A:
            self.run(self._play_some())
        elif event == B:
            self.app.follow(to(SETUP_SCREEN, self.chosen))
