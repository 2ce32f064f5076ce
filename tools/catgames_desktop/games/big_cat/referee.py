"""BIG CAT on the command line: `--hands` plays one given deal."""

import argparse
import re
from collections.abc import Iterator, Sequence

from catgames.core.game import Game
from catgames.core.match import Match
from catgames.games.big_cat.options import MANIFEST
from catgames.games.big_cat.rules import JAGUAR, LION, TIGER, TOOK, WILDCAT, Rules
from catgames_desktop.errors import UserError
from catgames_desktop.matches import referee

SEATS = MANIFEST.seats
CARDS = {"-": 1, "J": JAGUAR, "W": WILDCAT, "T": TIGER, "L": LION}
CARDS |= {"Q": WILDCAT, "K": TIGER, "A": LION}
MOST_CARDS = 65535  # an event has two bytes for the size of a pile


def read_hands(text: str) -> list[bytes]:
    """The stacks that `HAND/HAND...` spells, top card first. Spaces count for nothing."""
    hands = "".join(text.split()).split("/")
    if len(hands) not in SEATS:
        raise UserError(
            f"--hands takes {SEATS[0]} to {SEATS[-1]} hands with / between, not {len(hands)}"
        )
    for number, hand in enumerate(hands, 1):
        if not hand:
            raise UserError(f"--hands: hand {number} is empty (give it at least one card)")
        for letter in hand:
            if letter.upper() not in CARDS:
                raise UserError(
                    f"--hands: hand {number} cannot have {letter!r}"
                    f" (choose from {', '.join(CARDS)})"
                )
    if sum(map(len, hands)) > MOST_CARDS:
        raise UserError(f"--hands has too many cards: the most is {MOST_CARDS}")
    return [bytes(CARDS[letter] for letter in hand.upper()) for hand in hands]


class Referee(referee.Referee):
    """A referee who deals by number, like any other, unless it was given the hands."""

    hands: list[bytes] | None = None
    typed = ""
    tricks = 0

    def add_arguments(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument(
            "--hands",
            metavar="HAND/HAND",
            help="big-cat: play these 2 to 4 hands, each top card first, with - for an ordinary"
            " card and J, W, T, L (or J, Q, K, A) for the cats",
        )
        # Negative numbers are the only values that argparse lets begin with "-", and it has no
        # public way to add to them.
        parser._negative_number_matcher = re.compile(
            rf"{parser._negative_number_matcher.pattern}|-[^=]*/|(?i:[{''.join(CARDS)}]+$)"
        )

    def read_arguments(self, args: argparse.Namespace) -> None:
        if args.hands is None:
            return
        self.typed = args.hands or ""  # argparse makes [] of a lone "--"
        self.hands = read_hands(self.typed)
        if args.games != 1 or args.deal != 1:
            raise UserError("--hands plays one given deal: leave out --games and --deal")
        count = len(self.hands)
        if args.seats is None:
            args.seats = ",".join(["easy"] * count)
        named = len(args.seats.replace(",", " ").split())
        if named != count:
            raise UserError(
                f"--seats names {named}, but --hands has {count}: name {count}, or leave it out"
            )

    def deal(self, levels: Sequence[int], options: Sequence[int], deal: int) -> Match:
        if self.hands is None:
            return super().deal(levels, options, deal)
        game = Rules(len(levels), options, deal, start=False)
        game.hand_out(self.hands, 0)
        return Match(game, levels)

    def name_of(self, deal: int) -> str:
        return self.typed or super().name_of(deal)

    def play(self, match: Match) -> Iterator[int]:
        game = match.game
        self.tricks = 0
        for move in super().play(match):
            if any(event[0] == TOOK for event in game.events(game.fresh)):
                self.tricks += 1
            yield move

    def fields(self, game: Game) -> dict[str, object]:
        if self.hands is None:
            return {}
        assert isinstance(game, Rules)
        winners = game.winners() or []
        return {
            "winner": winners[0] if len(winners) == 1 else None,
            "cards": game.laid(),
            "tricks": self.tricks,
            "endless": game.endless(),
        }
