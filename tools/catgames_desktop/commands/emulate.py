"""`catgames emulate`: play a script on real CircuitPython."""

import argparse
import sys
from pathlib import Path

from catgames_desktop import inputs
from catgames_desktop.errors import UserError
from catgames_desktop.lab import emulator
from catgames_desktop.trace import explain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("--script", required=True, metavar="FILE", help="the script, or - for standard input")
    add("--out", required=True, type=Path, metavar="DIR", help="for screenshots and the report")
    emulator.add_board_arguments(parser)
    add("--settings", type=Path, metavar="FILE", help="the board's settings.toml")
    add(
        "--size",
        choices=emulator.SIZES,
        help=f"a Pico's screen (default: as in the settings, or {emulator.SIZES[0]})",
    )
    add("--nvm", type=Path, metavar="FILE", help="keeps saved games from one run to the next")
    add("--scale", type=int, choices=range(1, 9), default=1, metavar="N", help="enlarge 1-8 times")


def run(args: argparse.Namespace) -> int:
    """Play a script. The status is 1 if the firmware met an error or an `expect` failed."""
    script, settings = inputs.read_script(args.script), inputs.read_settings(args.settings) or b""
    if reason := emulator.why_not(args.firmware, args.board):
        raise UserError(reason)
    drive, size = emulator.build(args.board, settings, args.size)
    options = {"nvm": args.nvm, "firmware": args.firmware, "scale": args.scale, "board": args.board}
    result = emulator.run_drive(drive, script, size, args.out, **options)
    # serial.txt keeps what the board printed. Here its errors are shown in the sources' names.
    print(explain(result.serial, drive) + result.stdout, end="")
    print(explain(result.stderr, drive), end="", file=sys.stderr)
    return 1 if result.report["failure"] else 0
