"""What a player has been told once, and need not be told again. Each game has a byte of it."""

from catgames.core.numbers import bit
from catgames.core.saves import SETUP, TOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.saves import Store

LESSON = 7  # the bit for the offer of a lesson. Bits 0 to 6 are the game's own tips
EVERYTHING = 255


def told(store: "Store", number: int) -> int:
    """A bit for each thing that was told of the game with this number."""
    return (store.get(TOLD, SETUP) or bytes(SETUP))[number]  # SETUP is how many games can be


def mark_told(store: "Store", number: int, thing: int) -> None:
    """Remember that one thing has been told."""
    every = bytearray(store.get(TOLD, SETUP) or bytes(SETUP))
    every[number] |= bit(thing)
    store.put(TOLD, bytes(every))
