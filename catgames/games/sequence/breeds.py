"""The cats' names and facts. They stay in their file, to spare memory."""

from catgames.core.lines import each_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

PATH = "assets/sequence/breeds.txt"  # a line of `Name|fact` for each cat, in the cards' order


def read(cards: "Iterable[int]") -> list[tuple[str, str]]:
    """The name and the fact of each cat. One that the file lacks goes by its number."""
    cards = list(cards)
    lines = {}
    try:
        for card, line in enumerate(each_line(PATH)):
            if card in cards:
                lines[card] = line
    except (OSError, ValueError):
        pass
    found = []
    for card in cards:
        fields = lines.get(card, "").split("|") + [""]
        found.append((fields[0] or "Cat %d" % (card + 1), fields[1]))
    return found
