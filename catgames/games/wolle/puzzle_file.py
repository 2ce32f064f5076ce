"""Read a puzzle: a carpet with its cups, and a line of rolls. docs/puzzles.md has the format."""

from catgames.core.text import read_lines
from catgames.core.words import _
from catgames.games.wolle.carpet import LIMIT, Carpet, CarpetError, first_word, numbers_in
from catgames.games.wolle.grid import CUP_COUNT, WIDTH

MOST_ROLLS = 7  # which is as many as the timer's row holds
NO_BEST = -1


def keyword(line: str) -> str:
    """ "rolls" or "best", if the line is one of a puzzle's own. Else ""."""
    word = first_word(_plain(line))
    return "rolls" if word.startswith("ROLL") else "best" if word.startswith("BEST") else ""


def _plain(line: str) -> str:
    """Without its note, in capitals. As bytes, so that a desktop changes only what a board does."""
    return line.split("#", 1)[0].encode().upper().decode()


class Puzzle(Carpet):
    """A carpet that has `rolls` and `cups` too, and perhaps its `best` score."""

    SHADED_NEEDED = 0

    def __init__(self, lines: list[str]) -> None:
        self.rolls: list[int] = []
        self.best = NO_BEST
        self.best_line = 0
        places = []  # the line and column of each cup
        rest = []  # the lines as a carpet would have them
        for number, line in enumerate(lines, 1):
            word, text = keyword(line), _plain(line)
            if (word == "rolls" and self.rolls) or (word == "best" and self.best_line):
                raise CarpetError(number, 1, _("there is a %s line already") % word)
            if word == "rolls":
                name = word if "ROLLS" in text else "roll"
                self.rolls = numbers_in(number, text, name, 1, MOST_ROLLS, low=1, high=6)
            elif word == "best":
                self.best, self.best_line = numbers_in(number, text, word, 1, 1, 0, 99)[0], number
            elif "C" in text:
                places += [(number, at + 1) for at, letter in enumerate(text) if letter == "C"]
                line = line.replace("C", "o").replace("c", "o")
            rest.append("" if word else line)
        super().__init__(rest)
        if not self.rolls:
            raise CarpetError(1, 1, _("a puzzle needs a line such as: rolls 3 5 2"))
        self.cups = [
            dot
            for dot, column in enumerate(self.columns if places else ())
            if (self.lines[dot // WIDTH], column) in places
        ]
        if len(self.cups) > CUP_COUNT:
            raise self.fault(self.cups[CUP_COUNT], _("a puzzle has at most %d cups") % CUP_COUNT)


def read(path: str) -> Puzzle:
    """Raises OSError for a file that can't be read, and ValueError for one with a fault."""
    return Puzzle(read_lines(path, LIMIT))
