"""A carpet of one's own: all of its faults, and a game on it. The web page runs this too."""

from collections.abc import Sequence

from catgames.core.match import Match
from catgames.games.wolle import carpet_check
from catgames.games.wolle.carpet import Carpet, CarpetError
from catgames.games.wolle.rules import Rules


def _misread_after(lines: list[str], first: int) -> list[CarpetError]:
    """The reader stops at its first fault, so each later line is given to it alone."""
    found = []
    for number, line in enumerate(lines[first:], first + 1):
        alone = [""] * number  # so that it keeps its line number
        alone[-1] = line
        try:
            Carpet(alone)
        except CarpetError as fault:
            if fault.line == number:
                found.append(fault)
    return found


def faults_in(lines: list[str]) -> list[CarpetError]:
    """Every fault of a carpet's lines, in their order."""
    try:
        found = carpet_check.faults(Carpet(lines))
    except CarpetError as fault:
        found = [fault]
        found += _misread_after(lines, fault.line)
    return sorted(found, key=lambda fault: (fault.line, fault.column))


def deal_on(own: Carpet, levels: Sequence[int], options: Sequence[int], deal: int) -> Match:
    """A new game on this carpet."""
    game = Rules(len(levels), options, deal, start=False)
    game.lay((deal - 1) % len(levels), own.kinds, own.origin, own.timer, own.bonuses)
    return Match(game, levels)
