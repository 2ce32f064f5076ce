"""`catgames match`: computer players against each other, at full speed."""

import argparse
import contextlib
import json
import sys
from collections.abc import Callable, Sequence

from tqdm import tqdm

from catgames.core.game import LAST_DEAL, Game
from catgames.core.match import HUMAN, LEVELS, NAMES
from catgames.games import CATALOGUE, load, manifest
from catgames_desktop import game_options, paths
from catgames_desktop.errors import UserError
from catgames_desktop.referees import referee_for

GAMES = [entry[0] for entry in CATALOGUE]
BOTS = [name for level, name in enumerate(LEVELS) if level != HUMAN]


def _count(text: str) -> int:
    number = game_options.whole_number(text, 1, LAST_DEAL)
    if number is None:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {LAST_DEAL}")
    return number


def _options_help() -> str:
    lines = []
    for game_id in GAMES:
        about = manifest(game_id)
        lines.append(f"options of {game_id}:")
        for option in about.options:
            default = game_options.spell(option, option.default)
            values = game_options.accepted(option, max(about.seats))
            lines += [f"  {option.name:14}{option.about}", f"{'':16}{values} (default {default})"]
    return "\n".join(lines)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = _options_help()
    parser.add_argument("game", type=str.lower, choices=GAMES)
    parser.add_argument(
        "--seats", help=f"a level for each seat, from {', '.join(BOTS)} (default hard,easy)"
    )
    parser.add_argument("--games", type=_count, default=1, metavar="N", help="how many to play")
    parser.add_argument("--deal", type=_count, default=1, metavar="D", help="the first deal number")
    parser.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="see below; may repeat"
    )
    parser.add_argument("--log", action="store_true", help="print each move in words")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    for game_id in GAMES:
        referee_for(game_id).add_arguments(parser)


def _levels(game_id: str, text: str | None) -> list[int]:
    names = ["hard", "easy"] if text is None else text.lower().replace(",", " ").split()
    for name in names:
        if name not in BOTS:
            raise UserError(f"--seats cannot have {name!r} (choose from {', '.join(BOTS)})")
    counts = manifest(game_id).seats
    if len(names) not in counts:
        raise UserError(
            f"--seats names {len(names)}, but {game_id} takes {', '.join(map(str, counts))} seats"
        )
    return [LEVELS.index(name) for name in names]


def _ending(game: Game) -> str:
    winners = [NAMES[seat] for seat in game.winners() or ()]
    text = f"Won by {' and '.join(winners)}" if winners else "Nobody wins"
    if winners and game.score(0) is not None:
        text += ": " + ", ".join(f"{NAMES[seat]} {game.score(seat)}" for seat in range(game.seats))
    return text


def _table(levels: Sequence[int], wins: Sequence[int], draws: int, games: int, moves: int) -> str:
    rows = [(f"{NAMES[seat]} ({LEVELS[level]})", wins[seat]) for seat, level in enumerate(levels)]
    lines = [f"{name:15}{won:7}{won / games:8.1%}" for name, won in [*rows, ("draws", draws)]]
    return "\n".join([f"{games} game{'s' * (games > 1)}, {moves} moves", *lines])


def run(args: argparse.Namespace) -> int:
    hands = getattr(args, "hands", None)
    if hands is not None and args.game != "big-cat":
        raise UserError(f"--hands is for big-cat, not {args.game}")
    referee = referee_for(args.game)
    referee.read_arguments(args)
    levels = _levels(args.game, args.seats)
    options = game_options.parse(manifest(args.game).options, args.option, len(levels))
    deals = range(args.deal, args.deal + args.games)
    if deals[-1] > LAST_DEAL:
        most = LAST_DEAL + 1 - args.deal
        raise UserError(
            f"deals end at {LAST_DEAL}: from --deal {args.deal}, --games is 1 to {most}"
        )
    tell: Callable[[Game, bytearray], str] = load(args.game, "words").tell
    log = sys.stderr if args.json else sys.stdout  # the JSON stays alone on standard output
    wins = [0] * len(levels)
    draws = moves = 0
    # A board opens its assets relative to the drive.
    with contextlib.chdir(paths.DRIVE):
        for deal in tqdm(deals, unit="game", file=sys.stderr, disable=args.log or args.games == 1):
            try:
                match = referee.deal(levels, options, deal)
            except ValueError as fault:
                raise UserError(str(fault)) from fault
            game = match.game
            if args.log:
                print(f"Deal {hands or deal}", file=log)
            for _ in referee.play(match):
                for event in game.events(game.fresh) if args.log else ():
                    print(f"{game.moves:4}  {tell(game, event)}", file=log)
            if args.log:
                print(_ending(game), end="\n\n", file=log)
            moves += game.moves
            winners = game.winners() or []
            if len({game.side(seat) for seat in winners}) == 1:
                for seat in winners:
                    wins[seat] += 1
            else:
                draws += 1
    if args.json:
        result = {"games": args.games, "wins": wins, "draws": draws, "moves": moves}
        print(json.dumps(result | referee.fields(game)))
    else:
        print(_table(levels, wins, draws, args.games, moves))
    return 0
