"""Tidies a carpet that cannot be read as it stands: one with a title, or from a spreadsheet.

Every sign stays on its line and in its column, so that a fault is still found where it is.
"""

from catgames.core.words import _
from catgames.games.wolle.grid import HEIGHT, WIDTH

_SIGNS = ".oxmsp*w0OXMSPW\xb7\u2022\u2026"
_BETWEEN_CELLS = ",;\t"
_AROUND_CELLS = " \"'"
_NOT_PLAIN = ("{\\rt", "PK\x03\x04")  # how rich text begins, and a file of Word or Excel


def _letters(text: str) -> list[str]:
    return [it for it in text if it not in _BETWEEN_CELLS and it not in _AROUND_CELLS]


def _filled(text: str) -> str:
    """A spreadsheet's row, with a dot for each empty cell. Any other line stays as it is."""
    for mark in _BETWEEN_CELLS:
        cells = text.split(mark)
        sizes = [len(_letters(cell)) for cell in cells]
        if len(cells) >= WIDTH and max(sizes) <= 1 and sum(sizes) < WIDTH:
            # The dot takes the place of the mark that ends its cell.
            ends = [mark if sizes[at] or at >= WIDTH else "." for at in range(len(cells))]
            return "".join([cell + end for cell, end in zip(cells, ends)])
    return text


def _is_numbers(text: str) -> bool:
    """Whether it is a `timer` or `bonus` line, even with a slip in that word."""
    # A board knows no letters but ASCII's, and a desktop must agree with it.
    kept = [it if it <= "z" and (it.isalpha() or it.isdigit()) else " " for it in text]
    words = "".join(kept).lower().split()
    if words[:1] and words[0][:5] in ("timer", "bonus"):
        return True
    numbers = [word for word in words[1:] if word.isdigit()]
    return 0 < len(numbers) == len(words) - 1 and (len(numbers) > 1 or words[0][:2] in ("ti", "bo"))


def _is_a_row(text: str) -> bool:
    """Whether it is a row of dots, even with a slip or two in it."""
    letters = _letters(text)
    signs = len([it for it in letters if it in _SIGNS])
    return text.count(".") >= WIDTH // 2 or (signs >= WIDTH // 2 and len(letters) - signs <= 2)


def tidied(lines: list[str]) -> list[str]:
    """The lines without empty cells, or words above and below. ValueError if they are no carpet."""
    if lines and lines[0][:4] in _NOT_PLAIN:
        raise ValueError(_("this is not plain text: save it as plain text"))
    tidy = []
    rows = 0
    for line in lines:
        text, mark, note = line.partition("#")
        if not (_is_numbers(text) or (rows in (0, HEIGHT) and not _letters(text))):
            text = _filled(text)
            if 0 < rows < HEIGHT or _is_a_row(text):
                rows += 1 if _letters(text) else 0
            else:
                text = ""
        tidy.append(text + mark + note)
    if not rows:
        raise ValueError(_("this is not a carpet: it has no rows of dots"))
    return tidy
