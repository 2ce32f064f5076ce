"""Knows the kinds of file that people save when they mean to save plain text."""

from pathlib import Path

_AS_TEXT = "save it as plain text"
#: By a file's first bytes: what it is, and what to do.
_KINDS = {
    b"{\\rtf": f"rich text: {_AS_TEXT} (in TextEdit, choose Format, then Make Plain Text)",
    b"PK\x03\x04": f"a document or a spreadsheet: {_AS_TEXT}, or as CSV",
    b"\xd0\xcf\x11\xe0": f"a Word or Excel file: {_AS_TEXT}, or as CSV",
    b"%PDF": f"a PDF: open the original, and {_AS_TEXT}",
    b"\x89PNG": f"a picture: type it, and {_AS_TEXT}",
    b"\xff\xd8\xff": f"a picture: type it, and {_AS_TEXT}",
}


def faults(path: str | Path) -> list[str]:
    """One line if the file is of such a kind, and else none."""
    with open(path, "rb") as file:
        start = file.read(max(map(len, _KINDS)))
    return [f"{path}: this is {words}" for mark, words in _KINDS.items() if start.startswith(mark)]
