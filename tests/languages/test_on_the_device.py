"""Choosing a language, and names with accents."""

import unicodedata

import pytest

from catgames.games import CATALOGUE
from catgames_desktop import paths
from catgames_desktop.languages import books
from tests.ui.helpers import device, restart, words


def to_german(child):
    child.choose("More", "Settings")
    child.dial("Language")
    assert "Deutsch" in words(child)
    child.home()


def screens(child):
    """The words of each game's set-up, options, table and pause menu."""
    seen = [words(child)]
    for _, title, _ in CATALOGUE:
        child.set_up(title)
        seen.append(words(child))
        child.pick(0)
        seen.append(words(child))
        child.tap("B")
        child.start()
        seen.append(words(child))
        child.tap("START")
        seen.append(words(child))
        child.home()
    return seen


@pytest.mark.parametrize("typed", ["de", "DE", "de-AT", "de_CH"])
def test_settings_toml_sets_it(typed):
    with device(language=typed) as child:
        assert "Würfel" in child.labels()


def test_an_unknown_language_is_named_with_those_that_there_are():
    with device(language="klingon") as child:
        assert '"klingon" is not en, de, es or fr' in child.sim.serial
        assert child.app.language == "en"


@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
def test_after_a_change_on_the_device_no_screen_has_a_word_of_the_old_language(board):
    with device(board, language="de") as child:
        screens(child)
        in_german = screens(child)
    with device(board) as child:
        assert screens(child)[1:] != in_german[1:]
        to_german(child)
        assert screens(child)[1:] == in_german[1:]


def test_the_choice_is_kept_until_settings_toml_changes_or_the_next_class_comes():
    with device() as child:
        to_german(child)
        child.sim.wait(5000)
        restart(child)
        assert child.app.language == "de"
        nvm = bytes(child.sim.nvm)
        child.choose("More", "Settings")
        child.dial("Next class")
        child.choose("Erase all")
        assert "Ready for a new class" in words(child)
    with device(nvm=nvm, language="fr") as child:
        assert child.app.language == "fr"


@pytest.mark.parametrize("length", [0, 3, 515, 516, 9000, -1])
def test_a_file_that_is_cut_off_gives_english_and_says_so(length):
    with device(files={books.path("de"): books.book("de")[:length]}, language="de") as child:
        assert "de.words" in child.sim.serial
        child.sim.wait(9000)
        child.settle()
        assert "Dice" in child.labels()


@pytest.mark.parametrize("name", ["Zoé", "Jürgen", "Íñigo", "Søren"])
def test_a_players_name_keeps_its_accents(name):
    with device(players="on") as child:
        child.set_up("Wolle")
        child.pick(2)
        child.new_player(name)
        child.start()
        child.home()
        child.sim.wait(5000)
        restart(child)
        child.choose("Wolle", "Continue")
        assert name in words(child)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_carpets_name_keeps_its_accents_also_from_a_mac(form):
    carpet = (paths.DRIVE / "assets/carpets/a.txt").read_bytes()
    with device(files={unicodedata.normalize(form, "carpets/Gärtchen.txt"): carpet}) as child:
        child.set_up("Wolle", Carpet=2)
        child.pick(0)
        assert "Gärtchen" in words(child)
