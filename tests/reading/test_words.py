"""Every text for the screen is marked, and is used whole."""

import ast
import re

import pytest

from catgames.core.match import NAMES
from catgames.games import CATALOGUE, TITLE
from tests.reading.sources import around, called, firmware, parse, strings

MARKS = ("_", "ngettext")
_PROSE = re.compile(r"[A-Z][a-z]|[A-Za-z]{2} [A-Za-z]")
#: These are the same in every language.
_PROPER = {*NAMES, *(game[TITLE] for game in CATALOGUE), "Cat Games %s", "CircuitPython %d.%d.%d"}
#: Titles that the first release's help files had, to say which controls a page is for.
_READ_FROM_FILES = {"Buttons", "Tapping"}


def shown_on_the_screen(path):
    """A game's `words` are the desktop's log."""
    return path.split("/")[1] in ("games", "ui") and not path.endswith("/words.py")


def _is_a_type(node):
    for holder in around(node):
        annotation = getattr(holder, "annotation", None) or getattr(holder, "returns", None)
        if annotation and node in ast.walk(annotation):
            return True
        if isinstance(holder, ast.If) and ast.unparse(holder.test) == "TYPE_CHECKING":
            return True
    return False


def unmarked(text):
    for node in strings(parse(text)):
        marked = called(node.parent) in MARKS
        logged = any(called(holder) in ("log", "print") for holder in around(node))
        exempt = node.value in _PROPER | _READ_FROM_FILES or _is_a_type(node)
        if _PROSE.search(node.value) and not (marked or logged or exempt):
            yield node.value


def _is_glued_or_searched(node):
    match node.parent:
        case ast.BinOp(left, ast.Mod()) if left is node:
            return _is_glued_or_searched(node.parent)
        case ast.Attribute(attr="format"):
            return _is_glued_or_searched(node.parent.parent)
        case ast.Attribute(attr=method):
            return method != "lower"  # to tell two names apart
        case ast.BinOp() | ast.AugAssign() | ast.Compare() | ast.Subscript():
            return True
    return False


def misused(text):
    """The marks that a translator could not work with."""
    for node in ast.walk(parse(text)):
        if called(node) in MARKS:
            texts = node.args[:1] if called(node) == "_" else node.args[:2]
            if _is_glued_or_searched(node) or not all(isinstance(it, ast.Constant) for it in texts):
                yield ast.unparse(node)


def hides_the_mark(text):
    """Whether `_` is the mark, and also the name of something that is thrown away."""
    nodes = list(ast.walk(parse(text)))
    imported = any(isinstance(it, ast.alias) and it.name == "_" for it in nodes)
    stored = [it for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)]
    return imported and any(it.id == "_" for it in stored)


def test_every_text_for_the_screen_is_marked():
    found = {
        path: list(unmarked(it)) for path, it in firmware().items() if shown_on_the_screen(path)
    }
    assert len(found) > 50
    assert {path: texts for path, texts in found.items() if texts} == {}


def test_no_marked_text_is_glued_or_searched():
    assert [(path, it) for path, text in firmware().items() for it in misused(text)] == []


def test_the_mark_has_no_second_meaning():
    assert [path for path, text in firmware().items() if hides_the_mark(text)] == []
    assert hides_the_mark("from words import _\nx, _ = 1, 2")


@pytest.mark.parametrize(
    "line", ['say("Your go")', 'say("%s wins it" % name)', 'WORDS = ("Roll",)']
)
def test_an_unmarked_text_is_found(line):
    assert len(list(unmarked(line))) == 1


@pytest.mark.parametrize(
    "line",
    [
        'name + _("\'s turn")',
        '_("%d point") % points + "s"',
        '_("Take") * flag',
        '_("YOUR") in line',
        '_("Drew a card").replace(" card", "")',
        'line += _("Last go!")',
        "_(word)",
    ],
)
def test_a_glued_or_searched_text_is_found(line):
    assert len(list(misused(line))) == 1
