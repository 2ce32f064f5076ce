"""Text in the letters that every font has."""

from catgames.core.words import ACCENTED

_FIRST_ACCENT = 0xC0
_WITHOUT_ACCENTS = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo-ouuuuypy"
_AS_TWO = {"ß": "ss", "œ": "oe", "Œ": "OE"}
# Some computers write an accent as a letter of its own, after the one that it belongs to.
_FIRST_LOOSE_ACCENT = 0x300
_LAST_LOOSE_ACCENT = 0x36F
_MADE_WITH = {
    0x300: "àèìòùÀÈÌÒÙ",
    0x301: "áéíóúýÁÉÍÓÚÝ",
    0x302: "âêîôûÂÊÎÔÛ",
    0x303: "ãñõÃÑÕ",
    0x308: "äëïöüÿÄËÏÖÜ",
    0x30A: "åÅ",
    0x327: "çÇ",
}


def _is_plain(text: str) -> bool:
    codes = text.encode()
    return not codes or (min(codes) >= 32 and max(codes) < 127)


def plain(text: str) -> str:
    """The text without its accents, and with "?" for any other letter beyond ASCII."""
    if _is_plain(text):
        return text
    shown = ""
    for letter in text:
        code = ord(letter)
        if " " <= letter <= "~":
            shown += letter
        elif letter in _AS_TWO:
            shown += _AS_TWO[letter]
        elif 0 <= code - _FIRST_ACCENT < len(_WITHOUT_ACCENTS):
            shown += _WITHOUT_ACCENTS[code - _FIRST_ACCENT]
        elif not _FIRST_LOOSE_ACCENT <= code <= _LAST_LOOSE_ACCENT:
            shown += "?"
    return shown


def drawable(text: str) -> str:
    """The text with the accents that the fonts have. Any other letter is made `plain`."""
    if _is_plain(text):
        return text
    shown: list[str] = []
    for letter in text:
        for joined in _MADE_WITH.get(ord(letter), ""):
            if shown[-1:] == [plain(joined)]:
                shown[-1] = joined
        shown.append(letter if letter in ACCENTED else plain(letter))
    return "".join(shown)


def next_accent(letter: str) -> str:
    """The same letter with its next accent, round and round. One that has none stays as it is."""
    bare = plain(letter)[0]
    kin = [bare] + [other for other in ACCENTED if plain(other)[0] == bare]
    return kin[(kin.index(letter) + 1) % len(kin)] if letter in kin else bare
