"""The first release's way to make the PDF."""

from pathlib import Path

from catgames_desktop.printing import booklet


def build(paper: str, own: Path | None = None) -> bytes:
    """The whole PDF. `own` is a carpet."""
    return booklet.build(paper, {"wolle": [own]} if own else None)
