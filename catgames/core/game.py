"""The contract that every game keeps, for the screens, the bots, saving and the command line."""

import struct

from catgames.core.chance import Chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Self

LAST_DEAL = 999999
EVENT = 4  # bytes in a logged event: kind (never 0), seat, and two of the game's own

_HEAD = "<BBII4H"  # seats, option count, deal, moves, the generator
_HEAD_SIZE = 18


class Game:
    """One game in progress. A subclass keeps all of its state in `parts`.

    `options` has one number for each option of the game's manifest.
    """

    LOG = 8  # how many events are remembered
    TIMED = False  # whether it has a clock

    def __init__(self, seats: int, options: "Sequence[int]", deal: int, start: bool = True) -> None:
        self.seats = seats
        self.options = tuple(options)
        self.deal = deal
        self.moves = 0
        self.chance = Chance(deal)
        self.log = bytearray(EVENT * self.LOG)  # oldest first
        self.fresh = 0  # how many events the last move logged; not saved
        self.parts = self.allocate()
        if start:
            self.start((deal - 1) % seats)

    # What a game provides.

    def allocate(self) -> "Sequence[bytearray]":
        """Make and return the zeroed arrays that hold the state. Their sizes never change."""
        raise NotImplementedError

    def start(self, first: int) -> None:
        """Shuffle and deal, with `first` to move."""
        raise NotImplementedError

    def turn(self) -> int:
        """The seat that must act."""
        raise NotImplementedError

    def legal(self) -> list[int]:
        """That seat's choices, ascending. There are none once the game is over, and only then."""
        raise NotImplementedError

    def apply(self, move: int) -> None:
        """Carry out a move that has been checked."""
        raise NotImplementedError

    def winners(self) -> "list[int] | None":
        """None while the game goes on; then every winning seat, or nobody for a draw."""
        raise NotImplementedError

    def asides(self) -> list[int]:
        """Moves that are open but are no choice of the turn: a late draw, time running out."""
        return []

    def allows(self, move: int) -> bool:
        """Whether the move may be played. Override it where listing every move is slow."""
        return move in self.legal() or move in self.asides()

    def side(self, seat: int) -> int:
        """The seat's team; its own number where there are no teams."""
        return seat

    def score(self, seat: int) -> "int | None":
        """The seat's points, in a game that counts them."""
        return None

    def hide(self, seat: int) -> None:
        """Blank whatever the seat may not see, in `parts` and in `log`. Called on a copy."""

    def rebuild(self) -> None:
        """Work out again whatever is kept beside `parts`, after they were filled from outside."""

    if TYPE_CHECKING:
        # What a game provides if its manifest has `fetch`.

        def lay(self, first: int, *fetched: Any, **never: Any) -> None:
            """As `start`, with what `fetch` gave."""

        # What a game provides if it is TIMED. Only `Match` calls these.

        def spend(self, seconds: int) -> None:
            """Put time on the clock."""

        def usual_seconds(self) -> int:
            """How long the next move counts as, where only computers play."""

        def overdue(self) -> int | None:
            """The aside that must be played now that time is up, or None."""

    # What every game gets.

    def play(self, move: int) -> None:
        """Play a move. An illegal one raises ValueError and changes nothing."""
        if self.winners() is not None or not self.allows(move):
            raise ValueError("illegal move %d" % move)
        self.fresh = 0
        self.apply(move)
        self.moves += 1

    def note(self, kind: int, seat: int, a: int = 0, b: int = 0) -> None:
        """Log an event."""
        log = self.log
        log[:-EVENT] = log[EVENT:]
        log[-EVENT:] = bytes((kind, seat, a, b))
        self.fresh += 1

    def events(self, count: int) -> list[bytearray]:
        """Up to `count` of the latest events, oldest first."""
        log = self.log
        first = max(0, len(log) - count * EVENT)
        return [log[at : at + EVENT] for at in range(first, len(log), EVENT) if log[at]]

    def seen_by(self, seat: int) -> "Self":
        """A copy that holds only what the seat may know. Bots and hints get nothing else."""
        seen = type(self)(self.seats, self.options, 1, False)  # the deal would tell every card
        seen.moves = self.moves
        seen.fresh = self.fresh
        seen.log[:] = self.log
        for index, part in enumerate(self.parts):
            seen.parts[index][:] = part
        seen.hide(seat)
        seen.rebuild()
        return seen

    def pack(self) -> bytes:
        """The whole game as bytes, at any point of a turn."""
        count = len(self.options)
        head = struct.pack(_HEAD, self.seats, count, self.deal, self.moves, *self.chance.words)
        data = bytearray(head + struct.pack("<%dH" % count, *self.options)) + self.log
        for part in self.parts:
            data.extend(part)
        return bytes(data)

    @staticmethod
    def with_options(data: bytes, more: "Sequence[int]") -> bytes:
        """What `pack` wrote, with more options after those that it has."""
        end = _HEAD_SIZE + 2 * data[1]
        head = bytes((data[0], data[1] + len(more))) + data[2:end]
        return head + struct.pack("<%dH" % len(more), *more) + data[end:]

    @classmethod
    def unpack(cls, data: bytes) -> "Self":
        """The game that `pack` wrote. Raises ValueError if the bytes are of another size."""
        if len(data) < _HEAD_SIZE or len(data) < _HEAD_SIZE + 2 * data[1]:
            raise ValueError("saved game is cut short")
        head = struct.unpack_from(_HEAD, data)
        game = cls(head[0], struct.unpack_from("<%dH" % head[1], data, _HEAD_SIZE), head[2], False)
        game.moves = head[3]
        game.chance.words = list(head[4:])
        at = _HEAD_SIZE + 2 * head[1]
        parts = [game.log] + list(game.parts)
        if len(data) != at + sum([len(part) for part in parts]):
            raise ValueError("saved game has the wrong size")
        for part in parts:
            part[:] = data[at : at + len(part)]
            at += len(part)
        game.rebuild()
        return game
