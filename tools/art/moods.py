"""Gives the small faces, which are pixel maps, a glad look or a sad one."""

from typing import Literal, NamedTuple

from art.canvas import Canvas, Picture, recoloured
from art.maps import pixel_maps
from art.palette import INK

Feeling = Literal["glad", "sad"]


class Features(NamedTuple):
    """Where a face's eyes and mouth are, and a pixel of the fur that is to cover them."""

    eye: tuple[int, int]  # the left eye's left and top. The right one mirrors it
    mouth: tuple[int, int]
    fur: tuple[int, int]  # beside the left eye


#: By the width of the pixel map.
FEATURES = {
    13: Features(eye=(3, 7), mouth=(5, 9), fur=(5, 8)),
    19: Features(eye=(3, 9), mouth=(6, 13), fur=(3, 11)),
    25: Features(eye=(5, 11), mouth=(9, 17), fur=(4, 14)),
}


def _patch(canvas: Canvas, name: str, left: int, top: int, fur: str, mirrored: bool) -> None:
    """Lay a patch on. In it, 1 stands for the fur, and on dark fur its lines are light."""
    patch = pixel_maps("moods")[name]
    patch = recoloured(patch, "1" + INK, fur + ("l" if fur in "kb" else INK))
    canvas.paste(patch[:, ::-1] if mirrored else patch, left, top)


def felt(face: Picture, feeling: Feeling) -> Picture:
    """The same face with other eyes and another mouth."""
    width = face.shape[1]
    (left, top), mouth, (column, row) = FEATURES[width]
    canvas = Canvas(width, len(face))
    canvas.paste(face, 0, 0)
    eye = f"{feeling}-eye{width}"
    right = width - left - pixel_maps("moods")[eye].shape[1]
    _patch(canvas, eye, left, top, face[row, column], False)
    _patch(canvas, eye, right, top, face[row, width - 1 - column], True)
    _patch(canvas, f"{feeling}-mouth{width}", *mouth, face[mouth[1], mouth[0] + 1], False)
    return canvas.pixels
