"""Playing Wolle: rolling, placing cups, and drawing the thread by pad or by touch."""

from catgames.core.match import NAMES
from catgames.games.wolle.board import Board
from catgames.games.wolle.options import CARPET, OPTIONS, PAPER, STRICT
from catgames.games.wolle.rules import (
    BLOCK,
    CROSSED,
    CUP_COUNT,
    DOTS,
    DRAWING,
    PASS,
    PLACE,
    PLACING,
    ROLL,
    ROLLING,
    THREAD,
    TIMED,
    WIDTH,
    stops,
)
from catgames.hardware.events import DOWN, LEFT, RIGHT, UP, A, B
from catgames.ui.feedback import BAD, GOOD
from catgames.ui.parts.die import tumble
from catgames.ui.picker import Picker
from catgames.ui.play import Play
from catgames.ui.theme import ICON_PAW, ICON_PLAY, ICON_SKIP, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.wolle.rules import Rules
    from catgames.ui.app import App
    from catgames.ui.menu import Target
    from catgames.ui.screen import Task

_STEPS = {UP: -WIDTH, DOWN: WIDTH, LEFT: -1, RIGHT: 1}


class View(Play):
    """`path` is the thread being drawn, from its head; `routes` are what it may become."""

    sheet = True
    game: "Rules"

    def __init__(self, app: "App", move: "int | None" = None, path: bytes = b"") -> None:
        super().__init__(app, NIGHT)
        if self.game.options[PAPER]:
            app.go(".paper")
            return
        self.board = Board(self.scene, self.game)
        self.board.show_die()
        self.picker = Picker(self.scene, self.scene.unit - 1)
        self.routes: list[tuple[bytes, int]] = []
        self.path = b""
        self.begun = path
        self.hinted = -1
        self.board.show(self._sheet(self.game.turn()))
        self.commit(move)

    def _sheet(self, seat: int) -> int:
        """Whose sheet to show. While the die waits, that of the next person to draw."""
        if self.game.phase() == ROLLING:
            for step in range(self.game.seats):
                other = (seat + step) % self.game.seats
                if other in self.match.people and not self.game.stopped(other):
                    return other
        return seat

    def here(self) -> "Target":
        return (".view", None, self.path)

    def final(self, move: int) -> bool:
        return move == ROLL

    def waits(self, seat: int) -> bool:
        return self._sheet(seat) in self.match.people

    def ask(self, seat: int) -> None:
        game = self.game
        seat = self._sheet(seat)
        self.watch(seat)
        if game.phase() == ROLLING:
            self.board.point_out([x for x in range(game.seats) if x != seat and game.latest(x)])
            self.hint("", "Roll", "", "Your roll", seat)
        elif game.phase() == PLACING:
            self._offer([move - PLACE for move in game.legal()])
            left = CUP_COUNT - len(game.cups(seat))
            self.hint("%d to go" % left, "Cup", "", "%d cups to place" % left, seat)
        else:
            head = bytes((game.head(seat),))
            self.routes = [(head + bytes(game.path(seat, move)), move) for move in game.legal()[1:]]
            self._draw(self.begun or head)
            self.begun = b""

    def watch(self, seat: int) -> None:
        if seat != self.board.seat:
            self.board.show(seat)
        if self.game.phase() == DRAWING:
            self.app.feedback.count([self.game.roll()], seat)
        else:
            self.app.feedback.turn(seat)

    def _offer(self, dots: list[int]) -> None:
        board = self.board
        self.picker.offer(board.places(dots), min(self.picker.index, len(dots) - 1))

    def _moves(self) -> list[int]:
        """The moves that the path makes as it stands: one, or two on the paw."""
        return [move for route, move in self.routes if route == self.path]

    def _draw(self, path: bytes) -> None:
        self.path = path
        keys = self.app.controls.keys
        ends = [route[-1] for route, _ in self.routes if not keys or route.startswith(path)]
        self.board.trace(path, ends, self.game.roll() + 1 - len(path))
        seat = self.board.seat
        moves = self._moves()
        pad = "Draw" if self.game.left() else "Last go"
        if moves:
            tap = "Tap again to switch" if len(self._to(path[-1])) > 1 else "Tap again to draw"
            self.hint("", "Stop" if stops(moves[0]) else "Done", "Undo", tap, seat)
        elif len(path) > 1:
            self.hint(pad, "", "Undo", "", seat)
        elif self.routes:
            self.hint(
                pad, "Pass", "", "Tap a ring" if self.game.left() else "Last go: tap a ring", seat
            )
        else:
            self.hint("Stuck!", "Pass", "", "No way to go", seat)

    def _to(self, dot: int) -> list[bytes]:
        """The different routes that end on a dot."""
        return sorted({route for route, _ in self.routes if route[-1] == dot})

    def preview(self, move: int) -> None:
        if move >= THREAD:
            self._draw(next(route for route, other in self.routes if other == move))
            self.hinted = move
            if stops(move):
                self.app.strip.say("Hint: stop here")
        elif move == PASS:
            self.refuse("Hint: pass")
        else:
            self.picker.go(self.game.legal().index(move))

    def press(self, event: int) -> None:
        phase = self.game.phase()
        if phase == DRAWING:
            if event == A:
                self._confirm()
            elif event == B and len(self.path) > 1:
                self._draw(self.path[:-1] if self.app.controls.keys else self.path[:1])
            elif event in _STEPS:
                self._step(_STEPS[event])
        elif event == A:
            self.commit(self.game.legal()[self.picker.index] if phase == PLACING else ROLL)
        elif phase == PLACING:
            self.picker.steer(event)

    def _step(self, step: int) -> None:
        path = self.path
        dot = path[-1] + step
        before = self.game.last(self.board.seat)[-2:-1] if self.game.options[STRICT] else []
        trail = before + list(path) + [dot]
        legs = [trail[at] - trail[at - 1] for at in range(1, len(trail))]
        if len(path) > 1 and dot == path[-2]:
            self._draw(path[:-1])
        elif not 0 <= dot < DOTS or abs(dot % WIDTH - path[-1] % WIDTH) > 1:
            self.refuse("That's the edge")
        elif any(route.startswith(path + bytes((dot,))) for route, _ in self.routes):
            self._draw(path + bytes((dot,)))
        elif len(path) > self.game.roll():
            self.refuse("No steps left")
        elif self.game.carpet[dot] == BLOCK:
            self.refuse("A block is there")
        elif sum([legs[at] != legs[at - 1] for at in range(1, len(legs))]) > 1:
            self.refuse("Only one bend")
        elif self.game.links(self.board.seat)[dot]:
            self.refuse("Thread in the way")
        else:
            self.refuse("No room that way")

    def _confirm(self) -> None:
        game = self.game
        moves = self._moves()
        back = self.here()
        seat = self.board.seat
        if moves and stops(moves[-1]):
            onward = (".view", moves[0]) if len(moves) > 1 else back
            stop = (ICON_PAW, "Stop here", (".view", moves[-1]))
            go_on = (ICON_PLAY, "Keep going", onward)
            question = "Stop at the paw? You get 5 points, but draw no more."
            answers = (stop, go_on) if self.hinted == moves[-1] else (go_on, stop)
            self.app.go("ask", question, answers, back, seat)
        elif moves:
            self.commit(moves[0])
        elif len(self.path) > 1:
            self.refuse("%d more to draw" % (game.roll() + 1 - len(self.path)))
        elif self.routes or game.pass_ends_game():
            question = "Pass, and draw nothing this turn?"
            if game.pass_ends_game():
                question = "If you pass, nobody has drawn and the game ends."
            answers = ((ICON_PLAY, "Go back", back), (ICON_SKIP, "Pass", (".view", PASS)))
            self.app.go("ask", question, answers, back, seat)
        else:
            self.commit(PASS)

    def touch(self, x: int, y: int) -> None:
        phase = self.game.phase()
        picker = self.picker
        if phase == ROLLING:
            self.commit(ROLL)
        elif x >= self.board.x + WIDTH * self.board.w or y >= self.scene.height:
            return
        elif phase == PLACING:
            if picker.tap(x, y):
                self.press(A)
        elif self.routes:
            ends = [route[-1] for route, _ in self.routes]
            picker.places = self.board.places(ends)
            routes = self._to(ends[picker.nearest(x, y)])
            picker.places = ()
            if routes == [self.path]:
                self._confirm()
            else:
                self._draw(routes[routes.index(self.path) - 1 if self.path in routes else 0])

    def lead(self, seat: int, move: int) -> "Task":
        if move >= THREAD:
            dots = [self.game.head(seat)] + self.game.path(seat, move)
            for count in range(1, len(dots) + 1):
                self.board.trace(dots[:count], (), self.game.roll() + 1 - count)
                yield 160

    def tell(self, seat: int, move: int) -> "Task":
        game = self.game
        board = self.board
        feedback = self.app.feedback
        say = self.app.strip.say
        self.picker.offer((), self.picker.index)
        self.path = b""
        board.point_out(())
        if move == ROLL:
            yield from tumble(self.app, [board.die], "die", [game.roll()])
            if game.turn() not in self.match.people:
                yield 350
        elif move == PASS:
            say(NAMES[seat] + " passes")
            yield 700
        elif move < THREAD:
            board.show(seat)
            if game.phase() != PLACING and game.seats > 1:
                say("Sheets shuffled!")
                yield 1000
            yield 120
        else:
            before = board.score
            board.show(seat)
            gain = board.score - before
            if gain:
                say("%+d point%s" % (gain, "s" * (abs(gain) > 1)))
                feedback.beep(GOOD if gain > 0 else BAD)
            if gain or game.seats > 1:
                yield 600
        for event in game.events(game.fresh):
            if event[0] in (CROSSED, TIMED):
                board.timer.show()
                say(
                    "The timer starts!"
                    if event[0] == TIMED
                    else "Tick tock!"
                    if game.left()
                    else "Last turn!"
                )
                yield 900

    def verdict(self) -> "tuple[str, tuple[int, int] | None]":
        game = self.game
        points = max([game.score(seat) for seat in range(game.seats)])
        usual = game.options[1:] == tuple([option.default for option in OPTIONS[1:]])
        best = (min(game.options[CARPET], 2) if usual else 2, points) if game.seats == 1 else None
        return "%d point%s" % (points, "s" * (points != 1)), best
