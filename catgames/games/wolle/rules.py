"""The rules of Wolle.

A way is 0 up, 1 right, 2 down or 3 left. A set of ways is one number, with a bit for each.

A thread move is a sum: THREAD, its first way, FIRST_LEG for each step that way, SECOND_LEG for each
step after the bend, LEFT if it bends to the left, and STOP if it ends the thread at the paw.
"""

from catgames.core.game import Game
from catgames.core.numbers import bit, has_bit, high_byte, low_byte, two_bytes
from catgames.games.wolle.grid import (
    BLOCK,
    CUP_COUNT,
    DOTS,
    HEIGHT,
    MOUSE,
    PAW,
    PLANE,
    SHADED,
    WIDTH,
)
from catgames.games.wolle.options import (
    CROSSING,
    CUPS,
    GENTLE,
    PAPER,
    PLACED_CUPS,
    RANDOM_CUPS,
    STRICT,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

STEPS = (-WIDTH, 1, WIDTH, -1)  # from one dot to the next, for each way

# Phases.
PLACING = 0
ROLLING = 1
DRAWING = 2
OVER = 3

# Moves. SET and FINISH belong to paper play.
ROLL = 0
PASS = 1
SET = 2
FINISH = 3
PLACE = 8
THREAD = 1024
FIRST_LEG = 4
SECOND_LEG = 32
LEFT = 256
STOP = 512

# Events, and their two numbers.
ROLLED = 1  # the die
CROSSED = 2  # the number, and how many are left
TIMED = 3
DREW = 4  # low byte first: the move less THREAD, plus ITEM_FOUND and CUP_FOUND for each
PASSED = 5
PLACED = 6  # the dot
FINISHED = 7
ITEM_FOUND = 1024
CUP_FOUND = 8192

CUP_COST = 2
PAW_POINTS = 5

# Places in `state`.
_PHASE = 0
_TURN = 1
_ROLLER = 2
_DIE = 3
_TIMING = 4
_CROSSED = 5
_GREW = 6
_ORIGIN = 7
_BONUSES = 8
_TIMER = 14  # up to seven numbers, then zeroes

# Places in a seat's paper, as if it drew on a printed carpet. It begins with the four counts.
_KNOCKED = 3
_HEAD = 4
_FROM = 5  # where the latest move began
_MOVE = 6  # that move, low byte first
_PLACED = 8
_CUPS = 9
_SEGMENTS = 15  # two bits a dot: whether the thread goes right from it, and down

# The ways.
_UP = 0
_RIGHT = 1
_DOWN = 2
_LEFT = 3


def to_the_right(way: int) -> int:
    return (way + 1) % 4


def to_the_left(way: int) -> int:
    return (way + 3) % 4


def opposite(way: int) -> int:
    return (way + 2) % 4


def stops(move: int) -> bool:
    """Whether the move ends the thread at the paw."""
    return move >= THREAD + STOP


def ways(move: int) -> list[int]:
    """The direction of each segment of a thread move."""
    way = move % FIRST_LEG
    bend = to_the_left(way) if move & LEFT else to_the_right(way)
    return [way] * (move % SECOND_LEG // FIRST_LEG) + [bend] * (move % LEFT // SECOND_LEG)


def follow(dot: int, move: int) -> list[int]:
    """The dots that a thread move enters, setting off from `dot`."""
    dots = []
    for way in ways(move):
        dot += STEPS[way]
        dots.append(dot)
    return dots


def _edges(closed: int) -> bytes:
    """For each dot of a row, the ways that lead off the carpet: these, and any at its two ends."""
    middle = bytes((closed,)) * (WIDTH - 2)
    return bytes((closed | bit(_LEFT),)) + middle + bytes((closed | bit(_RIGHT),))


def fence(walls: bytearray, dot: int) -> None:
    """Close every way into a dot. A step that wraps round the carpet is closed already."""
    for way in range(4):
        walls[(dot - STEPS[way]) % DOTS] |= bit(way)


class Rules(Game):
    """A game of Wolle. Nothing in it is secret but the rolls to come."""

    LOG = 12

    def allocate(self) -> list[bytearray]:
        self.state = bytearray(_TIMER + 7)
        self.carpet = bytearray(DOTS)
        self.papers = [bytearray(_SEGMENTS + DOTS // 4) for _ in range(self.seats)]
        return [self.state, self.carpet] + self.papers

    def start(self, first: int) -> None:
        """The manifest deals with `lay`. This is for a program that makes Rules by itself."""
        from catgames.games.wolle.options import MANIFEST

        assert MANIFEST.fetch
        self.lay(first, *MANIFEST.fetch(self.options))

    def lay(
        self, first: int, kinds: bytearray, origin: int, timer: list[int], bonuses: list[int]
    ) -> None:
        """Start on this carpet. The game keeps a copy of it."""
        state = self.state
        options = self.options
        self.carpet[:] = kinds
        state[_ORIGIN] = origin
        state[_BONUSES : _TIMER + len(timer)] = bytes(bonuses + timer)
        state[_TURN] = state[_ROLLER] = first
        state[_PHASE] = PLACING if options[CUPS] == PLACED_CUPS and not options[PAPER] else ROLLING
        shaded = bytearray(self._dots(SHADED))
        for seat, paper in enumerate(self.papers):
            paper[_HEAD] = origin
            if options[CUPS] == RANDOM_CUPS and not options[PAPER]:
                self.chance.shuffle(shaded, len(shaded))
                self.stand_cups(seat, shaded[:CUP_COUNT])
        self.rebuild()

    def stand_cups(self, seat: int, dots: "Sequence[int]") -> None:
        """Let a seat's carpet have cups on these dots, and on no others."""
        paper = self.papers[seat]
        paper[_PLACED] = len(dots)
        paper[_CUPS : _CUPS + len(dots)] = bytes(dots)

    def rebuild(self) -> None:
        walls = bytearray(_edges(bit(_UP)) + _edges(0) * (HEIGHT - 2) + _edges(bit(_DOWN)))
        for dot in self._dots(BLOCK):
            fence(walls, dot)
        # For each seat and dot, the ways that the thread lies, and the ways that it cannot go.
        self.threads = [bytearray(DOTS) for _ in self.papers]
        self.walls = [bytearray(walls) for _ in self.papers]
        for seat, paper in enumerate(self.papers):
            for at, bits in enumerate(paper[_SEGMENTS:]):
                for place in range(8 if bits else 0):
                    if has_bit(bits, place):
                        self._join(seat, at * 4 + place // 2, _DOWN if place % 2 else _RIGHT)

    def seen_by(self, seat: int) -> "Rules":
        """As for any game, but the threads are copied: `rebuild` takes too long on a board."""
        seen = Rules(self.seats, self.options, 1, False)
        seen.moves = self.moves
        seen.fresh = self.fresh
        seen.log[:] = self.log
        for index, part in enumerate(self.parts):
            seen.parts[index][:] = part
        seen.threads = [bytearray(links) for links in self.threads]
        seen.walls = [bytearray(walls) for walls in self.walls]
        return seen

    def _dots(self, kind: int) -> list[int]:
        carpet = self.carpet
        return [dot for dot in range(DOTS) if carpet[dot] == kind]

    def _join(self, seat: int, dot: int, way: int) -> None:
        links = self.threads[seat]
        walls = self.walls[seat]
        for _ in range(2):
            if not (links[dot] or self.options[CROSSING]):
                fence(walls, dot)
            links[dot] |= bit(way)
            walls[dot] |= bit(way)
            dot += STEPS[way]
            way = opposite(way)

    # What all seats share.

    def phase(self) -> int:
        return self.state[_PHASE]

    def turn(self) -> int:
        return self.state[_TURN]

    def roll(self) -> int:
        """What the die shows; 0 before the first roll."""
        return self.state[_DIE]

    def origin(self) -> int:
        return self.state[_ORIGIN]

    def timer(self) -> list[int]:
        """The timer's numbers from the top, crossed off or not."""
        return [number for number in self.state[_TIMER:] if number]

    def bonuses(self) -> bytearray:
        return self.state[_BONUSES:_TIMER]

    def timing(self) -> bool:
        return self.state[_TIMING] > 0

    def crossed(self) -> int:
        return self.state[_CROSSED]

    def left(self) -> int:
        """How many of the timer's numbers are not crossed off."""
        return len(self.timer()) - self.state[_CROSSED]

    # What a seat has drawn.

    def head(self, seat: int) -> int:
        return self.papers[seat][_HEAD]

    def links(self, seat: int) -> bytearray:
        """For each dot, the set of ways that the thread leaves it. For reading only."""
        return self.threads[seat]

    def cups(self, seat: int) -> list[int]:
        paper = self.papers[seat]
        return list(paper[_CUPS : _CUPS + paper[_PLACED]])

    def counts(self, seat: int) -> tuple[int, ...]:
        """Mice, socks, planes and cups knocked over."""
        return tuple(self.papers[seat][:_HEAD])

    def latest(self, seat: int) -> int:
        """The seat's latest thread move, or 0."""
        paper = self.papers[seat]
        return two_bytes(paper[_MOVE], paper[_MOVE + 1])

    def last(self, seat: int) -> list[int]:
        """The dots of the seat's latest thread move, from where it began; none before the first."""
        move = self.latest(seat)
        dot = self.papers[seat][_FROM]
        return [dot] + follow(dot, move) if move else []

    def path(self, seat: int, move: int) -> list[int]:
        """The dots that a move would enter, in order."""
        return follow(self.head(seat), move) if move >= THREAD else []

    def stopped(self, seat: int) -> bool:
        return stops(self.latest(seat))

    def cup_cost(self, seat: int) -> int:
        return 0 if has_bit(self.options[GENTLE], seat) else CUP_COST

    def breakdown(self, seat: int) -> tuple[int, int, int, int]:
        """Points for items, sets, the paw and cups (zero or less). They add up to the score."""
        paper = self.papers[seat]
        items = paper[:_KNOCKED]
        return (
            sum(items),
            sum(self.bonuses()[: min(items)]),
            PAW_POINTS if self.stopped(seat) else 0,
            -paper[_KNOCKED] * self.cup_cost(seat),
        )

    def score(self, seat: int) -> int:
        return sum(self.breakdown(seat))

    def winners(self) -> "list[int] | None":
        if self.state[_PHASE] != OVER:
            return None
        if self.options[PAPER]:
            return []
        ranks = [(self.score(seat), self.breakdown(seat)[0]) for seat in range(self.seats)]
        return [seat for seat in range(self.seats) if ranks[seat] == max(ranks)]

    # Moves.

    def legal(self) -> list[int]:
        state = self.state
        phase = state[_PHASE]
        if phase == OVER:
            return []
        if phase == PLACING:
            cups = self.cups(state[_TURN])
            return [PLACE + dot for dot in self._dots(SHADED) if dot not in cups]
        if not (self.options[PAPER] and state[_DIE]):
            return [ROLL] if phase == ROLLING else [PASS] + sorted(self._walks(state[_TURN]))
        if phase == DRAWING:
            return [FINISH]
        return [ROLL, FINISH] if state[_TIMING] else [ROLL, SET, FINISH]

    def _walks(self, seat: int) -> list[int]:
        """Every thread move that the seat has with this roll."""
        walls = self.walls[seat]
        carpet = self.carpet
        roll = self.state[_DIE]
        before = ways(self.latest(seat)) if self.options[STRICT] else ()
        moves = []
        for way in range(4):
            bends = [(to_the_right(way), 0), (to_the_left(way), LEFT)]
            if before and before[-1] != way:  # setting off has used up the bend
                bends = []
            corner = self.head(seat)
            straight = THREAD + way
            rest = roll
            while rest and not has_bit(walls[corner], way):
                corner += STEPS[way]
                straight += FIRST_LEG
                rest -= 1
                if carpet[corner] == PAW:
                    moves.append(straight + STOP)
                if not rest:
                    moves.append(straight)
                    break
                for bend, side in bends:
                    dot = corner
                    move = straight + side
                    whole = move + SECOND_LEG * rest
                    while not has_bit(walls[dot], bend):
                        dot += STEPS[bend]
                        move += SECOND_LEG
                        if carpet[dot] == PAW:
                            moves.append(move + STOP)
                        if move == whole:
                            moves.append(move)
                            break
        return moves

    def _after(self, seat: int) -> list[int]:
        """The seats that draw after this one, on this roll."""
        seats: list[int] = []
        while True:
            seat = (seat + 1) % self.seats
            if seat == self.state[_ROLLER]:
                return seats
            if not self.stopped(seat):
                seats.append(seat)

    def pass_ends_game(self) -> bool:
        """Whether passing now ends a game that would otherwise have gone on."""
        state = self.state
        if state[_PHASE] != DRAWING or state[_GREW] or not self.left():
            return False
        return not any(self._walks(seat) for seat in self._after(state[_TURN]))

    def apply(self, move: int) -> None:
        state = self.state
        seat = state[_TURN]
        if move == ROLL:
            self._roll(seat)
        elif move == SET:
            state[_TIMING] = 1
            self.note(TIMED, seat)
        elif move == FINISH:
            state[_PHASE] = OVER
            self.note(FINISHED, seat)
        elif PLACE <= move < THREAD:
            self._place(seat, move - PLACE)
        else:
            if move == PASS:
                self.note(PASSED, seat)
            else:
                self._draw(seat, move)
            waiting = self._after(seat)
            if waiting:
                state[_TURN] = waiting[0]
            else:
                self._end_turn()

    def _place(self, seat: int, dot: int) -> None:
        state = self.state
        paper = self.papers[seat]
        paper[_CUPS + paper[_PLACED]] = dot
        paper[_PLACED] += 1
        self.note(PLACED, seat, dot)
        if paper[_PLACED] == CUP_COUNT:
            state[_TURN] = (seat + 1) % self.seats
            if state[_TURN] == state[_ROLLER]:
                state[_PHASE] = ROLLING
                order = bytearray(range(self.seats))
                self.chance.shuffle(order, self.seats)
                dealt = [bytes(self.papers[other]) for other in order]
                for other, paper in enumerate(self.papers):
                    paper[:] = dealt[other]

    def throw(self) -> int:
        """The next number of the die."""
        return 1 + self.chance.below(6)

    def _roll(self, seat: int) -> None:
        state = self.state
        die = state[_DIE] = self.throw()
        state[_GREW] = 0
        self.note(ROLLED, seat, die)
        top = state[_TIMER + state[_CROSSED]]
        if state[_TIMING] and die >= top:
            state[_CROSSED] += 1
            self.note(CROSSED, seat, top, self.left())
        if self.options[PAPER] and self.left():
            state[_TURN] = (seat + 1) % self.seats
        else:
            state[_PHASE] = DRAWING

    def _draw(self, seat: int, move: int) -> None:
        paper = self.papers[seat]
        cups = self.cups(seat)
        told = move - THREAD
        dot = paper[_FROM] = paper[_HEAD]
        for way in ways(move):
            to = dot + STEPS[way]
            if not self.threads[seat][to]:
                if MOUSE <= self.carpet[to] <= PLANE:
                    paper[self.carpet[to] - MOUSE] += 1
                    told += ITEM_FOUND
                elif to in cups:
                    paper[_KNOCKED] += 1
                    told += CUP_FOUND
            self._join(seat, dot, way)
            segment = min(dot, to) * 2 + (0 if abs(to - dot) == 1 else 1)
            paper[_SEGMENTS + segment // 8] |= bit(segment % 8)
            dot = to
        paper[_HEAD] = dot
        paper[_MOVE] = low_byte(move)
        paper[_MOVE + 1] = high_byte(move)
        self.state[_GREW] = 1
        self.note(DREW, seat, low_byte(told), high_byte(told))

    def _end_turn(self) -> None:
        state = self.state
        roller = state[_ROLLER]
        playing = self._after(roller) + ([] if self.stopped(roller) else [roller])
        if not (playing and state[_GREW] and self.left()):
            state[_PHASE] = OVER
            return
        for seat in range(self.seats):
            if not state[_TIMING] and min(self.papers[seat][:_KNOCKED]):
                state[_TIMING] = 1
                self.note(TIMED, seat)
        state[_PHASE] = ROLLING
        state[_TURN] = state[_ROLLER] = playing[0]


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
