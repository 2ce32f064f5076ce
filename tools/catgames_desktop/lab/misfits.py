"""Looks at the simulated screen for text that is cut off, covered up or left out."""

import functools
from collections.abc import Iterator
from itertools import combinations
from typing import Any

from catgames.core.words import ENGLISH
from catgames.ui.theme import MARK_A, MARK_B, MARK_PAD
from catgames_desktop.lab.child import Child
from catgames_desktop.lab.screens import visit
from catgames_desktop.languages.letters import LETTERS
from catgames_desktop.simulator import Failure

Box = tuple[int, int, int, int]  # left, top, right, bottom

_AWAY = -500
_MAIN_MARKS = (MARK_PAD, MARK_A, MARK_B)


def _layers(layer: Any, x: int, y: int) -> Iterator[tuple[Any, int, int]]:
    """All that is on the glass, from the back, each with its place."""
    if not layer.hidden and layer.x > _AWAY:
        if hasattr(layer, "append"):
            for inner in layer:
                yield from _layers(inner, x + layer.x, y + layer.y)
        else:
            yield layer, x + layer.x, y + layer.y


def _texts(child: Child) -> Iterator[tuple[str, Box, Box]]:
    """Each line of small text, the box that its letters fill, and the block that it lies on."""
    font = child.app.scene.font
    blocks: list[Box] = [(0, 0, *child.sim.machine.size)]
    for layer, x, y in _layers(child.sim.root_group, 0, 0):
        if hasattr(layer, "color_index") and layer.height >= font.height:
            blocks.append((x, y, x + layer.width, y + layer.height))
        elif getattr(layer, "bitmap", None) is font.whole:
            words = "".join(LETTERS[layer[at]] for at in range(layer.width))
            left = x + (len(words) - len(words.lstrip())) * font.width
            box = left, y, x + len(words.rstrip()) * font.width - 1, y + font.height * 3 // 4
            x, y = (box[0] + box[2]) // 2, (box[1] + box[3]) // 2
            under = [it for it in blocks if overlap(it, (x, y, x + 1, y + 1))]
            if words.strip():
                yield words, box, (under or blocks[:1])[-1]


def texts(child: Child) -> list[tuple[str, Box]]:
    """Each line of small text that is on the glass, with the box that its letters fill."""
    return [(words, box) for words, box, _block in _texts(child)]


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def on_the_screen(child: Child) -> Iterator[str]:
    """What is wrong with the text that is up now."""
    width, height = child.sim.machine.size
    lines = list(_texts(child))
    for words, (left, top, right, bottom), block in lines:
        if not (0 <= left < right <= width and 0 <= top < bottom <= height):
            yield f"{words!r} runs off the screen"
        elif left < block[0] - 1 or right > block[2] + 1:  # a button's edge is a block of its own
            yield f"{words!r} is wider than its button or panel"
    for one, other in combinations(lines, 2):
        is_covered = one[2] != other[2] and overlap(one[1], other[2])  # as by a bubble
        if overlap(one[1], other[1]) and not is_covered:
            yield f"{one[0]!r} runs into {other[0]!r}"


def _hints(child: Child) -> list[str]:
    """Those for the pad, A and B. The others give way to a long word or name in any language."""
    slots = child.app.strip.slots
    return [text.words for mark, text in slots if text.words and mark[0] in _MAIN_MARKS]


@functools.cache
def _hints_in_english(board: str, tour: str) -> dict[str, int]:
    return {name: len(_hints(child)) for name, child in visit(board, tour)}


def on_a_tour(board: str, tour: str, language: str) -> Iterator[tuple[str, Child, list[str]]]:
    """Each stop with its faults. A narrow strip must keep as many hints as it has in English."""
    for name, child in visit(board, tour, language):
        faults = list(on_the_screen(child))
        compared = language != ENGLISH and not child.app.scene.wide
        if compared and len(_hints(child)) < _hints_in_english(board, tour).get(name, 0):
            faults.append(f"the strip is too short for {[*filter(None, child.app.strip.hints)]}")
        yield name, child, faults


def of_a_tour(board: str, tour: str, language: str) -> list[str]:
    """Each fault once, with the first stop that has it."""
    found: dict[str, str] = {}
    try:
        for name, _child, faults in on_a_tour(board, tour, language):
            found |= {it: name for it in faults if it not in found}
    except (Failure, ValueError) as error:
        found[f"the tour stopped, as when two buttons have the same word: {error}"] = tour
    return [f"{name}: {fault}" for fault, name in found.items()]
