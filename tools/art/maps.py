"""Reads the editable pictures in sources/."""

import re
from functools import cache
from pathlib import Path

import numpy as np

from art.canvas import Picture
from art.palette import COLOURS

SOURCES = Path(__file__).parent / "sources"


def parse_maps(text: str, source: str) -> dict[str, Picture]:
    """Blocks are parted by blank lines: a line of names, then their pictures side by side."""
    maps = {}
    for block in re.split(r"\n\s*\n", text.lstrip("\ufeff").strip()):
        names, *rows = (line.split() for line in block.strip().splitlines())
        for column, name in enumerate(names):
            picture = [row[column] for row in rows if len(row) == len(names)]
            if len(picture) != len(rows) or len(set(map(len, picture))) != 1:
                raise ValueError(f"{source}: every row of {name} must have the same length")
            if strange := set("".join(picture)) - set(COLOURS):
                raise ValueError(
                    f"{source}: {name} has the colour {min(strange)}; use {''.join(COLOURS)}"
                )
            maps[name] = np.array([list(row) for row in picture])
    return maps


@cache
def pixel_maps(name: str) -> dict[str, Picture]:
    """The pictures in sources/NAME.txt."""
    return parse_maps((SOURCES / f"{name}.txt").read_text("utf-8"), f"{name}.txt")
