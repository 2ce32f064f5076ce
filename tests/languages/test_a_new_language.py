"""From `catgames language start` to a board that speaks it, with files as people save them."""

import functools
import shutil
import unicodedata

import pytest

from catgames.core.words import ngettext
from catgames_desktop import paths
from catgames_desktop.bundler import contents
from catgames_desktop.cli import dispatch
from catgames_desktop.errors import UserError
from catgames_desktop.languages import books, catalogues, sources, template, texts
from tests.ui.helpers import device

FIND = functools.cache(texts.find)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    shutil.copy(paths.LANGUAGES / "room.toml", tmp_path)
    FIND()
    monkeypatch.setattr(paths, "LANGUAGES", tmp_path)
    monkeypatch.setattr(texts, "find", FIND)


def written(code, translations):
    assert dispatch(["language", "start", code]) == 0
    catalogue = catalogues.parse(sources.path(code))
    for english, text in translations.items():
        catalogue[english].string = text
    template.write(catalogue, code)
    return sources.path(code)


def checked(code, capsys):
    capsys.readouterr()
    assert dispatch(["language", "check", code, "--quick"]) == 1
    return capsys.readouterr().out


def test_one_file_makes_a_board_speak_and_the_rest_stays_english():
    written("nl", {"More": "Meer"})
    assert books.path("nl") in contents.choose("pybadge")
    with device(files={books.path("nl"): books.book("nl")}, language="nl") as child:
        assert {"Meer", "Dice"} <= set(child.labels())
        child.choose("More", "Settings")
        assert child.view.word(4) == "Nederla."


def test_three_plural_forms():
    written("pl", {"%d roll": ("%d rzut", "%d rzuty", "%d razy")})
    with books.spoken("pl"):
        said = [ngettext("%d roll", "%d rolls", n)[3:] for n in (1, 2, 5, 12, 22, 101, 1012, 1022)]
    assert said == ["rzut", "rzuty", "razy", "razy", "rzuty", "razy", "razy", "rzuty"]


@pytest.mark.parametrize(
    ("english", "text", "told"),
    [
        ("Pause", "Even pauzeren", "'Even pauzeren' does not fit"),
        ("Pause", "Łąka", "the fonts lack 'ą', 'Ł'"),
        ("%d roll", ("worp", "%d worpen"), "must have %d, and no other %"),
        ("line {line}: {problem}", "regel {regel}", "no other braces than {line}, {problem}"),
    ],
)
def test_the_check_names_the_line_and_its_fault(english, text, told, capsys):
    lines = written("nl", {english: text}).read_text("utf-8").splitlines()
    number = lines.index(f'msgid "{english}"') + 1
    out = checked("nl", capsys)
    assert [it for it in out.splitlines() if it.startswith(f"nl.po, line {number}:") and told in it]


def test_a_wrong_gap_hides_no_other_fault(capsys, monkeypatch):
    written("nl", {"%d roll": ("worp", "worpen"), "Pause": "Even pauzeren"})
    monkeypatch.setattr(texts, "find", FIND.__wrapped__)
    out = checked("nl", capsys)
    assert "must have %d" in out and "does not fit" in out


def test_the_check_of_settings_knows_the_language(tmp_path):
    written("nl", {})
    (tmp_path / "settings.toml").write_text('CATGAMES_LANGUAGE = "nl"')
    assert dispatch(["check", str(tmp_path / "settings.toml")]) == 0


def test_the_check_lists_what_is_untranslated(capsys):
    written("nl", {})
    everything = len(template.by_key(FIND()))
    assert f"nl: {everything - 1} not translated, 0 to mend" in checked("nl", capsys)


def test_a_text_that_would_stop_a_board_is_never_bundled():
    written("nl", {"%d roll": ("%s %s", "%d worpen")})
    with pytest.raises(UserError, match=r"nl.po, line \d+: the translation must have %d"):
        contents.choose("pybadge")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: text.replace("Zo'n", "Zo’n").replace("n é", "n\u00a0é").encode(),
    ],
    ids=["windows", "a mark", "loose accents", "curly"],
)
def test_a_file_as_editors_save_it_gives_the_same_words(save):
    file = written("nl", {"Pause": "Zo'n één"})
    file.write_bytes(save(file.read_text("utf-8")))
    assert books.texts("nl", books.SCREEN)["Pause"] == "Zo'n één"


@pytest.mark.parametrize(
    ("save", "told"),
    [
        (lambda text: text.encode("cp1252", "replace"), "not in UTF-8"),
        (lambda text: text.encode("utf-16"), "not in UTF-8"),
        (
            lambda text: text.replace('msgstr "één"', "één").encode(),
            r"line \d+: a text needs a straight",
        ),
        (lambda text: text.replace('"één"', "één").encode(), r"line \d+: a text needs a straight"),
        (lambda text: text.replace('"één"', '"één').encode(), r"line \d+: a text needs a straight"),
        (
            lambda text: text.replace('"één"', "„één“").encode(),
            r"line \d+: a text needs a straight",
        ),
        (lambda text: text.replace("(n != 1)", "(n !! 1)").encode(), "Plural-Forms"),
    ],
    ids=["ansi", "utf-16", "no keyword", "no quotes", "one quote", "curly quotes", "plurals"],
)
def test_a_spoilt_file_is_refused_with_the_cause(save, told):
    file = written("nl", {"Pause": "één"})
    file.write_bytes(save(file.read_text("utf-8")))
    with pytest.raises(UserError, match=told):
        books.book("nl")


def test_starting_never_overwrites_and_updating_loses_nothing():
    file = written("nl", {"Pause": "Pauze", "More": "Meer"})
    for code, told in (("nl", "there already"), ("../dutch", "no language's code")):
        with pytest.raises(UserError, match=told):
            dispatch(["language", "start", code])
    template.update("nl", [text for text in FIND() if text.english != ("More",)])
    assert {'msgstr "Pauze"', '#~ msgstr "Meer"'} <= set(file.read_text("utf-8").splitlines())
    template.update("nl", FIND())
    assert books.texts("nl", books.SCREEN)["More"] == "Meer"
