"""Playing Wolle: rolling, placing cups, and drawing the thread by pad or by touch."""

from catgames.core.words import _, ngettext, pgettext
from catgames.games.wolle.grid import BLOCK, CUP_COUNT, DOTS, WIDTH
from catgames.games.wolle.options import BLUE_CARPET, CARPET, STRICT
from catgames.games.wolle.rules import (
    CROSSED,
    DRAWING,
    PASS,
    PLACE,
    PLACING,
    ROLL,
    ROLLING,
    THREAD,
    TIMED,
    stops,
)
from catgames.games.wolle.table import CUP, OVER, Table
from catgames.hardware.events import DOWN, LEFT, RIGHT, UP, A, B
from catgames.ui.parts.die import tumble
from catgames.ui.picker import FINGER, Picker
from catgames.ui.play import Play
from catgames.ui.routes import ASK_SCREEN, to
from catgames.ui.sounds import CHEER, CRASH, POINT, STEP
from catgames.ui.theme import BULB, CLEAR, GLAD, ICON_PAW, ICON_PLAY, ICON_SKIP, SAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Best
    from catgames.games.wolle.rules import Rules
    from catgames.games.wolle.view import View as TABLE_SCREEN
    from catgames.ui.app import App
    from catgames.ui.menu import Item
    from catgames.ui.routes import Target
    from catgames.ui.screen import Task
else:
    TABLE_SCREEN = ".view"

_STEPS = {UP: -WIDTH, DOWN: WIDTH, LEFT: -1, RIGHT: 1}
_VARIANT = 2  # the best score for any other way to play than the usual one on either carpet
_TIMER_TIP = 0
_PAW_TIP = 1
_SET_TIP = 2


class View(Play):
    """The table in play. `path` is the thread being drawn, and `routes` are what it may become."""

    has_scores = has_advice = True
    extra_arrows = ()
    last_choice = 0
    game: "Rules"

    def __init__(self, app: "App", move: "int | None" = None, path: bytes = b"") -> None:
        super().__init__(app, CLEAR)  # the table has its own floor
        self.table = Table(self.scene, self.game, self.match.cats)
        self.own_parts = (self.table,)
        self.table.show_die()
        self.picker = Picker(self.scene, self.scene.unit - 1)
        self.routes: list[tuple[bytes, int]] = []
        self.path = b""
        self.begun = path
        self.hinted = -1
        self.table.show(self._in_view(self.game.turn()))
        self.commit(move)

    def _in_view(self, seat: int) -> int:
        """Whose carpet to show. While the die waits, that of the next person to draw."""
        if self.game.phase() == ROLLING:
            for step in range(self.game.seats):
                other = (seat + step) % self.game.seats
                if other in self.match.people and not self.game.stopped(other):
                    return other
        return seat

    def here(self) -> "Target":
        return to(TABLE_SCREEN, None, self.path)

    def final(self, move: int) -> bool:
        return move == ROLL

    def shows_a_secret(self, move: int) -> bool:
        """The die is a secret until it is rolled, and so is who gets which sheet of cups."""
        last_cup = PLACE <= move < THREAD and len(self.game.cups(self.game.turn())) == CUP_COUNT - 1
        return move == ROLL or last_cup

    def offers(self) -> "list[Item]":
        offers = super().offers()
        if self.path and not self.app.controls.keys:
            offers.append((ICON_SKIP, _("Pass"), self._passing()))
        return offers

    def waits(self, seat: int) -> bool:
        return self._in_view(seat) in self.match.people

    def ask(self, seat: int) -> None:
        game = self.game
        seat = self._in_view(seat)
        self.watch(seat)
        self.app.strip.action = True
        if game.phase() == ROLLING:
            self.table.point_out([x for x in range(game.seats) if x != seat and game.latest(x)])
            self.hint(a=_("Roll"), tap=_("Your roll"), seat=seat)
            if game.timing():
                self.explain(_TIMER_TIP, self.table.timer.place)
            if min(game.counts(seat)[:3]):
                self.explain(_SET_TIP, self.table.places([game.head(seat)])[0])
        elif game.phase() == PLACING:
            self._offer([move - PLACE for move in game.legal()])
            left = CUP_COUNT - len(game.cups(seat))
            pad = ngettext("%d to go", "%d to go", left) % left
            tap = ngettext("%d cup to place", "%d cups to place", left) % left
            self.hint(pad=pad, a=_("Cup"), tap=tap, seat=seat)
        else:
            head = bytes((game.head(seat),))
            self.routes = [(head + bytes(game.path(seat, move)), move) for move in game.legal()[1:]]
            self._draw(self.begun or head)
            self.begun = b""
            for route, move in self.routes:
                if stops(move):
                    self.explain(_PAW_TIP, self.table.places(route[-1:])[0])

    def watch(self, seat: int) -> None:
        if seat != self.table.seat:
            self.table.show(seat)
        elif self.table.mood and self.game.phase() == DRAWING:
            self.table.feel(0)
        if self.game.phase() == DRAWING:
            self.app.feedback.count([self.game.roll()], seat)
        else:
            self.app.feedback.show_seat(seat)

    def _offer(self, dots: list[int]) -> None:
        table = self.table
        self.picker.offer(table.places(dots), min(self.picker.index, len(dots) - 1))

    def _moves(self) -> list[int]:
        """The moves that the path makes as it stands: one, or two on the paw."""
        return [move for route, move in self.routes if route == self.path]

    def _draw(self, path: bytes) -> None:
        if len(path) > 1:
            self.app.feedback.play(STEP + len(path) - 2)
        self.path = path
        self.app.strip.action = len(path) > 1  # passing is never the toolbar's big button
        keys = self.app.controls.keys
        ends = [route[-1] for route, _move in self.routes if not keys or route.startswith(path)]
        self.table.trace(path, ends, self.game.roll() + 1 - len(path))
        seat = self.table.seat
        moves = self._moves()
        pad = pgettext("thread", "Draw") if self.game.left() else _("Last go")
        if moves:
            tap = (
                _("Tap again to switch") if len(self._to(path[-1])) > 1 else _("Tap again to draw")
            )
            a = _("Stop") if stops(moves[0]) else _("Done")
            self.hint(a=a, b=_("Undo"), tap=tap, seat=seat)
        elif len(path) > 1:
            self.hint(pad=pad, b=_("Undo"), seat=seat)
        elif self.routes:
            tap = _("Tap a ring") if self.game.left() else _("Last go: tap a ring")
            self.hint(pad=pad, a=_("Pass"), b=BULB, tap=tap, seat=seat)
        else:
            self.hint(
                pad=_("Stuck!"), a=_("Pass"), tap=_("Stuck! Tap the carpet to pass"), seat=seat
            )

    def _to(self, dot: int) -> list[bytes]:
        """The different routes that end on a dot."""
        return sorted({route for route, _move in self.routes if route[-1] == dot})

    def preview(self, move: int) -> None:
        if move >= THREAD:
            self._draw(next(route for route, other in self.routes if other == move))
            self.hinted = move
        elif move != PASS:
            self.picker.go(self.game.legal().index(move))

    def _paths(self) -> list[bytes]:
        """With no pad, these are the choices: no thread at all, and then each whole one."""
        return [self.path[:1]] + sorted({route for route, _move in self.routes})

    def cursor_choices(self) -> tuple[int, int]:
        if not self.path:
            return super().cursor_choices()
        paths = self._paths()
        return paths.index(self.path) if self.path in paths else 0, len(paths)

    def point_at_choice(self, choice: int) -> None:
        if self.path:
            self.drop_paw_or_bubble()
            self._draw(self._paths()[choice])
        else:
            super().point_at_choice(choice)

    def press(self, event: int) -> None:
        phase = self.game.phase()
        if phase == DRAWING:
            if event == A:
                self._confirm()
            elif event == B and len(self.path) == 1 and self.routes:
                self.advise()
            elif event == B and len(self.path) > 1:
                by_pad = self.app.controls.keys and not self.app.controls.steps
                self._draw(self.path[:-1] if by_pad else self.path[:1])
            elif event in _STEPS:
                self._step(_STEPS[event])
        elif event == A:
            self.commit(self.game.legal()[self.picker.index] if phase == PLACING else ROLL)
        elif phase == PLACING:
            self.picker.steer(event)

    def _step(self, step: int) -> None:
        path = self.path
        dot = path[-1] + step
        before = self.game.last(self.table.seat)[-2:-1] if self.game.options[STRICT] else []
        trail = before + list(path) + [dot]
        legs = [trail[at] - trail[at - 1] for at in range(1, len(trail))]
        if len(path) > 1 and dot == path[-2]:
            self._draw(path[:-1])
        elif not 0 <= dot < DOTS or abs(dot % WIDTH - path[-1] % WIDTH) > 1:
            self.refuse(_("That's the edge"))
        elif any(route.startswith(path + bytes((dot,))) for route, _move in self.routes):
            self._draw(path + bytes((dot,)))
        elif len(path) > self.game.roll():
            self.refuse(_("No steps left"))
        elif self.game.carpet[dot] == BLOCK:
            self.refuse(_("A block is there"))
        elif sum([legs[at] != legs[at - 1] for at in range(1, len(legs))]) > 1:
            self.refuse(_("Only one bend"))
        elif self.game.links(self.table.seat)[dot]:
            self.refuse(_("Thread in the way"))
        else:
            self.refuse(_("No room that way"))

    def _confirm(self) -> None:
        game = self.game
        moves = self._moves()
        back = self.here()
        cat = self.match.cats[self.table.seat]
        if moves and stops(moves[-1]):
            onward = to(TABLE_SCREEN, moves[0]) if len(moves) > 1 else back
            stop = (ICON_PAW, _("Stop here"), to(TABLE_SCREEN, moves[-1]))
            go_on = (ICON_PLAY, _("Keep going"), onward)
            question = _("Stop at the paw? You get 5 points, but draw no more.")
            answers = (stop, go_on) if self.hinted == moves[-1] else (go_on, stop)
            self.app.go(ASK_SCREEN, question, answers, back, cat)
        elif moves:
            self.commit(moves[0])
        elif len(self.path) > 1:
            left = game.roll() + 1 - len(self.path)
            self.refuse(ngettext("%d more to draw", "%d more to draw", left) % left)
        elif self.routes or game.pass_ends_game():
            self.app.follow(self._passing())
        else:
            self.commit(PASS)

    def _passing(self) -> "Target":
        """The question that comes before a pass."""
        question = _("Pass, and draw nothing this turn?")
        if self.game.pass_ends_game():
            question = _("If you pass, nobody has drawn and the game ends.")
        back = self.here()
        answers = ((ICON_PLAY, _("Go back"), back), (ICON_SKIP, _("Pass"), to(TABLE_SCREEN, PASS)))
        return to(ASK_SCREEN, question, answers, back, self.match.cats[self.table.seat])

    def touch(self, x: int, y: int) -> None:
        phase = self.game.phase()
        picker = self.picker
        if phase == ROLLING:
            self.commit(ROLL)
        elif x >= self.table.x + WIDTH * self.table.w or y >= self.scene.height:
            return
        elif phase == PLACING:
            if picker.tap(x, y):
                self.press(A)
        elif not self.routes:
            self._confirm()
        else:
            ends = [route[-1] for route, _move in self.routes]
            at = picker.nearest(x, y, FINGER, self.table.places(ends))
            routes = self._to(ends[at])
            if at < 0:
                self.refuse(_("Tap a ring"))
            elif routes == [self.path]:
                self._confirm()
            else:
                self._draw(routes[routes.index(self.path) - 1 if self.path in routes else 0])

    def lead(self, seat: int, move: int) -> "Task":
        if move >= THREAD:
            if self.coach and self.lively():  # a learner has yet to find out whose carpet this is
                from catgames.ui.parts.life import float_face

                middle = self.table.places([(DOTS + WIDTH) // 2])[0]
                yield from float_face(self.scene, self.match.cats[seat], middle)
            dots = [self.game.head(seat)] + self.game.path(seat, move)
            for count in range(1, len(dots) + 1):
                self.table.trace(dots[:count], (), self.game.roll() + 1 - count)
                if count > 1:
                    self.app.feedback.play(STEP + count - 2)
                yield 160

    def tell(self, seat: int, move: int) -> "Task":
        game = self.game
        table = self.table
        say = self.app.strip.say
        self.picker.offer((), self.picker.index)
        self.path = b""
        self.app.strip.action = True
        table.point_out(())
        if move == ROLL:
            yield from tumble(self.app, [table.die], "die", [game.roll()])
            if game.turn() not in self.match.people:
                yield 350
        elif move == PASS:
            say(_("%s passes") % self.match.names[seat])
            yield 700
        elif move < THREAD:
            table.show(seat)
            if game.phase() != PLACING and game.seats > 1:
                say(_("Sheets shuffled!"))
                yield 1000
            yield 120
        else:
            yield from self._show_gain(seat)
        for event in game.events(game.fresh):
            if event[0] in (CROSSED, TIMED):
                table.timer.show()
                if event[0] == TIMED:
                    say(_("The timer starts!"))
                else:
                    say(_("Tick tock!") if game.left() else _("Last turn!"))
                yield 900

    def _show_gain(self, seat: int) -> "Task":
        """What a thread has won or broken."""
        game, table = self.game, self.table
        score, broken = table.score, table.broken
        table.show(seat)
        gain = table.score - score
        if table.broken > broken:
            self.app.feedback.play(CRASH)
        elif gain:
            self.app.feedback.play(CHEER if gain > 2 else POINT)
        if gain:
            self.app.strip.say(ngettext("%+d point", "%+d points", abs(gain)) % gain)
            table.feel(GLAD if gain > 0 else SAD)
        if gain and self.lively():
            from catgames.ui.parts.life import float_points

            picture = ("heads", self.match.cats[seat] + GLAD) if gain > 0 else (OVER, CUP)
            yield from float_points(self.scene, picture, gain, table.places([game.head(seat)])[0])
        if game.seats > 1:
            yield 300 if gain else 600

    def verdict(self) -> "tuple[str, Best | None]":
        game = self.game
        points = max([game.score(seat) for seat in range(game.seats)])
        caption = ngettext("%d point", "%d points", points) % points
        if game.seats > 1:
            return caption, None
        from catgames.games.wolle.options import MANIFEST  # only now, since play has no room for it

        carpet = game.options[CARPET]
        usual = carpet <= BLUE_CARPET and list(game.options[1:]) == MANIFEST.defaults()[1:]
        return caption, (carpet if usual else _VARIANT, points)


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
