"""`catgames bench`: prints each figure beside its budget, and exits 1 if one is missed."""

import argparse
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from catgames.games import CATALOGUE
from catgames_desktop import bundle, emulator
from catgames_desktop.bench import budgets, measure
from catgames_desktop.bench.budgets import BALLAST_KB, LEAK_BYTES, Row, heap_row, press_rows, timed
from catgames_desktop.bench.measure import KB, OutOfMemory, Target
from catgames_desktop.errors import UserError
from catgames_desktop.images import PICO

_GAMES = [name for name, _, _ in CATALOGUE]
_PARTS = ("presses", "ballast", "thinking", "leak")
#: The search for the most ballast goes in steps of so many KB.
_STEP_KB = 2

Job = tuple[str, Callable[[], Iterator[Row]]]


def walk_rows(target: Target, games: Sequence[str], out: Path) -> Iterator[Row]:
    base = measure.baseline(target, out / "baseline")
    yield Row("baseline: reset to its picture", base.boot, "ms")
    yield Row("baseline: a refresh", base.refresh, "ms")
    walked = measure.play(target, games, out / "walk")
    yield from press_rows(walked, base, target)
    yield heap_row(walked, target)


def ballast_rows(target: Target, games: Sequence[str], search: bool, out: Path) -> Iterator[Row]:
    """Try the budget's ballast. With `search`, go up to the first failure or down from it."""
    budget = BALLAST_KB[str(target)]

    def walked(kb: int) -> measure.Walked | None:
        try:
            return measure.play(target, games, out / f"ballast-{kb}", kb)
        except OutOfMemory:
            return None

    kb, best = budget, walked(budget)
    if best:
        while search and (more := walked(kb + _STEP_KB)):
            kb, best = kb + _STEP_KB, more
    while search and not best and kb > 0:
        kb -= _STEP_KB
        best = walked(kb)
    name = "the most ballast that the walk survives" if search else f"ballast survived, of {kb} KB"
    yield Row(name, kb if best else 0, "KB", budget, True)
    if best:
        yield Row("with it: screens that needed a second try", best.retries, "")
        if not search:
            yield heap_row(best, target)._replace(name="with it: free heap at the lowest, plus it")


def thinking_rows(target: Target, out: Path) -> Iterator[Row]:
    base = measure.baseline(target, out / "thinking-baseline")
    hard, tenths = measure.thinking(target, out / "thinking")
    for name, took in hard.items():
        yield timed(target, f"a hard move, 95th percentile ({name})", took, 4 * base.refresh)
    yield Row("50 rounds of Rat-a-Tat Cat: a move of the first five", tenths[0][0], "ms")
    yield Row("50 rounds of Rat-a-Tat Cat: a move of the last five", tenths[-1][0], "ms")
    yield Row(
        "50 rounds of Rat-a-Tat Cat: heap lost", tenths[0][1] - tenths[-1][1], "B", LEAK_BYTES
    )


def leak_rows(target: Target, out: Path) -> Iterator[Row]:
    yield Row("heap lost over 20 more rounds", measure.leak(target, out / "leak"), "B", LEAK_BYTES)


def bundle_rows() -> Iterator[Row]:
    size = sum(map(len, bundle.build("pybadge").values())) / KB
    yield Row("the bundle for a PyBadge", size, "KB", budgets.BUNDLE_KB)


def targets(args: argparse.Namespace) -> list[Target]:
    """The boards and screens that were asked for. Each must have its emulator and its image."""
    if args.board:
        boards = [args.board]
    elif args.size or args.firmware:
        boards = [PICO]
    else:
        boards = ["pybadge", PICO]
        if any(map(emulator.available, boards)):
            for board in list(boards):
                if reason := emulator.why_not(board=board):
                    print(f"not measuring {board}: {reason}")
                    boards.remove(board)
    found = []
    for board in boards:
        if reason := emulator.why_not(args.firmware, board):
            raise UserError(reason)
        if board == PICO:
            found += [Target(board, size, args.firmware) for size in args.size or emulator.SIZES]
        elif board in ("pybadge", "pygamer"):
            found.append(Target(board, emulator.BUILT_IN_SIZES[board], args.firmware))
            if args.size not in (None, [found[-1].size]):
                raise UserError(f"--size is for a Pico: a {board}'s screen is {found[-1].size}")
        else:
            raise UserError(f"the benchmark presses buttons, and a {board} has none")
    return found


def jobs(args: argparse.Namespace, out: Path) -> list[Job]:
    """What to measure, with the longest first."""
    games, parts = args.game or _GAMES, args.part or _PARTS
    chosen = targets(args)
    found: list[Job] = []
    for target in chosen:
        folder, pico = out / str(target), target.board == PICO
        if "ballast" in parts and str(target) in BALLAST_KB and not (args.quick and pico):
            search = not (args.quick or pico)
            found.append(
                (f"{target}: ballast", partial(ballast_rows, target, games, search, folder))
            )
    for target in chosen:
        # The quick form has a PyBadge's heap from its ballast, and times on the smallest Pico.
        is_quick = target.board == PICO and (args.size or target.size == emulator.SIZES[0])
        if "presses" in parts and (is_quick or not args.quick):
            found.append((str(target), partial(walk_rows, target, games, out / str(target))))
    for target in {target.board: target for target in reversed(chosen)}.values():
        folder = out / str(target)
        if "thinking" in parts and (target.board == PICO or not args.quick):
            found.append((f"{target}: thinking", partial(thinking_rows, target, folder)))
        if "leak" in parts and (target.board != PICO or not args.quick):
            found.append((f"{target}: leak", partial(leak_rows, target, folder)))
    return [*found, ("bundle", bundle_rows)]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    emulator.add_board_arguments(parser, None)
    add = parser.add_argument
    add("--size", choices=emulator.SIZES, action="append", help="a Pico's screen (default: all)")
    add("--game", choices=_GAMES, action="append", help="default: all")
    add("--part", choices=_PARTS, action="append", help="default: all")
    add("--quick", action="store_true", help="the ten-minute form, to run after each change")
    add("--out", type=Path, metavar="DIR", help="keep the emulators' reports here")


def run(args: argparse.Namespace) -> int:
    out = args.out or Path(tempfile.mkdtemp(prefix="catgames-bench-"))
    work = jobs(args, out)
    print("measuring", ", ".join(name for name, _ in work), flush=True)
    missed = False
    with ThreadPoolExecutor(2) as pool:
        for (name, _), rows in zip(work, pool.map(lambda job: list(job[1]()), work), strict=True):
            print(f"\n{name}", *rows, sep="\n  ", flush=True)
            missed |= any(row.missed for row in rows)
    return int(missed)
