"""The catalogue. A game is one folder here and one line below (docs/add-a-game.md)."""

from catgames.core.words import N_

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Final, Literal, Protocol, overload

    from catgames.core.game import Game
    from catgames.core.lesson import Lesson
    from catgames.core.match import Bot
    from catgames.core.options import Manifest
    from catgames.core.progress import Medals
    from catgames.ui.coach import Aim
    from catgames.ui.parts.bubble import Tip

    Entry = tuple[str, str, int]

# Game id, title, and the number of its saves. A number is never changed or used again.
CATALOGUE: "tuple[Entry, ...]" = (
    ("sequence", "Sequence Cats", 0),
    ("rat-a-tat", "Rat-a-Tat Cat", 1),
    ("big-cat", "BIG CAT", 2),
    ("wolle", "Wolle", 3),
)
ID: "Final" = 0
TITLE: "Final" = 1
NUMBER: "Final" = 2

# Further buttons of the home menu: a game's id, a module of it, a label and a frame of "icons".
EXTRAS = (("sequence", "collection", N_("Album"), 1), ("wolle", "puzzles", N_("Puzzles"), 24))
BREED_NAMES = "assets/sequence/breeds.txt"  # a line of `Name|fact` for each cat that can be adopted
# The games that have a `medals.py`.
WITH_MEDALS = ("sequence", "rat-a-tat", "big-cat", "wolle")

if TYPE_CHECKING:
    # What each module of a game must have. A board never sees this part.

    class _Options(Protocol):
        MANIFEST: Manifest

    class _Rules(Protocol):
        Rules: type[Game]

    class _Bot(Protocol):
        choose: Bot

    class _Words(Protocol):
        tell: Callable[[Game, bytearray], str]

    # And those that it may have.

    class _Lesson(Protocol):
        LESSON: Lesson
        aim: Callable[[Any, int], Aim]

    class _Advice(Protocol):
        TIPS: Sequence[Tip]
        reason: Callable[[Any, int, Sequence[str]], str]

    class _Medals(Protocol):
        MEDALS: Sequence[tuple[str, int, str]]  # a sheet, its frame, and two lines of 20 letters
        earned: Medals

    @overload
    def load(game: str, part: Literal["medals"]) -> _Medals: ...
    @overload
    def load(game: str, part: Literal["lesson"]) -> _Lesson: ...
    @overload
    def load(game: str, part: Literal["advice"]) -> _Advice: ...
    @overload
    def load(game: str, part: Literal["options"]) -> _Options: ...
    @overload
    def load(game: str, part: Literal["rules"]) -> _Rules: ...
    @overload
    def load(game: str, part: Literal["bot", "rival"]) -> _Bot: ...
    @overload
    def load(game: str, part: Literal["words"]) -> _Words: ...
    def load(game: str, part: str) -> Any: ...

else:

    def load(game: str, part: str) -> "Any":
        """Import one module of a game's folder."""
        return __import__(module_name(game, part), None, None, (part,))


def module_name(game: str, part: str) -> str:
    """The full name of a module in a game's folder. A name that is full already stays as it is."""
    if part.startswith("catgames."):
        return part
    return "catgames.games.%s.%s" % (game.replace("-", "_"), part)


def manifest(game: str) -> "Manifest":
    """What a game declares about itself."""
    options = load(game, "options")
    if hasattr(options, "MANIFEST"):
        return options.MANIFEST
    from catgames.released.games import manifest_of

    return manifest_of(game, options)


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
