"""The rules of Last Treat. A move is the number of treats to take."""

from catgames.core.game import Game
from catgames.games.last_treat.options import LAST_LOSES

MOST = 3  # treats in one move
TOOK = 1  # the only kind of event

_LEFT = 0
_TURN = 1


class Rules(Game):
    """Nothing is hidden, so there is no `hide`."""

    def allocate(self) -> list[bytearray]:
        self.state = bytearray(2)
        return [self.state]

    def start(self, first: int) -> None:
        self.state[_LEFT] = 11 + self.chance.below(5)
        self.state[_TURN] = first

    def left(self) -> int:
        """The treats on the table."""
        return self.state[_LEFT]

    def turn(self) -> int:
        return self.state[_TURN]

    def legal(self) -> list[int]:
        return list(range(1, 1 + min(MOST, self.left())))

    def apply(self, move: int) -> None:
        self.note(TOOK, self.turn(), move)
        self.state[_LEFT] -= move
        self.state[_TURN] ^= 1

    def winners(self) -> "list[int] | None":
        if self.left():
            return None
        return [self.turn() if self.options[LAST_LOSES] else 1 - self.turn()]
