"""The cards' names, the cats' facts, and which cats have been played.

The facts stay in their file, to spare memory. Play keeps the names, since reading takes long.
"""

from catgames.core.lines import each_line
from catgames.core.numbers import bit, has_bit
from catgames.core.words import _
from catgames.games.sequence.options import ALBUM_KEY
from catgames.games.sequence.rules import PURRR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from catgames.core.saves import Store

PATH = "assets/sequence/breeds.txt"  # a line of `Name|fact` for each cat, in the cards' order
_WILD = ((_("PURRR"), _("MEOW")), (_("ADD"), _("REMOVE")))  # for each edition
_ALBUM_SIZE = 6  # bytes, with a bit for each cat
_names = ""  # with a "|" between them: 42 strings would take three times the memory


def read(cards: "Iterable[int]") -> list[tuple[str, str]]:
    """The name and the fact of each cat, in English. One that the file lacks goes by its number."""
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
        found.append((fields[0] or _("Cat %d") % (card + 1), fields[1]))
    return found


def _all_names() -> str:
    return _names or "|".join([name for name, _fact in read(range(PURRR))])


def learn_names() -> None:
    """Keep the breeds' names for as long as this module is loaded."""
    global _names
    _names = _all_names()


def names(cards: "Sequence[int]", edition: int) -> list[str]:
    """Each cat's breed, or what the edition calls a wild card."""
    cats = _all_names().split("|")
    return [_(cats[card]) if card < PURRR else _WILD[edition][card - PURRR] for card in cards]


def ticked(store: "Store") -> list[int]:
    """The cats that a person has played, and so have a tick in the album."""
    album = store.get(ALBUM_KEY, _ALBUM_SIZE) or bytes(_ALBUM_SIZE)
    return [cat for cat in range(PURRR) if has_bit(album[cat // 8], cat % 8)]


def tick(store: "Store", cat: int) -> None:
    """Give a cat its tick."""
    album = bytearray(store.get(ALBUM_KEY, _ALBUM_SIZE) or bytes(_ALBUM_SIZE))
    album[cat // 8] |= bit(cat % 8)
    store.put(ALBUM_KEY, bytes(album))


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
