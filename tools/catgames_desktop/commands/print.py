"""`catgames print`: pages to play on, cards and a tally sheet, as one PDF."""

import argparse
from pathlib import Path

from catgames.core.words import ENGLISH
from catgames.games import CATALOGUE, ID, TITLE
from catgames_desktop import games, inputs
from catgames_desktop.errors import UserError
from catgames_desktop.languages import sources
from catgames_desktop.printing import booklet
from catgames_desktop.printing.pen import CREATOR, PAPERS


def _page_names(text: str) -> list[str]:
    names, known = text.lower().replace(",", " ").split(), [*booklet.names(), booklet.OWN]
    for name in names or [""]:
        if name not in known:
            raise argparse.ArgumentTypeError(f"no page {name!r} (choose from {', '.join(known)})")
    return names


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="FILE.pdf", help="the PDF to write")
    add("--paper", type=str.lower, choices=list(PAPERS), default="a4", help="default: a4")
    add("--language", type=str.lower, choices=sources.codes(), default=ENGLISH, help="default: en")
    about = f"any of {', '.join(booklet.names())}; default: all but {booklet.TEACHER}"
    add("--pages", type=_page_names, action="extend", nargs="+", metavar="NAME", help=about)
    for entry in CATALOGUE:
        if kind := games.given(entry[ID], "printed", "OWN_FILE", ""):
            about = f"a {entry[TITLE]} {kind} of your own, to print too; may repeat"
            add(f"--{kind}", dest=kind, action="extend", nargs="+", metavar="FILE", help=about)


def _own_files(args: argparse.Namespace) -> booklet.Own:
    found = {}
    for game in games.ids():
        if named := getattr(args, games.given(game, "printed", "OWN_FILE", ""), None):
            names = [named] if isinstance(named, Path) else named  # as the first release took it
            found[game] = [Path(name) for name in inputs.expanded(names)]
    return found


def run(args: argparse.Namespace) -> int:
    """Write the PDF, but never over a file that came from somewhere else."""
    out: Path = args.out
    if out.is_dir() or out.suffix.lower() != ".pdf":
        raise UserError(f"{out} is not a PDF's name: give --out a file such as cards.pdf")
    old = out.read_bytes() if out.exists() else b""
    if old and f"/Creator ({CREATOR})".encode() not in old:
        raise UserError(f"{out} was not made by this command: move it, or give --out another name")
    own = _own_files(args)
    chosen = {name for names in getattr(args, "pages", None) or () for name in names}
    if chosen == {booklet.OWN} and not own:
        raise UserError(f"--pages {booklet.OWN} needs a file of your own to print")
    data = booklet.build(args.paper, own, getattr(args, "language", ENGLISH), chosen)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(data)
    print(f"Wrote {out} for {args.paper.title()} paper.")
    return 0
