"""`catgames print`: Wolle carpets, rules cards and a button card, as one PDF."""

import argparse
import io
import unicodedata
from pathlib import Path

from catgames.games.wolle import carpet
from catgames_desktop import check, paths
from catgames_desktop.errors import UserError
from catgames_desktop.printing import button_card, carpets, rules_cards
from catgames_desktop.printing.pen import CREATOR, GOLD, PAPERS, PINK, SKY, Pen, can_write

_LONGEST_NAME = 28


def _name(path: Path) -> str:
    """A carpet's name on its sheet, as far as the font can write it."""
    name = "".join(
        letter if can_write(letter) else unicodedata.normalize("NFKD", letter)[0]
        for letter in unicodedata.normalize("NFC", path.stem)
    ).strip()
    if not name or not all(map(can_write, name)):
        return "Your own carpet"
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _read(path: Path) -> carpet.Carpet:
    faults = check.carpet_faults(str(path))
    if faults:
        more = f" (`catgames check` lists all {len(faults)} faults)" if faults[1:] else ""
        raise UserError(faults[0] + more)
    return carpet.read(str(path))


def build(paper: str, own: Path | None = None) -> bytes:
    """The whole PDF. The same arguments give the same bytes."""
    folder = paths.DRIVE / carpet.FOLDER
    sheets = [
        (_read(folder / "a.txt"), "Carpet A: Yellow", GOLD, 1),
        (_read(folder / "b.txt"), "Carpet B: Blue", SKY, 4),
    ]
    if own:
        sheets.append((_read(own), _name(own), PINK, 0))
    file = io.BytesIO()
    pen = Pen(file, paper)
    for sheet in sheets:
        carpets.playing_sheet(pen, *sheet)
    carpets.design_sheet(pen)
    rules_cards.sequence(pen)
    rules_cards.rat_a_tat(pen)
    rules_cards.big_cat(pen)
    rules_cards.wolle(pen)
    button_card.buttons(pen)
    pen.save()
    return file.getvalue()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="FILE.pdf", help="the PDF to write")
    add("--paper", type=str.lower, choices=list(PAPERS), default="a4", help="default: a4")
    add("--carpet", type=Path, metavar="FILE", help="a Wolle carpet of your own, to print too")


def run(args: argparse.Namespace) -> int:
    """Write the PDF, but never over a file that came from somewhere else."""
    out: Path = args.out
    if out.is_dir() or out.suffix.lower() != ".pdf":
        raise UserError(f"{out} is not a PDF's name: give --out a file such as cards.pdf")
    old = out.read_bytes() if out.exists() else b""
    if old and f"/Creator ({CREATOR})".encode() not in old:
        raise UserError(f"{out} was not made by this command: move it, or give --out another name")
    data = build(args.paper, args.carpet)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(data)
    print(f"Wrote {out} for {args.paper.title()} paper.")
    return 0
