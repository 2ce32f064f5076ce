"""`catgames bench`: prints each figure beside its budget, and exits 1 if one is missed."""

import argparse
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from catgames.games import CATALOGUE
from catgames_desktop import bundle, emulator
from catgames_desktop.bench import measure
from catgames_desktop.bench.measure import Baseline, Walked, percentile
from catgames_desktop.bench.pixels import titano_extra
from catgames_desktop.bench.walk import CURSOR, OPEN, SAVING, SCREEN
from catgames_desktop.errors import UserError

KB = 1024
_GAMES = [name for name, _, _ in CATALOGUE]
_PARTS = ("presses", "thinking", "leak")


class Row(NamedTuple):
    """A figure. It must stay under its budget, or with `least` over it."""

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
        line = f"{self.name:66}{self.value:8.1f} {self.unit:3}"
        if self.budget is not None:
            line += f" {'at least' if self.least else 'at most ':8}{self.budget:8.1f}"
        return line + "  MISSED" * self.missed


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
    hard, tenths = measure.thinking(out)
    for name, took in hard.items():
        yield Row(f"a hard move, 95th percentile ({name})", took, "ms", 4 * base.refresh)
    yield Row("50 rounds of Rat-a-Tat Cat: a move of the first five", tenths[0][0], "ms")
    yield Row("50 rounds of Rat-a-Tat Cat: a move of the last five", tenths[-1][0], "ms")
    yield Row("50 rounds of Rat-a-Tat Cat: heap lost", tenths[0][1] - tenths[-1][1], "B", 256)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", choices=emulator.SIZES, action="append", help="default: all")
    parser.add_argument("--game", choices=_GAMES, action="append", help="default: all")
    parser.add_argument("--part", choices=_PARTS, action="append", help="default: all")
    parser.add_argument("--out", type=Path, metavar="DIR", help="keep the emulator's reports here")


def run(args: argparse.Namespace) -> int:
    if reason := emulator.why_not():
        raise UserError(reason)
    out = args.out or Path(tempfile.mkdtemp(prefix="catgames-bench-"))
    base = measure.baseline(out / "baseline")
    print("baseline: {:.0f} ms to start, {:.1f} ms a move, {:.1f} ms a refresh".format(*base))

    def part(name: str) -> list[Row]:
        if name == "thinking":
            return list(thinking_rows(base, out / name))
        if name == "leak":
            return [Row("heap lost over 20 more rounds", measure.leak(out / name), "B", 256)]
        if name == "bundle":
            size = sum(map(len, bundle.build("pybadge").values())) / KB
            return [Row("the bundle for a PyBadge", size, "KB", 300)]
        walked = measure.play(name, args.game or _GAMES, out / name)
        (out / name / "presses.txt").write_text("".join(f"{p}\n" for p in walked.presses))
        rows = list(press_rows(walked, base, name))
        if name == emulator.SIZES[-1]:
            left = (walked.heap - titano_extra()) / KB
            rows.append(Row("worked out for a Titano, if its heap is the same", left, "KB"))
        return rows

    parts = args.part or _PARTS
    names = [*(args.size or emulator.SIZES)] * ("presses" in parts)
    names += [name for name in _PARTS[1:] if name in parts] + ["bundle"]
    missed = False
    with ThreadPoolExecutor(2) as pool:
        for name, rows in zip(names, pool.map(part, names), strict=True):
            print(f"\n{name}", *rows, sep="\n  ", flush=True)
            missed |= any(row.missed for row in rows)
    return int(missed)
