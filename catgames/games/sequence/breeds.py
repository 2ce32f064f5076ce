"""The cats' names and facts. They stay in their file, to spare memory."""

from catgames.core.text import read_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

PATH = "assets/sequence/breeds.txt"  # a line of `Name|fact` for each cat, in the cards' order
LIMIT = 4096


def read(cards: "Iterable[int]") -> list[tuple[str, str]]:
    """The name and the fact of each cat. One that the file lacks goes by its number."""
    try:
        lines = read_lines(PATH, LIMIT)
    except (OSError, ValueError):
        lines = []
    found = []
    for card in cards:
        fields = (lines[card] if card < len(lines) else "").split("|") + [""]
        found.append((fields[0] or "Cat %d" % (card + 1), fields[1]))
    return found
