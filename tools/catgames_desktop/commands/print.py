"""`catgames print`: pages to play on, rules cards and a button card, as one PDF."""

import argparse
from pathlib import Path

from catgames.core.words import ENGLISH
from catgames.games import CATALOGUE, ID, TITLE
from catgames_desktop import games
from catgames_desktop.errors import UserError
from catgames_desktop.languages import sources
from catgames_desktop.printing import booklet
from catgames_desktop.printing.pen import CREATOR, PAPERS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="FILE.pdf", help="the PDF to write")
    add("--paper", type=str.lower, choices=list(PAPERS), default="a4", help="default: a4")
    add("--language", type=str.lower, choices=sources.codes(), default=ENGLISH, help="default: en")
    for entry in CATALOGUE:
        if kind := games.given(entry[ID], "printed", "OWN_FILE", ""):
            about = f"a {entry[TITLE]} {kind} of your own, to print too"
            add(f"--{kind}", dest=kind, type=Path, metavar="FILE", help=about)


def _own_files(args: argparse.Namespace) -> dict[str, Path]:
    kinds = {game: games.given(game, "printed", "OWN_FILE", "") for game in games.ids()}
    return {game: path for game, kind in kinds.items() if (path := getattr(args, kind, None))}


def run(args: argparse.Namespace) -> int:
    """Write the PDF, but never over a file that came from somewhere else."""
    out: Path = args.out
    if out.is_dir() or out.suffix.lower() != ".pdf":
        raise UserError(f"{out} is not a PDF's name: give --out a file such as cards.pdf")
    old = out.read_bytes() if out.exists() else b""
    if old and f"/Creator ({CREATOR})".encode() not in old:
        raise UserError(f"{out} was not made by this command: move it, or give --out another name")
    data = booklet.build(args.paper, _own_files(args), getattr(args, "language", ENGLISH))
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(data)
    print(f"Wrote {out} for {args.paper.title()} paper.")
    return 0
