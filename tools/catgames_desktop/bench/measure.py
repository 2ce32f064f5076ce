"""The runs on the emulator, each turned into figures."""

import importlib.util
import math
import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from catgames_desktop import emulator, paths
from catgames_desktop.bench import walk
from catgames_desktop.errors import UserError

_PROGRAMS = Path(__file__).with_name("programs")


class Baseline(NamedTuple):
    """The emulator's example, which moves one square. All in ms."""

    boot: float
    move: float
    refresh: float


class Press(NamedTuple):
    kind: str
    where: str
    first: float
    last: float


class Walked(NamedTuple):
    boot: float
    presses: list[Press]
    heap: int


def percentile(values: Sequence[float], share: int) -> float:
    """By nearest rank."""
    return sorted(values)[math.ceil(share * len(values) / 100) - 1]


def _checked(result: emulator.Result) -> emulator.Result:
    errors = re.findall("catgames: error.*", result.serial)
    if failure := result.report["failure"] or "".join(errors[:1]):
        raise UserError(f"the run in {result.out} failed: {failure}")
    return result


def baseline(out: Path) -> Baseline:
    """Run the example as its own script says: as source, beside its two libraries."""
    example = paths.DRIVE / "tools/emulator/example"
    files = {"code.py": (example / "code.py").read_bytes()}
    for library in ("adafruit_st7735r", "neopixel"):
        if not (found := importlib.util.find_spec(library)) or not found.origin:
            raise UserError(f"the baseline needs {library}: run the benchmark by tools/dev.py")
        files[f"lib/{library}.py"] = Path(found.origin).read_bytes()
    script = "settle\n" + "tap RIGHT\nsettle\ntap DOWN\nsettle\n" * 5 + "monkey 1 20\n"
    report = _checked(emulator.run_drive(files, script, "160x128", out)).report
    boot = report["boots"][0]
    refresh = boot["firstSettledMs"] - boot["firstPixelMs"]
    return Baseline(boot["firstSettledMs"], report["latency"]["lastPixelMs"]["p95"], refresh)


def play(size: str, games: Sequence[str], out: Path) -> Walked:
    """Make the walk's presses, and check that they led through the same screens."""
    settings = walk.SETTINGS + f'CATGAMES_SCREEN = "{size}"\n'
    child = walk.walk(settings, games.__contains__)
    result = _checked(emulator.run("\n".join(child.script), settings, out=out))
    routes = [re.findall(r"catgames: (\w+ \S+)", log) for log in (child.sim.serial, result.serial)]
    if routes[0] != routes[1]:
        raise UserError(f"the run in {out} lost step with the simulator")
    presses = [
        Press(kind, where, tap["firstPixelMs"], tap["lastPixelMs"])
        for (kind, where), tap in zip(child.kinds, result.report["taps"], strict=True)
        if tap["pixels"]
    ]
    logged = map(int, re.findall(r"free=(\d+)", result.serial))
    heap = min(result.report["lowestFreeHeap"], *logged)
    return Walked(result.report["boots"][0]["firstSettledMs"], presses, heap)


def _program(name: str, out: Path) -> str:
    files = {"code.py": (_PROGRAMS / f"{name}.py").read_bytes()}
    script = "expect ^done timeout 300000"
    return _checked(emulator.run(script, "CATGAMES_DEAL = 1", out=out, files=files)).serial


def thinking(out: Path) -> tuple[dict[str, float], list[tuple[float, int]]]:
    """Each game's `hard` move in ms; and for each tenth of a long match, its ms a move and heap."""
    serial = _program("thinking", out)
    times = defaultdict(list)
    for name, took in re.findall(r"^hard (\S+) (\d+)", serial, re.MULTILINE):
        times[name].append(int(took) / 1000)
    tenths = [(int(us) / 1000, int(free)) for us, free in re.findall(r"long (\d+) (\d+)", serial)]
    return {name: percentile(took, 95) for name, took in times.items()}, tenths


def leak(out: Path) -> int:
    """The bytes lost over twenty rounds."""
    before, after = map(int, re.findall(r"free (\d+)", _program("leaking", out)))
    return before - after
