"""Shows how far the work on the drives has come."""

import threading

from tqdm import tqdm

from catgames_desktop import terminal


class Progress:
    """One bar for all drives on a terminal, and lines above it."""

    def __init__(self, doing: str = "installing") -> None:
        stream = terminal.for_a_progress_bar()
        self.bar = tqdm(total=0, desc=doing, unit=" files", disable=None, leave=False, file=stream)
        self._lock = threading.Lock()

    def count(self, planned: int, done: int) -> None:
        """Lengthen or advance the bar."""
        with self._lock:
            self.bar.total = (self.bar.total or 0) + planned
            self.bar.update(done)

    def say(self, line: str) -> None:
        """Print a line at once."""
        with self._lock:
            self.bar.clear()
            print(line, flush=True)
            self.bar.refresh()
