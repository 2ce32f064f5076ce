"""`catgames screens`: a contact sheet of every screen, for each board."""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image, ImageDraw

from catgames.games import CATALOGUE
from catgames_desktop import film
from catgames_desktop.autoplay import shell
from catgames_desktop.autoplay.child import Child, guide
from catgames_desktop.simulator import Simulator

#: A name for each kind of screen: its board, and its settings.
BOARDS = {
    "pybadge": ("pybadge", ""),
    "pygamer": ("pygamer", ""),
    "pico-240x240": ("raspberry_pi_pico", 'CATGAMES_SCREEN = "240x240"\n'),
    "pico-320x240": ("raspberry_pi_pico", 'CATGAMES_SCREEN = "320x240"\n'),
    "pyportal": ("pyportal", ""),
    "pyportal_titano": ("pyportal_titano", ""),
}
TOURS: dict[str, Callable[[Child], Iterator[str]]] = {
    "shell": shell.tour,
    "help": shell.help_pages,
    **{game: guide(game).tour for game, _, _ in CATALOGUE},
}
_SETTINGS = 'CATGAMES_DEAL = 7\nCATGAMES_PACE = "instant"\n'
#: The README's pictures: a file, its board, and its screens.
_README = (
    (
        "pybadge.png",
        "pybadge",
        "shell-home sequence-card rat-a-tat-rat big-cat-reward wolle-draw sequence-team-win",
    ),
    (
        "pyportal.png",
        "pyportal",
        "shell-home sequence-space rat-a-tat-cat big-cat-paying wolle-draw shell-dice-2",
    ),
)
_README_WIDTH = 1020
#: The screens that the tests keep pictures of.
REFERENCE_BOARDS = ("pybadge", "pyportal")
REFERENCE = {
    "shell": "home dice-2",
    "help": "rat-a-tat-1",
    "sequence": "space curtain",
    "rat-a-tat": "rat",
    "big-cat": "paying",
    "wolle": "setup draw pause win",
}
_GAP = 14


def visit(board: str, tour: str) -> Iterator[tuple[str, Child]]:
    """Stop at each screen of a tour."""
    board_id, settings = BOARDS[board]
    with Simulator(board_id, settings + _SETTINGS) as sim:
        child = Child(sim)
        for name in TOURS[tour](child):
            yield f"{tour}-{name}", child


def main_screens(board: str, tour: str) -> Iterator[tuple[str, Image.Image]]:
    """The file name and the picture of each of a tour's reference screens."""
    wanted = {f"{tour}-{name}" for name in REFERENCE[tour].split()}
    for name, child in visit(board, tour):
        if name in wanted:
            wanted.remove(name)
            yield f"{board}-{name}.png", child.sim.screenshot()
        if not wanted:
            return
    raise LookupError(f"the {tour} tour no longer visits {', '.join(sorted(wanted))}")


def contact_sheet(
    shots: dict[str, Image.Image], room: int = 2020, named: bool = True
) -> Image.Image:
    """The pictures in rows, each under its name."""
    width, height = next(iter(shots.values())).size
    if width < 240:
        width, height = 2 * width, 2 * height
    columns = room // (width + _GAP)
    rows = -(-len(shots) // columns)
    size = (columns * (width + _GAP) + _GAP, rows * (height + _GAP) + _GAP)
    sheet = Image.new("RGB", size, "#656b8c")
    for at, (name, shot) in enumerate(shots.items()):
        x, y = _GAP + at % columns * (width + _GAP), _GAP + at // columns * (height + _GAP)
        sheet.paste(shot.resize((width, height), Image.Resampling.NEAREST), (x, y))
        ImageDraw.Draw(sheet).text((x, y - 12), name * named, "white")
    return sheet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--board", choices=BOARDS, action="append", help="default: all")
    parser.add_argument("--tour", choices=TOURS, action="append", help="default: all")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--readme", action="store_true", help="make the README's pictures instead")
    instead("--reference", action="store_true", help="make the tests' pictures instead")


def _reference(out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for board in REFERENCE_BOARDS:
        for tour in REFERENCE:
            for file, picture in main_screens(board, tour):
                picture.save(out / file, optimize=True)


def _readme(out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for file, board, names in _README:
        every = {
            name: child.sim.screenshot() for tour in TOURS for name, child in visit(board, tour)
        }
        sheet = contact_sheet({name: every[name] for name in names.split()}, _README_WIDTH, False)
        sheet.quantize(64, dither=Image.Dither.NONE).save(out / file, optimize=True)
    film.make(out / "play.gif")


def run(args: argparse.Namespace) -> int:
    if args.readme or args.reference:
        (_readme if args.readme else _reference)(args.out)
        return 0
    for board in args.board or BOARDS:
        (args.out / board).mkdir(parents=True, exist_ok=True)
        shots = {}
        for tour in args.tour or TOURS:
            for name, child in visit(board, tour):
                shots[name] = child.sim.screenshot()
                shots[name].save(args.out / board / f"{name}.png")
        contact_sheet(shots).save(args.out / f"{board}.png")
        print(f"{args.out / board}.png: {len(shots)} screens")
    return 0
