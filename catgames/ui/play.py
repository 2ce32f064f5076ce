"""The play screen that every game's view builds on: turns, computer players, hints, the end."""

from catgames.core.match import HARD, HUMAN, RANDOM
from catgames.games import load
from catgames.hardware.events import SELECT, START
from catgames.ui.screen import BEAT, Screen
from catgames.ui.theme import ICON_HINT, ICON_UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from catgames.ui.app import App
    from catgames.ui.menu import Item, Target
    from catgames.ui.screen import Task

HINT = -1  # in place of a move: show what `hard` would do
SHUT = -1  # in place of the seat that has opened the curtain
LOOKING = -2  # the same: everyone is looking at the public table


class Play(Screen):
    """A view draws itself from the game's state alone, so it can be left and rebuilt at any time.

    Its constructor draws the table and then calls `commit` with the move that it was given.
    """

    more = "Info"
    pause = "Pause"
    sheet = False  # whether the result leads to the game's `info` screen
    opened = SHUT  # a `secret` view takes this as its second argument

    def __init__(self, app: "App", ground: int) -> None:
        super().__init__(app, ground)
        assert app.saver.match
        self.match = app.saver.match
        self.game: Any = self.match.game
        app.strip.side = self.game.side
        self.choose = load(app.game[0], "bot").choose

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

    def verdict(self) -> "tuple[str, tuple[int, int] | None]":
        """Up to 13 letters for the podium; and a slot and a score, if a best score is kept."""
        return "", None

    def waits(self, seat: int) -> bool:
        """Whether a person makes this move. A view may leave a forced one to the device."""
        return self.match.levels[seat] == HUMAN

    def here(self) -> "Target":
        """The way back to this screen as it is now, with secrets put away."""
        return (".view",)

    def offers(self) -> "list[Item]":
        """The game's own buttons for the pause menu."""
        choice = self.waits(self.game.turn()) and len(self.game.legal()) > 1
        return [(ICON_HINT, "Hint", (".view", HINT))] * choice

    def final(self, move: int) -> bool:
        """Whether a person's move cannot be taken back."""
        return True

    def notice(self) -> "tuple[str, Target] | None":
        """A line for the curtain's sign, and where SELECT leads from there."""
        return None

    # What it gets.

    def curtain(self, move: "int | None") -> bool:
        """Go to the curtain, if the person to move has yet to open it."""
        shut = self.secret and self.opened == SHUT and len(self.match.people) > 1
        if shut:
            self.app.go("curtain", move, self.notice())
        return shut

    def commit(self, move: "int | None") -> None:
        """Make a move, if there is one, and play on until a person is needed."""
        if move == HINT:
            self.match.hinted = True
        self.run(self._flow(move))

    def _flow(self, move: "int | None") -> "Task":
        game = self.game
        saver = self.app.saver
        while True:
            if move is not None and move != HINT:
                seat = game.turn()
                if self.match.people == [seat] and not self.final(move):
                    self.match.before = game.pack()
                saver.match = None  # should the move fail halfway, the last save stands
                game.play(move)
                saver.match = self.match
                saver.played()
                self.app.retried = False
                yield from self.tell(seat, move)
                if self.app.next:
                    return
            if game.winners() is not None:
                self._finish()
                return
            seat = game.turn()
            if self.opened == LOOKING:
                self.hint("", "", "Back", "Have a good look", seat)
                return
            if self.opened != seat:
                self.opened = SHUT
            if self.waits(seat):
                if self.curtain(move if move == HINT else None):
                    return
                self.ask(seat)
                if move == HINT:
                    self.preview((yield from self._think(HARD)))
                self.app.log("asking seat=%d" % seat)
                return
            yield None
            self.hint("", "Skip", "", "Thinking", seat)
            self.watch(seat)
            move = yield from self._think(self.match.levels[seat] or RANDOM)
            yield from self.lead(seat, move)

    def _think(self, level: int) -> "Generator[int | None, None, int]":
        yield BEAT
        self.app.log("thinking seat=%d" % self.game.turn())
        move: int = yield from self.match.think(self.choose, level)
        return move

    def _finish(self) -> None:
        app = self.app
        game = self.game
        name, _, number = app.game
        self.conclude()
        app.saver.match = None
        app.store.drop(number)
        if self.match.people:
            app.saver.write()  # now, since people switch off as soon as they see the podium
        else:
            app.saver.milestone()
        winners = ",".join([str(seat) for seat in game.winners()])
        app.log("over %s winners=%s moves=%d free=%d" % (name, winners, game.moves, app.free()))

    def conclude(self) -> None:
        """Enter the finished game in the records, and leave it."""
        from catgames.core.records import enter

        app = self.app
        caption, best = self.verdict()
        beaten = enter(app.store, app.game[2], self.match, best)
        app.go("result", self.match, self.sheet, caption, best, beaten)

    def take(self, event: int, x: int, y: int) -> None:
        if event == START:
            undo = [(ICON_UNDO, "Take back", ("undo",))] * bool(self.match.before)
            offers = self.offers()
            # Whoever came for a hint last time most likely does so again, and that needs no write.
            hinting = self.match.hinted and any(item[0] == ICON_HINT for item in offers)
            if not hinting:
                self.app.saver.pause()
            self.app.go("pause", self.here(), offers + undo, hinting)
        elif event == SELECT and self.more:
            self.tell_more()
        elif self.opened == LOOKING:
            self.app.go(".view")
        else:
            super().take(event, x, y)

    def tell_more(self) -> None:
        """SELECT."""
        self.app.go(".info", self.match, self.here())
