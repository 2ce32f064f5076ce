"""How often each total has been rolled, for one die to six."""

import struct

from catgames.core.saves import TALLY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App

MOST_DICE = 6
_FORMAT = "<B111H"  # how many dice; then for one die to six, how often each total has come
_SIZE = 223
_TOTALS = 111
_MOST_ROLLS = 65535  # that a total's count can hold


class Tally:
    """The saved counts for so many dice. A `count` of 0 means as many as last time."""

    def __init__(self, app: "App", count: int) -> None:
        self.app = app
        saved = app.store.get(TALLY, _SIZE)
        self.record = list(struct.unpack(_FORMAT, saved)) if saved else [1] + [0] * _TOTALS
        self.count: int = count or min(self.record[0], MOST_DICE) or 1
        self.first = 1 + sum([5 * fewer + 1 for fewer in range(1, self.count)])
        self.end = self.first + 5 * self.count + 1
        if self.record[0] != self.count:
            self.record[0] = self.count
            self._keep()

    def counts(self) -> list[int]:
        """How often each total has come, from the lowest."""
        return self.record[self.first : self.end]

    def add(self, total: int) -> None:
        """Count a roll."""
        at = self.first + total - self.count
        self.record[at] = min(self.record[at] + 1, _MOST_ROLLS)
        self._keep()

    def clear(self) -> None:
        """Forget the rolls of this many dice."""
        for at in range(self.first, self.end):
            self.record[at] = 0
        self._keep()

    def _keep(self) -> None:
        self.app.store.put(TALLY, struct.pack(_FORMAT, *self.record))
        self.app.saver.changed()
