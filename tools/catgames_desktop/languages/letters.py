"""The letters of the screens' fonts, and text as translators really type it."""

import unicodedata

from catgames.core.words import ACCENTED
from catgames.ui.theme import FIRST_ACCENT, FIRST_LETTER

#: The letter of each frame of a font.
LETTERS = "".join(map(chr, range(FIRST_LETTER, FIRST_LETTER + FIRST_ACCENT))) + ACCENTED

#: What editors put in place of what was typed.
_TYPED = str.maketrans(
    dict.fromkeys("‘’‚", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("\u00a0\u202f", " ")
    | dict.fromkeys("–—‑", "-")
    | {"…": "..."}
)


def for_the_screen(text: str) -> str:
    """With plain quotes, dashes and spaces, and each accent joined to its letter."""
    return unicodedata.normalize("NFC", text).translate(_TYPED)


def lacking(text: str) -> list[str]:
    """The letters of a text that the fonts do not have."""
    return sorted(set(for_the_screen(text)) - {*LETTERS, "\n"})
