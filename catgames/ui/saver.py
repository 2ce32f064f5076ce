"""Decides when to write. Each write wears the flash, and blocks for some 56 ms."""

from catgames.core.saves import Store
from catgames.hardware.events import TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

    from catgames.core.match import Match
    from catgames.hardware.controls import Controls
    from catgames.hardware.touch import TouchControls

# At most 32 writes an hour come of _OVERDUE, and _SPARE + 4 of milestones: 40 in all.
_OVERDUE = 115_000
_SPARE = 4
_REFILL = 900_000
_PATIENCE = 1000  # how long a held button can put off a write


class Saver:
    """Holds the match in play, and writes it and the store's other changes together."""

    def __init__(self, nvm: "ByteArray | None") -> None:
        self.store = Store(nvm)
        self.match: Match | None = None
        self.key = 0
        self.left = -1  # ms until the next write, or -1 when nothing is unsaved
        self.spare = _SPARE * _REFILL
        self.then = -1

    def changed(self) -> None:
        """Something is worth saving within two minutes."""
        if self.left < 0:
            self.left = _OVERDUE

    def milestone(self) -> None:
        """A round or a game is over: save now, if the allowance lasts."""
        self.changed()
        if self.spare >= _REFILL:
            self.spare -= _REFILL
            self.save()

    def save(self) -> None:
        """Save as soon as the picture is up and nobody is pressing."""
        self.left = _PATIENCE

    def close(self) -> None:
        """Leave the match, and save whatever is unsaved."""
        self._put()
        self.match = None
        if self.store.dirty:
            self.save()

    def _put(self) -> None:
        if self.match:
            self.store.put(self.key, self.match.pack())

    def update(self, now: int, controls: "Controls | TouchControls") -> None:
        """Write, if it is time."""
        passed = (now - self.then) & TICKS if self.then >= 0 else 0
        self.then = now
        if self.spare < _SPARE * _REFILL:
            self.spare += passed
        if self.left >= 0:
            self.left = max(0, self.left - passed)
            if not self.left or (self.left <= _PATIENCE and not controls.busy()):
                self.left = -1
                self._put()
                self.store.flush()
