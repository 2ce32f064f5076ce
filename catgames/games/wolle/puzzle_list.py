"""Which puzzles there are: thirty of ours, and then any that people put on the drive."""

from catgames.games.wolle.carpet_drive import text_files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.players import Player

OURS = 30
FOLDER = "puzzles"
_MOST_OWN = 30
_A_BYTE = 4  # puzzles have their stars in one byte, two bits each


def own() -> list[str]:
    """The names of people's own puzzles."""
    try:
        return text_files(FOLDER)[:_MOST_OWN]
    except MemoryError:
        return []


def path(number: int) -> str:
    """The file of a puzzle, by its place in the list. It is "" if there is none."""
    if number < OURS:
        return "assets/puzzles/%02d.txt" % (number + 1)
    return "".join([FOLDER + "/" + name for name in own()[number - OURS : number - OURS + 1]])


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
