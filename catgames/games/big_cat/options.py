"""The manifest of BIG CAT, with what can be chosen before a game."""

from catgames.core.match import EASY, HUMAN
from catgames.core.options import ARROW, CROWN, OWN, Manifest, Option
from catgames.core.words import _

SHORT = 0
PENALTIES = 1

BIG_CATS = 4


def penalty(penalties: int, cat: int) -> int:
    """What a big cat asks for. In hexadecimal each has one digit, with the Jaguar's last."""
    return (penalties >> (4 * cat)) % 16


def read_penalties(text: str) -> "int | None":
    """The value for four numbers with commas between, such as "1,2,3,5"."""
    typed = [word.strip() for word in text.split(",")]
    allowed = [str(number) for number in range(1, 16)]
    if len(typed) != BIG_CATS or not all(word in allowed for word in typed):
        return None
    return sum([int(word) << (4 * cat) for cat, word in enumerate(typed)])


class _Penalties(Option):
    """How many cards each of the big cats asks for, as one number."""

    def allows(self, value: int) -> bool:
        return all(penalty(value, cat) for cat in range(BIG_CATS))

    def read(self, text: str) -> "int | None":
        return read_penalties(text)


OPTIONS = (
    Option(
        "short",
        label=_("Short game"),
        about=_("Stop after about 100 cards. The biggest stack wins."),
        pictures=(0, 1),
    ),
    _Penalties(
        "penalties",
        label="",
        about=_("What Jaguar, Wildcat, Tiger and Lion ask for."),
        values=(1, 15),
        default=0x5321,
        kind=OWN,
    ),
)

_CARD = ("big-cat/back", 0)

MANIFEST = Manifest(
    seats=(2, 3, 4),
    default_seats=(HUMAN, EASY),
    options=OPTIONS,
    modules=("rules", "bot", "catgames.ui.parts.cards", "catgames.ui.parts.life", "view"),
    goal=_("Win all the cards"),
    goal_rows=((("big-cat/icon", 0), ARROW) + (_CARD,) * 5, (_CARD,) * 8 + ("=", CROWN)),
)

TYPE_CHECKING = False
if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
