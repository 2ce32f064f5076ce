"""Makes a manifest for a game that declares itself as games did in the first release.

Such a game's `options.py` has SEATS, DEFAULT_SEATS and OPTIONS, and perhaps BESTS, AHEAD, ONCE and
`sides`. An option's `extra` names a module whose `choices()` lists further values from the drive.
"""

from catgames.core.options import OWN, Manifest, Option, Refusal
from catgames.core.words import _
from catgames.games import load, module_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from catgames.core.game import Game
    from catgames.core.options import Choice


class _OlderOption(Option):
    """An option that may have an `extra`, or be four numbers from 1 to 15."""

    def __init__(self, game: str, it: Option) -> None:
        super().__init__(
            it.name, it.label, it.about, it.values, it.words, it.default, it.kind, it.needs
        )
        self.game = game
        self.extra = it.extra
        self.files = bool(it.extra)

    def allows(self, value: int) -> bool:
        if self.kind == OWN:
            return "0" not in "%04x" % value
        return self.files or super().allows(value)

    def choices(self) -> "tuple[list[Choice], str]":
        choices = super().choices()[0]
        if self.files:
            found = load(self.game, self.extra).choices()  # type: ignore[call-overload]
            about = _("This one is the file %s")
            choices += [(value, word, about % name) for value, word, name in found]
        return choices, ""

    def missing(self, value: int) -> str:
        if not self.files or value in [choice[0] for choice in self.choices()[0]]:
            return ""
        page = _("{label}\nThe file you chose is not on the drive now, so it is back to {word}.")
        return page.format(label=self.label, word=self.words[self.default])


class _OlderManifest(Manifest):
    """Rules of the first release read their own files, and refuse one with a plain ValueError."""

    def deal(self, rules: "type[Game]", seats: int, options: "Sequence[int]", deal: int) -> "Game":
        try:
            return rules(seats, options, deal)
        except ValueError as faults:
            for option, value in zip(self.options, options):
                if option.files and value >= len(option.values):
                    raise Refusal(*faults.args)
            raise


def manifest_of(game: str, options: "Any") -> Manifest:
    """The manifest that a game's `options` module would have."""
    parts = ("rules", "bot") + tuple(getattr(options, "AHEAD", ())) + ("view",)
    once = getattr(options, "ONCE", ())
    return _OlderManifest(
        seats=options.SEATS,
        default_seats=options.DEFAULT_SEATS,
        options=[_OlderOption(game, option) for option in options.OPTIONS],
        bests=[(_("Best, %s") % name, sign) for name, sign in getattr(options, "BESTS", ())],
        sides=getattr(options, "sides", None),
        modules=[part for part in parts if module_name(game, part) not in once],
    )
