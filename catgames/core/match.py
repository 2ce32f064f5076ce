"""A game with its players. Every move is made here, by the screens and the desktop alike."""

from catgames.core.chance import Chance
from catgames.core.numbers import high_byte, low_byte, two_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence

    from catgames.core.game import Game
    from catgames.core.progress import Gift
    from catgames.core.saves import Store
    from catgames.ui.coach import Coach

    Thinking = Generator[None, None, int]
    Bot = Callable[[Game, int, int, Chance], Thinking]
    Best = tuple[int, int]  # which of the game's best scores, and a score. Higher is better

HUMAN = 0
RANDOM = 1
EASY = 2
HARD = 3
FIRST_RIVAL = 4  # the eight rungs of the ladder are levels too
LAST_RIVAL = 11
LEVELS = ("human", "random", "easy", "hard")
TOOK_BACK = 1  # of a match's flags
HAS_CAST = 2  # only in a packed one: a byte for each seat follows the head
NAMES = ("Mochi", "Tigs", "Luna", "Suki", "Pip", "Ash")
CATS = (0, 1, 2, 3, 4, 5)  # frames of the sheets of cats
BREED_CAT = 256  # the breeds count as frames from here,
LOOKS_APART = 18  # and are so far apart, which leaves room for GLAD and SAD

GUEST = 6  # in place of a player's number: a person with no name, or a computer
# The help that a player can have, as bits.
MEMORY_HELP = 1
NO_PENALTY = 2
UNASKED_HINTS = 4

HEAD_SIZE = 4  # of a packed match, before its game
_LEVEL_BITS = 2
PLAYER_STEP = 16  # a seat's byte is its level, plus this times its player


class Match:
    """One game, who is playing it, and its clock.

    `levels`, `players`, `names`, `cats` and `helps` tell who sits in each seat. A level is HUMAN or
    a computer's.
    """

    # What came of it, after `progress.reward`.
    gifts: "Sequence[Gift]" = ()
    wins: "Sequence[int]" = ()  # each seat's running score
    next_levels: "list[int] | None" = None  # if the next game may be with another rival
    too_tough = False  # whether to offer the rung below

    def __init__(self, game: "Game", levels: "Sequence[int]", flags: int = 0) -> None:
        self.game = game
        self.levels = bytes(levels)
        self.players = bytes((GUEST,)) * len(levels)
        self.people = [seat for seat in range(len(levels)) if levels[seat] == HUMAN]
        self.flags = flags
        # The rest is not saved.
        self.names: Sequence[str] = NAMES
        self.cats: Sequence[int] = CATS
        self.helps = bytes(len(levels))
        self.before = b""  # the game as taking back would leave it
        self.coach: Coach | None = None  # only in a lesson
        self.hinted = False  # whether the last pause was for a hint
        self.new_best = False  # whether the finished game beat a best score
        self._counted = -1  # the last move that `count_turn` put on the clock
        self._mover = -1  # the seat that could take back
        self._spent = 0  # the seconds that have gone on the clock since then

    # Moves.

    def think(self, choose: "Bot", level: int) -> "Thinking":
        """Work out the move that `level` makes for the seat to act, yielding along the way.

        The decision has a generator of its own, so asking never changes the cards or the dice.
        """
        game = self.game
        seat = game.turn()
        return choose(game.seen_by(seat), seat, level, Chance(game.deal, 1 + seat, game.moves))

    def play(self, move: int, final: bool = True) -> None:
        """Make a move. Unless it is `final`, the person who makes it may take it back.

        Someone who plays alone may do so until their next such move. Among several people it
        lasts until another seat acts, or until a final move.

        An illegal move raises ValueError, and leaves the game as it was.
        """
        game = self.game
        seat, alone = game.turn(), len(self.people) == 1
        before, spent = self.before, self._spent
        if final or seat not in self.people:
            before = before if alone else b""
        elif alone or not before or seat != self._mover:
            before, spent = game.pack(), 0
        if game.TIMED and game.allows(move):
            self.count_turn()
        game.play(move)
        self.before, self._spent, self._mover = before, spent, seat

    def take_back(self) -> None:
        """Go back to `before`. Any replies of computers go too, but the clock does not go back."""
        self.game = type(self.game).unpack(self.before)
        self.before = b""
        self.flags |= TOOK_BACK
        self.elapse(self._spent)

    # The clock, in a game that has one.

    def elapse(self, seconds: int) -> None:
        """So much time has gone by at the table. It counts only if people are playing."""
        if self.game.TIMED and self.people:
            self.game.spend(seconds)
            self._spent += seconds

    def count_turn(self) -> None:
        """Among computers the clock goes by turns, so that a deal plays alike on any machine.

        `play` does this. To do it before that as well does no harm.
        """
        game = self.game
        if game.TIMED and not self.people and self._counted != game.moves:
            self._counted = game.moves
            game.spend(game.usual_seconds())

    def due(self) -> "int | None":
        """The move that the clock calls for, if time is up. Play it before any other."""
        return self.game.overdue() if self.game.TIMED else None

    # The end.

    def took_back(self) -> bool:
        """Whether a move was ever taken back. Such a game sets no record."""
        return bool(self.flags & TOOK_BACK)

    def finish(self, store: "Store", number: int, best: "Best | None") -> None:
        """Enter the finished game in the records of the game with this number."""
        from catgames.core.records import enter  # only now, since play has no room for it

        self.new_best = enter(store, number, self, best)

    # Saving.

    def pack(self) -> bytes:
        """Seat count, flags, two bits a seat for the levels, perhaps the cast, then the game."""
        levels, flags, cast = 0, self.flags, bytearray()
        for seat, level in enumerate(self.levels):
            levels += min(level, HARD) << (seat * _LEVEL_BITS)
            cast.append(level + PLAYER_STEP * self.players[seat])
            if level > HARD or self.players[seat] != GUEST:
                flags |= HAS_CAST
        head = bytes((len(self.levels), flags, low_byte(levels), high_byte(levels)))
        return (head + cast if flags & HAS_CAST else head) + self.game.pack()

    @staticmethod
    def unpack(rules: "type[Game]", data: bytes, defaults: "Sequence[int]" = ()) -> "Match":
        """The match that `pack` wrote. Options that the game has gained since get `defaults`."""
        cast = data[HEAD_SIZE : HEAD_SIZE + data[0]] if data[1] & HAS_CAST else b""
        saved = data[HEAD_SIZE + len(cast) :]
        if defaults and len(defaults) > saved[1]:
            saved = rules.with_options(saved, defaults[saved[1] :])
        packed = two_bytes(data[2], data[3])
        levels = [(packed >> (seat * _LEVEL_BITS)) % len(LEVELS) for seat in range(data[0])]
        levels = [seat % PLAYER_STEP for seat in cast] or levels
        match = Match(rules.unpack(saved), levels, data[1] & ~HAS_CAST)
        match.players = bytes([seat // PLAYER_STEP for seat in cast]) or match.players
        return match
