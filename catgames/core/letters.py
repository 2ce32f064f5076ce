"""Text in the letters that every font has."""

_FIRST_ACCENT = 0xC0
_WITHOUT_ACCENTS = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo-ouuuuypy"
_SHARP_S = 0xDF
# Some computers write an accent as a letter of its own, after the one that it belongs to.
_FIRST_LOOSE_ACCENT = 0x300
_LAST_LOOSE_ACCENT = 0x36F


def plain(text: str) -> str:
    """The text without its accents, and with "?" for any other letter beyond ASCII."""
    codes = text.encode()
    if codes and min(codes) >= 32 and max(codes) < 127:
        return text
    shown = ""
    for letter in text:
        code = ord(letter)
        if " " <= letter <= "~":
            shown += letter
        elif code == _SHARP_S:
            shown += "ss"
        elif 0 <= code - _FIRST_ACCENT < len(_WITHOUT_ACCENTS):
            shown += _WITHOUT_ACCENTS[code - _FIRST_ACCENT]
        elif not _FIRST_LOOSE_ACCENT <= code <= _LAST_LOOSE_ACCENT:
            shown += "?"
    return shown
