"""The benchmark's functions as the first release had them. They measure a Pico."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from catgames_desktop import paths
from catgames_desktop.lab import emulator
from catgames_desktop.lab.bench import measure, presses
from catgames_desktop.lab.bench.budgets import Figure
from catgames_desktop.lab.bench.measure import KB, Target, percentile
from catgames_desktop.lab.bench.walk import CURSOR, OPEN, OTHER

Row = Figure
SCREEN = "screen"
SAVING = "saving"


class Baseline(NamedTuple):
    """The emulator's example, which moves one square. All in ms."""

    boot: float
    move: float
    refresh: float


class Press(NamedTuple):
    """A press, with the ms to its first pixel and to its last."""

    kind: str
    where: str
    first: float
    last: float


class Walked(NamedTuple):
    """What the walk came to."""

    boot: float
    presses: list[Press]
    heap: int


def baseline(out: Path) -> Baseline:
    """Run the emulator's example, and move its square about."""
    files = {"code.py": (paths.DRIVE / "tools/emulator/example/code.py").read_bytes()}
    files |= measure.library("adafruit_st7735r") | measure.library("neopixel")
    script = "settle\n" + "tap RIGHT\nsettle\ntap DOWN\nsettle\n" * 5 + "monkey 1 20\n"
    report = measure.checked(emulator.run_drive(files, script, emulator.SIZES[0], out)).report
    boot = report["boots"][0]
    refresh = boot["firstSettledMs"] - boot["firstPixelMs"]
    return Baseline(boot["firstSettledMs"], report["latency"]["lastPixelMs"]["p95"], refresh)


def _kind(press: presses.Press) -> str:
    if press.during_save:
        return SAVING
    if press.kind in (CURSOR, OPEN):
        return press.kind
    *_, before, _, after = press.where.split()
    return OTHER if before == after else SCREEN


def play(size: str, games: Sequence[str], out: Path) -> Walked:
    """Make the walk's presses."""
    walked = measure.play(Target(size=size), games, out)
    older = [Press(_kind(it), it.where, it.first, it.last) for it in walked.presses]
    return Walked(walked.boot, older, walked.heap)


def thinking(out: Path) -> tuple[dict[str, float], list[tuple[float, int]]]:
    """Each game's `hard` move in ms; and for each tenth of a long match, its ms a move and heap."""
    hard, tenths = measure.thinking(Target(), out)
    return hard, list(tenths["rat-a-tat"])


def leak(out: Path) -> int:
    """The bytes lost over twenty rounds."""
    return measure.leak(Target(), out)


def press_rows(walked: Walked, base: Baseline, size: str) -> Iterator[Row]:
    """Only the smallest screen has budgets for time."""
    small = size == emulator.SIZES[0]

    def timed(name: str, value: float, budget: float) -> Row:
        return Row(name, value, "ms", budget if small else None)

    def slowest(kind: str, name: str, budget: float) -> Row:
        worst = max((p for p in walked.presses if p.kind == kind), key=lambda press: press.last)
        return timed(f"{name}, slowest ({worst.where})", worst.last, budget)

    cursor = [press.last for press in walked.presses if press.kind == CURSOR]
    first = [press.first for press in walked.presses if press.kind != SAVING]
    saving = [press.first for press in walked.presses if press.kind == SAVING]
    yield timed("reset to the home menu", walked.boot, 1.1 * base.boot)
    yield timed(f"cursor move, 95th of {len(cursor)}", percentile(cursor, 95), 1.05 * base.move)
    yield timed(f"first pixel, 99th of {len(first)}", percentile(first, 99), base.refresh / 5)
    yield timed("first pixel during a save, slowest", max(saving), base.refresh * 2 / 3)
    yield slowest(SCREEN, "a new screen", 2 * base.refresh)
    yield slowest(OPEN, "opening a game", 2.5 * base.refresh)
    yield Row("free heap at the lowest", walked.heap / KB, "KB", 60 if small else 40, True)


def thinking_rows(base: Baseline, out: Path) -> Iterator[Row]:
    hard, tenths = thinking(out)
    for name, took in hard.items():
        yield Row(f"a hard move, 95th percentile ({name})", took, "ms", 4 * base.refresh)
    yield Row("50 rounds of Rat-a-Tat Cat: a move of the first five", tenths[0][0], "ms")
    yield Row("50 rounds of Rat-a-Tat Cat: a move of the last five", tenths[-1][0], "ms")
    yield Row("50 rounds of Rat-a-Tat Cat: heap lost", tenths[0][1] - tenths[-1][1], "B", 256)
