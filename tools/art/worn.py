"""The 42 breeds as players and rivals wear them: a head and a face, calm, glad and sad."""

import functools

import numpy as np

from art.breed_head import draw_head, silhouette
from art.breeds import BREEDS, Breed
from art.canvas import Canvas, Picture, recoloured
from art.cats import FACE_COLOURS, face_sizes
from art.maps import pixel_maps
from art.moods import Feeling, felt
from art.sheet import Sheet

_FEELINGS: tuple[Feeling | None, ...] = (None, "glad", "sad")


def _drawn(cat: Breed, width: int, height: int, feeling: Feeling | None) -> Picture:
    """The head as large as fits, with its chin on the floor."""
    across = (width - 2) / 31
    rows, columns = np.nonzero(Canvas(100, 100, 2).mask(silhouette(cat, across)))
    top, bottom, wide = rows.min() / 2 - 25, (rows.max() + 1) / 2 - 25, np.ptp(columns) / 2
    canvas = Canvas(width, height, min(across, ((width - 1 | 1) - 1.6) / wide))
    down = min(canvas.scale * 1.05, (height - 1.8) / (bottom - top))
    canvas.stretch = down / canvas.scale
    canvas.origin = ((width - 1) // 2 + 0.5, height - 0.8 - bottom * down)
    draw_head(canvas, cat, feeling)
    return canvas.pixels


@functools.cache
def face(cat: Breed, width: int, height: int, feeling: Feeling | None) -> Picture:
    """From a pixel map where there is one of that size, and else from the breed's description."""
    maps = pixel_maps("breeds-13" if width == 13 else "breeds-25")
    if width not in (13, 25, 26) or cat.name not in maps:
        return _drawn(cat, width, height, feeling)
    canvas = Canvas(width, height)
    canvas.stamp(felt(maps[cat.name], feeling) if feeling else maps[cat.name])
    if width == 13:
        canvas.outline()
    return canvas.pixels


def sheets(screen: str) -> list[Sheet]:
    made = []
    for name, size in face_sizes(screen).items():
        frames = [face(cat, *size, feeling) for cat in BREEDS for feeling in _FEELINGS]
        made.append(
            Sheet(f"cats/{name}", [recoloured(it, "R", "u") for it in frames], FACE_COLOURS)
        )
    return made
