"""What a game declares about itself: its manifest, and the options in it."""

from catgames.core.match import EASY, HARD, LAST_RIVAL
from catgames.core.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from catgames.core.game import Game

    Choice = tuple[int, str, str]  # a value, the word for it, and a sentence about it or ""
    Picture = tuple[str, int] | str  # a sheet and its frame, or a number to write large

# Kinds of option.
CHOICE = 0  # the value is an index into `values`, the names that are typed; `words` are shown
NUMBER = 1  # the value lies between values[0] and values[1]; the screen steps by values[2]
EACH_SEAT = 2  # the value has one bit for each seat
OWN = 3  # the game's own. It can only be typed, and the game's desktop folder reads it

OFF_ON = ("off", "on")
NO_YES = (_("No"), _("Yes"))

# Pictures that any game's goal may use.
CROWN = ("signs", 0)
SMILE = ("signs", 1)
FROWN = ("signs", 2)
ARROW = ("signs", 3)
FLAG = ("signs", 7)  # the end

# Which way a best score goes.
HIGH_IS_GOOD = 1
LOW_IS_GOOD = -1


class Option:
    """One thing that can be chosen before a game. It drives the set-up screen and `--option`.

    `label` has at most 14 letters and each of `words` at most 8. `about` is one plain sentence.
    `pictures` are frames of the game's "options" sheet: one for each of `words`, or one for all.
    With them, the label and a word have at most 20 letters together.
    An option whose label is "" can only be typed: it stays off the set-up screen.
    With `needs=(index, value)` the option matters only while that other option has that value.
    A game can make a subclass, for choices that come from the drive or a value of its OWN kind.
    """

    files = False  # whether some of its choices are files

    def __init__(
        self,
        name: str,
        label: str,
        about: str,
        values: "tuple[str, ...] | tuple[int, ...]" = OFF_ON,
        words: tuple[str, ...] = NO_YES,
        default: int = 0,
        kind: int = CHOICE,
        needs: "tuple[int, int] | None" = None,
        extra: str = "",
        pictures: tuple[int, ...] = (),
    ) -> None:
        self.name = name
        self.label = label
        self.about = about
        self.values = values
        self.words = words
        self.default = default
        self.kind = kind
        self.needs = needs
        self.pictures = pictures
        self.extra = extra  # only a game with no manifest uses this (catgames/released/games.py)

    def allows(self, value: int) -> bool:
        """Whether a saved value could ever have been chosen."""
        if self.kind == NUMBER:
            return int(self.values[0]) <= value <= int(self.values[1])
        return self.kind != CHOICE or value < len(self.values)

    def choices(self) -> "tuple[list[Choice], str]":
        """What a CHOICE can be turned to today, and a few words if some had to be left out."""
        return [(value, word, "") for value, word in enumerate(self.words)], ""

    def read(self, text: str) -> "int | None":
        """The value for a text of CATGAMES_OPTIONS that only this game understands, or None."""
        return None

    def missing(self, value: int) -> str:
        """A sentence if the value can no longer be had, as when a file has gone. Else ""."""
        return ""


class Refusal(ValueError):
    """A game cannot be dealt as it was set up. Its arguments are pages that say why."""


class Manifest:
    """All that the shell knows of a game. Each game has one, as MANIFEST in its `options.py`."""

    def __init__(
        self,
        seats: "Sequence[int]",
        default_seats: "Sequence[int]",
        options: "Sequence[Option]" = (),
        bests: "Sequence[tuple[str, int]]" = (),
        sides: "Callable[[int, Sequence[int]], int] | None" = None,
        view: "Callable[[Sequence[int]], str] | None" = None,
        fetch: "Callable[[Sequence[int]], Any] | None" = None,
        modules: "Sequence[str]" = ("rules", "bot", "view"),
        fetch_modules: "Sequence[str]" = (),
        damaged: "dict[int, str] | None" = None,
        goal: str = "",
        goal_rows: "Sequence[Sequence[Picture]]" = (),
        ladder: bool = False,
        no_penalty: int = -1,
    ) -> None:
        # Each number of seats that can play, ascending.
        self.seats = seats
        # HUMAN or a computer's level for each seat of a first game.
        self.default_seats = default_seats
        # What can be chosen. Add new ones at the end, and old saves get their defaults.
        self.options = options
        # Up to three best scores: a label, and HIGH_IS_GOOD or LOW_IS_GOOD.
        self.bests = bests
        # How many teams so many seats make with these options. Without it there are no teams.
        self.sides = sides
        # The module whose View plays with these options. Without it, that is "view".
        self.view = view
        # Reads what these options need from the drive, for the rules' `lay`. May raise Refusal.
        self.fetch = fetch
        # The code that stays in memory during play, each module after those that it imports.
        # A name that does not begin with "catgames." is in the game's folder.
        self.modules = modules
        # The same for `fetch`. They are loaded ahead for a new game, and do not stay.
        self.fetch_modules = fetch_modules
        # For each key that the game saves something else under, what to say if it is damaged.
        self.damaged = damaged or {}
        # How the game is won, in up to 26 letters. A game that has this has a `lesson.py` too.
        self.goal = goal
        # The same with no words: up to three rows of pictures.
        self.goal_rows = goal_rows
        # Whether it has a `rival.py`, which plays the eight rungs of the ladder.
        self.ladder = ladder
        # The EACH_SEAT option that is turned on for players who are spared penalties, if any.
        self.no_penalty = no_penalty

    def playable(self, levels: "Sequence[int]") -> list[int]:
        """These levels as the game has them. With no ladder, a rival is EASY, or the last HARD."""
        if self.ladder:
            return list(levels)
        return [HARD if it == LAST_RIVAL else EASY if it > HARD else it for it in levels]

    def defaults(self) -> list[int]:
        """The value that each option starts with."""
        return [option.default for option in self.options]

    def deal(self, rules: "type[Game]", seats: int, options: "Sequence[int]", deal: int) -> "Game":
        """A new game. Any file is read here, so that the rules need read none."""
        if not self.fetch:
            return rules(seats, options, deal)
        game = rules(seats, options, deal, False)
        game.lay((deal - 1) % seats, *self.fetch(options))
        return game


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
