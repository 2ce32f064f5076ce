"""A carpet that is being drawn. It need not be fair yet, and its numbers may be wrong."""

from catgames.core.text import split_lines
from catgames.core.words import _
from catgames.games.wolle import carpet_check
from catgames.games.wolle.carpet import LIMIT, Carpet, CarpetError, first_word
from catgames.games.wolle.grid import DOTS, HEIGHT, WIDTH
from catgames.games.wolle.puzzle_file import keyword
from catgames_desktop.games.wolle.own_carpet import faults_in

SIGNS = ".oXMSP*"  # in the order of the kinds
PLAIN, WOOL = ".", "W"
_MOST_TOLD = 2


def too_big() -> str:
    """What to say of a file that is larger than a carpet's may be."""
    return _("It is too big for a carpet: the most is %d KB.") % (LIMIT // 1024)


def in_sentences(lines: list[str]) -> list[str]:
    """Every fault of a carpet's lines."""
    return [_("In %s.") % fault for fault in faults_in(lines)]


class Unreadable(Exception):
    """Why a file is no carpet, in sentences."""


class _Sketch(Carpet):
    """A carpet whose shaded dots may be still to come."""

    SHADED_NEEDED = 0


class Draft:
    """The signs of the dots, the two lines of numbers as they were typed, and the file's notes."""

    def __init__(self) -> None:
        self.signs = [PLAIN] * DOTS
        self.signs[WIDTH // 2 - 1] = WOOL
        self.notes: list[str] = []
        usual = _Sketch(self._rows())
        self.numbers = {"timer": _spelt(usual.timer), "bonus": _spelt(usual.bonuses)}

    def paint(self, dot: int, sign: str) -> None:
        """There is always one wool, in the top row: it can only be moved."""
        if sign == WOOL:
            self.signs[self.signs.index(WOOL)] = PLAIN
            self.signs[dot % WIDTH] = WOOL
        elif self.signs[dot] != WOOL:
            self.signs[dot] = sign

    def _rows(self) -> list[str]:
        return [" ".join(self.signs[at : at + WIDTH]) for at in range(0, DOTS, WIDTH)]

    def text(self) -> str:
        """The carpet's file."""
        numbers = [f"{name} {self.numbers[name]}" for name in ("timer", "bonus")]
        return "\n".join(self.notes + numbers) + "\n\n" + "\n".join(self._rows()) + "\n"

    def carpet(self) -> Carpet:
        """As the game reads it. Raises CarpetError if it cannot."""
        return Carpet(split_lines(self.text().encode()))

    def faults(self) -> list[tuple[int | str, str]]:
        """Each fault's place and words. The place is a dot, "timer", "bonus" or ""."""
        found: list[tuple[int | str, str]] = []
        sketch = _Sketch(self._rows())
        for fault in carpet_check.faults(sketch):
            dot = (fault.line - 1) * WIDTH + sketch.columns.index(fault.column)
            # What is missing is put down to the first dot, for want of a better one.
            is_there = dot or fault.fault in carpet_check._OUT_OF_REACH.values()
            found.append((dot if is_there else "", fault.fault))
        for name in ("timer", "bonus"):
            lines = self._rows()
            lines += split_lines(f"{name} {self.numbers[name]}".encode())
            try:
                _Sketch(lines)
            except CarpetError as fault:
                found.append((name, fault.fault))
        if len(self.text().encode()) > LIMIT:
            found.append(("", too_big()))
        return found


def _spelt(numbers: list[int]) -> str:
    return " ".join([str(number) for number in numbers])


def _after_its_word(line: str) -> str:
    """The numbers of a `timer` or `bonus` line, as they were typed."""
    letters = [at for at, letter in enumerate(line) if letter.isalpha()]
    end = letters[0]
    while end in letters:
        end += 1
    return line[end:].strip(" \t:=,;\"'")


def read(data: bytes) -> Draft:
    """A file as a draft, also if the carpet is unfinished. Raises Unreadable."""
    if len(data) > LIMIT:
        raise Unreadable(too_big())
    lines = split_lines(data)
    if any(map(keyword, lines)):
        raise Unreadable(_("It is a puzzle, and the workshop takes only carpets."))
    draft, rest, seen = Draft(), [], []
    for line in lines:
        said, mark, note = line.partition("#")
        if mark:
            draft.notes.append(mark + note)
        name = first_word(said).encode().lower().decode()
        if name in draft.numbers and name not in seen:
            seen.append(name)
            draft.numbers[name] = _after_its_word(said)
            line = f"{name} 1 1 1 1 1 1"  # any fault in the real ones can be mended in the draft
        rest.append(line)
    try:
        sketch = _Sketch(rest)
    except CarpetError:
        told = in_sentences(lines)[:_MOST_TOLD]
        what_it_is = _("A carpet's file is plain text, with {rows} rows of {dots} signs.")
        told.append(what_it_is.format(rows=HEIGHT, dots=WIDTH))
        raise Unreadable(" ".join(told)) from None
    draft.signs = [SIGNS[kind] for kind in sketch.kinds]
    draft.signs[sketch.origin] = WOOL
    return draft
