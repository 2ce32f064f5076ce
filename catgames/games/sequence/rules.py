"""The rules of Sequence Cats.

Spaces are numbered row * WIDTH + column. A chip is 1 + its side. The deck is kept unshuffled and
each card is drawn from it by chance, which spares a board the time of a whole shuffle.
"""

from catgames.core.game import Game
from catgames.core.numbers import high_byte, low_byte, two_bytes
from catgames.games.sequence.options import EDITION, LOSS
from catgames.games.sequence.teams import sides

WIDTH = 12
HEIGHT = 7
SPACES = 84
FIVE = 5
LAST_TURN = 300

# Cards. Those below PURRR are cats.
PURRR = 42
MEOW = 43
KINDS = 44
CARDS = 88
HIDDEN = 44  # another seat's card, in the copy that `seen_by` makes
_OWED = 45  # a place in a hand that waits for its card
_EMPTY = 46

# Moves. AGREE and CLAIM are asides.
PASS = 0
DRAW = 1
DONE = 2  # end the turn without drawing
AGREE = 3
CLAIM = 4  # plus the seat
EXCHANGE = 16  # plus the card
PLAY = 128

# Events, and their two numbers. A card is named only as it is discarded, face up.
PLACED = 1  # the card and the space
REMOVED = 2  # the card and the space
PASSED = 3
EXCHANGED = 4  # the dead card
DREW = 5  # only by DRAW: a card that the device draws is not logged
FORGOT = 6
CLAIMED = 7
LOST = 8
SHUFFLED = 9
ENDED = 10  # how

# How a game ends.
WON = 1
AGREED = 2
TOO_LONG = 3
NO_CARDS = 4

# Places in `state`.
_TURN = 0
_DRAWING = 1
_SWAPPED = 2
_ENDING = 3
_LATEST = 4  # the space that was played last
_DECK = 5  # the deck is so many of `cards`, from the front
_PILE = 6  # and the discards so many, from the back
_TURNS = 7  # low byte first
_TOPS = 9  # for each seat, 1 + its last discard

# The cat on each space, for each edition.
LAYOUTS = (
    b"\x28\x1b\x19\x29\x1c\x0e\x0d\x18\x16\x14\x02\x01"
    b"\x0b\x08\x10\x22\x23\x1d\x05\x0a\x19\x1f\x00\x20"
    b"\x1f\x0c\x17\x16\x24\x28\x02\x03\x07\x13\x04\x12"
    b"\x05\x0a\x27\x1e\x1a\x04\x08\x21\x25\x10\x24\x23"
    b"\x1d\x09\x11\x13\x20\x18\x14\x0f\x0c\x26\x1b\x06"
    b"\x12\x26\x03\x15\x25\x00\x06\x0b\x01\x22\x11\x0e"
    b"\x17\x0f\x07\x21\x0d\x1c\x29\x09\x1e\x27\x1a\x15",
    b"\x0e\x28\x03\x11\x00\x21\x07\x22\x25\x1c\x20\x1f"
    b"\x1c\x02\x14\x16\x01\x1d\x1b\x0a\x05\x28\x0e\x1e"
    b"\x04\x21\x13\x08\x09\x26\x1e\x1a\x11\x12\x14\x23"
    b"\x18\x27\x06\x25\x0b\x19\x17\x10\x00\x09\x0d\x15"
    b"\x0a\x15\x29\x12\x04\x0f\x18\x27\x0c\x13\x0b\x24"
    b"\x10\x22\x23\x0d\x20\x24\x05\x29\x08\x1b\x02\x17"
    b"\x26\x1a\x0c\x1d\x1f\x03\x06\x01\x07\x0f\x19\x16",
)

# Along a row, a column and both diagonals: the step in spaces, and in columns.
WAYS = ((1, 1), (12, 0), (13, 1), (11, -1))


def play_move(card: int, space: int) -> int:
    """The move that plays a card on a space."""
    return PLAY * (card + 1) + space


def card_of(move: int) -> int:
    return move // PLAY - 1


def space_of(move: int) -> int:
    return move % PLAY


def runs(board: bytearray, space: int, chip: int) -> list[list[int]]:
    """The four unbroken lines that a chip on this space is part of, or would be."""
    lines = []
    for step, across in WAYS:
        line = [space]
        for sign in (1, -1):
            at = space + sign * step
            column = space % WIDTH + sign * across
            while 0 <= at < SPACES and 0 <= column < WIDTH and board[at] == chip:
                line.append(at)
                at += sign * step
                column += sign * across
        lines.append(line)
    return lines


class Rules(Game):
    """A game of Sequence Cats. The hands and the deck are secret."""

    LOG = 32  # four for each of six turns, six older claims, a reshuffle and the end

    def allocate(self) -> list[bytearray]:
        self.layout = LAYOUTS[self.options[EDITION]]
        self.state = bytearray(_TOPS + self.seats)
        self.board = bytearray(SPACES)
        self.cards = bytearray(CARDS)
        self.hands = [bytearray(5 if self.seats < 4 else 4) for _ in range(self.seats)]
        return [self.state, self.board, self.cards] + self.hands

    def start(self, first: int) -> None:
        self.state[_TURN] = first
        self.state[_DECK] = CARDS
        self.cards[:] = bytes(range(KINDS)) * 2
        for hand in self.hands:
            for at in range(len(hand)):
                hand[at] = self._take()

    def hide(self, seat: int) -> None:
        unseen = CARDS - self.state[_PILE]
        self.cards[:unseen] = bytes(unseen)
        for other, hand in enumerate(self.hands):
            if other != seat:
                hand[:] = bytes([card if card > HIDDEN else HIDDEN for card in hand])

    # What can be seen.

    def turn(self) -> int:
        return self.state[_TURN]

    def sides(self) -> int:
        """How many colours are in play."""
        return sides(self.seats, self.options)

    def side(self, seat: int) -> int:
        return seat % self.sides()

    def hand(self, seat: int) -> list[int]:
        return [card for card in self.hands[seat] if card < _OWED]

    def discard(self, seat: int) -> int:
        """The top of the seat's discards, or -1."""
        return self.state[_TOPS + seat] - 1

    def pile(self) -> bytearray:
        """Every discard since the last shuffle."""
        return self.cards[CARDS - self.state[_PILE] :]

    def deck(self) -> int:
        return self.state[_DECK]

    def full(self) -> bool:
        return all(self.board)

    def drawing(self) -> bool:
        """Whether the seat to act has moved, and must now choose DRAW or DONE."""
        return self.state[_DRAWING] > 0

    def forgot(self) -> list[int]:
        """The seats that can still claim a card."""
        state = self.state
        return [
            seat
            for seat in range(self.seats)
            if _OWED in list(self.hands[seat])
            and not (state[_ENDING] or (state[_DRAWING] and seat == state[_TURN]))
        ]

    def spaces(self, card: int) -> list[int]:
        """Where the seat to act could play this card, ascending."""
        board = self.board
        if card == MEOW:
            own = 1 + self.side(self.turn())
            return [space for space in range(SPACES) if 0 < board[space] != own]
        cat = bytes((card,))
        spaces = range(SPACES) if card == PURRR else (self.layout.find(cat), self.layout.rfind(cat))
        return [space for space in spaces if not board[space]]

    def dead(self, card: int) -> bool:
        return card < PURRR and not self.spaces(card)

    def line(self) -> list[int]:
        """The winning spaces, ascending: every line of five or more through the last chip."""
        space = self.state[_LATEST]
        chip = self.board[space]
        spaces = [space]
        for line in runs(self.board, space, chip) if chip else ():
            if len(line) >= FIVE:
                spaces += line[1:]
        return sorted(spaces) if spaces[1:] else []

    def since(self, seat: int) -> list[bytearray]:
        """The PLACED and REMOVED events since the seat last played or passed, oldest first."""
        found: list[bytearray] = []
        for event in self.events(self.LOG):
            if event[0] <= PASSED and event[1] == seat:
                found = []
            elif event[0] < PASSED:
                found.append(event)
        return found

    def winners(self) -> "list[int] | None":
        ending = self.state[_ENDING]
        if not ending:
            return None
        count = self.sides()
        return list(range(self.turn() % count, self.seats, count)) if ending == WON else []

    # Moves.

    def legal(self) -> list[int]:
        state = self.state
        if state[_ENDING]:
            return []
        if state[_DRAWING]:
            return [DRAW, DONE]
        swaps = []
        plays = []
        for card in sorted(set(self.hand(state[_TURN]))):
            first = play_move(card, 0)
            spaces = self.spaces(card)
            plays += [first + space for space in spaces]
            if card < PURRR and not (spaces or state[_SWAPPED]):
                swaps.append(EXCHANGE + card)
        return swaps + plays or [PASS]

    def asides(self) -> list[int]:
        agree = [AGREE] if self.full() and not self.state[_ENDING] else []
        return agree + [CLAIM + seat for seat in self.forgot()]

    def allows(self, move: int) -> bool:
        state = self.state
        if AGREE <= move < EXCHANGE:
            return move in self.asides()
        if move < EXCHANGE or state[_DRAWING] or state[_ENDING]:
            return move in self.legal()
        card = move - EXCHANGE if move < PLAY else card_of(move)
        if card not in self.hand(state[_TURN]):
            return False
        if move < PLAY:
            return self.dead(card) and not state[_SWAPPED]
        return space_of(move) in self.spaces(card)

    def apply(self, move: int) -> None:
        state = self.state
        seat = state[_TURN]
        if move >= PLAY:
            card = card_of(move)
            space = state[_LATEST] = space_of(move)
            self.board[space] = 0 if card == MEOW else 1 + self.side(seat)
            self.note(REMOVED if card == MEOW else PLACED, seat, card, space)
            if self.line():
                self._spend(card, _EMPTY)
                self._end(WON)
                return
            self._lose(seat)
            self._spend(card, _OWED)
            if self.options[LOSS]:
                state[_DRAWING] = 1
                return
            self._swap(seat, _OWED, self._take())
        elif move >= EXCHANGE:
            state[_SWAPPED] = 1
            self.note(EXCHANGED, seat, move - EXCHANGE)
            self._spend(move - EXCHANGE, HIDDEN)  # not _OWED: the hand may have such a place too
            self._swap(seat, HIDDEN, self._take())
            return
        elif move == AGREE:
            self._end(AGREED)
            return
        elif move == PASS:
            self.note(PASSED, seat)
            self._lose(seat)
        elif move == DONE:
            self.note(FORGOT, seat)
        else:
            late = move >= CLAIM
            drawer = move - CLAIM if late else seat
            self.note(CLAIMED if late else DREW, drawer)
            self._swap(drawer, _OWED, self._take())
            # A seat that claims as its own turn begins has not moved since the seat before it.
            if not late or drawer != seat:
                before = (drawer - 1) % self.seats
                if before in self.forgot():
                    self._lose(before)
            if late:
                return
        state[_DRAWING] = state[_SWAPPED] = 0
        turns = two_bytes(state[_TURNS], state[_TURNS + 1]) + 1
        state[_TURNS], state[_TURNS + 1] = low_byte(turns), high_byte(turns)
        if turns == LAST_TURN:
            self._end(TOO_LONG)
        elif min([min(hand) for hand in self.hands]) == _EMPTY:
            self._end(NO_CARDS)
        else:
            state[_TURN] = (seat + 1) % self.seats

    def _swap(self, seat: int, old: int, new: int) -> None:
        hand = self.hands[seat]
        hand[list(hand).index(old)] = new

    def _spend(self, card: int, mark: int) -> None:
        """Discard a card of the seat to act, and mark its place."""
        state = self.state
        self._swap(state[_TURN], card, mark)
        state[_TOPS + state[_TURN]] = 1 + card
        state[_PILE] += 1
        self.cards[CARDS - state[_PILE]] = card

    def _take(self) -> int:
        state = self.state
        cards = self.cards
        if not state[_DECK]:
            cards[: state[_PILE]] = self.pile()
            state[_DECK] = state[_PILE]
            state[_PILE] = 0
            state[_TOPS:] = bytes(self.seats)
            self.note(SHUFFLED, state[_TURN])
        at = self.chance.below(state[_DECK])
        card = cards[at]
        state[_DECK] -= 1
        cards[at] = cards[state[_DECK]]
        return card

    def _lose(self, seat: int) -> None:
        """The card that the seat forgot, if any, can be claimed no more."""
        if _OWED in list(self.hands[seat]):
            self._swap(seat, _OWED, _EMPTY)
            self.note(LOST, seat)

    def _end(self, how: int) -> None:
        self.state[_ENDING] = how
        self.state[_DRAWING] = 0
        self.note(ENDED, self.turn(), how)


TYPE_CHECKING = False
if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
