"""Rebuilds every picture and sound in assets/."""

import importlib
import importlib.util
from collections.abc import Callable, Iterator
from pathlib import Path

from art import cats, curtain, dials, dice, fonts, icons, marks, scenery, teaching, worn
from art.score import sound_files
from art.sheet import SCREENS, Sheet
from catgames.games import CATALOGUE, ID

ASSETS = Path(__file__).resolve().parents[2] / "assets"

#: A function that draws some sheets for a screen.
Family = Callable[[str], list[Sheet]]


def _games() -> Iterator[Family]:
    """The `sheets` of each game that has a module here, named like the game's folder."""
    for entry in CATALOGUE:
        name = "art." + entry[ID].replace("-", "_")
        if importlib.util.find_spec(name):
            module = importlib.import_module(name)
            if hasattr(module, "sheets"):
                yield module.sheets


_SHARED = (fonts, marks, cats, icons, scenery, dice, curtain, teaching, dials, worn)
FAMILIES: tuple[Family, ...] = (*(module.sheets for module in _SHARED), *_games())


def files() -> Iterator[tuple[str, bytes]]:
    """Every picture's path under assets/, with its contents."""
    for screen in SCREENS:
        for family in FAMILIES:
            for sheet in family(screen):
                yield f"{screen}/{sheet.name}.bmp", sheet.encode()


def main(assets: Path = ASSETS) -> int:
    try:
        built = dict(files()) | sound_files()  # all first, so that a bad source changes nothing
    except ValueError as error:
        raise SystemExit(f"art: {error}") from None
    changed = 0
    for name, data in built.items():
        path = assets / name
        if not path.exists() or path.read_bytes() != data:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            changed += 1
    print(f"{len(built)} pictures and sounds, {changed} changed")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
