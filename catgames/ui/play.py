"""The play screen that every game's view builds on: turns, computer players, hints, the end."""

import gc

from supervisor import ticks_ms

from catgames.core.match import HARD, HUMAN, RANDOM, UNASKED_HINTS
from catgames.core.numbers import bit, has_bit
from catgames.core.words import _
from catgames.games import ID, load
from catgames.hardware.events import NOTHING, SELECT, START, B, elapsed
from catgames.ui.memory import TABLE, unload
from catgames.ui.routes import (
    CURTAIN_SCREEN,
    FINISH,
    INFO_SCREEN,
    PAUSE_SCREEN,
    RESULT_SCREEN,
    TAKE_BACK,
    VIEW_SCREEN,
    to,
)
from catgames.ui.saver import UNSAVED
from catgames.ui.screen import BEAT, Screen
from catgames.ui.theme import ICON_HINT, ICON_UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from catgames.core.match import Best, Match
    from catgames.ui.app import App
    from catgames.ui.menu import Item
    from catgames.ui.routes import Target
    from catgames.ui.scene import Place
    from catgames.ui.screen import Task

HINT = -1  # in place of a move: show what `hard` would do
SHUT = -1  # in place of the seat that has opened the curtain
LOOKING = -2  # the same: everyone is looking at the public table
_BACKING_MS = 1500
_SKIPPING_MS = 200
_HESITATING_MS = 3000


def taking_back(match: "Match") -> "list[Item]":
    """The pause menu's button for taking a move back, if one can be."""
    return [(ICON_UNDO, _("Take back"), to(TAKE_BACK))] if match.before else []


class Play(Screen):
    """The screen on which a game is played. Each game's `View` is one.

    A view draws itself from the game's state alone, so it can be left and rebuilt at any time.
    Its constructor draws the table and then calls `commit` with the move that it was given.
    It never changes the game: it only commits moves, and the match makes them.
    """

    more = _("Info")
    pause = _("Pause")
    has_scores = False  # whether the podium leads to the game's `info` screen
    recorded = True  # whether a finished game counts in the records
    has_advice = False  # whether the game has an `advice.py`, with tips and the hints' reasons
    hint_lull = (0, 0)  # from when, and for how many ms, B gives no hint
    hesitating = -1  # since when someone who gets unasked hints has not pressed, or -1
    opened = SHUT  # a `secret` view takes this as its second argument
    match: "Match"

    def __init__(self, app: "App", ground: int) -> None:
        super().__init__(app, ground)
        self.match = app.match()
        self.game = self.match.game
        self.coach = self.match.coach
        if self.coach:
            self.coach.wanted = NOTHING
            self.more = ""
            self.ahead = self.coach.ahead
        else:
            self.bot = load(app.game[ID], "bot").choose

    # What a view provides.

    def ask(self, seat: int) -> None:
        """A person is to move. The view takes presses until it calls `commit`."""
        raise NotImplementedError

    def watch(self, seat: int) -> None:
        """A computer is about to think."""

    def lead(self, seat: int, move: int) -> "Task":
        """Show a computer's move as it is about to be made."""
        yield 300

    def tell(self, seat: int, move: int) -> "Task":
        """Show what came of a move."""
        raise NotImplementedError

    def preview(self, move: int) -> None:
        """After `ask`: set a move up, so that one press would make it."""

    def verdict(self) -> "tuple[str, Best | None]":
        """Up to 13 letters for the podium; and a slot and a score, if a best score is kept."""
        return "", None

    def waits(self, seat: int) -> bool:
        """Whether a person makes this move. A view may leave a forced one to the device."""
        return self.match.levels[seat] == HUMAN

    def here(self) -> "Target":
        """The way back to this screen as it is now, with secrets put away."""
        return to(VIEW_SCREEN)

    def offers(self) -> "list[Item]":
        """The game's own buttons for the pause menu."""
        if self.waits(self.game.turn()) and len(self.game.legal()) > 1:
            return [(ICON_HINT, _("Hint"), to(VIEW_SCREEN, HINT))]
        return []

    def final(self, move: int) -> bool:
        """Whether the move of someone who plays alone cannot be taken back."""
        return True

    def shows_a_secret(self, move: int) -> bool:
        """Among several people: whether the move will show a secret, and so must stand."""
        return True

    def notice(self) -> "tuple[str, Target | None] | None":
        """A line for the curtain's sign, and where SELECT leads from there, if anywhere."""
        return None

    # What a view can call, and what is done for it.

    def curtain(self, move: "int | None") -> bool:
        """Go to the curtain, if the person to move has yet to open it."""
        shut = self.secret and self.opened == SHUT and len(self.match.people) > 1
        if shut:
            self.app.go(CURTAIN_SCREEN, move, self.notice())
        return shut

    def commit(self, move: "int | None") -> None:
        """Make a move, if there is one, and play on until a person is needed."""
        if move == HINT:
            self.match.hinted = True
        self.run(self._flow(move))

    def advise(self) -> None:
        """Give a hint now. Say so in the strip with `b=BULB`, and call this when B is pressed.

        A B that follows hard on another, or that was meant to skip a computer's turn, gives none.
        """
        since, ms = self.hint_lull
        if elapsed(since, self.app.active) >= ms:
            self.run(self._flow(HINT))

    def await_hesitation(self, seat: int) -> None:
        """If this seat gets unasked hints, one comes unless something is pressed soon."""
        if self.match.helps[seat] & UNASKED_HINTS:
            self.hesitating = ticks_ms()

    def explain(self, tip: int, place: "Place") -> None:
        """Show one of the game's TIPS beside a place, unless it has been shown before."""
        app = self.app
        if not (has_bit(app.told, tip) or self.paw_or_bubble or self.coach):
            if not self.scene.small:
                gc.collect()  # see `_think`
            from catgames.ui.parts.bubble import bubble

            app.told |= bit(tip)
            self.paw_or_bubble = bubble(app, tip, place)
            unload(TABLE, app.modules)

    def drop_paw_or_bubble(self) -> None:
        """Take the bubble or the paw away."""
        if self.paw_or_bubble:
            self.scene.into.remove(self.paw_or_bubble)
            self.paw_or_bubble = None

    def hint(self, pad: str = "", a: str = "", b: str = "", tap: str = "", seat: int = -1) -> None:
        """While a lesson waits for a press, the strip is the coach's."""
        if not (self.coach and self.coach.wanted):
            super().hint(pad, a, b, tap, seat)

    def _flow(self, move: "int | None") -> "Task":
        """Play the move, and then the computers' moves, until a person is needed."""
        game, match = self.game, self.match
        computed = False
        while True:
            while move is not None and move != HINT:
                seat = game.turn()
                self._make(move)
                yield from self.tell(seat, move)
                if self.app.next:
                    return
                move = match.due()
            if game.winners() is not None:
                self._finish()
                return
            seat = game.turn()
            if self.opened == LOOKING:
                self.hint(b=_("Back"), tap=_("Have a good look"), seat=seat)
                return
            if self.opened != seat:
                self.opened = SHUT
            if self.waits(seat):
                if self.curtain(move):
                    return
                self.ask(seat)
                if self.coach and not self.app.next:
                    self.coach.point(self)
                elif move == HINT and not self.app.next:
                    yield from self._give_hint()
                else:
                    self.await_hesitation(seat)
                if computed:
                    self.hint_lull = (ticks_ms(), _SKIPPING_MS)
                self.app.log("asking seat=%d" % seat)
                return
            yield None
            self.hint(a="" if self.coach else _("Skip"), tap=_("Thinking"), seat=seat)
            self.watch(seat)
            move = yield from self._think(match.levels[seat] or RANDOM)
            yield from self.lead(seat, move)
            computed = True

    def _make(self, move: int) -> None:
        saver = self.app.saver
        saver.match = None  # should the move fail halfway, the last save stands
        alone = len(self.match.people) == 1
        final = self.final(move) if alone else self.shows_a_secret(move)
        self.match.play(move, final or bool(self.coach))
        saver.match = self.match
        saver.played()
        self.app.retried = False

    def _think(self, level: int) -> "Generator[int | None, None, int]":
        yield BEAT
        self.app.log("thinking seat=%d" % self.game.turn())
        if self.coach:
            return self.coach.lesson.step(self.game)[0]
        if not self.scene.small:
            # A module may be loaded next, and its names stay for good. Behind garbage, they would
            # land in the one large gap that a larger screen's pictures need.
            gc.collect()
        bot = load(self.app.game[ID], "rival").choose if level > HARD else self.bot
        move: int = yield from self.match.think(bot, level)
        return move

    def _give_hint(self) -> "Task":
        self.drop_paw_or_bubble()
        move = yield from self._think(HARD)
        self.preview(move)
        why = _("Try this")
        if self.has_advice:
            seen = self.game.seen_by(self.game.turn())
            if not self.scene.small:
                gc.collect()  # see `_think`
            why = load(self.app.game[ID], "advice").reason(seen, move, self.match.names)
            unload(TABLE, self.app.modules)
        self.app.strip.say(why)

    def _finish(self) -> None:
        app = self.app
        if self.coach:
            self.coach.finish(app, self.verdict()[0])
            return
        self.conclude()
        if app.next and app.saver.key != UNSAVED:
            app.go(FINISH, app.next, self.recorded, self.verdict()[1])

    def conclude(self) -> None:
        """Leave the finished game, for the podium."""
        caption, best = self.verdict()
        self.app.go(RESULT_SCREEN, self.match, self.has_scores, caption, best)

    def second_try(self) -> "Target | None":
        """Play goes on from where it is, so that no move is made twice."""
        return self.here() if self.app.saver.match else None

    def _has_hint(self) -> bool:
        return not self.coach and any(item[0] == ICON_HINT for item in self.offers())

    def tick(self, now: int) -> bool:
        if self.hesitating >= 0 and elapsed(self.hesitating, now) > _HESITATING_MS:
            self.hesitating = -1
            if self._has_hint():
                self.run(self._flow(HINT))
        return super().tick(now) or bool(self.coach and self.coach.nod(self, now))

    def take(self, event: int, x: int, y: int) -> None:
        self.hesitating = -1
        if event == START:
            self._pause()
        elif self.coach and self.coach.wanted:
            self.coach.take(self, event, x, y)
        elif event == SELECT and self.more:
            self.tell_more()
        elif self.opened == LOOKING:
            self.app.go(VIEW_SCREEN)
        else:
            self.drop_paw_or_bubble()
            super().take(event, x, y)
            self.hint_lull = (self.app.active, _BACKING_MS if event == B else 0)

    def _pause(self) -> None:
        offers = [] if self.coach else list(self.offers())
        # Whoever came for a hint last time most likely does so again, and that needs no write.
        hinting = self.match.hinted and self._has_hint()
        if not hinting:
            self.app.saver.announce()
        offers += taking_back(self.match)
        self.app.go(PAUSE_SCREEN, self.here(), offers, hinting)

    def tell_more(self) -> None:
        """What SELECT does."""
        self.app.go(INFO_SCREEN, self.match, self.here())


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
