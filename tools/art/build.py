"""Rebuilds every picture in assets/."""

from collections.abc import Callable, Iterator
from pathlib import Path

from art import (
    big_cat,
    cats,
    curtain,
    dice,
    fonts,
    icons,
    marks,
    rat_a_tat,
    scenery,
    sequence,
    wolle,
)
from art.sheet import SCREENS, Sheet

ASSETS = Path(__file__).resolve().parents[2] / "assets"

# A new game adds a module with a `sheets(screen)` function, and names it here.
FAMILIES: tuple[Callable[[str], list[Sheet]], ...] = (
    fonts.sheets,
    marks.sheets,
    cats.sheets,
    icons.sheets,
    scenery.sheets,
    dice.sheets,
    wolle.sheets,
    curtain.sheets,
    sequence.sheets,
    rat_a_tat.sheets,
    big_cat.sheets,
)


def files() -> Iterator[tuple[str, bytes]]:
    """Every picture's path under assets/, with its contents."""
    for screen in SCREENS:
        for family in FAMILIES:
            for sheet in family(screen):
                yield f"{screen}/{sheet.name}.bmp", sheet.encode()


def main(assets: Path = ASSETS) -> int:
    try:
        built = dict(files())  # all first, so that a bad source leaves assets/ as it was
    except ValueError as error:
        raise SystemExit(f"art: {error}") from None
    changed = 0
    for name, data in built.items():
        path = assets / name
        if not path.exists() or path.read_bytes() != data:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            changed += 1
    print(f"{len(built)} pictures, {changed} changed")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
