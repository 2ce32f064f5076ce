"""Read a carpet from a text file. docs/carpets.md has the format."""

from catgames.core.text import read_lines
from catgames.core.words import _, ngettext
from catgames.games.wolle.grid import CUP_COUNT, DOTS, HEIGHT, SHADED, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    Laid = tuple[bytearray, int, list[int], list[int]]  # the kinds, start, timer and bonuses

FOLDER = "assets/carpets"
LIMIT = 4096

_SIGNS = ".OXMSP*W"  # in the order of the kinds, then the wool
_WOOL = 7
_GAPS = " \t,;:=|\"'\u2018\u2019\u201c\u201d"
_ALIKE = {"0": "O", "\xb7": ".", "\u2022": ".", "\u2026": "..."}  # as fingers and editors type


class CarpetError(ValueError):
    """A fault in a carpet. Lines and columns count from 1."""

    def __init__(self, line: int, column: int, fault: str) -> None:
        where = _("line {line}, column {column}: {fault}")
        super().__init__(where.format(line=line, column=column, fault=fault))
        self.line = line
        self.column = column
        self.fault = fault


class Carpet:
    """A carpet that can be played on. `carpet_check` says whether it is a fair one."""

    SHADED_NEEDED = CUP_COUNT

    def __init__(self, lines: list[str]) -> None:
        try:
            self._read(lines)
        except CarpetError:
            from catgames.games.wolle.carpet_tidy import tidied  # only now: it takes time to load

            try:
                lines = tidied(lines)
            except ValueError as fault:
                raise CarpetError(1, 1, str(fault)) from None
            self._read(lines)

    def _read(self, lines: list[str]) -> None:
        self.kinds = bytearray()
        self.origin = -1
        self.timer = [4, 4, 3, 3, 2, 2, 1]
        self.bonuses = [2, 3, 4, 5, 6, 7]
        self.lines: list[int] = []  # of each row
        self.columns: list[int] = []  # of each dot
        seen = []
        for number, line in enumerate(lines, 1):
            # As bytes, so that a desktop changes only the letters that a board does: a to z.
            text = line.split("#", 1)[0].encode().upper().decode()
            word = first_word(text)
            if word in seen:
                raise CarpetError(number, 1, _("there is a %s line already") % word.lower())
            if word == "TIMER":
                self.timer = numbers_in(number, text, "timer", fewest=1, most=7, low=1, high=6)
            elif word == "BONUS":
                self.bonuses = numbers_in(number, text, "bonus", fewest=6, most=6, low=0, high=20)
            else:
                if word:
                    self._row(number, text, line)
                continue
            seen.append(word)
        if len(self.lines) < HEIGHT:
            fault = _("a carpet has {right} rows, not {wrong}").format(
                right=HEIGHT, wrong=len(self.lines)
            )
            raise CarpetError(self.lines[-1] + 1 if self.lines else 1, 1, fault)
        if self.origin < 0:
            raise self.fault(0, _("the top row needs a W for the wool"))
        if bytes(self.kinds).count(bytes((SHADED,))) < self.SHADED_NEEDED:
            raise self.fault(0, _("the %d cups need shaded dots (o)") % CUP_COUNT)

    def fault(self, dot: int, fault: str) -> CarpetError:
        """An error that points at a dot's place in the file."""
        return CarpetError(self.lines[dot // WIDTH], self.columns[dot], fault)

    def _row(self, number: int, text: str, line: str) -> None:
        kinds = self.kinds
        columns = self.columns
        first = len(kinds)
        find = _SIGNS.find
        column = dropped = 0
        for letter in text:
            column += 1
            if letter == " ":
                continue
            if len(kinds) > first + 2 * WIDTH:  # the dots of an endless row are only counted
                kinds = self.kinds = kinds[: first + WIDTH + 1]
                dropped += len(columns) - len(kinds)
                del columns[len(kinds) :]
            kind = find(letter)
            if 0 <= kind < _WOOL:
                kinds.append(kind)
                columns.append(column)
            elif letter not in _GAPS:
                for sign in _ALIKE.get(letter, letter):
                    kind = find(sign)
                    if kind < 0:
                        fault = _("this is not one of . o X M S P * W")
                        if " " < sign <= "~":
                            fault = (
                                _("'%s' is not one of . o X M S P * W") % line[column - 1 : column]
                            )
                        raise CarpetError(number, column, fault)
                    if kind == _WOOL:
                        if first or self.origin >= 0:
                            raise CarpetError(number, column, _("only one W, in the top row"))
                        self.origin = len(kinds)
                    kinds.append(kind % _WOOL)
                    columns.append(column)
        self.lines.append(number)
        if first == DOTS:
            raise self.fault(first, _("a carpet has only %d rows") % HEIGHT)
        count = len(kinds) - first + dropped
        if count != WIDTH:
            fault = _("a row has {right} dots, not {wrong}")
            column = columns[first + WIDTH] if count > WIDTH else len(text.rstrip()) + 1
            if count < WIDTH and "#" in line:
                fault = _("a row has {right} dots, not {wrong} (a block is X; # starts a note)")
            raise CarpetError(number, column, fault.format(right=WIDTH, wrong=count))


def first_word(text: str) -> str:
    """The five letters after any gaps. A board's `lstrip` would cut a letter like `…` in two."""
    for at, letter in enumerate(text):
        if letter not in _GAPS:
            return text[at : at + 5]
    return ""


def numbers_in(
    line: int, text: str, name: str, fewest: int, most: int, low: int, high: int
) -> list[int]:
    """The numbers after the line's first word."""
    numbers: list[int] = []
    amount = ngettext("{name} has {most} number", "{name} has {most} numbers", most)
    if fewest < most:
        amount = _("{name} has {fewest} to {most} numbers")
    amount = amount.format(name=name, fewest=fewest, most=most)
    at = text.find(name.upper()) + len(name)
    while at < len(text) and text[at] in "ES":  # "timers", "bonuses"
        at += 1
    word = ""
    for letter in text[at:] + " ":
        at += 1
        if letter not in _GAPS and letter not in "[]()":
            word += letter
        elif word:
            if word.strip("0123456789") or len(word) > 2:
                value = -1
            else:
                value = int(word)
            if not low <= value <= high:
                fault = _("{name} numbers go from {low} to {high}").format(
                    name=name, low=low, high=high
                )
                raise CarpetError(line, at - len(word), fault)
            if len(numbers) == most:
                raise CarpetError(line, at - len(word), amount)
            numbers.append(value)
            word = ""
    if len(numbers) < fewest:
        raise CarpetError(line, len(text.rstrip()) + 1, amount)
    return numbers


def read(path: str) -> Carpet:
    """Raises OSError for a file that can't be read, and ValueError for one with a fault."""
    return Carpet(read_lines(path, LIMIT))


def load(name: str) -> "Laid":
    """One of the carpets in FOLDER, as the rules lay it."""
    carpet = read("%s/%s.txt" % (FOLDER, name))
    return carpet.kinds, carpet.origin, carpet.timer, carpet.bonuses
