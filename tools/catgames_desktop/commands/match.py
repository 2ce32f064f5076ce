"""`catgames match`: computer players against each other, at full speed."""

import argparse
import json
import sys
from collections.abc import Sequence
from functools import partial

from tqdm import tqdm

from catgames.config.settings_parser import LEVEL_WORDS, with_ids, with_levels
from catgames.core.game import LAST_DEAL
from catgames.core.match import HUMAN, NAMES
from catgames.games import manifest
from catgames_desktop import games
from catgames_desktop.errors import UserError
from catgames_desktop.inputs import whole_number
from catgames_desktop.matches import options, series
from catgames_desktop.matches.referee import referee_for

GAMES = games.ids()
BOTS = [name for level, name in enumerate(LEVEL_WORDS) if level != HUMAN]
_CHOICES = "random, easy, hard, rival1 to rival8"


def _count(text: str) -> int:
    number = whole_number(text, 1, LAST_DEAL)
    if number is None:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {LAST_DEAL}")
    return number


def _options_help() -> str:
    lines = []
    for game_id in GAMES:
        about = manifest(game_id)
        lines.append(f"options of {game_id}:")
        for option in about.options:
            default = options.spell(option, option.default)
            values = options.accepted(option, max(about.seats))
            lines += [f"  {option.name:14}{option.about}", f"{'':16}{values} (default {default})"]
    return "\n".join(lines)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options, and those that the games' referees add."""
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = _options_help()
    parser.add_argument("game", type=lambda text: with_ids(text.lower()), choices=GAMES)
    parser.add_argument(
        "--seats", help=f"a level for each seat, from {_CHOICES} (default hard,easy)"
    )
    parser.add_argument("--games", type=_count, default=1, metavar="N", help="how many to play")
    parser.add_argument("--deal", type=_count, default=1, metavar="D", help="the first deal number")
    parser.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="see below; may repeat"
    )
    parser.add_argument("--log", action="store_true", help="print each move in words")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    # A parser has no public list of its flags, and we must know which game added which.
    games_flags = []
    for game_id in GAMES:
        known = len(parser._actions)
        referee_for(game_id).add_arguments(parser)
        games_flags += [(game_id, flag) for flag in parser._actions[known:]]
    parser.set_defaults(games_flags=games_flags)


def _levels(game_id: str, text: str | None) -> list[int]:
    names = with_levels("hard,easy" if text is None else text.lower()).replace(",", " ").split()
    for name in names:
        if name not in BOTS:
            raise UserError(f"--seats cannot have {name!r} (choose from {_CHOICES})")
    counts = manifest(game_id).seats
    if len(names) not in counts:
        raise UserError(
            f"--seats names {len(names)}, but {game_id} takes {', '.join(map(str, counts))} seats"
        )
    return manifest(game_id).playable([LEVEL_WORDS.index(name) for name in names])


def _refuse_other_games_flags(args: argparse.Namespace) -> None:
    for game_id, flag in getattr(args, "games_flags", ()):
        if game_id != args.game and getattr(args, flag.dest, flag.default) != flag.default:
            raise UserError(f"{flag.option_strings[-1]} is for {game_id}, not {args.game}")


def _deals(first: int, count: int) -> range:
    most = LAST_DEAL + 1 - first
    if count > most:
        raise UserError(f"deals end at {LAST_DEAL}: from --deal {first}, --games is 1 to {most}")
    return range(first, first + count)


def _summary(levels: Sequence[int], played: series.Series) -> str:
    seats = [f"{NAMES[seat]} ({LEVEL_WORDS[level]})" for seat, level in enumerate(levels)]
    counts = [*zip(seats, played.wins, strict=True), ("draws", played.draws)]
    lines = [f"{name:15}{count:7}{count / played.games:8.1%}" for name, count in counts]
    how_many = "1 game" if played.games == 1 else f"{played.games} games"
    return "\n".join([f"{how_many}, {played.moves} moves", *lines])


def run(args: argparse.Namespace) -> int:
    """Play the games, and print who won."""
    _refuse_other_games_flags(args)
    referee = referee_for(args.game)
    referee.read_arguments(args)
    levels = _levels(args.game, args.seats)
    values = options.parse(manifest(args.game).options, args.option, len(levels))
    quiet = args.log or args.games == 1
    deals = tqdm(_deals(args.deal, args.games), unit="game", file=sys.stderr, disable=quiet)
    # The JSON stays alone on standard output.
    log = partial(print, file=sys.stderr if args.json else sys.stdout) if args.log else None
    played = series.play(referee, levels, values, deals, log)
    if args.json:
        assert played.last
        counts = {name: getattr(played, name) for name in ("games", "wins", "draws", "moves")}
        print(json.dumps(counts | referee.fields(played.last)))
    else:
        print(_summary(levels, played))
    return 0
