"""Which puzzles there are: thirty of ours, and then any that people put on the drive."""

import os

from catgames.games import module_name
from catgames.games.wolle.puzzle_file import NO_BEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.players import Player

OURS = 30
FOLDER = "puzzles"
_MOST_OWN = 30
_A_BYTE = 4  # puzzles have their stars in one byte, two bits each
# Each module is after those that it imports.
_STARTING = (
    "puzzle_list",
    "puzzles",
    "catgames.core.text",
    "carpet",
    "puzzle_file",
    "catgames.core.game",
    "catgames.ui.play",
)
_PLAYING = (
    "rules",
    "puzzle_rules",
    "bot",
    "catgames.ui.parts.overlay",
    "table",
    "catgames.ui.parts.die",
    "view",
    "puzzle",
)


def own() -> list[str]:
    """The names of people's own puzzles."""
    try:
        os.stat(FOLDER)  # most boards have none, and are spared the code that lists it
        from catgames.games.wolle.carpet_drive import text_files

        return text_files(FOLDER)[:_MOST_OWN]
    except (OSError, MemoryError):
        return []


def playing() -> list[str]:
    """The code that stays in memory while a puzzle is played."""
    return [module_name("wolle", part) for part in _PLAYING]


def needs() -> list[str]:
    """The modules that starting a puzzle will load, for a screen's `ahead`."""
    return [module_name("wolle", part) for part in _STARTING + _PLAYING]


def path(number: int) -> str:
    """The file of a puzzle, by its place in the list. It is "" if there is none."""
    if number < OURS:
        return "assets/puzzles/%02d.txt" % (number + 1)
    return "".join([FOLDER + "/" + name for name in own()[number - OURS : number - OURS + 1]])


def stars_for(score: int, best: int) -> int:
    """Three for the best score, two for at least two thirds of it, and one for any points."""
    if score <= 0 or best == NO_BEST:
        return 1 if score > 0 else 0
    return 3 if score >= best else 2 if 3 * score >= 2 * best else 1


def stars_of(player: "Player", number: int) -> int:
    """The most stars that they have had for a puzzle. Only those for ours are kept."""
    return (player.stars[number // _A_BYTE] >> 2 * (number % _A_BYTE)) % 4 if number < OURS else 0


def award(player: "Player", number: int, stars: int) -> bool:
    """Keep these stars if they are more than the player had. Returns whether they were."""
    more = stars - stars_of(player, number) if number < OURS else 0
    if more > 0:
        player.stars[number // _A_BYTE] += more << 2 * (number % _A_BYTE)
        player.keep()
    return more > 0
