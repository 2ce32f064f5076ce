"""The runs on the emulators, each turned into figures."""

import importlib.util
import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from catgames_desktop import emulator, paths
from catgames_desktop.bench import presses, replay, walk
from catgames_desktop.bench.presses import Press
from catgames_desktop.errors import UserError
from catgames_desktop.images import PICO

KB = 1024
_PROGRAMS = Path(__file__).with_name("programs")
_SMALL_PANEL = "ST7735R(bus, width=160, height=128, rotation=90, bgr=True"
_LARGE_PANELS = {
    "240x240": "ST7789(bus, width=240, height=240, rowstart=80",
    "320x240": "ST7789(bus, width=320, height=240, rotation=90",
}


class Target(NamedTuple):
    """A board with its screen, and its image if that is not the environment's."""

    board: str = PICO
    size: str = emulator.SIZES[0]
    firmware: Path | None = None

    def __str__(self) -> str:
        return f"pico-{self.size}" if self.board == PICO else self.board

    def run(self, script: str, settings: str, out: Path, code: bytes = b"") -> emulator.Result:
        """Play a script on our bundle, perhaps with another code.py."""
        files = {"code.py": code} if code else None
        return emulator.run(
            script,
            settings,
            self.size,
            None,
            out,
            firmware=self.firmware,
            files=files,
            board=self.board,
        )


class Baseline(NamedTuple):
    """A program that shows one square: its ms from reset to that picture, and to paint it."""

    boot: float
    refresh: float


class Walked(NamedTuple):
    boot: float
    presses: list[Press]
    #: The presses that drew nothing, in the simulator too.
    idle: int
    #: The least free heap, in bytes, with the ballast counted as free.
    heap: int
    #: How often a screen ran short of memory, and got it at the second try.
    retries: int
    #: The ms of the longest picture, a computer's too.
    longest: float = 0


class OutOfMemory(UserError):
    """The walk did not reach its end, for want of memory."""


def percentile(values: Sequence[float], share: int) -> float:
    """By nearest rank."""
    return sorted(values)[math.ceil(share * len(values) / 100) - 1]


def _checked(result: emulator.Result) -> emulator.Result:
    if failure := result.report["failure"]:
        # A second try can cost a press, and the walk then loses its way.
        kind = OutOfMemory if re.search("MemoryError|catgames: retry", result.serial) else UserError
        raise kind(f"the run in {result.out} failed: {failure}")
    return result


def _library(name: str) -> Mapping[str, bytes]:
    if not (found := importlib.util.find_spec(name)) or not found.origin:
        raise UserError(f"the baseline needs {name}: run the benchmark by tools/dev.py")
    return {f"lib/{name}.py": Path(found.origin).read_bytes()}


def baseline(target: Target, out: Path) -> Baseline:
    """Run the one-square example as source, beside its libraries, on the target's screen."""
    files = dict(_library("neopixel"))
    if target.board == PICO:
        code = (paths.DRIVE / "tools/emulator/example/code.py").read_text()
        if target.size in _LARGE_PANELS:
            code = code.replace(_SMALL_PANEL, _LARGE_PANELS[target.size])
            code = code.replace("st7735r import ST7735R", "st7789 import ST7789")
        files |= _library("adafruit_st7789" if target.size in _LARGE_PANELS else "adafruit_st7735r")
    else:
        code = (_PROGRAMS / "square.py").read_text()
    files["code.py"] = code.encode()
    result = emulator.run_drive(
        files,
        "expect ^ready\nsettle",
        target.size,
        out,
        firmware=target.firmware,
        board=target.board,
    )
    report = _checked(result).report
    start, end, _ = report["paints"][-1]
    return Baseline(end, end - start)


def play(target: Target, games: Sequence[str], out: Path, ballast_kb: int = 0) -> Walked:
    """Make the walk's presses, with so much of the heap held back from the start."""
    settings = walk.SETTINGS + f'CATGAMES_SCREEN = "{target.size}"\n' * (target.board == PICO)
    child = walk.walk(settings, games.__contains__, target.board)
    script, steps = replay.script(replay.hurried(child.steps))
    code = b""
    if ballast_kb:
        code = b"ballast = bytearray(%d)\n" % (ballast_kb * KB)
        code += (paths.DRIVE / "code.py").read_bytes()
    result = _checked(target.run(script, settings, out, code))
    report = result.report
    retries = result.serial.count("catgames: retry")
    timed = [] if ballast_kb else presses.answers(steps, report)
    lines = [presses.HEADING, *map(str, timed)]
    (out / "presses.txt").write_text("\n".join(lines) + "\n")
    heap = min(report["lowestFreeHeap"], *map(int, re.findall(r"free=(\d+)", result.serial)))
    boot = report["boots"][0]["firstSettledMs"]
    longest = max(end - start for start, end, _ in report["paints"])
    return Walked(boot, timed, len(steps) - len(timed), heap + ballast_kb * KB, retries, longest)


def _program(target: Target, name: str, out: Path) -> str:
    code = (_PROGRAMS / f"{name}.py").read_bytes()
    return _checked(
        target.run("expect ^done timeout 300000", "CATGAMES_DEAL = 1", out, code)
    ).serial


def thinking(target: Target, out: Path) -> tuple[dict[str, float], list[tuple[float, int]]]:
    """Each game's `hard` move in ms; and for each tenth of a long match, its ms a move and heap."""
    serial = _program(target, "thinking", out)
    times = defaultdict(list)
    for name, took in re.findall(r"^hard (\S+) (\d+)", serial, re.MULTILINE):
        times[name].append(int(took) / 1000)
    tenths = [(int(us) / 1000, int(free)) for us, free in re.findall(r"long (\d+) (\d+)", serial)]
    return {name: percentile(took, 95) for name, took in times.items()}, tenths


def leak(target: Target, out: Path) -> int:
    """The bytes lost over twenty rounds."""
    before, after = map(int, re.findall(r"free (\d+)", _program(target, "leaking", out)))
    return before - after
