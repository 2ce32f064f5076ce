"""Wolle on a carpet of one's own: `--option carpet=FILE`."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from catgames.core.match import Match
from catgames.games.wolle import carpet, carpet_drive
from catgames.games.wolle.options import CARPET, OPTIONS
from catgames_desktop.errors import UserError
from catgames_desktop.games.wolle import checker
from catgames_desktop.games.wolle.own_carpet import deal_on
from catgames_desktop.matches import referee


class Referee(referee.Referee):
    """A referee who reads the file once, and lays that carpet in every game."""

    own: carpet.Carpet | None = None
    value = 0

    def read_arguments(self, args: argparse.Namespace) -> None:
        typed = {text: [part.strip() for part in text.partition("=")] for text in args.option}
        named = {text: word for text, (name, _, word) in typed.items() if name.lower() == "carpet"}
        files = [
            word for word in named.values() if word.lower() not in ("", *OPTIONS[CARPET].values)
        ]
        if not files:
            return
        if len(set(named.values())) > 1:
            raise UserError("option carpet is given twice, with different values")
        path = files[0]
        if not Path(path).is_file():
            raise UserError(f"option carpet cannot be {path!r} (choose a, b, or a file's path)")
        if faults := checker.faults(path):
            more = f" (`catgames check` lists {len(faults) - 1} more)" if faults[1:] else ""
            raise UserError(faults[0] + more)
        self.own = carpet.read(path)
        self.value = carpet_drive.value_of(Path(path).name)
        args.option = [text for text in args.option if text not in named]

    def deal(self, levels: Sequence[int], options: Sequence[int], deal: int) -> Match:
        if not self.own:
            return super().deal(levels, options, deal)
        values = list(options)
        values[CARPET] = self.value
        return deal_on(self.own, levels, values, deal)
