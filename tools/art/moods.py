"""Gives the small faces, which are pixel maps, a glad look or a sad one."""

from collections import Counter
from typing import Literal, NamedTuple

from art.canvas import Canvas, Picture, recoloured
from art.maps import pixel_maps
from art.palette import CLEAR, INK
from art.shapes import curve, ellipse, stroke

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


def shut_eye(feeling: Feeling, size: int, fur: str) -> Picture:
    """A left eye for a head that is drawn from shapes: an arch, or a droop with a tear."""
    canvas = Canvas(size + 1 | 1, size + 4, size / 2)
    line = "l" if fur in "kb" else INK
    if feeling == "glad":
        path = curve(-0.9, 0.3, 0, -1.1, 0.9, 0.3)
    else:
        path = curve(-0.9, -0.3, 0, 0.8, 0.9, -0.3)
        canvas.fill(ellipse(-0.4, 0.95, 0.34, 0.55), "a")
    canvas.fill(canvas.trace(path) if size < 7 else stroke(path, 0.4), line)
    return canvas.pixels


def _fur(face: Picture, row: int, column: int) -> str:
    """The colour of a pixel, or if that is a line or a spot, the commonest one near it."""
    if face[row, column] not in INK + CLEAR:
        return str(face[row, column])
    near = face[row - 2 : row + 3, column - 2 : column + 3].flatten().tolist()
    return str(Counter(it for it in near if it not in INK + CLEAR).most_common(1)[0][0])


def felt(face: Picture, feeling: Feeling) -> Picture:
    """The same face with other eyes and another mouth."""
    width = face.shape[1]
    (left, top), mouth, (column, row) = FEATURES[width]
    canvas = Canvas(width, len(face))
    canvas.paste(face, 0, 0)
    eye = f"{feeling}-eye{width}"
    right = width - left - pixel_maps("moods")[eye].shape[1]
    _patch(canvas, eye, left, top, _fur(face, row, column), False)
    _patch(canvas, eye, right, top, _fur(face, row, width - 1 - column), True)
    _patch(canvas, f"{feeling}-mouth{width}", *mouth, _fur(face, mouth[1], mouth[0] + 1), False)
    return canvas.pixels
