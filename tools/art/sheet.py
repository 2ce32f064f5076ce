"""A sheet: frames of one size that share a palette and become one file."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from art import bmp
from art.canvas import Picture
from art.palette import CLEAR, COLOURS

SCREENS = ("160x128", "240x240", "320x240", "480x320")

T = TypeVar("T")


def pick(screen: str, *choices: T) -> T:
    """The choice for this screen: one for each, or three if the middle two are alike."""
    index = SCREENS.index(screen)
    return choices[index if len(choices) == len(SCREENS) else (index + 1) // 2]


@dataclass(frozen=True)
class Sheet:
    name: str  # the path under assets/SCREEN/, without .bmp
    frames: list[Picture]
    slots: str = CLEAR  # the first colours, in order; the others follow in the palette's order
    most_colours: int = 16

    def encode(self) -> bytes:
        pixels = np.vstack(self.frames)
        used = set(np.unique(pixels))
        order = self.slots + "".join(c for c in COLOURS if c in used and c not in self.slots)
        if CLEAR in order[1:]:
            raise ValueError(f"{self.name} has clear pixels, so its first slot must be {CLEAR!r}")
        if len(order) > self.most_colours:
            raise ValueError(
                f"{self.name} has {len(order)} colours ({order}); the most is {self.most_colours}"
            )
        indices = np.zeros(pixels.shape, np.uint8)
        for index, colour in enumerate(order):
            indices[pixels == colour] = index
        return bmp.encode(indices, [COLOURS[c] for c in order], len(self.frames[0]))
