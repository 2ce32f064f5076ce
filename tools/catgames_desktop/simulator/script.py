"""The script language of the simulator and the emulators. A script is parsed before it runs."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from catgames_desktop.errors import UserError
from catgames_desktop.simulator.boards import KEYS, Board
from catgames_desktop.simulator.player import Failure, Simulator
from catgames_desktop.simulator.wiring import SWITCH

SETTINGS = ("timeout", "quiet", "hold", "patience")
#: A traceback is also how the error screen shows on the console.
_CRASH = re.compile(
    r"Traceback \(most recent call last\):\n(?: .*\n)*(?!KeyboardInterrupt)\S.*\n"
    # With no memory left for a traceback, the error's own line comes alone.
    r"|^MemoryError: ?(?:memory allocation failed.*)?\n"
    r"|^\w+Error\b.*(?=\n+Code done running)"
    r"|(?:Running in|You are in) safe mode[\s\S]*",
    re.MULTILINE,
)


class Step(NamedTuple):
    """One line of a script."""

    line: int
    command: str
    args: tuple[Any, ...]


def _words(pattern: str, wanted: str, *kinds: Callable[[str], Any]) -> Callable[[str], Any]:
    def parse(text: str) -> tuple[Any, ...]:
        if not (found := re.fullmatch(pattern, text, re.IGNORECASE | re.ASCII)):
            raise ValueError(f"expected {wanted}")
        return tuple(kind(word) for kind, word in zip(kinds, found.groups(), strict=True) if word)

    return parse


def _regex(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text, re.MULTILINE)
    except re.error as error:
        raise ValueError(f"expected a regular expression ({error})") from None


_nothing = _words("", "no argument")
_ms = _words(r"(\d+(?:\.\d+)?)", "a number of ms", float)
_key = _words(f"({'|'.join(KEYS)}|{SWITCH})", f"one of {' '.join(KEYS)}", str.upper)
COMMANDS = {
    "wait": _ms,
    "press": _key,
    "release": _key,
    "tap": _key,
    "touch": _words(r"(\d+)\s+(\d+)", "X Y, in pixels", int, int),
    "settle": _nothing,
    "drawn": _nothing,
    "expect": _words(r"(.+?)(?:\s+timeout\s+(\d+))?", "a regular expression", _regex, int),
    "send": lambda text: (text,),
    "screenshot": _words(r"(\w[\w.-]*?)(?:\.png)?", "a plain file name", str),
    "stats": _nothing,
    "monkey": _words(r"(\d+)\s+(\d+)", "SEED COUNT", int, int),
    "powercycle": _nothing,
    "brownout": _nothing,
    "battery": _words(r"(\d+)", "a number of millivolts", int),
    "shake": _ms,
    "heap": _words("(on|off)", "on or off", lambda word: word.lower() == "on"),
    **dict.fromkeys(SETTINGS, _ms),
}


def _check_touch(board: Board, x: int, y: int) -> None:
    if not board.touch or not board.size:
        raise ValueError(f"a {board.name} has no touch screen (pyportal and pyportal_titano do)")
    if x >= board.size[0] or y >= board.size[1]:
        raise ValueError(f"expected X below {board.size[0]} and Y below {board.size[1]}")


def parse(source: str, board: Board, lacks: Mapping[str, str] | None = None) -> list[Step]:
    """The steps of a script. `lacks` has the commands to refuse, with the reasons."""
    steps = []
    for line, text in enumerate(source.splitlines(), 1):
        command, rest, *_ = *text.strip().split(None, 1), "", ""
        if not command or command.startswith("#"):
            continue
        try:
            if command not in COMMANDS:
                raise ValueError(f"unknown command (choose from {', '.join(COMMANDS)})")
            if lacks and command in lacks:
                raise ValueError(lacks[command])
            steps.append(Step(line, command, COMMANDS[command](rest)))
            if command == "touch":
                _check_touch(board, *steps[-1].args)
            if command == "shake" and not board.tilt:
                raise ValueError(f"a {board.name} has no tilt sensor (pybadge and pygamer do)")
        except ValueError as error:
            raise UserError(f"script line {line}: {command}: {error}") from None
    return steps


def find_crash(console: str) -> str | None:
    """The first crash report in a console's text."""
    found = _CRASH.search(console)
    return found[0].strip() if found else None


def save_screenshot(picture: Image.Image, out: Path, name: str, scale: int) -> None:
    """Write NAME.png, enlarged."""
    size = picture.width * scale, picture.height * scale
    picture.resize(size, Image.Resampling.NEAREST).save(out / f"{name}.png")


def _do(simulator: Simulator, step: Step, out: Path, scale: int) -> None:
    if step.command in SETTINGS:
        setattr(simulator, f"{step.command}_ms", *step.args)
    elif step.command == "screenshot":
        save_screenshot(simulator.screenshot(), out, step.args[0], scale)
    elif step.command == "stats":
        print(json.dumps(simulator.report()))
    elif step.command != "heap":  # the simulator has no heap to read
        getattr(simulator, step.command)(*step.args)


def play(simulator: Simulator, steps: list[Step], out: Path, scale: int = 1) -> str | None:
    """Run the steps and write the results. Returns what went wrong, if anything."""
    out.mkdir(parents=True, exist_ok=True)
    failure = None
    for step in steps:
        try:
            _do(simulator, step, out, scale)
        except Failure as error:
            failure = str(error)
        # The firmware lives on at its error screen, but the script has failed.
        if failure := find_crash(simulator.serial) or failure:
            failure = f"script line {step.line}: {step.command}: {failure}"
            break
    machine = simulator.machine
    heard = {"neopixels": machine.light_frames, "sounds": machine.sounds}
    report = {"failure": failure, **simulator.report(), **heard}
    (out / "report.json").write_text(json.dumps(report, indent=2) + "\n", encoding="utf-8")
    (out / "serial.txt").write_text(simulator.serial, encoding="utf-8")
    return failure
