"""Puts each part of the table in its place. It is apart so that it need not stay in memory."""

from displayio import Group

from catgames.core.words import _
from catgames.games.rat_a_tat.rules import HIDDEN
from catgames.ui.parts.cards import Card, LargeCard, Seats
from catgames.ui.scene import Text
from catgames.ui.theme import (
    AWAY,
    CENTRE,
    CREAM,
    FOREST,
    ICON_BIN,
    ICON_FLAG,
    ICON_YES,
    INK,
    MARK_GOOD,
    MARK_POINTER,
    MINT,
    ORANGE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import TileGrid

    from catgames.ui.scene import Place, Scene


def rivals(
    scene: "Scene", tiny: str, seats: "Sequence[int]", names: "Sequence[str]", cats: "Sequence[int]"
) -> "tuple[Seats, dict[int, TileGrid]]":
    """The panels along the top, and each rival's row of `tiny` cards."""
    top = scene.by(small=36, square=56, wide=54, large=75)
    panels = Seats(scene, seats, max(3, len(seats)), top, MINT, cats)
    card = scene.sheet(tiny)
    low = top - card.height - 2
    name_y = low - scene.font.height + scene.by(small=0, square=0, wide=1, large=1)
    rows = {}
    for seat, (left, _y, width, _height) in panels.places.items():
        name, room = names[seat], width // scene.font.width
        name = name if len(name) <= room else name[: room - 1] + "."
        scene.text(left + width // 2, name_y, name, INK, CENTRE)
        rows[seat] = scene.sprite(tiny, HIDDEN, left + (width - 4 * card.width) // 2, low, 4)
    return panels, rows


def large_card(scene: "Scene", cat: int) -> "tuple[LargeCard, TileGrid]":
    """The drawn card, which covers the player's cat, and its smile or frown."""
    by = scene.by
    x = by(small=1, square=2, wide=4, large=6)
    y = by(small=39, square=70, wide=56, large=77)
    width = by(small=52, square=80, wide=104, large=142)
    height = by(small=77, square=138, wide=123, large=168)
    scene.portrait(cat, x + width // 2, y + height - 4)
    large = LargeCard(scene, x, y, width, height)
    with scene.inside(large.group):
        return large, scene.sprite("marks", MARK_GOOD, AWAY, scene.u(5))


def piles(scene: "Scene", cards: str, large: "Place") -> "tuple[list[Card], TileGrid, list[Text]]":
    """The two piles, the bin, and between them and the large card four lines for words."""
    by = scene.by
    x = by(small=107, square=158, wide=226, large=340)
    y = by(small=39, square=66, wide=57, large=77)
    pitch = by(small=26, square=40, wide=48, large=70)
    both = [Card(scene, cards, x + at * pitch, y, True) for at in range(2)]
    the_bin = scene.picture("icons", ICON_BIN, AWAY, y + scene.u(13))
    left = large[0] + large[2] + by(small=3, square=4, wide=10, large=16)
    y += by(small=0, square=4, wide=5, large=8)
    return both, the_bin, [Text(scene, left, y + at * scene.font.height) for at in range(4)]


def own_row(scene: "Scene", cards: str) -> "tuple[list[Card], list[TileGrid]]":
    """The player's four cards, and a sign above each."""
    by = scene.by
    x = by(small=56, square=86, wide=130, large=200)
    y = by(small=84, square=168, wide=127, large=171)
    pitch = by(small=26, square=38, wide=48, large=70)
    row = [Card(scene, cards, x + at * pitch, y) for at in range(4)]
    y -= scene.marks.height
    return row, [scene.sprite("marks", MARK_POINTER, AWAY, y) for _slot in range(4)]


def buttons(scene: "Scene", large: "Place") -> "tuple[list[Place], Group]":
    """Done and Knock, which cover the large card at the end of a turn."""
    x, y, width, height = large
    places = [(x + 1, y + 1 + at * (height // 2), width - 2, height // 2 - 3) for at in range(2)]
    icon_height = scene.sheet("icons").height
    with scene.inside(scene.add(Group(x=AWAY))) as group:
        scene.rect(x, y, width, height, FOREST)
        faces = ((CREAM, ICON_YES, _("Done")), (ORANGE, ICON_FLAG, _("Knock")))
        for (x, y, width, height), (fill, icon, label) in zip(places, faces):
            scene.rect(x, y, width, height, fill)
            low = y + (height + icon_height - scene.font.height) // 2
            scene.picture("icons", icon, x + width // 2, low - icon_height, CENTRE)
            scene.text(x + width // 2, low + 2, label, INK, CENTRE, fill)
        for left in (x + scene.unit, x + width - scene.marks.width - scene.unit):
            scene.sprite("marks", MARK_GOOD, left, y + scene.u(7))  # knock with a row of these
    return places, group
