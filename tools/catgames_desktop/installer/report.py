"""What became of each drive."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from catgames_desktop.terminal import on_one_line

_MOST_NAMED = 6


def some(names: Iterable[str]) -> str:
    """A few of these paths, and the number of the rest."""
    ordered = sorted(names, key=lambda name: (name.count("/"), name))
    named, more = on_one_line(", ".join(ordered[:_MOST_NAMED])), len(ordered) - _MOST_NAMED
    return f"{named} and {more} more" if more > 0 else named


@dataclasses.dataclass
class Outcome:
    """What became of one drive."""

    drive: Path
    board: str = ""
    version: str = ""
    uid: str = ""
    result: str = ""
    #: Why it was refused, or failed.
    problem: str = ""
    backup: Path | None = None
    notes: list[str] = dataclasses.field(default_factory=list)
    #: The version of Cat Games on the drive, before and after.
    before: str = ""
    after: str = ""

    def line(self) -> str:
        """For the moment at which the drive is done."""
        board = f" ({' '.join(filter(None, (self.board, self.uid)))})" if self.board else ""
        line = f"{self.drive}{board}: {self.result}"
        return on_one_line(f"{line}: {self.problem}" if self.problem else line)


def summary(outcomes: Sequence[Outcome]) -> str:
    """The notes, a row for each drive, and the sum."""
    noted = defaultdict(list)
    rows: list[tuple[str, ...]] = [
        ("drive", "board", "CircuitPython", "UID", "Cat Games", "result", "backup")
    ]
    for it in outcomes:
        cause = it.problem.partition(":")[0]
        result = f"{it.result}: {cause}" if 0 < len(cause) <= 40 else it.result
        ours = it.before if it.before == it.after else f"{it.before} -> {it.after}"
        cells = str(it.drive), it.board, it.version, it.uid, ours, result, str(it.backup or "")
        rows.append(tuple(on_one_line(cell) or "-" for cell in cells))
        for note in it.notes:
            noted[note].append(str(it.drive))
    notes = [on_one_line(f"{', '.join(names)}: {note}") for note, names in noted.items()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    counts = Counter(it.result for it in outcomes)
    total = ", ".join(f"{count} {result}" for result, count in counts.items()) + "."
    if counts["installed"] or counts["uninstalled"]:
        total += " Eject each drive, then switch its board off and on."
    return "\n".join([*notes, "", *lines, "", total])
