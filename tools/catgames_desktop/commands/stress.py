"""`catgames stress`: seeded random presses on each board, with checks as they go."""

import argparse

from catgames_desktop.errors import UserError
from catgames_desktop.lab.stress.monkey import stress
from catgames_desktop.simulator.boards import BOARDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument("--board", choices=BOARDS, action="append", help="default: all")
    parser.add_argument(
        "--presses", type=int, default=20_000, metavar="N", help="on each board; default: 20000"
    )
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default: 1")


def run(args: argparse.Namespace) -> int:
    """The status is 1 if a fault was found."""
    if args.presses < 1:
        raise UserError(f"--presses is {args.presses}: give a whole number from 1 up")
    faults = 0
    for board in args.board or BOARDS:
        found = stress(board, args.presses, args.seed)
        faults += len(found.faults)
        print(f"{board}: {found.presses} presses, {len(found.faults)} faults")
        print(" ", ", ".join(f"{name} {count}" for name, count in sorted(found.done.items())))
        print(f"  {len(found.screens)} screens, {len(found.tables)} kinds of table")
        if untried := found.screens - found.left:
            print("  only passed through:", ", ".join(sorted(untried)))
        for fault in found.faults:
            print(" ", fault)
        print(end="", flush=True)
    return 1 if faults else 0
