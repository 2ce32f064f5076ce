"""Options as data: one list drives the set-up screen, `--option` and the conformance suite."""

CHOICE = 0  # the value is an index into `values`, the names that are typed; `words` are shown
NUMBER = 1  # the value lies between values[0] and values[1]; the screen steps by values[2]
EACH_SEAT = 2  # the value has one bit for each seat
FOUR_NUMBERS = 3  # four bits each, the first lowest; each lies between values[0] and values[1]

OFF_ON = ("off", "on")
NO_YES = ("No", "Yes")


class Option:
    """One thing that can be chosen before a game.

    `label` has at most 14 letters and each of `words` at most 8. `about` is one plain sentence.
    An option whose label is "" can only be typed: it stays off the set-up screen.
    With `needs=(index, value)` the option matters only while that other option has that value.

    `extra` names a module of the game with further choices, found on the drive. Its `choices()`
    lists the value, word and full name of each; their values lie beyond `values`. Dealing with
    one may raise a ValueError, whose arguments are pages that say what is wrong.
    """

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
    ) -> None:
        self.name = name
        self.label = label
        self.about = about
        self.values = values
        self.words = words
        self.default = default
        self.kind = kind
        self.needs = needs
        self.extra = extra
