"""A game with its players: who sits where, and how a computer player is asked for a move."""

from catgames.core.chance import Chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence

    from catgames.core.game import Game

    Thinking = Generator[None, None, int]
    Bot = Callable[[Game, int, int, Chance], Thinking]

HUMAN = 0
RANDOM = 1
EASY = 2
HARD = 3
LEVELS = ("human", "random", "easy", "hard")
TOOK_BACK = 1  # of a match's flags
NAMES = ("Mochi", "Tigs", "Luna", "Suki", "Pip", "Ash")


class Match:
    """`levels` has HUMAN or a computer level for each seat."""

    def __init__(self, game: "Game", levels: "Sequence[int]", flags: int = 0) -> None:
        self.game = game
        self.levels = bytes(levels)
        self.flags = flags
        self.before = b""  # the game before a lone person's last move; not saved
        self.hinted = False  # whether the last pause was for a hint; not saved
        self.people = [seat for seat in range(len(levels)) if levels[seat] == HUMAN]

    def think(self, choose: "Bot", level: int) -> "Thinking":
        """Work out the move that `level` makes for the seat to act, yielding along the way.

        The decision has a generator of its own, so asking never changes the cards or the dice.
        """
        game = self.game
        seat = game.turn()
        return choose(game.seen_by(seat), seat, level, Chance(game.deal, 1 + seat, game.moves))

    def pack(self) -> bytes:
        """Seat count, flags, two bits a seat for the levels, then the game."""
        bits = 0
        for seat, level in enumerate(self.levels):
            bits |= level << 2 * seat
        return bytes((len(self.levels), self.flags, bits & 255, bits >> 8)) + self.game.pack()

    @staticmethod
    def unpack(rules: "type[Game]", data: bytes) -> "Match":
        """The match that `pack` wrote."""
        game = rules.unpack(data[4:])
        bits = data[2] | data[3] << 8
        return Match(game, [bits >> 2 * seat & 3 for seat in range(data[0])], data[1])
