"""Record a new game, or one whose rules, bot or words changed: `python record.py [GAME...]`."""

import json
import os
import random
import sys
from pathlib import Path

from catgames.core.game import LAST_DEAL
from catgames.core.match import EASY, FIRST_RIVAL, HARD, LAST_RIVAL, RANDOM
from catgames.core.options import NUMBER
from catgames.games import CATALOGUE, manifest
from catgames_desktop.matches.options import variants
from tests.recorded.replay import play

HERE = Path(__file__).resolve().parent


def setups(game_id):
    """At each seat count: the defaults, then one variant for each choice that is yet unrecorded.

    Last come the rivals, if the game has a ladder.
    """
    about = manifest(game_id)
    picker = random.Random(game_id)
    for seats in about.seats:
        mixes = list(variants(about.options, seats))
        for at, option in enumerate(about.options):
            if option.kind == NUMBER:  # its most would be a very long game
                mixes = [mix for mix in mixes if mix[at] <= option.default]
        picker.shuffle(mixes)
        defaults = tuple(about.defaults())
        recorded = set()
        for options in [defaults, *mixes]:
            if not recorded.issuperset(enumerate(options)):
                recorded.update(enumerate(options))
                levels = [(HARD, EASY, RANDOM)[seat % 3] for seat in range(seats)]
                yield levels, options, picker.randint(1, LAST_DEAL)
    for level in range(FIRST_RIVAL, LAST_RIVAL, 2) if about.ladder else ():
        yield [level, level + 1], tuple(about.defaults()), picker.randint(1, LAST_DEAL)


if __name__ == "__main__":
    os.chdir(HERE.parents[1])
    for game_id in sys.argv[1:] or [entry[0] for entry in CATALOGUE]:
        with open(HERE / f"{game_id}.jsonl", "w", newline="\n") as file:
            for levels, options, deal in setups(game_id):
                record = {"game": game_id, "levels": levels, "options": options, "deal": deal}
                record |= play(game_id, levels, options, deal)
                print(json.dumps(record, separators=(",", ":")), file=file)
