"""Every text for the screen is marked, and is used whole."""

import ast
import re

import pytest

from catgames.core.match import NAMES
from catgames.games import CATALOGUE, TITLE
from catgames_desktop.bundler.name_map import module_name
from tests.reading.sources import around, called, firmware, parse, strings
from tests.ui.helpers import device

MARKS = ("_", "N_", "ngettext", "pgettext")
_PROSE = re.compile(r"[A-Z][a-z]|[A-Za-z]{2} [A-Za-z]")
#: These are the same in every language.
_PROPER = {*NAMES, *(game[TITLE] for game in CATALOGUE), "Cat Games %s", "CircuitPython %d.%d.%d"}
#: Titles that the first release's help files had, to say which controls a page is for.
_READ_FROM_FILES = {"Buttons", "Tapping"}
#: These show a text that comes from a file, or that another module has marked with `N_`.
_SHOW_OTHERS_TEXTS = ("album.py", "breeds.py", "gift.py", "help.py", "home.py")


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


def misused(text, others_texts=False):
    """The marks that a translator could not work with."""
    for node in ast.walk(parse(text)):
        if called(node) in MARKS:
            is_written_out = all(isinstance(it, ast.Constant) for it in node.args[:2])
            is_kept = called(node) == "_" and (others_texts or "N_(" in text)
            if _is_glued_or_searched(node) or not (is_written_out or is_kept):
                yield ast.unparse(node)


def translated_on_loading(text):
    """The marks that run as their module loads, and so would not follow a change of language."""
    for node in ast.walk(parse(text)):
        inside = any(isinstance(it, ast.FunctionDef | ast.Lambda) for it in around(node))
        if called(node) in ("_", "ngettext", "pgettext") and not inside:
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
    for path, text in firmware().items():
        assert list(misused(text, path.endswith(_SHOW_OTHERS_TEXTS))) == [], path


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


def test_what_is_translated_as_it_loads_is_unloaded_when_the_language_changes():
    loading = [path for path, text in firmware().items() if list(translated_on_loading(text))]
    assert "catgames/core/options.py" in loading
    with device() as child:
        memory = child.sim.module("catgames.ui.memory")
        staying = [it for it in loading if memory.rooms_of(module_name(it)) & memory.EMPTY]
    assert staying == []
