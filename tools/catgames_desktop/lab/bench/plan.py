"""Decides what to measure on which board, and gathers the figures."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from catgames.games import CATALOGUE, ID, TITLE
from catgames_desktop.bundler import bundle
from catgames_desktop.errors import UserError
from catgames_desktop.lab import emulator
from catgames_desktop.lab.bench import budgets, measure
from catgames_desktop.lab.bench.budgets import (
    BALLAST_KB,
    LEAK_BYTES,
    Figure,
    heap_figure,
    press_figures,
    timed,
)
from catgames_desktop.lab.bench.measure import KB, OutOfMemory, Target
from catgames_desktop.lab.images import PICO

PARTS = ("presses", "ballast", "thinking", "leak")
#: The search for the most ballast goes in steps of so many KB.
_STEP_KB = 4

Job = tuple[str, Callable[[], Iterator[Figure]]]


def walk_figures(target: Target, games: Sequence[str], out: Path) -> Iterator[Figure]:
    base = measure.baseline(target, out / "baseline")
    yield Figure("baseline: reset to its picture", base.boot, "ms")
    yield Figure("baseline: a refresh", base.refresh, "ms")
    walked = measure.play(target, games, out / "walk")
    yield from press_figures(walked, base, target)
    yield heap_figure(walked, target)


def ballast_figures(
    target: Target, games: Sequence[str], search: bool, out: Path
) -> Iterator[Figure]:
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
    yield Figure(name, kb if best else 0, "KB", budget, True)
    if best:
        yield Figure("with it: screens that needed a second try", best.retries, "")
        if not search:
            yield heap_figure(best, target)._replace(
                name="with it: free heap at the lowest, plus it"
            )


def thinking_figures(target: Target, out: Path) -> Iterator[Figure]:
    base = measure.baseline(target, out / "thinking-baseline")
    hard, tenths = measure.thinking(target, out / "thinking")
    for name, took in hard.items():
        yield timed(target, f"a hard move, 95th percentile ({name})", took, 4 * base.refresh)
    titles = {entry[ID]: entry[TITLE] for entry in CATALOGUE}
    for game, (_, rounds) in measure.long_matches().items():
        name, first, last = f"{rounds} rounds of {titles[game]}", tenths[game][0], tenths[game][-1]
        yield Figure(f"{name}: a move of the first tenth", first.move_ms, "ms")
        yield Figure(f"{name}: a move of the last tenth", last.move_ms, "ms")
        yield Figure(f"{name}: heap lost", first.heap - last.heap, "B", LEAK_BYTES)


def leak_figures(target: Target, out: Path) -> Iterator[Figure]:
    yield Figure(
        "heap lost over 20 more rounds", measure.leak(target, out / "leak"), "B", LEAK_BYTES
    )


def bundle_figures() -> Iterator[Figure]:
    size = sum(map(len, bundle.build("pybadge").values())) / KB
    yield Figure("the bundle for a PyBadge", size, "KB", budgets.BUNDLE_KB)


def targets(
    asked: str | None,
    sizes: list[str] | None,
    firmware: Path | None,
    say: Callable[[str], object],
) -> list[Target]:
    """The boards and screens that were asked for. Each must have its emulator and its image."""
    if asked:
        boards = [asked]
    elif sizes or firmware:
        boards = [PICO]
    else:
        boards = ["pybadge", PICO]
        if any(map(emulator.available, boards)):
            for board in list(boards):
                if reason := emulator.why_not(board=board):
                    say(f"not measuring {board}: {reason}")
                    boards.remove(board)
    found = []
    for board in boards:
        if reason := emulator.why_not(firmware, board):
            raise UserError(reason)
        if board == PICO:
            found += [Target(board, size, firmware) for size in sizes or emulator.SIZES]
        elif board in ("pybadge", "pygamer"):
            found.append(Target(board, emulator.BUILT_IN_SIZES[board], firmware))
            if sizes not in (None, [found[-1].size]):
                raise UserError(f"--size is for a Pico: a {board}'s screen is {found[-1].size}")
        else:
            raise UserError(f"the benchmark presses buttons, and a {board} has none")
    return found


def jobs(
    chosen: Sequence[Target],
    games: Sequence[str],
    parts: Sequence[str],
    out: Path,
    *,
    quick: bool = False,
    every_size: bool = False,
) -> list[Job]:
    """What to measure, with the longest first. `every_size` keeps them all in the quick form."""
    found: list[Job] = []
    with_a_radio = [it._replace(as_a_pico_w=True) for it in chosen if it.board == PICO]
    for target in [*chosen, *with_a_radio]:
        folder, pico = out / str(target), target.board == PICO
        if "ballast" in parts and str(target) in BALLAST_KB and not (quick and pico):
            search = not (quick or pico)
            found.append(
                (f"{target}: ballast", partial(ballast_figures, target, games, search, folder))
            )
    for target in chosen:
        # The quick form has a PyBadge's heap from its ballast, and times on the smallest Pico.
        is_quick = target.board == PICO and (every_size or target.size == emulator.SIZES[0])
        if "presses" in parts and (is_quick or not quick):
            found.append((str(target), partial(walk_figures, target, games, out / str(target))))
    for target in {target.board: target for target in reversed(chosen)}.values():
        folder = out / str(target)
        if "thinking" in parts and (target.board == PICO or not quick):
            found.append((f"{target}: thinking", partial(thinking_figures, target, folder)))
        if "leak" in parts and (target.board != PICO or not quick):
            found.append((f"{target}: leak", partial(leak_figures, target, folder)))
    return [*found, ("bundle", bundle_figures)]


def carry_out(work: Sequence[Job]) -> Iterator[tuple[str, list[Figure]]]:
    """Do two jobs at a time, and yield each one's name and figures in order."""
    with ThreadPoolExecutor(2) as pool:
        yield from pool.map(lambda job: (job[0], list(job[1]())), work)
