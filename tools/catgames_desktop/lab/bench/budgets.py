"""Each figure beside its budget (docs/performance.md). A refresh is that screen's own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from catgames_desktop.errors import UserError
from catgames_desktop.lab.bench.measure import KB, Baseline, Target, Walked, percentile
from catgames_desktop.lab.bench.presses import Press
from catgames_desktop.lab.bench.walk import CURSOR, OPEN, SAVE_FIRST
from catgames_desktop.lab.images import PICO

#: The ballast that the walk must survive, in KB. A Pico W's is the heap that its radio takes.
BALLAST_KB = {"pybadge": 12, "pico-240x240": 8, "pico-320x240": 8, "pico-w-160x128": 36}
LOWEST_HEAP_KB = {"pybadge": 36}
BUNDLE_KB = 600
LEAK_BYTES = 256
#: A press with less quiet than this before it is a hasty one.
HASTY_MS = 200


class Figure(NamedTuple):
    """A measured number. It must stay under its budget, or with `least` over it."""

    name: str
    value: float
    unit: str
    budget: float | None = None
    least: bool = False

    @property
    def missed(self) -> bool:
        if self.budget is None:
            return False
        return self.value < self.budget if self.least else self.value > self.budget

    def __str__(self) -> str:
        line = f"{self.name:72}{self.value:8.1f} {self.unit:3}"
        if self.budget is not None:
            line += f" {'at least' if self.least else 'at most ':8}{self.budget:8.1f}"
        return f"{line}  MISSED" if self.missed else line


def timed(target: Target, name: str, value: float, budget: float) -> Figure:
    """A SAMD51's times are estimates, so only an RP2040's are judged."""
    if target.board == PICO:
        return Figure(name, value, "ms", budget)
    return Figure(f"{name}, estimated", value, "ms")


def press_figures(walked: Walked, base: Baseline, target: Target) -> Iterator[Figure]:
    """Every press counts towards a budget for its first pixel, and one for its last."""

    def first(name: str, presses: Sequence[Press], share: int, refreshes: float) -> Figure:
        value = percentile([press.first for press in presses], share)
        return timed(target, f"{name} of {len(presses)}", value, refreshes * base.refresh)

    def slowest(name: str, presses: Sequence[Press], refreshes: float) -> Figure:
        worst = max(presses, key=lambda press: press.last)
        name = f"{name}, slowest of {len(presses)} ({worst.where})"
        return timed(target, name, worst.last, refreshes * base.refresh)

    saving = [press for press in walked.presses if press.during_save]
    free = [press for press in walked.presses if not press.during_save]
    hasty = [press for press in free if 0 <= press.quiet < HASTY_MS]
    painting = [press.first for press in free if press.quiet < 0]
    quiet = [press for press in free if press.quiet >= HASTY_MS]
    cursor = [press.last for press in walked.presses if press.kind == CURSOR]
    if not saving:
        raise UserError("no press came during a save: the walk's timing needs mending")
    yield timed(target, "reset to the home menu", walked.boot, 1.1 * base.boot)
    yield timed(
        target, f"cursor move, 95th of {len(cursor)}", percentile(cursor, 95), base.refresh / 4
    )
    yield first("first pixel, 99th", free, 99, 1 / 4)
    yield first("  those after quiet, 99th", quiet, 99, 1 / 4)
    yield first("  those just after a picture, 99th", hasty, 99, 1 / 4)
    if painting:
        yield Figure(f"  those during a picture, slowest of {len(painting)}", max(painting), "ms")
    yield first("first pixel during a save, slowest", saving, 100, 2 / 3)
    for name, kinds in (("opening a game", (OPEN,)), ("a save first", (SAVE_FIRST,))):
        yield slowest(name, [press for press in walked.presses if press.kind in kinds], 2.5)
    others = [press for press in walked.presses if press.kind not in (OPEN, SAVE_FIRST)]
    yield slowest("any other", others, 2)
    yield Figure("the longest picture, in hints and computers' turns too", walked.longest, "ms")
    yield Figure("presses that draw nothing, in the simulator too", walked.idle, "")


def heap_figure(walked: Walked, target: Target) -> Figure:
    return Figure(
        "free heap at the lowest", walked.heap / KB, "KB", LOWEST_HEAP_KB.get(str(target)), True
    )
