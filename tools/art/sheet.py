"""A sheet: frames of one size that share a palette and become one file."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from art import bmp
from art.canvas import Picture
from art.palette import CLEAR, COLOURS
from catgames.core.sizes import SIZES, WIDE, named

SCREENS = tuple(size.name for size in SIZES)

T = TypeVar("T")


def pick(screen: str, *choices: T) -> T:
    """The choice for this screen: one for each layout, or three if square and wide are alike."""
    layout = named(screen).layout
    if len(choices) == 3 and layout >= WIDE:
        layout -= 1
    return choices[layout]


@dataclass(frozen=True)
class Sheet:
    """A picture file in the making: its name, and its frames."""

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
