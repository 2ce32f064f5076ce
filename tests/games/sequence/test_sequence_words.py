"""The breeds' file, and events in words."""

import textwrap

import pytest

from catgames.games.sequence import breeds, rules
from catgames.games.sequence.words import card_name, tell
from catgames_desktop import paths
from tests.games.sequence.sequence_table import table


@pytest.fixture(autouse=True)
def on_the_drive(monkeypatch):
    monkeypatch.chdir(paths.DRIVE)


def test_there_are_42_breeds_in_alphabetical_order():
    names = [name for name, _ in breeds.read(range(42))]
    assert names == sorted(set(names))
    assert (names[0], names[39], names[41]) == ("Abyssinian", "Tonkinese", "Turkish Van")
    assert len((paths.DRIVE / breeds.PATH).read_text().splitlines()) == 42


def test_names_and_facts_fit_the_smallest_screen():
    for name, fact in breeds.read(range(42)):
        assert (name + fact).isascii()
        for text, width, most in ((name, 11, 2), (fact, 24, 3)):
            lines = textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
            assert 1 <= len(lines) <= most, text
            assert max(map(len, lines)) <= width, text


@pytest.mark.parametrize(
    ("data", "first"),
    [
        (None, ("Cat 1", "")),
        (b"", ("Cat 1", "")),
        (b"x" * 9000, ("Cat 1", "")),
        (b"Tom", ("Tom", "")),
        (b"\xef\xbb\xbfTom|Naps.\r\n\r\n", ("Tom", "Naps.")),
    ],
    ids=["missing", "empty", "huge", "no fact", "from Notepad"],
)
def test_a_cat_that_the_file_lacks_goes_by_its_number(data, first, tmp_path, monkeypatch):
    monkeypatch.setattr(breeds, "PATH", tmp_path / "breeds.txt")
    if data is not None:
        breeds.PATH.write_bytes(data)
    assert breeds.read((0, 1)) == [first, ("Cat 2", "")]


@pytest.mark.parametrize(
    ("edition", "wild"), [("cats", ["PURRR", "MEOW"]), ("add-remove", ["ADD", "REMOVE"])]
)
def test_each_edition_names_its_wild_cards(edition, wild):
    game = table(options=f"edition={edition}")
    assert [card_name(game, card) for card in (41, 42, 43)] == ["Turkish Van", *wild]


@pytest.mark.parametrize(
    ("kind", "a", "b", "words"),
    [
        (rules.PLACED, 4, 13, "Tigs plays Bengal on row 2, column 2"),
        (rules.REMOVED, rules.MEOW, 83, "Tigs plays MEOW and clears row 7, column 12"),
        (rules.PASSED, 0, 0, "Tigs passes"),
        (rules.EXCHANGED, 4, 0, "Tigs turns in a dead card: Bengal"),
        (rules.DREW, 0, 0, "Tigs draws a card"),
        (rules.FORGOT, 0, 0, "Tigs does not draw"),
        (rules.CLAIMED, 0, 0, "Tigs claims a forgotten card"),
        (rules.LOST, 0, 0, "Tigs loses a forgotten card"),
        (rules.SHUFFLED, 0, 0, "The discards are shuffled into a new deck"),
        (rules.ENDED, rules.WON, 0, "Tigs has five in a row"),
        (rules.ENDED, rules.AGREED, 0, "A draw: the board is full"),
        (rules.ENDED, rules.TOO_LONG, 0, "A draw: 300 turns have gone by"),
        (rules.ENDED, rules.NO_CARDS, 0, "A draw: nobody has a card"),
    ],
)
def test_every_event_has_words(kind, a, b, words):
    assert tell(table(), bytearray((kind, 1, a, b))) == words
