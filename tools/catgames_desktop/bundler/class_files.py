"""The files of people's own that every board of a class gets, as with `--carpets DIR`."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from catgames.config.settings import Settings
from catgames.games import CATALOGUE, ID, TITLE, manifest
from catgames_desktop import games
from catgames_desktop.errors import UserError


def _folders() -> dict[str, str]:
    """By game, the folder on a drive that holds such files. Its name is the flag's too."""
    given = {game: games.given(game, "bundled", "OWN_FOLDER", "") for game in games.ids()}
    return {game: folder for game, folder in given.items() if folder}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare a flag for each kind of file."""
    titles = {entry[ID]: entry[TITLE] for entry in CATALOGUE}
    for game, folder in _folders().items():
        about = f"a folder of your own {folder} for {titles[game]}, to check and put in"
        parser.add_argument(f"--{folder}", type=Path, metavar="DIR", help=about)


def read(args: argparse.Namespace) -> dict[str, bytes]:
    """The files by their path on a drive. One fault in any of them refuses them all."""
    files: dict[str, bytes] = {}
    for game, folder in _folders().items():
        if path := getattr(args, folder, None):
            if not path.is_dir():
                raise UserError(
                    f"{path} is not a folder: --{folder} takes the folder that has them"
                )
            files |= games.given(game, "bundled", "own_files")(path)
    return files


def lacking(settings: Settings, paths: Iterable[str]) -> str:
    """What to say if CATGAMES_OPTIONS names a file that is not among these of a drive's. Or ""."""
    for game, index, value in settings.option_values:
        option, folder = manifest(game).options[index], _folders().get(game)
        if folder and option.files and value >= len(option.values):
            places = [path.partition("/") for path in paths]
            names = sorted({name for top, _, name in places if top.lower() == folder})
            if value not in [option.read(name.lower()) for name in names]:
                there = f"these are there: {', '.join(names)}" if names else f"give --{folder} DIR"
                return f"no such {option.name}: CATGAMES_OPTIONS names a missing one, and {there}"
    return ""
