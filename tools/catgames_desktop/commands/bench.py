"""`catgames bench`: each figure of speed and memory, beside its budget."""

import argparse
import tempfile
from pathlib import Path

from catgames.core.words import ENGLISH
from catgames_desktop import games
from catgames_desktop.lab import emulator
from catgames_desktop.lab.bench import plan, web
from catgames_desktop.languages import sources


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    emulator.add_board_arguments(parser, None)
    add = parser.add_argument
    add("--size", choices=emulator.SIZES, action="append", help="a Pico's screen (default: all)")
    add("--game", choices=games.ids(), action="append", help="default: all")
    add("--part", choices=plan.PARTS, action="append", help="default: all")
    add("--language", choices=sources.codes(), default=ENGLISH, help="default: en")
    add("--quick", action="store_true", help="the ten-minute form, to run after each change")
    add("--web", action="store_true", help="measure the web page in Chromium instead")
    add("--out", type=Path, metavar="DIR", help="keep the emulators' reports here")


def _work(args: argparse.Namespace, out: Path) -> list[plan.Job]:
    if getattr(args, "web", False):
        return [("the web page", lambda: web.figures(out))]
    targets = plan.targets(args.board, args.size, args.firmware, print)
    language = getattr(args, "language", ENGLISH)
    return plan.jobs(
        [target._replace(language=language) for target in targets],
        args.game or games.ids(),
        args.part or plan.PARTS,
        out,
        quick=args.quick,
        every_size=bool(args.size),
    )


def run(args: argparse.Namespace) -> int:
    """The status is 1 if a budget is missed."""
    out = args.out or Path(tempfile.mkdtemp(prefix="catgames-bench-"))
    work = _work(args, out)
    print("measuring", ", ".join(name for name, _ in work), flush=True)
    status = 0
    for name, figures in plan.carry_out(work):
        print(f"\n{name}", *figures, sep="\n  ", flush=True)
        if any(figure.missed for figure in figures):
            status = 1
    return status
