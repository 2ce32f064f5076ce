"""The rules of Wolle.

Dots are numbered row * WIDTH + column. Directions are 0 up, 1 right, 2 down and 3 left.

A thread move is THREAD plus ten bits: the first direction (2 bits), the length of the first leg
(3), the length of the leg after the bend (3), LEFT if it bends to the left, and STOP if it ends
the thread at the paw.
"""

from catgames.core.game import Game
from catgames.games.wolle.options import (
    CARPET,
    CROSSING,
    CUPS,
    GENTLE,
    OPTIONS,
    PAPER,
    PLACED_CUPS,
    RANDOM_CUPS,
    STRICT,
)

WIDTH = 12
HEIGHT = 10
DOTS = 120
STEPS = (-12, 1, 12, -1)

# What lies on a dot.
EMPTY = 0
SHADED = 1
BLOCK = 2
MOUSE = 3
SOCK = 4
PLANE = 5
PAW = 6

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
LEFT = 256
STOP = 512

# Events, and their two numbers.
ROLLED = 1  # the die
CROSSED = 2  # the number, and how many are left
TIMED = 3
DREW = 4  # low byte first: the move's ten bits, then items (3 bits) and cups (3 bits) reached
PASSED = 5
PLACED = 6  # the dot
FINISHED = 7

CUP_COUNT = 6
CUP_COST = 2
PAW_POINTS = 5

# The shared table.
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

# A seat's sheet. It begins with the four counts.
_KNOCKED = 3
_HEAD = 4
_FROM = 5  # where the latest move began
_MOVE = 6  # that move, low byte first
_PLACED = 8
_CUPS = 9
_SEGMENTS = 15  # two bits a dot: right and down


def stops(move: int) -> bool:
    """Whether the move ends the thread at the paw."""
    return move >= THREAD + STOP


def ways(move: int) -> list[int]:
    """The direction of each segment of a thread move."""
    way = move & 3
    return [way] * (move >> 2 & 7) + [way + (3 if move & LEFT else 1) & 3] * (move >> 5 & 7)


def follow(dot: int, move: int) -> list[int]:
    """The dots that a thread move enters, setting off from `dot`."""
    dots = []
    for way in ways(move):
        dot += STEPS[way]
        dots.append(dot)
    return dots


def fence(walls: bytearray, dot: int) -> None:
    """Close every way into a dot. A step that wraps round the carpet is closed already."""
    for way in range(4):
        walls[(dot - STEPS[way]) % DOTS] |= 1 << way


class Rules(Game):
    """A game of Wolle. Nothing in it is secret but the rolls to come."""

    LOG = 12

    def allocate(self) -> list[bytearray]:
        self.table = bytearray(_TIMER + 7)
        self.carpet = bytearray(DOTS)
        self.sheets = [bytearray(_SEGMENTS + DOTS // 4) for _ in range(self.seats)]
        return [self.table, self.carpet] + self.sheets

    def start(self, first: int) -> None:
        value = self.options[CARPET]
        names = OPTIONS[CARPET].values
        if value < len(names):
            from catgames.games.wolle.carpet import load

            self.lay(first, *load(str(names[value])))
        else:
            from catgames.games.wolle.carpet_drive import load_own

            self.lay(first, *load_own(value))

    def lay(
        self, first: int, kinds: bytearray, origin: int, timer: list[int], bonuses: list[int]
    ) -> None:
        """Start on this carpet. The game keeps a copy of it."""
        table = self.table
        options = self.options
        self.carpet[:] = kinds
        table[_ORIGIN] = origin
        table[_BONUSES : _TIMER + len(timer)] = bytes(bonuses + timer)
        table[_TURN] = table[_ROLLER] = first
        table[_PHASE] = PLACING if options[CUPS] == PLACED_CUPS and not options[PAPER] else ROLLING
        shaded = bytearray(self._dots(SHADED))
        for sheet in self.sheets:
            sheet[_HEAD] = origin
            if options[CUPS] == RANDOM_CUPS and not options[PAPER]:
                self.chance.shuffle(shaded, len(shaded))
                sheet[_PLACED] = CUP_COUNT
                sheet[_CUPS:_SEGMENTS] = shaded[:CUP_COUNT]
        self.rebuild()

    def rebuild(self) -> None:
        walls = bytearray(b"\x09" + b"\x01" * 10 + b"\x03")
        walls += (b"\x08" + bytes(10) + b"\x02") * 8 + b"\x0c" + b"\x04" * 10 + b"\x06"
        for dot in self._dots(BLOCK):
            fence(walls, dot)
        # For each seat and dot, one bit a direction: where the thread lies, and where it can't go.
        self.threads = [bytearray(DOTS) for _ in self.sheets]
        self.walls = [bytearray(walls) for _ in self.sheets]
        for seat, sheet in enumerate(self.sheets):
            for at in range(DOTS // 4):
                bits = sheet[_SEGMENTS + at]
                index = at * 8
                while bits:
                    if bits & 1:
                        self._join(seat, index >> 1, 1 + (index & 1))
                    bits >>= 1
                    index += 1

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
            links[dot] |= 1 << way
            walls[dot] |= 1 << way
            dot += STEPS[way]
            way ^= 2

    # The table.

    def phase(self) -> int:
        return self.table[_PHASE]

    def turn(self) -> int:
        return self.table[_TURN]

    def roll(self) -> int:
        """What the die shows; 0 before the first roll."""
        return self.table[_DIE]

    def origin(self) -> int:
        return self.table[_ORIGIN]

    def timer(self) -> list[int]:
        """The timer's numbers from the top, crossed off or not."""
        return [number for number in self.table[_TIMER:] if number]

    def bonuses(self) -> bytearray:
        return self.table[_BONUSES:_TIMER]

    def timing(self) -> bool:
        return self.table[_TIMING] > 0

    def crossed(self) -> int:
        return self.table[_CROSSED]

    def left(self) -> int:
        """How many of the timer's numbers are not crossed off."""
        return len(self.timer()) - self.table[_CROSSED]

    # A seat's sheet.

    def head(self, seat: int) -> int:
        return self.sheets[seat][_HEAD]

    def links(self, seat: int) -> bytearray:
        """For each dot, bit 1 << direction where the thread leaves it. For reading only."""
        return self.threads[seat]

    def cups(self, seat: int) -> list[int]:
        sheet = self.sheets[seat]
        return list(sheet[_CUPS : _CUPS + sheet[_PLACED]])

    def counts(self, seat: int) -> tuple[int, ...]:
        """Mice, socks, planes and cups knocked over."""
        return tuple(self.sheets[seat][:_HEAD])

    def latest(self, seat: int) -> int:
        """The seat's latest thread move, or 0."""
        sheet = self.sheets[seat]
        return sheet[_MOVE] | sheet[_MOVE + 1] << 8

    def last(self, seat: int) -> list[int]:
        """The dots of the seat's latest thread move, from where it began; none before the first."""
        move = self.latest(seat)
        dot = self.sheets[seat][_FROM]
        return [dot] + follow(dot, move) if move else []

    def path(self, seat: int, move: int) -> list[int]:
        """The dots that a move would enter, in order."""
        return follow(self.head(seat), move) if move >= THREAD else []

    def stopped(self, seat: int) -> bool:
        return stops(self.latest(seat))

    def cup_cost(self, seat: int) -> int:
        return 0 if self.options[GENTLE] >> seat & 1 else CUP_COST

    def breakdown(self, seat: int) -> tuple[int, int, int, int]:
        """Points for items, sets, the paw and cups (zero or less). They add up to the score."""
        sheet = self.sheets[seat]
        items = sheet[:_KNOCKED]
        return (
            sum(items),
            sum(self.bonuses()[: min(items)]),
            PAW_POINTS if self.stopped(seat) else 0,
            -sheet[_KNOCKED] * self.cup_cost(seat),
        )

    def score(self, seat: int) -> int:
        return sum(self.breakdown(seat))

    def winners(self) -> "list[int] | None":
        if self.table[_PHASE] != OVER:
            return None
        if self.options[PAPER]:
            return []
        ranks = [(self.score(seat), self.breakdown(seat)[0]) for seat in range(self.seats)]
        return [seat for seat in range(self.seats) if ranks[seat] == max(ranks)]

    # Moves.

    def legal(self) -> list[int]:
        table = self.table
        phase = table[_PHASE]
        if phase == OVER:
            return []
        if phase == PLACING:
            cups = self.cups(table[_TURN])
            return [PLACE + dot for dot in self._dots(SHADED) if dot not in cups]
        if not (self.options[PAPER] and table[_DIE]):
            return [ROLL] if phase == ROLLING else [PASS] + sorted(self._walks(table[_TURN]))
        if phase == DRAWING:
            return [FINISH]
        return [ROLL, FINISH] if table[_TIMING] else [ROLL, SET, FINISH]

    def _walks(self, seat: int) -> list[int]:
        """Every thread move that the seat has with this roll."""
        walls = self.walls[seat]
        carpet = self.carpet
        roll = self.table[_DIE]
        before = ways(self.latest(seat)) if self.options[STRICT] else ()
        moves = []
        for way in range(4):
            bends = () if before and before[-1] != way else ((way + 1 & 3, 0), (way + 3 & 3, LEFT))
            corner = self.head(seat)
            straight = THREAD + way
            rest = roll
            while rest and not walls[corner] >> way & 1:
                corner += STEPS[way]
                straight += 4
                rest -= 1
                if carpet[corner] == PAW:
                    moves.append(straight + STOP)
                if not rest:
                    moves.append(straight)
                    break
                for turn, side in bends:
                    dot = corner
                    move = straight + side
                    whole = move + 32 * rest
                    while not walls[dot] >> turn & 1:
                        dot += STEPS[turn]
                        move += 32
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
            if seat == self.table[_ROLLER]:
                return seats
            if not self.stopped(seat):
                seats.append(seat)

    def pass_ends_game(self) -> bool:
        """Whether passing now ends a game that would otherwise have gone on."""
        table = self.table
        if table[_PHASE] != DRAWING or table[_GREW] or not self.left():
            return False
        return not any(self._walks(seat) for seat in self._after(table[_TURN]))

    def apply(self, move: int) -> None:
        table = self.table
        seat = table[_TURN]
        if move == ROLL:
            self._roll(seat)
        elif move == SET:
            table[_TIMING] = 1
            self.note(TIMED, seat)
        elif move == FINISH:
            table[_PHASE] = OVER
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
                table[_TURN] = waiting[0]
            else:
                self._end_turn()

    def _place(self, seat: int, dot: int) -> None:
        table = self.table
        sheet = self.sheets[seat]
        sheet[_CUPS + sheet[_PLACED]] = dot
        sheet[_PLACED] += 1
        self.note(PLACED, seat, dot)
        if sheet[_PLACED] == CUP_COUNT:
            table[_TURN] = (seat + 1) % self.seats
            if table[_TURN] == table[_ROLLER]:
                table[_PHASE] = ROLLING
                order = bytearray(range(self.seats))
                self.chance.shuffle(order, self.seats)
                dealt = [bytes(self.sheets[other]) for other in order]
                for other, sheet in enumerate(self.sheets):
                    sheet[:] = dealt[other]

    def _roll(self, seat: int) -> None:
        table = self.table
        die = table[_DIE] = 1 + self.chance.below(6)
        table[_GREW] = 0
        self.note(ROLLED, seat, die)
        top = table[_TIMER + table[_CROSSED]]
        if table[_TIMING] and die >= top:
            table[_CROSSED] += 1
            self.note(CROSSED, seat, top, self.left())
        if self.options[PAPER] and self.left():
            table[_TURN] = (seat + 1) % self.seats
        else:
            table[_PHASE] = DRAWING

    def _draw(self, seat: int, move: int) -> None:
        sheet = self.sheets[seat]
        cups = self.cups(seat)
        told = move - THREAD
        dot = sheet[_FROM] = sheet[_HEAD]
        for way in ways(move):
            to = dot + STEPS[way]
            if not self.threads[seat][to]:
                if MOUSE <= self.carpet[to] <= PLANE:
                    sheet[self.carpet[to] - MOUSE] += 1
                    told += 1 << 10
                elif to in cups:
                    sheet[_KNOCKED] += 1
                    told += 1 << 13
            self._join(seat, dot, way)
            index = min(dot, to) * 2 + 1 - (way & 1)
            sheet[_SEGMENTS + (index >> 3)] |= 1 << (index & 7)
            dot = to
        sheet[_HEAD] = dot
        sheet[_MOVE] = move & 255
        sheet[_MOVE + 1] = move >> 8
        self.table[_GREW] = 1
        self.note(DREW, seat, told & 255, told >> 8)

    def _end_turn(self) -> None:
        table = self.table
        roller = table[_ROLLER]
        playing = self._after(roller) + ([] if self.stopped(roller) else [roller])
        if not (playing and table[_GREW] and self.left()):
            table[_PHASE] = OVER
            return
        for seat in range(self.seats):
            if not table[_TIMING] and min(self.sheets[seat][:_KNOCKED]):
                table[_TIMING] = 1
                self.note(TIMED, seat)
        table[_PHASE] = ROLLING
        table[_TURN] = table[_ROLLER] = playing[0]
