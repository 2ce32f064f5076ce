"""The play screen that every game's view builds on: turns, computer players, hints, the end."""

from catgames.core.match import HARD, HUMAN, RANDOM
from catgames.core.words import _
from catgames.games import ID, NUMBER, load
from catgames.hardware.events import SELECT, START, elapsed
from catgames.ui.routes import (
    CURTAIN_SCREEN,
    INFO_SCREEN,
    PAUSE_SCREEN,
    RESULT_SCREEN,
    TAKE_BACK,
    VIEW_SCREEN,
    to,
)
from catgames.ui.screen import BEAT, Screen
from catgames.ui.theme import ICON_HINT, ICON_UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from catgames.core.match import Best, Match
    from catgames.ui.app import App
    from catgames.ui.menu import Item
    from catgames.ui.routes import Target
    from catgames.ui.screen import Task

HINT = -1  # in place of a move: show what `hard` would do
SHUT = -1  # in place of the seat that has opened the curtain
LOOKING = -2  # the same: everyone is looking at the public table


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
    opened = SHUT  # a `secret` view takes this as its second argument
    match: "Match"

    def __init__(self, app: "App", ground: int) -> None:
        super().__init__(app, ground)
        self.match = app.match()
        self.game = self.match.game
        self.bot = load(app.game[ID], "bot").choose
        self.second = -1  # when the clock's present second began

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
        """Whether a person's move cannot be taken back."""
        return True

    def notice(self) -> "tuple[str, Target] | None":
        """A line for the curtain's sign, and where SELECT leads from there."""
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

    def _flow(self, move: "int | None") -> "Task":
        """Play the move, and then the computers' moves, until a person is needed."""
        game, match = self.game, self.match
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
                if move == HINT:
                    self.preview((yield from self._think(HARD)))
                self.app.log("asking seat=%d" % seat)
                return
            yield None
            self.hint(a=_("Skip"), tap=_("Thinking"), seat=seat)
            self.watch(seat)
            move = yield from self._think(match.levels[seat] or RANDOM)
            yield from self.lead(seat, move)

    def _make(self, move: int) -> None:
        saver = self.app.saver
        saver.match = None  # should the move fail halfway, the last save stands
        self.match.play(move, self.final(move))
        saver.match = self.match
        saver.played()
        self.app.retried = False

    def _think(self, level: int) -> "Generator[int | None, None, int]":
        yield BEAT
        self.app.log("thinking seat=%d" % self.game.turn())
        move: int = yield from self.match.think(self.bot, level)
        return move

    def _finish(self) -> None:
        app, game = self.app, self.game
        if self.recorded:
            self.match.finish(app.store, app.game[NUMBER], self.verdict()[1])
        self.conclude()
        app.saver.match = None
        app.store.drop(app.game[NUMBER])
        if self.match.people:
            app.saver.write()  # now, since people switch off as soon as they see the podium
        else:
            app.saver.milestone()
        winners = ",".join([str(seat) for seat in game.winners() or ()])
        facts = (app.game[ID], winners, game.moves, app.free())
        app.log("over %s winners=%s moves=%d free=%d" % facts)

    def conclude(self) -> None:
        """Leave the finished game, for the podium."""
        caption, best = self.verdict()
        self.app.go(RESULT_SCREEN, self.match, self.has_scores, caption, best)

    def second_try(self) -> "Target | None":
        """Play goes on from where it is, so that no move is made twice."""
        return self.here() if self.app.saver.match else None

    def tick(self, now: int) -> bool:
        """The clock runs only while the table is in view."""
        if self.second < 0:
            self.second = now
        elif elapsed(self.second, now) >= 1000:
            self.second = now
            self.match.elapse(1)
        return super().tick(now)

    def take(self, event: int, x: int, y: int) -> None:
        if event == START:
            self._pause()
        elif event == SELECT and self.more:
            self.tell_more()
        elif self.opened == LOOKING:
            self.app.go(VIEW_SCREEN)
        else:
            super().take(event, x, y)

    def _pause(self) -> None:
        offers = list(self.offers())
        # Whoever came for a hint last time most likely does so again, and that needs no write.
        hinting = self.match.hinted and any(item[0] == ICON_HINT for item in offers)
        if not hinting:
            self.app.saver.announce()
        if self.match.before:
            offers.append((ICON_UNDO, _("Take back"), to(TAKE_BACK)))
        self.app.go(PAUSE_SCREEN, self.here(), offers, hinting)

    def tell_more(self) -> None:
        """What SELECT does."""
        self.app.go(INFO_SCREEN, self.match, self.here())


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
