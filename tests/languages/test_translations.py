"""The languages that come with Cat Games."""

import functools
import shutil

import pytest

from catgames.core.words import N_, _, ngettext, pgettext
from catgames_desktop import paths
from catgames_desktop.languages import books, catalogues, check, room, sources, template, texts
from catgames_desktop.printing import booklet

each_language = pytest.mark.parametrize("code", sources.codes()[1:])
found = functools.cache(texts.find)


def test_four_languages_come_with_it():
    assert {"en", "de", "es", "fr"} <= set(sources.codes())


def test_the_texts_come_from_the_screens_the_help_the_paper_and_the_page():
    places = {text.path for text in found()}
    assert {"catgames/ui/app.py", "assets/help/wolle.txt", "assets/sequence/breeds.txt"} <= places
    assert {"tools/web/page/setup.html", "tools/web/page/js/setup.js"} <= places
    assert any("/printing/" in place for place in places)


@each_language
def test_nothing_is_untranslated(code):
    assert check.untranslated(code, found()) == []


@each_language
def test_every_line_fits_and_has_its_letters(code):
    assert check.problems(code, found()) == []
    assert booklet.misfits(code) == []


@each_language
def test_the_file_is_up_to_date(code, tmp_path, monkeypatch):
    kept = sources.path(code).read_text("utf-8")
    monkeypatch.setattr(paths, "LANGUAGES", shutil.copytree(paths.LANGUAGES, tmp_path / "copy"))
    template.update(code, found())
    assert sources.path(code).read_text("utf-8") == kept, "run: catgames language update"


@each_language
def test_a_board_finds_every_text_in_its_file(code):
    with books.spoken(code):
        for line in catalogues.read(sources.path(code))[0]:
            if books.is_from(line, books.SCREEN) and not line.english[1:]:
                given = pgettext(line.context, *line.english) if line.context else _(*line.english)
                assert given == books.for_the_screen(line.forms[0])
        assert _("No such text") == "No such text"
        assert N_("Pause") == "Pause"


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", "0 rolls, 1 roll, 2 rolls, 101 rolls"),
        ("de", "0 Würfe, 1 Wurf, 2 Würfe, 101 Würfe"),
        ("es", "0 tiradas, 1 tirada, 2 tiradas, 101 tiradas"),
        ("fr", "0 lancer, 1 lancer, 2 lancers, 101 lancers"),
    ],
)
def test_a_count_has_its_languages_own_plural(code, said):
    with books.spoken(code):
        assert ", ".join(ngettext("%d roll", "%d rolls", n) % n for n in (0, 1, 2, 101)) == said


def test_every_key_of_the_table_of_room_is_used():
    used = {room.entry(text) for text in found()}
    listed = {(section, key) for section, keys in room.table().items() for key in keys}
    assert listed - used == set()
