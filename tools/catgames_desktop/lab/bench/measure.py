"""The runs on the emulators, each made into figures."""

import importlib.util
import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from catgames.core.words import ENGLISH
from catgames_desktop import games, paths
from catgames_desktop.bundler import bundle
from catgames_desktop.errors import UserError
from catgames_desktop.lab import emulator
from catgames_desktop.lab.bench import presses, replay, walk
from catgames_desktop.lab.bench.presses import Press
from catgames_desktop.lab.images import PICO

KB = 1024
PICO_W = "raspberry_pi_pico_w"
#: Its pictures are all compressed, so a screen can rest for longer and still not be finished.
_UNPACKING_MS = 600
_PROGRAMS = Path(__file__).with_name("programs")
#: How the emulator's example starts the smallest screen, and what it takes for the others.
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
    language: str = ENGLISH
    #: No emulator has a radio, so a Pico stands in for a Pico W, with that board's bundle.
    as_a_pico_w: bool = False

    def __str__(self) -> str:
        name = "pico-w" if self.as_a_pico_w else "pico"
        return f"{name}-{self.size}" if self.board == PICO else self.board

    def speaking(self, settings: str) -> str:
        """The settings, with the language."""
        line = f'CATGAMES_LANGUAGE = "{self.language}"\n'
        return settings if self.language == ENGLISH else line + settings

    def run(self, script: str, settings: str, out: Path, code: bytes = b"") -> emulator.Result:
        """Play a script on our bundle, perhaps with another code.py."""
        files = {"code.py": code} if code else None
        settings = self.speaking(settings)
        if self.as_a_pico_w:
            drive = bundle.build(PICO_W, settings.encode(), extra=files)
            script = f"quiet {_UNPACKING_MS}\n{script}"
            return emulator.run_drive(drive, script, self.size, out, firmware=self.firmware)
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
    """The times of a program that shows one square: from reset to the picture, and to paint it."""

    boot: float
    refresh: float


class Walked(NamedTuple):
    """What the walk's presses came to on an emulator."""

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


class Tenth(NamedTuple):
    """One tenth of a long match: what a move took, and the free bytes of heap at its end."""

    move_ms: float
    heap: int


class OutOfMemory(UserError):
    """The walk did not reach its end, for want of memory."""


def percentile(values: Sequence[float], share: int) -> float:
    """The least of the values that is as large as this share of them, out of a hundred."""
    return sorted(values)[math.ceil(share * len(values) / 100) - 1]


def checked(result: emulator.Result) -> emulator.Result:
    """The result, unless the run failed."""
    if failure := result.report["failure"]:
        # A second try can cost a press, and the walk then loses its way.
        kind = OutOfMemory if re.search("MemoryError|catgames: retry", result.serial) else UserError
        raise kind(f"the run in {result.out} failed: {failure}")
    return result


def library(name: str) -> dict[str, bytes]:
    """An installed library's source, by its path on a drive."""
    if not (found := importlib.util.find_spec(name)) or not found.origin:
        raise UserError(f"the baseline needs {name}: run the benchmark by tools/dev.py")
    return {f"lib/{name}.py": Path(found.origin).read_bytes()}


def baseline(target: Target, out: Path) -> Baseline:
    """Run the one-square example as source, beside its libraries, on the target's screen."""
    files = library("neopixel")
    if target.board == PICO:
        code = (paths.DRIVE / "tools/emulator/example/code.py").read_text()
        if target.size in _LARGE_PANELS:
            code = code.replace(_SMALL_PANEL, _LARGE_PANELS[target.size])
            code = code.replace("st7735r import ST7735R", "st7789 import ST7789")
        files |= library("adafruit_st7789" if target.size in _LARGE_PANELS else "adafruit_st7735r")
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
    report = checked(result).report
    start, end, _ = report["paints"][-1]
    return Baseline(end, end - start)


def play(target: Target, chosen: Sequence[str], out: Path, ballast_kb: int = 0) -> Walked:
    """Make the walk's presses, with so much of the heap held back from the start."""
    settings = walk.SETTINGS
    if target.board == PICO:
        settings += f'CATGAMES_SCREEN = "{target.size}"\n'
    child = walk.walk(target.speaking(settings), lambda game: game in chosen, target.board)
    script, steps = replay.script(replay.hurried(child.steps))
    code = b""
    if ballast_kb:
        code = b"ballast = bytearray(%d)\n" % (ballast_kb * KB)
        code += (paths.DRIVE / "code.py").read_bytes()
    result = checked(target.run(script, settings, out, code))
    report = result.report
    retries = result.serial.count("catgames: retry")
    timed = [] if ballast_kb else presses.answers(steps, report)
    lines = [presses.HEADING, *map(str, timed)]
    (out / "presses.txt").write_text("\n".join(lines) + "\n")
    heap = min(report["lowestFreeHeap"], *map(int, re.findall(r"free=(\d+)", result.serial)))
    boot = report["boots"][0]["firstSettledMs"]
    longest = max(end - start for start, end, _ in report["paints"])
    return Walked(boot, timed, len(steps) - len(timed), heap + ballast_kb * KB, retries, longest)


def _source(name: str) -> str:
    return (_PROGRAMS / f"{name}.py").read_text()


def _console(target: Target, code: str, out: Path) -> str:
    """What a program prints when it is run as code.py."""
    script = "expect ^done timeout 300000"
    return checked(target.run(script, "CATGAMES_DEAL = 1", out, code.encode())).serial


def long_matches() -> dict[str, tuple[str, int]]:
    """For each game that has a long match: its option for the number of rounds, and that number."""
    given = {game: games.given(game, "bench", "LONG_MATCH") for game in games.ids()}
    return {game: match for game, match in given.items() if match}


def thinking(target: Target, out: Path) -> tuple[dict[str, float], dict[str, list[Tenth]]]:
    """By game: the ms that a `hard` move takes, and the tenths of its long match."""
    matches = tuple((game, *match) for game, match in long_matches().items())
    code = re.sub(r"(?m)^(LONG_MATCHES.* = )\(\)", rf"\1{matches!r}", _source("thinking"))
    serial = _console(target, code, out)
    hard: dict[str, float] = {}
    tenths = {}
    for game in games.ids():
        # A move with no choice takes no thought, so it counts only in a game that has no others.
        for kind in ("hard", "forced"):
            if took := re.findall(rf"^{kind} {game} (\d+)", serial, re.MULTILINE):
                hard.setdefault(game, percentile([int(us) / 1000 for us in took], 95))
        if found := re.findall(rf"^long {game} (\d+) (\d+)", serial, re.MULTILINE):
            tenths[game] = [Tenth(int(us) / 1000, int(free)) for us, free in found]
    return hard, tenths


def leak(target: Target, out: Path) -> int:
    """The bytes lost over twenty rounds."""
    serial = _console(target, _source("leaking"), out)
    before, after = map(int, re.findall(r"free (\d+)", serial))
    return before - after
