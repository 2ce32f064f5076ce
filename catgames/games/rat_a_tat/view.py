"""Playing Rat-a-Tat Cat. With two or more people, a secret shows only while it is held."""

from catgames.core.match import MEMORY_HELP, UNASKED_HINTS
from catgames.core.numbers import has_bit
from catgames.core.words import N_, _, ngettext
from catgames.games.rat_a_tat.options import HINTS, HINTS_AUTO, HINTS_ON, MEMORY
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
from catgames.hardware.events import TOUCH, A, B
from catgames.ui.parts.cards import slide
from catgames.ui.picker import Picker
from catgames.ui.play import SHUT, Play
from catgames.ui.routes import ASK_SCREEN, VIEW_SCREEN, to
from catgames.ui.sounds import CARD, MEOW
from catgames.ui.sounds import KNOCK as KNOCK_SOUND
from catgames.ui.theme import AWAY, BULB, FOREST, GLAD, ICON_FLAG, ICON_NO, SAD, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Best
    from catgames.games.rat_a_tat.rules import Rules
    from catgames.games.rat_a_tat.showdown import View as SHOWDOWN_SCREEN
    from catgames.games.rat_a_tat.since import View as SINCE_SCREEN
    from catgames.ui.app import App
    from catgames.ui.menu import Item
    from catgames.ui.routes import Target
    from catgames.ui.scene import Place
    from catgames.ui.screen import Task
else:
    SHOWDOWN_SCREEN = ".showdown"
    SINCE_SCREEN = ".since"

_HOLD_MS = 250
_PEEK_TIP = 0  # and those of the other two Power cards come next
_KNOCK_TIP = 3
_SWAPPED_TIP = 4


class View(Play):
    """The table in play. The row at the bottom is `me`'s, and `opened` has been told the news."""

    has_scores = has_advice = True
    game: "Rules"

    def __init__(self, app: "App", move: "int | None" = None, opened: int = SHUT) -> None:
        super().__init__(app, FOREST)
        game, people = self.game, self.match.people
        self.opened = opened
        self.me = min(people or [0], key=lambda seat: (seat - game.turn()) % game.seats)
        self.alone = len(people) == 1
        helped = bool(game.options[MEMORY] or self.match.helps[self.me] & MEMORY_HELP)
        self.table = Table(self.scene, game, self.me, self.match.names, self.match.cats, helped)
        self.own_parts = (self.table,)
        self.picker = Picker(self.scene, self.scene.unit - 1)
        self.moves: list[int] = []  # one for each of the picker's places
        self.giving = -1  # the player's own card, once it is picked for a swap
        self.looking = self.looked = False
        self.watch(game.turn())
        self.commit(move)

    def here(self) -> "Target":
        return to(VIEW_SCREEN, None, self.opened)

    def offers(self) -> "list[Item]":
        return super().offers() if self._has_hints() else []

    def _has_hints(self) -> bool:
        hints = self.game.options[HINTS]
        wanted = self.alone or bool(self.match.helps[self.me] & UNASKED_HINTS)
        return hints == HINTS_ON or (hints == HINTS_AUTO and wanted)

    def shows_a_secret(self, move: int) -> bool:
        """A blind swap shows no card, and nor does ending a turn, unless the showdown is next."""
        quiet = move >= TRADE or (move in (DONE, KNOCK) and self.game.phase() == CLOSING)
        return not (move == TAKE or (quiet and self.game.knocker() < 0))

    def waits(self, seat: int) -> bool:
        return self.game.phase() == SCORED or super().waits(seat)

    def watch(self, seat: int) -> None:
        self.table.seats.light(seat)
        self.table.show(self.alone or self.looking)
        self.app.feedback.show_seat(seat)

    def _secret(self) -> bool:
        """Whether the player has something to look at, and must hold a button for it."""
        return not self.alone and (self._must_look() or self.table.helped)

    def _must_look(self) -> bool:
        game = self.game
        drawn = game.phase() == HOLDING and game.held() < PEEK and not game.taken()
        return drawn or game.phase() == LOOKING or game.peeked() >= 0

    def _place(self, move: int) -> "Place":
        """Where a move is chosen."""
        table, seat = self.table, self.game.turn()
        if move >= TRADE:
            slot, other, theirs = swap_parts(move)
            return table.place(seat, slot) if self.giving < 0 else table.place(other, theirs)
        if move in (DONE, KNOCK):
            return table.buttons[1 if move == KNOCK else 0]
        if move in (DRAW, TAKE, DISCARD):
            return table.piles[0 if move == DRAW else 1].place
        return table.place(seat, move - (LOOK if LOOK <= move < LOOK + 4 else KEEP))

    def ask(self, seat: int) -> None:
        game = self.game
        phase = game.phase()
        news = not self.alone or game.touched(seat)
        if phase == SCORED:
            onward = to(SHOWDOWN_SCREEN)
            for person in self.match.people:
                if game.touched(person):  # in the last turns, with no turn left to be told in
                    onward = to(SINCE_SCREEN, onward, person)
            self.app.follow(onward)
        elif seat != self.me or (self.opened != seat and news and phase in (LOOKING, CHOOSING)):
            self.app.go(SINCE_SCREEN, to(VIEW_SCREEN, None, seat), seat)
        else:
            self.opened = seat
            self.looked = self.alone
            self.watch(seat)
            self._offer()
            self._explain(seat)

    def _explain(self, seat: int) -> None:
        game, table = self.game, self.table
        if game.phase() == HOLDING and game.held() >= PEEK:
            self.explain(_PEEK_TIP + game.held() - PEEK, table.large.place)
        elif game.phase() == CHOOSING and game.knocker() >= 0:
            self.explain(_KNOCK_TIP, table.piles[0].place)
        for slot in range(4):
            if has_bit(game.touched(seat), slot):
                self.explain(_SWAPPED_TIP, table.own[slot].place)
        if self.paw_or_bubble and game.touched(seat):
            table.say("")  # or the bubble would cut the question in two

    def _offer(self) -> None:
        """Put the cursor on the places that can be chosen now."""
        game, table = self.game, self.table
        phase = game.phase()
        found = {}
        for move in game.legal():
            if self.giving < 0 or (move >= TRADE and swap_parts(move)[0] == self.giving):
                found[self._place(move)] = move
        # The player's row comes first, and then the piles.
        row_y = table.own[0].place[1]
        places = sorted(found, key=lambda place: (place[1] < row_y, place[0] + place[1]))
        self.moves = [found[at] for at in places]
        closing = phase == CLOSING and self._ready()
        table.closing.x = 0 if closing and len(places) > 1 else AWAY
        choosing = phase in (CHOOSING, HOLDING) and self._ready()
        self.picker.offer(places if choosing or table.closing.x == 0 else ())
        table.say("" if self.coach else self._question())
        self._label()

    def _question(self) -> str:
        """What the player is to decide, in lines of a few letters."""
        game = self.game
        phase = game.phase()
        if self._must_look() and not self.looked:
            return _("Press\nto look") if self._latches() else _("Hold to\nlook")
        if self._must_look() and phase != HOLDING:
            return _("Remember\nthese!") if phase == LOOKING else _("Remember\nit!")
        if phase == CLOSING:
            return _("Knock if\nyou are\nlowest")
        if phase == CHOOSING:
            last = game.knocker() >= 0
            if TAKE in self.moves:
                return _("Draw, or\ntake it?\nLast go!") if last else _("Draw, or\ntake it?")
            return _("Draw a\ncard\nLast go!") if last else _("Draw a\ncard")
        if game.held() == PEEK:
            return _("Peek at\nwhich?")
        if game.held() == SWAP:
            return _("For\nwhich?") if self.giving >= 0 else _("Swap\nwhich?")
        if game.held() == DRAW_TWO:
            return _("Draw two\ncards!")
        return _("Keep it,\nor draw\nagain?") if game.second() else _("Where\ndoes it\ngo?")

    def _latches(self) -> bool:
        return bool(self.app.adapter and self.app.adapter.latches)

    def _ready(self) -> bool:
        return self.looked or not self._must_look()

    def _label(self) -> None:
        move = self.moves[self.picker.index]
        words = {
            DONE: N_("Done"),
            KNOCK: N_("Knock"),
            DRAW: N_("Draw"),
            TAKE: N_("Take"),
            DISCARD: N_("Drop"),
        }
        power = {PEEK: N_("Peek"), SWAP: N_("Swap")}
        a = _(words.get(move) or power.get(self.game.held(), N_("Keep")))
        pad = b = tap = ""
        if len(self.picker.places) > 1:
            pad, tap = _("Move"), _("Tap a place twice")
        if self.picker.places and self._has_hints():
            pad, b = "", BULB
        if self._secret():
            b, tap = _("Look") if self.app.controls.keys else "", _("Hold the big card to look")
        if self.giving >= 0:
            pad, b = "", _("Back")
        if not self._ready():
            a, tap = _("Look") if self._latches() else _("Hold"), _("Hold the screen to look")
        self.hint(pad=pad, a=a, b=b, tap=tap, seat=self.me)

    def preview(self, move: int) -> None:
        self.giving = swap_parts(move)[0] if move >= TRADE else -1
        self.looked = True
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
            self.app.strip.busy()  # since nothing else shows until it has been held a while
        elif event == B and self.picker.places and self._has_hints():
            self.advise()
        elif event != A:
            if self.picker.places and self.picker.steer(event):
                self._label()
        elif move == KNOCK:
            answers = (
                (ICON_NO, _("Not yet"), self.here()),
                (ICON_FLAG, _("Knock!"), to(VIEW_SCREEN, move)),
            )
            question = _("Knock? The others get one more turn, then all show.")
            self.app.go(ASK_SCREEN, question, answers, self.here(), self.match.cats[self.me])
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
        """A secret shows for as long as it is held. No hint comes unasked before it is seen."""
        if self.hesitating >= 0 and not self._ready():
            self.hesitating = -1
        if self.holding and not self.task:
            held = self.held(now)
            looking = held >= _HOLD_MS
            if looking != self.looking:
                self.looking = looking
                self.table.show(looking)
                if not self.looked and not looking:
                    self.looked = True
                    self._offer()
                    self.await_hesitation(self.me)
                return True
            if held < 0:
                self.refuse(_("Hold it down"))
                return True
        return super().tick(now)

    def lead(self, seat: int, move: int) -> "Task":
        game, table = self.game, self.table
        if move in (DONE, KNOCK):
            return
        self.picker.offer([self._place(move)])
        words = {DRAW: N_("Draws"), TAKE: N_("Takes"), DISCARD: N_("Drops it")}
        power = {PEEK: N_("Peeks"), SWAP: N_("Swaps!"), DRAW_TWO: N_("Draws")}
        table.say(_(words.get(move) or power.get(game.held(), N_("Keeps it"))))
        yield 650

    def tell(self, seat: int, move: int) -> "Task":
        table = self.table
        if move == TIME_UP:
            table.say(_("Time up!\nLast\nround"))
            yield 1400
            return
        if self.looking:
            table.show(False)
        self.holding, self.looking, self.giving = 0, False, -1
        self.picker.offer(())
        table.closing.x = AWAY
        table.say("")
        if seat == self.me and move in (DRAW, TAKE):
            table.changed = []
            table.seats.calm()
        if move >= TRADE:
            slot, other, theirs = swap_parts(move)
            table.changed += [seat * 4 + slot, other * 4 + theirs]
            yield from slide(table.flying, table.place(seat, slot), table.place(other, theirs))
            yield from slide(table.flying, table.place(other, theirs), table.place(seat, slot))
        elif KEEP <= move < KEEP + 4:
            table.changed.append(seat * 4 + move - KEEP)
            yield from slide(table.flying, table.large.place, table.place(seat, move - KEEP))
        # A sound or a face may follow only what the whole table has seen.
        self.app.feedback.play({KNOCK: KNOCK_SOUND, TAKE: MEOW}.get(move, CARD))
        table.show(self.alone)
        if move in (KNOCK, TAKE) or move >= TRADE:
            table.seats.feel(seat, GLAD)
        if move >= TRADE:
            table.seats.feel(swap_parts(move)[1], SAD)
        if move == KNOCK:
            table.large.show(YELLOW, "", PICTURES, KNOCKING, _("Knock!"))
            table.say(_("Rat-a-\ntat cat!"))
            yield 1400
        elif seat != self.me and move != DONE:
            yield 400

    def tell_more(self) -> None:
        self.app.go(SINCE_SCREEN, self.here(), self.me)

    def verdict(self) -> "tuple[str, Best | None]":
        from catgames.games.rat_a_tat.options import OPTIONS

        game = self.game
        points = game.score((game.winners() or [0])[0])
        usual = game.options[:HINTS] == tuple([option.default for option in OPTIONS[:HINTS]])
        best = (0, -game.score(self.me)) if self.alone and usual and not self.table.helped else None
        return ngettext("%d point", "%d points", points) % points, best
