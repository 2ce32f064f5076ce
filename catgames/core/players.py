"""The players whom the device knows, the rivals, and who of them sits where (docs/saves.md).

A player is a number below GUEST. Everyone who has no name shares the number GUEST, and its record.
"""

import struct

from catgames.core.match import (
    BREED_CAT,
    CATS,
    FIRST_RIVAL,
    GUEST,
    HUMAN,
    LOOKS_APART,
    NAMES,
)
from catgames.core.numbers import has_bit
from catgames.core.saves import FAMILY, PLAYER
from catgames.core.words import N_, _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.core.saves import Store

NAME_LETTERS = 8
BREED_COUNT = 42
STARTERS = 6  # a look is one of so many cats that anyone can wear, or this plus a breed
RUNGS = 8
GAMES_KEPT = 8  # games with a higher number have no ladder, medals or count of wins

_PLAIN_LEVELS = (N_("Human"), N_("Silly"), N_("Easy"), N_("Hard"))

# The rivals from the lowest rung, each with its breed.
RIVALS = (
    ("Bean", 34),
    ("Dot", 20),
    ("Fizz", 11),
    ("Mango", 4),
    ("Pearl", 40),
    ("Sage", 37),
    ("Storm", 22),
    ("Duke", 18),
)

# A player's record is a head, and then a standing for each game, by its number.
_HEAD = "<16sBB6s8s"  # name, look, helps, adopted cats, stars
STANDINGS_AT = 32
_STANDING = "<4B2H"  # medals, rung, losses, beaten rivals, games played, games won
STANDING_SIZE = 8
_PLAIN = 8  # the medals' byte has this times `plain` too


class Player:
    """A player's record, with their standing in one game. Change it, and then `keep` it."""

    def __init__(self, store: "Store", who: int, number: int = 0) -> None:
        self.store, self.who = store, who
        self.at = STANDINGS_AT + STANDING_SIZE * number
        self.record = bytearray(store.get(PLAYER + who) or b"")
        self.record.extend(bytes(max(0, self.at + STANDING_SIZE - len(self.record))))
        name, look, helps, adopted, stars = struct.unpack_from(_HEAD, self.record)
        try:
            self.name: str = name.rstrip(b"\0").decode()[:NAME_LETTERS]
        except UnicodeError:
            self.name = "?"
        self.look: int = look % (STARTERS + BREED_COUNT)
        self.helps: int = helps
        self.adopted = bytearray(adopted)  # a bit for each breed
        self.stars = bytearray(stars)  # two bits for each puzzle
        medals, rung, losses, beaten, played, won = struct.unpack_from(
            _STANDING, self.record, self.at
        )
        self.medals: int = medals % 8  # a bit for each of the three
        self.plain: int = medals // _PLAIN % 4  # the level that they chose over the ladder, or 0
        self.rung: int = rung % RUNGS  # of the rival that they meet next, from 0
        self.losses: int = losses  # to that rival, since they last won or were asked
        self.beaten: int = beaten  # a bit for each rung
        self.played: int = played
        self.won: int = won

    def keep(self) -> None:
        """Have it saved with the next write."""
        head = (self.name.encode(), self.look, self.helps, bytes(self.adopted), bytes(self.stars))
        struct.pack_into(_HEAD, self.record, 0, *head)
        medals = self.medals + _PLAIN * self.plain
        standing = (medals, self.rung, self.losses, self.beaten, self.played, self.won)
        struct.pack_into(_STANDING, self.record, self.at, *standing)
        most = STANDINGS_AT + STANDING_SIZE * GAMES_KEPT
        self.store.put(PLAYER + self.who, bytes(self.record[:most]))

    def has(self, breed: int) -> bool:
        """Whether they have adopted it."""
        return bool(has_bit(self.adopted[breed // 8], breed % 8))


def cat_of(look: int) -> int:
    """A look as a frame of the sheets of cats."""
    return look if look < STARTERS else BREED_CAT + LOOKS_APART * (look - STARTERS)


def known(store: "Store") -> list[int]:
    """The players who have a name."""
    return [who for who in range(GUEST) if store.has(PLAYER + who)]


def family(store: "Store") -> list[int]:
    """The people who sat at the last table of any game, in order. None, if that is not known."""
    people: list[int] = []
    for who in store.get(FAMILY) or b"":
        people.append(who if who in known(store) and who not in people else GUEST)
    return people


def first_person(store: "Store") -> int:
    """Whose medals, cats and stars to show first."""
    return (family(store) + [GUEST])[0]


def next_person(store: "Store", who: int) -> int:
    """The player after this one, round and round. The guest comes last."""
    people = known(store) + [GUEST]
    return people[(people.index(who) + 1) % len(people)]


def seated(people: "Sequence[int]", levels: "Sequence[int]") -> bytes:
    """The player in each seat, with these people in the people's seats. A computer is a GUEST."""
    waiting = list(people)
    return bytes([waiting.pop(0) if level == HUMAN and waiting else GUEST for level in levels])


def level_name(level: int) -> str:
    """What a seat's level is called on the screen. A rival has the number of its rung."""
    if level >= FIRST_RIVAL:
        return _("No. %d") % (level - FIRST_RIVAL + 1)
    return _(_PLAIN_LEVELS[level])


def introduce(
    store: "Store", levels: "Sequence[int]", players: "Sequence[int]"
) -> tuple[list[str], list[int], bytes]:
    """Each seat's name, cat and helps. One that has no name gets a cat that nobody else has."""
    count = len(levels)
    names, cats, helps = [""] * count, [-1] * count, bytearray(count)
    for seat, level in enumerate(levels):
        if players[seat] != GUEST:
            player = Player(store, players[seat])
            names[seat], cats[seat], helps[seat] = player.name, cat_of(player.look), player.helps
        elif level >= FIRST_RIVAL and level not in list(levels)[:seat]:
            names[seat], breed = RIVALS[level - FIRST_RIVAL]
            cats[seat] = cat_of(STARTERS + breed)
    for seat in range(count):
        if not names[seat]:
            free = [
                cat for cat in CATS[seat:] + CATS if cat not in cats and NAMES[cat] not in names
            ]
            cats[seat] = (free + [seat])[0]
            names[seat] = NAMES[cats[seat]]
    return names, cats, bytes(helps)
