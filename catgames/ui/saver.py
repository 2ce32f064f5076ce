"""Decides when to write. Each write wears the flash, and blocks for some 56 ms (docs/saves.md)."""

from catgames.core.numbers import bit
from catgames.core.saves import TOLD, Store
from catgames.hardware.events import elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nvm import ByteArray

    from catgames.core.match import Match
    from catgames.hardware.controls import Controls
    from catgames.hardware.touch import TouchControls
    from catgames.ui.access.adapter import Adapter

# The allowance holds 8 writes, and gains 32 an hour. So no hour has more than 40.
_MOST = 8
_REFILL_MS = 112_500

# How many writes the allowance must hold for each kind. What matters most can take the last one.
URGENT = 1
_USUAL = 2
_EARLY = 5

UNSAVED = -1  # the key of a match that is not to be kept, such as a lesson

# Each game has a byte for what need not be told again. Bits 0 to 6 are its own tips.
LESSON = 7  # the bit for the offer of its lesson
EVERYTHING = 255
_GAMES = 16

_FIRST_SAVE = 3  # moves into a new game
_OVERDUE_MS = 115_000
_RETRY_MS = 10_000
_PATIENCE_MS = 1000  # how long a held button or an animation can put off a write


class Saver:
    """Holds the match in play, and writes it and the store's other changes together.

    `show` is called with True before each write, and with False after it.
    """

    def __init__(
        self, nvm: "ByteArray | None", show: "Callable[[bool], object] | None" = None
    ) -> None:
        self.store = Store(nvm)
        self.show = show
        self.match: Match | None = None
        self.key = 0
        self.left = -1  # ms until the next write, or -1 when nothing is unsaved
        self.kind = _USUAL  # of that write
        self.moved = False  # whether a move is among what is unsaved
        self.failed = False  # whether the last write did
        self.spare = _MOST * _REFILL_MS  # the allowance, as the time that it took to gain
        self.then = -1  # when `update` was last called

    def changed(self) -> None:
        """Something is worth saving within two minutes."""
        if self.left < 0:
            self.left = _OVERDUE_MS

    def played(self) -> None:
        """A move was made, or taken back."""
        if self.key == UNSAVED:
            return
        self.changed()
        self.moved = True
        if self.match and self.match.game.moves == _FIRST_SAVE:
            self.save(URGENT)

    def told(self) -> bytearray:
        """What has been told, by the games' numbers."""
        return bytearray(self.store.get(TOLD, _GAMES) or bytes(_GAMES))

    def mark_told(self, number: int, thing: int) -> None:
        """Remember that one thing about a game has been told."""
        told = self.told()
        told[number] |= bit(thing)
        self.store.put(TOLD, bytes(told))
        if self.store.dirty:
            self.changed()

    def milestone(self) -> None:
        """This is a good moment: save now, if the allowance has plenty."""
        self.changed()
        if self._affords(_EARLY):
            self.save()

    def save(self, kind: int = _USUAL) -> None:
        """Save as soon as the picture is up and nobody is pressing, and the allowance lets it."""
        self.kind = min(self.kind, kind)
        if not 0 <= self.left <= _PATIENCE_MS:
            self.left = _PATIENCE_MS

    def announce(self) -> None:
        """Show the mark already, if the pause that is coming will write a move."""
        if self.moved and self.show:
            self.show(True)

    def pause(self) -> None:
        """Write before the pause menu appears. After a move, that takes no allowance."""
        if self.moved:
            self.write()
        elif self.left >= 0:
            self._spend()

    def close(self) -> None:
        """Leave the match, and save whatever is unsaved."""
        self._put()
        self.match = None
        if self.store.dirty:
            self.save()

    def update(
        self,
        now: int,
        controls: "Controls | TouchControls | Adapter | None" = None,
        moving: bool = False,
    ) -> bool:
        """Write if it is time, and say so. It waits a little for `controls` and a still picture."""
        passed = elapsed(self.then, now) if self.then >= 0 else 0
        self.then = now
        self.spare = min(self.spare + passed, _MOST * _REFILL_MS)
        if self.left < 0:
            return False
        self.left = max(0, self.left - passed)
        if self.left > _PATIENCE_MS:
            return False
        if self.left and (moving or (controls and controls.busy())):
            return False
        return self._spend()

    def write(self) -> None:
        """Write now, whatever the allowance."""
        self._put()
        if self.show:
            self.show(True)
        self.left = -1
        self.kind = _USUAL
        self.moved = self.failed = False
        self.store.flush()
        if self.show:
            self.show(False)

    def retry(self) -> None:
        """The write failed. Everything is still in memory, so try again in a while."""
        self.failed = True
        self.left = _RETRY_MS

    def _affords(self, kind: int) -> bool:
        return self.spare >= kind * _REFILL_MS

    def _spend(self) -> bool:
        if not self._affords(self.kind):
            return False
        self.spare -= _REFILL_MS
        self.write()
        return True

    def _put(self) -> None:
        if self.match and self.key != UNSAVED:
            self.store.put(self.key, self.match.pack())
