"""The rules of Rat-a-Tat Cat.

A slot is 0 to 3 from the left of a row, and a place is seat * 4 + slot. The draw pile is kept
unshuffled, and each card is drawn from it by chance.
"""

from catgames.core.game import Game
from catgames.core.numbers import bit, has_bit
from catgames.games.rat_a_tat.options import (
    BY_LIMIT,
    BY_ROUNDS,
    BY_TIME,
    END,
    LIMIT,
    MEMORY,
    MINUTES,
    ROUNDS,
    TURN_SECONDS,
    YOUNGER,
)

# Cards. Those below PEEK are numbers.
PEEK = 10
SWAP = 11
DRAW_TWO = 12
HIDDEN = 13
NONE = 14
CARDS = 54

# Phases.
LOOKING = 0  # skipped in the younger version
CHOOSING = 1
HOLDING = 2
CLOSING = 3
SCORED = 4  # the turn is the knocker's
OVER = 5

# Moves. TIME_UP is an aside.
DONE = 0
DRAW = 1
TAKE = 2
DISCARD = 3
KNOCK = 4
NEXT = 5
TIME_UP = 6
KEEP = 8  # plus the slot
LOOK = 12  # plus the slot
TRADE = 32  # and up: see `swap_move`

# Events, and their two numbers. None holds a secret.
DREW = 1
TOOK = 2  # the card
KEPT = 3  # the slot, and the card that it held
DISCARDED = 4  # the card
SHOWED = 5  # the Power card, just after DREW
PEEKED = 6  # the slot
SWAPPED = 7  # the slot, and the other place
DOUBLED = 8  # a Draw Two is played
KNOCKED = 9
LOOKED = 10
PASSED = 11  # the turn ends without a knock
REPLACED = 12  # at scoring: the slot, and the number that came for its Power card
COUNTED = 13  # the round's score
RETIRED = 14  # the seat is out
DEALT = 15  # the seat plays first
RESHUFFLED = 16
TIMED_OUT = 17
ENDED = 18

# In `seen`, beside a bit for each seat that has seen the card.
ALL = 63
LEARNT = 64  # its owner saw it where it lies now

# What `deed` gives for a seat's latest turn.
DEED = 0  # the kind of event that ended it (0 for no turn yet), and its two numbers
SOURCE = 3  # 0 for the draw pile, or 1 + the discard that was taken, or 1 + DRAW_TWO
THROWN = 4  # 1 + each first card of a Draw Two that was discarded: at most three
_TOUCHED = 7
_EACH = 8

# Places in `state`. All before _ROUND is zeroed for each deal.
_PHASE = 0
_TURN = 1
_FIRST = 2
_KNOCKER = 3  # 1 + the seat
_HELD = 4  # 1 + the card
_SECOND = 5
_PEEKED = 6  # 1 + the slot
_LAPS = 7
_DECK = 8  # the draw pile is so many of `cards`, from the front
_PILE = 9  # and the discards so many, from the back
_ROUND = 10  # three bytes, as are _SECONDS and each of _TOTALS
_SECONDS = 13
_LATE = 16
_OUT = 17  # a bit for each seat
_TOTALS = 18

_KEPT_ROUNDS = 10  # whose scores are remembered


def swap_move(slot: int, other: int, other_slot: int) -> int:
    """The move that swaps one's own slot for a slot of another seat."""
    return TRADE * (slot + 1) + other * 4 + other_slot


def swap_parts(move: int) -> tuple[int, int, int]:
    """The slot, the other seat and its slot."""
    return move // TRADE - 1, move % TRADE // 4, move % 4


class Rules(Game):
    """A game of Rat-a-Tat Cat. The draw pile, the rows and a drawn number are secret.

    For each place, `seen` tells who has seen its card, and `caps` the most that sensible play
    would have left there. Both are public, and follow a swapped card.
    """

    LOG = 20  # a last turn, nine Power cards replaced, a reshuffle and six scores
    TIMED = True

    def allocate(self) -> list[bytearray]:
        seats = self.seats
        self.state = bytearray(_TOTALS + 3 * seats)
        self.cards = bytearray(CARDS)
        self.rows = bytearray(4 * seats)
        self.seen = bytearray(4 * seats)
        self.caps = bytearray(4 * seats)  # after scoring, the rows as they were turned up
        self.deeds = bytearray(_EACH * seats)
        self.scores = bytearray(_KEPT_ROUNDS * seats)  # 1 + each score, oldest first
        return [self.state, self.cards, self.rows, self.seen, self.caps, self.deeds, self.scores]

    def start(self, first: int) -> None:
        state = self.state
        seats = self.seats
        younger = self.options[YOUNGER]
        state[:_ROUND] = bytes(_ROUND)
        state[_PHASE] = CHOOSING if younger else LOOKING
        state[_TURN] = state[_FIRST] = first
        state[_DECK] = CARDS
        self._count(_ROUND, 1)
        # Four of each number but nine nines, and three of each Power card.
        self.cards[:] = bytes(range(PEEK)) + bytes(range(HIDDEN)) * 3 + bytes((9,)) * 5
        self.deeds[:] = bytes(_EACH * seats)
        self.caps[:] = bytes((9,)) * (4 * seats)
        outer = ALL | LEARNT if younger else 0
        self.seen[:] = bytes((outer, 0, 0, outer)) * seats
        for place in range(4 * seats):
            self.rows[place] = NONE if has_bit(state[_OUT], place // 4) else self._take()
        card = self._take()
        while card >= PEEK:
            self.cards[state[_DECK]] = card
            state[_DECK] += 1
            card = self._take()
        self._throw(card)

    def hide(self, seat: int) -> None:
        state = self.state
        unseen = CARDS - state[_PILE]
        self.cards[:unseen] = bytes(unseen)
        rows = self.rows
        for place, mask in enumerate(self.seen):
            if not has_bit(mask, seat) and rows[place] != NONE:
                rows[place] = HIDDEN
        if seat != state[_TURN] and self.held() < PEEK and not self.taken():
            state[_HELD] = 1 + HIDDEN

    def turn(self) -> int:
        return self.state[_TURN]

    def phase(self) -> int:
        return self.state[_PHASE]

    def held(self) -> int:
        """The card in hand, or NONE."""
        held = self.state[_HELD]
        return held - 1 if held else NONE

    def taken(self) -> bool:
        """Whether the card in hand came from the discards. Only a number can."""
        card = self.held()
        return card < PEEK and self.deeds[_EACH * self.turn() + SOURCE] == 1 + card

    def second(self) -> bool:
        """Whether discarding now gives Draw Two's second draw."""
        return self.state[_SECOND] > 0

    def peeked(self) -> int:
        """The slot that a Peek is showing, or -1."""
        return self.state[_PEEKED] - 1

    def discards(self) -> bytearray:
        """Top first."""
        return self.cards[CARDS - self.state[_PILE] :]

    def top(self) -> int:
        count = self.state[_PILE]
        return self.cards[-count] if count else NONE

    def pile(self) -> int:
        return self.state[_DECK]

    def row(self, seat: int) -> bytearray:
        """The true cards: NONE for a seat that was dealt none."""
        return self.rows[4 * seat : 4 * seat + 4]

    def dealt(self, seat: int) -> bytearray:
        """In SCORED: the row before Power cards were replaced."""
        return self.caps[4 * seat : 4 * seat + 4]

    def slots(self) -> tuple[int, ...]:
        """Those that lie face down, for a Peek or a Swap."""
        return (1, 2) if self.options[YOUNGER] else (0, 1, 2, 3)

    def shown(self, viewer: int, seat: int, helped: bool = False) -> bytearray:
        """The row as the viewer may see it; -1 is the whole table. `helped` is as with MEMORY."""
        row = self.row(seat)
        need = ALL if viewer < 0 else bit(viewer)
        if self.phase() >= SCORED or row[0] == NONE:
            return row
        for slot in self.slots():
            seen = self.seen[4 * seat + slot] & need == need
            if not (seen and (helped or self.options[MEMORY])):
                row[slot] = HIDDEN
        return row

    def knocker(self) -> int:
        return self.state[_KNOCKER] - 1

    def laps(self) -> int:
        """The turns that the seat to act has had this round, up to 255."""
        return self.state[_LAPS]

    def deed(self, seat: int) -> bytearray:
        return self.deeds[_EACH * seat : _EACH * seat + _TOUCHED]

    def touched(self, seat: int) -> int:
        """A bit for each slot that others have swapped since the seat's last turn."""
        return self.deeds[_EACH * seat + _TOUCHED]

    def out(self, seat: int) -> bool:
        """A seat that has just reached the limit stays in until NEXT."""
        return bool(has_bit(self.state[_OUT], seat))

    def at_limit(self, seat: int) -> bool:
        """Whether the seat's total puts it out, if it is not out already."""
        return self.options[END] == BY_LIMIT and self.score(seat) >= self.options[LIMIT]

    def playing(self, first: int) -> list[int]:
        """The seats still in, in order from this one."""
        seats = self.seats
        out = self.state[_OUT]
        return [at % seats for at in range(first, first + seats) if not has_bit(out, at % seats)]

    def round(self) -> int:
        return self._count(_ROUND)

    def score(self, seat: int) -> int:
        return self._count(_TOTALS + 3 * seat)

    def history(self) -> "list[list[int | None]]":
        """The last ten rounds, oldest first: each seat's score, or None if it was out."""
        seats = self.seats
        lines = [self.scores[at * seats : at * seats + seats] for at in range(_KEPT_ROUNDS)]
        return [[score - 1 if score else None for score in line] for line in lines if any(line)]

    def seconds(self) -> int:
        return self._count(_SECONDS)

    def spend(self, seconds: int) -> None:
        self._count(_SECONDS, seconds)

    def usual_seconds(self) -> int:
        return TURN_SECONDS if self.state[_PHASE] == CHOOSING else 0  # once in each turn

    def overdue(self) -> "int | None":
        return TIME_UP if self.asides() and self.seconds() >= 60 * self.options[MINUTES] else None

    def winners(self) -> "list[int] | None":
        if self.state[_PHASE] != OVER:
            return None
        # Only those who were dealt into the last round can win.
        seats = [seat for seat in range(self.seats) if self.rows[4 * seat] != NONE]
        best = min([self.score(seat) for seat in seats])
        return [seat for seat in seats if self.score(seat) == best]

    def legal(self) -> list[int]:
        phase = self.state[_PHASE]
        if phase == CHOOSING:
            return [DRAW, TAKE] if self.top() < PEEK else [DRAW]
        if phase == CLOSING and not self.state[_KNOCKER]:
            return [DONE, KNOCK]
        if phase != HOLDING:
            return [DONE] if phase < SCORED else [NEXT] if phase == SCORED else []
        card = self.held()
        slots = self.slots()
        if card == DRAW_TWO:
            return [DRAW, DISCARD]
        moves = [] if self.taken() else [DISCARD]
        if card == SWAP:
            seat = self.turn()
            places = [4 * other + at for other in self.playing(0) if other != seat for at in slots]
            return moves + [TRADE * (slot + 1) + place for slot in slots for place in places]
        if card == PEEK:
            return moves + [LOOK + slot for slot in slots]
        return moves + list(range(KEEP, LOOK))

    def asides(self) -> list[int]:
        ticking = self.options[END] == BY_TIME and not self.state[_LATE] and self.phase() != OVER
        return [TIME_UP] if ticking else []

    def apply(self, move: int) -> None:
        state = self.state
        seat = state[_TURN]
        phase = state[_PHASE]
        at = _EACH * seat
        if move == TIME_UP:
            state[_LATE] = 1
            self.note(TIMED_OUT, seat)
        elif phase == HOLDING:
            self._use(seat, move)
        elif phase == CHOOSING:
            self.deeds[at : at + _TOUCHED] = bytes(_TOUCHED)
            state[_PHASE] = HOLDING
            card = self.top()
            if move == TAKE:
                state[_HELD] = self.deeds[at + SOURCE] = 1 + card
                state[_PILE] -= 1
                self.note(TOOK, seat, card)
            else:
                self._cap(seat, card if card < 4 else 9)
                self._draw(seat)
        elif phase == SCORED:
            self._next()
        else:
            if move == KNOCK:
                state[_KNOCKER] = 1 + seat
            elif phase == LOOKING:
                for place in (4 * seat, 4 * seat + 3):
                    self.seen[place] = LEARNT | bit(seat)
            self.note(KNOCKED if move == KNOCK else LOOKED if phase == LOOKING else PASSED, seat)
            self._pass(seat)

    def _change_row(self, seat: int, move: int) -> "tuple[int, int, int]":
        """Keep the card in hand, or use its Peek or Swap. Returns the event that tells of it."""
        rows, seen = self.rows, self.seen
        card = self.held()
        slot = move % 4 if move < TRADE else move // TRADE - 1
        place = 4 * seat + slot
        if move >= TRADE:
            other = move % TRADE
            seen[place] &= ALL  # neither card is LEARNT where it goes
            seen[other] &= ALL
            for part in (rows, seen, self.caps):
                part[place], part[other] = part[other], part[place]
            self.deeds[other // 4 * _EACH + _TOUCHED] |= bit(other % 4)
            return SWAPPED, slot, other
        if move >= LOOK:
            seen[place] |= LEARNT | bit(seat)
            self.state[_PEEKED] = 1 + slot
            return PEEKED, slot, 0
        card, rows[place] = rows[place], card
        cap = card if card < PEEK and has_bit(seen[place], seat) else 5
        seen[place] = LEARNT | (ALL if self.taken() or slot not in self.slots() else bit(seat))
        self._cap(seat, cap)
        self.caps[place] = max(0, cap - 1)
        return KEPT, slot, card

    def _use(self, seat: int, move: int) -> None:
        """Do something with the card in hand. One card always goes to the discards."""
        state, deeds = self.state, self.deeds
        at = _EACH * seat
        card = self.held()
        if move >= KEEP:
            deed = self._change_row(seat, move)
            if deed[0] == KEPT:
                card = deed[2]
        elif move == DISCARD:
            self._cap(seat, card)
            deed = (DISCARDED, card, 0)
        else:
            deeds[at + SOURCE] = 1 + DRAW_TWO
            deed = (DOUBLED, 0, 0)
        self._throw(card)
        self.note(deed[0], seat, deed[1], deed[2])
        again = move == DISCARD and state[_SECOND]
        state[_SECOND] = 1 if move == DRAW else 0
        if again:
            at += THROWN
            while deeds[at]:
                at += 1
            deeds[at] = 1 + card
        if again or move == DRAW:
            self._draw(seat)
            return
        deeds[at : at + SOURCE] = bytes(deed)
        state[_HELD] = 0
        state[_PHASE] = CLOSING
        if state[_KNOCKER] and not state[_PEEKED]:
            self._pass(seat)

    def _cap(self, seat: int, most: int) -> None:
        """No card that the seat knows should be above this."""
        caps = self.caps
        for place in range(4 * seat, 4 * seat + 4):
            if self.seen[place] & LEARNT and caps[place] > most:
                caps[place] = most

    def _pass(self, seat: int) -> None:
        state = self.state
        state[_PEEKED] = self.deeds[_EACH * seat + _TOUCHED] = 0
        seat = state[_TURN] = self.playing(seat)[1]
        lap = seat == state[_FIRST]
        if state[_PHASE] != LOOKING and lap and state[_LAPS] < 255:
            state[_LAPS] += 1
        if lap or state[_PHASE] != LOOKING:
            state[_PHASE] = CHOOSING
        if seat == state[_KNOCKER] - 1:
            self._score(seat)

    def _score(self, knocker: int) -> None:
        rows = self.rows
        seats = self.seats
        self.state[_PHASE] = SCORED
        self.caps[:] = rows
        self.seen[:] = bytes((ALL,)) * len(rows)
        self.scores[:] = self.scores[seats:] + bytes(seats)
        for seat in self.playing(knocker):
            for place in range(4 * seat, 4 * seat + 4):
                while rows[place] >= PEEK:
                    card = rows[place]
                    rows[place] = self._take()
                    self._throw(card)
                if rows[place] != self.caps[place]:
                    self.note(REPLACED, seat, place % 4, rows[place])
            score = sum(self.row(seat))
            self.scores[seat - seats] = 1 + score
            self._count(_TOTALS + 3 * seat, score)
            self.note(COUNTED, seat, score)

    def _next(self) -> None:
        state = self.state
        options = self.options
        for seat in self.playing(0):
            if self.at_limit(seat):
                state[_OUT] |= bit(seat)
                self.note(RETIRED, seat)
        # seats[0] deals.
        seats = self.playing(state[_FIRST])
        last = options[END] == BY_ROUNDS and self.round() == options[ROUNDS]
        if last or state[_LATE] or len(seats) < 2:
            state[_PHASE] = OVER
            self.note(ENDED, state[_TURN])
        else:
            self.start(seats[1])
            self.note(DEALT, seats[1])

    def _count(self, at: int, more: int = 0) -> int:
        """Add to a three-byte number."""
        state = self.state
        number = int.from_bytes(state[at : at + 3], "little") + more
        if more:
            state[at : at + 3] = (number % 2**24).to_bytes(3, "little")
        return number

    def _draw(self, seat: int) -> None:
        card = self._take()
        self.state[_HELD] = 1 + card
        self.note(DREW, seat)
        if card >= PEEK:
            self.note(SHOWED, seat, card)

    def _throw(self, card: int) -> None:
        self.state[_PILE] += 1
        self.cards[-self.state[_PILE]] = card

    def _take(self) -> int:
        state = self.state
        cards = self.cards
        count = state[_DECK]
        if not count:
            pile = self.discards()
            numbers = bytes([card for card in pile[1:] if card < PEEK])
            count = len(numbers)
            cards[:count] = numbers
            cards[-1] = pile[0]
            state[_PILE] = 1
            self.note(RESHUFFLED, state[_TURN])
        at = self.chance.below(count)
        card = cards[at]
        state[_DECK] = count - 1
        cards[at] = cards[count - 1]
        return card


TYPE_CHECKING = False
if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
