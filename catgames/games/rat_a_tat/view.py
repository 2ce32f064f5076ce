"""Playing Rat-a-Tat Cat. With two or more people, a secret shows only while it is held."""

from catgames.games.rat_a_tat.options import HINTS, MEMORY, MINUTES, TURN_SECONDS
from catgames.games.rat_a_tat.rules import (
    CHOOSING,
    CLOSING,
    DISCARD,
    DONE,
    DRAW,
    DRAW_TWO,
    HOLDING,
    KEEP,
    KNOCK,
    LOOK,
    LOOKING,
    PEEK,
    SCORED,
    SWAP,
    TAKE,
    TIME_UP,
    TRADE,
    swap_parts,
)
from catgames.games.rat_a_tat.table import KNOCKING, PICTURES, Table
from catgames.hardware.events import TICKS, TOUCH, A, B
from catgames.ui.feedback import GOOD, TICK
from catgames.ui.parts.cards import slide
from catgames.ui.picker import Picker
from catgames.ui.play import SHUT, Play
from catgames.ui.theme import AWAY, FOREST, ICON_NO, ICON_PAW, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.rat_a_tat.rules import Rules
    from catgames.ui.app import App
    from catgames.ui.menu import Item, Target
    from catgames.ui.picker import Place
    from catgames.ui.screen import Task

_HOLD_MS = 250
_QUESTIONS = ("Peek at|which?", "Swap|which?", "Draw two|cards!")


class View(Play):
    """`me` is the seat whose row is at the bottom. `opened` is the seat that has been greeted."""

    sheet = True
    game: "Rules"

    def __init__(self, app: "App", move: "int | None" = None, opened: int = SHUT) -> None:
        super().__init__(app, FOREST)
        game, people = self.game, self.match.people
        self.opened = opened
        self.me = min(people or [0], key=lambda seat: (seat - game.turn()) % game.seats)
        self.alone = len(people) == 1
        self.table = Table(self.scene, game, self.me)
        self.picker = Picker(self.scene, self.scene.unit - 1)
        self.moves: list[int] = []  # one for each of the picker's places
        self.giving = -1  # the player's own card, once it is picked for a swap
        self.looking = self.looked = False
        self.clock = -1
        self.watch(game.turn())
        self.commit(move)

    def here(self) -> "Target":
        return (".view", None, self.opened)

    def offers(self) -> "list[Item]":
        wanted = (self.alone, True, False)[self.game.options[HINTS]]
        return super().offers() if wanted else []

    def waits(self, seat: int) -> bool:
        return self.game.phase() == SCORED or super().waits(seat)

    def watch(self, seat: int) -> None:
        self.table.seats.light(seat)
        self.table.show(self.alone or self.looking)
        self.app.feedback.turn(seat)

    def _secret(self) -> bool:
        """Whether the player has something to look at, and must hold a button for it."""
        game = self.game
        drawn = game.phase() == HOLDING and game.held() < PEEK and not game.taken()
        return not self.alone and (drawn or self._must_look() or game.options[MEMORY] > 0)

    def _must_look(self) -> bool:
        return self.game.phase() == LOOKING or self.game.peeked() >= 0

    def _place(self, move: int) -> "Place":
        """Where a move is chosen."""
        table, seat = self.table, self.game.turn()
        if move >= TRADE:
            slot, other, theirs = swap_parts(move)
            return table.place(seat, slot) if self.giving < 0 else table.place(other, theirs)
        if move in (DONE, KNOCK):
            return table.buttons[move == KNOCK]
        if move in (DRAW, TAKE, DISCARD):
            return table.piles[move != DRAW].place
        return table.place(seat, move - (LOOK if LOOK <= move < LOOK + 4 else KEEP))

    def ask(self, seat: int) -> None:
        game = self.game
        phase = game.phase()
        news = not self.alone or game.touched(seat)
        if phase == SCORED:
            self.app.go(".showdown")
        elif seat != self.me or (self.opened != seat and news and phase in (LOOKING, CHOOSING)):
            self.app.go(".since", (".view", None, seat), seat)
        else:
            self.opened = seat
            self.looked = self.alone
            self.watch(seat)
            self._offer()

    def _offer(self) -> None:
        """Put the cursor on the places that can be chosen now."""
        game, table = self.game, self.table
        phase = game.phase()
        found = {}
        for move in game.legal():
            if self.giving < 0 or (move >= TRADE and swap_parts(move)[0] == self.giving):
                found[self._place(move)] = move
        # The player's row comes first, and then the piles.
        places = sorted(
            found, key=lambda at: (at[1] < table.own[0].place[1]) * 9999 + at[0] + at[1]
        )
        self.moves = [found[at] for at in places]
        closing = phase == CLOSING and self._ready()
        table.closing.x = 0 if closing and len(places) > 1 else AWAY
        self.picker.offer(places if phase in (CHOOSING, HOLDING) or table.closing.x == 0 else ())
        if self._must_look():
            words = "Remember|these!" if phase == LOOKING else "Remember|it!"
            words = words if self.looked else "Hold to|look"
        elif phase == CLOSING:
            words = "Knock if|you are|lowest"
        elif phase == CHOOSING:
            words = "Draw, or|take it?" if TAKE in self.moves else "Draw a|card"
            words += "|Last go!" * (game.knocker() >= 0)
        elif game.held() >= PEEK:
            words = "For|which?" if self.giving >= 0 else _QUESTIONS[game.held() - PEEK]
        else:
            words = "Keep it,|or draw|again?" if game.second() else "Where|does it|go?"
        table.say(words)
        self._label()

    def _ready(self) -> bool:
        return self.looked or not self._must_look()

    def _label(self) -> None:
        move = self.moves[self.picker.index]
        words = {DONE: "Done", KNOCK: "Knock", DRAW: "Draw", TAKE: "Take", DISCARD: "Drop"}
        a = words.get(move) or {PEEK: "Peek", SWAP: "Swap"}.get(self.game.held(), "Keep")
        b = "Back" if self.giving >= 0 else "Look" * (self._secret() and self.app.controls.keys)
        choice = len(self.picker.places) > 1
        tap = "Hold the big card to look" if self._secret() else "Tap a place twice" * choice
        if not self._ready():
            tap = "Hold your cards to look"
        self.hint("Move" * choice, a if self._ready() else "Hold", b, tap, self.me)

    def preview(self, move: int) -> None:
        if move >= TRADE:
            self.giving = swap_parts(move)[0]
            self._offer()
        if self.picker.places:
            self.picker.go(self.moves.index(move))
            self._label()

    def press(self, event: int) -> None:
        move = self.moves[self.picker.index]
        if event == B and self.giving >= 0:
            self.giving = -1
            self._offer()
        elif (event == B and self._secret()) or (event == A and not self._ready()):
            self.hold(event)
        elif event != A:
            if self.picker.places and self.picker.steer(event):
                self._label()
        elif move == KNOCK:
            answers = ((ICON_NO, "Not yet", self.here()), (ICON_PAW, "Knock!", (".view", move)))
            question = "Knock? The others get one more turn, then all show."
            self.app.go("ask", question, answers, self.here(), self.me)
        elif move >= TRADE and self.giving < 0:
            self.giving = swap_parts(move)[0]
            self._offer()
        else:
            self.commit(move)

    def touch(self, x: int, y: int) -> None:
        picker = self.picker
        if picker.nearest(x, y, self.scene.u(14)) < 0:
            if self._secret():
                self.hold(TOUCH)
        elif picker.tap(x, y):
            self.press(A)
        else:
            self._label()

    def tick(self, now: int) -> bool:
        if self.clock < 0:
            self.clock = now
        if (now - self.clock) & TICKS >= 1000 and self.match.people:
            self.clock = now
            self.game.spend(1)
        if self.holding and not self.task:
            held = self.held(now)
            looking = held >= _HOLD_MS
            if looking != self.looking:
                self.looking = looking
                self.table.show(looking)
                if not self.looked and not looking:
                    self.looked = True
                    self._offer()
                return True
            if held < 0:
                self.refuse("Hold it down")
                return True
        return super().tick(now)

    def lead(self, seat: int, move: int) -> "Task":
        game, table = self.game, self.table
        if game.phase() == CHOOSING and not self.match.people:
            game.spend(TURN_SECONDS)  # as `catgames match` counts, so that it is the same game
        if move in (DONE, KNOCK):
            return
        self.picker.offer([self._place(move)])
        words = {DRAW: "Draws", TAKE: "Takes", DISCARD: "Drops it"}
        power = {PEEK: "Peeks", SWAP: "Swaps!", DRAW_TWO: "Draws"}
        table.say(words.get(move) or power.get(game.held(), "Keeps it"))
        yield 650

    def tell(self, seat: int, move: int) -> "Task":
        game, table = self.game, self.table
        if self.looking:
            table.show(False)
        self.holding, self.looking, self.giving = 0, False, -1
        self.picker.offer(())
        table.closing.x = AWAY
        table.say("")
        if seat == self.me and move in (DRAW, TAKE):
            table.changed = []
        if move >= TRADE:
            slot, other, theirs = swap_parts(move)
            table.changed += [seat * 4 + slot, other * 4 + theirs]
            yield from slide(table.flying, table.place(seat, slot), table.place(other, theirs))
            yield from slide(table.flying, table.place(other, theirs), table.place(seat, slot))
        elif KEEP <= move < KEEP + 4:
            table.changed.append(seat * 4 + move - KEEP)
            yield from slide(table.flying, table.large.place, table.place(seat, move - KEEP))
        self.app.feedback.beep(GOOD if move == KNOCK else TICK)
        table.show(self.alone)
        if move == KNOCK:
            table.large.show(YELLOW, "", PICTURES, KNOCKING, "Knock!")
            table.say("Rat-a-|tat cat!")
            yield 1400
        elif seat != self.me and move != DONE:
            yield 400
        if game.asides() and game.seconds() >= 60 * game.options[MINUTES]:
            game.play(TIME_UP)
            table.say("Time up!|Last|round")
            yield 1400

    def tell_more(self) -> None:
        self.app.go(".since", self.here(), self.me)

    def verdict(self) -> "tuple[str, tuple[int, int] | None]":
        from catgames.games.rat_a_tat.options import OPTIONS

        game = self.game
        points = game.score((game.winners() or [0])[0])
        usual = game.options[:HINTS] == tuple([option.default for option in OPTIONS[:HINTS]])
        best = (0, -game.score(self.me)) if self.alone and usual else None
        return "%d point%s" % (points, "s" * (points != 1)), best
