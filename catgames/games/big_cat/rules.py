"""The rules of BIG CAT.

One array holds every card: each seat's stack, top card first and closed by a zero, then the pile.
A move lays one card and settles all that follows, so the seat to act always has a card.
"""

from catgames.core.game import Game
from catgames.core.numbers import bit, has_bit, high_byte, low_byte
from catgames.games.big_cat.options import PENALTIES, SHORT, penalty

# Cards. 1 to 9 are ordinary.
JAGUAR = 10
WILDCAT = 11
TIGER = 12
LION = 13

DECK = 52
SHORT_CARDS = 100

LAY = 0  # the only move

# Events, and their numbers.
LAID = 1  # the card
TOOK = 2  # how many cards, low byte first
OUT = 3
ENDED = 4  # how; the seat took the last pile

# How a game ends.
WON = 1  # one player has every card
STOPPED = 2  # the short game is over
ENDLESS = 3

# Places in `state`.
_TURN = 0
_OWED = 1
_OWNER = 2
_OUT = 3  # one bit a seat
_END = 4
_SPAN = 5  # the next position is remembered once 2 ** this cards have been laid


class Rules(Game):
    """A game of BIG CAT. Nobody knows the order of a stack, not even its owner."""

    LOG = 6

    def allocate(self) -> list[bytearray]:
        self.state = bytearray(_SPAN + 1)
        self.cards = bytearray(DECK + self.seats)
        self.remembered = bytearray(DECK + self.seats + 1)
        return [self.state, self.cards, self.remembered]

    def start(self, first: int) -> None:
        deck = bytearray(bytes(range(1, LION + 1)) * 4)
        self.chance.shuffle(deck, DECK)
        hands = []
        for seat in range(self.seats):
            size = DECK // self.seats + (DECK % self.seats if seat == first else 0)
            hands.append(bytes(deck[:size]))
            deck = deck[size:]
        self.hand_out(hands, first)

    def hand_out(self, hands: list[bytes], first: int) -> None:
        """Begin with these stacks, none of them empty. Only a game of 52 cards can be saved."""
        self.state[_TURN] = first
        self.stacks = hands + [b""]
        self.cards[:] = b"\0".join(self.stacks)

    def rebuild(self) -> None:
        self.stacks = bytes(self.cards).split(b"\0")  # the pile comes last

    def hide(self, seat: int) -> None:
        stacks = bytes(self.cards).split(b"\0")
        self.cards[:] = b"\0".join([b"\1" * len(stack) for stack in stacks[:-1]] + stacks[-1:])
        self.remembered[:] = bytes(len(self.remembered))

    def turn(self) -> int:
        return self.state[_TURN]

    def count(self, seat: int) -> int:
        """How many cards are in the seat's stack."""
        return len(self.stacks[seat])

    def score(self, seat: int) -> int:
        return self.count(seat)

    def out(self, seat: int) -> bool:
        return bool(has_bit(self.state[_OUT], seat))

    def pile(self) -> bytes:
        """The cards on the table, first laid first."""
        return self.stacks[-1]

    def owed(self) -> int:
        """How many cards are still to pay; 0 with no debt."""
        return self.state[_OWED]

    def owner(self) -> int:
        """Who laid the latest reward card. It is open while something is owed."""
        return self.state[_OWNER]

    def asked(self, card: int) -> int:
        """How many cards this one asks for; 0 if it is ordinary."""
        return penalty(self.options[PENALTIES], card - JAGUAR) if card >= JAGUAR else 0

    def laid(self) -> int:
        return self.moves

    def endless(self) -> bool:
        return self.state[_END] == ENDLESS

    def winners(self) -> "list[int] | None":
        if not self.state[_END]:
            return None
        counts = [len(stack) for stack in self.stacks[:-1]]
        return [
            seat for seat in range(self.seats) if counts[seat] == max(counts) and not self.endless()
        ]

    def legal(self) -> list[int]:
        return [] if self.state[_END] else [LAY]

    def apply(self, move: int) -> None:
        state = self.state
        stacks = self.stacks
        seat = state[_TURN]
        stack = stacks[seat]
        stacks[seat] = stack[1:]
        stacks[-1] += stack[:1]
        self.note(LAID, seat, stack[0])
        taker = seat  # who gets the pile if the turn comes round to them
        if stack[0] >= JAGUAR:
            state[_OWED] = self.asked(stack[0])
            state[_OWNER] = seat
            seat += 1
        elif state[_OWED]:
            state[_OWED] -= 1
            taker = state[_OWNER]
            if not state[_OWED]:
                seat = taker
        else:
            seat += 1
        seat %= self.seats
        while seat != taker and not stacks[seat]:
            self._drop(seat)
            seat = (seat + 1) % self.seats
        state[_TURN] = seat
        if seat == taker:
            self._take(seat)
        self.cards[:] = b"\0".join(stacks)

    def _drop(self, seat: int) -> None:
        if not self.out(seat):
            self.state[_OUT] |= bit(seat)
            self.note(OUT, seat)

    def _take(self, seat: int) -> None:
        state = self.state
        stacks = self.stacks
        size = len(stacks[-1])
        self.note(TOOK, seat, low_byte(size), high_byte(size))
        stacks[seat] += stacks[-1]
        stacks[-1] = b""
        state[_OWED] = 0
        playing = self.seats
        for other in range(playing):
            if not stacks[other]:
                self._drop(other)
                playing -= 1
        # A game that comes back to a position never ends. To notice that, remember one position,
        # and keep each for twice as long as the last (Brent's method).
        position = b"\0".join(stacks)
        for card in range(2, JAGUAR):  # ordinary cards are all alike
            position = position.replace(bytes((card,)), b"\1")
        position += bytes((seat,))
        laid = self.moves + 1
        if playing == 1:
            state[_END] = WON
        elif self.options[SHORT] and laid >= SHORT_CARDS:
            state[_END] = STOPPED
        elif self.remembered == position:
            state[_END] = ENDLESS
        elif laid >= 2 ** state[_SPAN]:
            state[_SPAN] += 1
            self.remembered[:] = position
        if state[_END]:
            self.note(ENDED, seat, state[_END])


TYPE_CHECKING = False
if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
