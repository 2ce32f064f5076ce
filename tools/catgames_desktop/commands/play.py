"""`catgames play`: the simulator, in a window or by script."""

import argparse
import sys
from pathlib import Path

from catgames_desktop import inputs
from catgames_desktop.bundler import class_files
from catgames_desktop.errors import UserError
from catgames_desktop.simulator import script
from catgames_desktop.simulator.boards import BOARDS
from catgames_desktop.simulator.player import Simulator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("--board", choices=BOARDS, default="pybadge", help="the board (default: pybadge)")
    add("--settings", type=Path, metavar="FILE", help="the board's settings.toml")
    add("--nvm", type=Path, metavar="FILE", help="keeps saved games from one run to the next")
    add("--script", metavar="FILE", help="play this script, or - for standard input; no window")
    add("--out", type=Path, metavar="DIR", help="where a script's screenshots and report go")
    add("--scale", type=int, choices=range(1, 9), metavar="N", help="enlarge the screen 1-8 times")
    class_files.add_arguments(parser)


def _echo(text: str) -> None:
    if not text.endswith(".py output:\n"):
        print(text, end="", flush=True)


def run(args: argparse.Namespace) -> int:
    """Play. The status is 1 if the firmware crashed or an `expect` failed."""
    if bool(args.script) != bool(args.out):
        raise UserError("--script FILE and --out DIR go together")
    own_files = class_files.read(args)
    settings = inputs.read_settings(args.settings, own_files)
    steps = args.script and script.parse(inputs.read_script(args.script), BOARDS[args.board])
    seed = 0 if args.out else None
    with Simulator(args.board, settings, args.nvm, own_files, seed) as simulator:
        simulator.machine.echo = _echo
        if args.out:
            failure = script.play(simulator, steps or [], args.out, args.scale or 1)
        else:
            from catgames_desktop.simulator import window

            failure = window.play(simulator, args.scale)
    if failure:
        print(f"catgames: {failure}", file=sys.stderr)
    return 1 if failure else 0
