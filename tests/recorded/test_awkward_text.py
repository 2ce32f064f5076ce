"""Letters beyond ASCII, which a board's string methods treat otherwise than a desktop's."""

import ast
import json
import sys
from random import Random

import pytest

from catgames.games import CATALOGUE
from catgames_desktop import paths
from tests.games.wolle.test_wolle_carpets import GOOD
from tests.recorded import micropython
from tests.recorded.twice import compare
from tests.stress.test_fuzz_text import SETTINGS, spoilt

SPACES = [chr(code) for code in range(sys.maxunicode) if chr(code).isspace()]
#: Some share bytes with our quotes, and some have an ASCII letter as their other case.
LETTERS = [*"…•·“’„«×ßſıİ\u212aÄé²٣猫🐈", *SPACES]


@micropython.needed
@pytest.mark.parametrize("dots", ["…" * 4, "•" * 12, "“…”,…,…,…"])
def test_a_row_may_begin_with_an_editors_dots(dots, tmp_path):
    lines = GOOD.splitlines()
    plain, typed = compare([("carpet", lines), ("carpet", [*lines[:-1], dots])], tmp_path)
    assert typed == plain
    assert len(plain[0]) == 120


@micropython.needed
def test_any_letter_anywhere_in_a_line_means_the_same_on_both(tmp_path):
    cases = []
    for letter in LETTERS:
        for line in ("CATGAMES_LOCK = on", 'CATGAMES_SEATS = "easy,hard"', "CATGAMES_DEAL = 12"):
            for at in (0, 8, *range(13, len(line) + 1)):
                cases.append(("settings", (line[:at] + letter + line[at + 1 :]).encode()))
        for line in ("timer 5 3", "SS.........."):
            for at in range(len(line) + 1):
                cases.append(("carpet", [line[:at] + letter + line[at + 1 :]]))
    answers = compare(cases, tmp_path)
    assert "refused: line 1, column 1: this is not one of . o X M S P * W" in answers


@micropython.needed
def test_spoilt_files_mean_the_same_on_both(tmp_path):
    chance = Random(4)
    cases = [("settings", spoilt(SETTINGS, chance)) for _ in range(400)]
    cases += [("carpet_file", spoilt(GOOD.encode(), chance)) for _ in range(400)]
    assert {type(answer) for answer in compare(cases, tmp_path)} == {str, list}


@micropython.needed
def test_the_dial_has_the_same_words_on_both(tmp_path):
    (tmp_path / "carpets").mkdir()
    for name in ("…", "Käse", "Straße", "猫", "“Class 3b” Ann", "“Class 3b” Bo"):
        (tmp_path / f"carpets/{name}.txt").touch()
    (dial,) = compare([("dial",)], tmp_path)
    assert [word for word, _ in dial] == ["Käse", "Straße", "?Class 3", "?Class~2", "?", "?~2"]


@micropython.needed
def test_the_released_saves_open_and_end_the_same(tmp_path):
    folder = paths.CHECKOUT / "tests/saves"
    endings = json.loads((folder / "endings.json").read_text())
    for name, _, number in CATALOGUE:
        if name in endings:
            case = "old_save", (folder / f"{name}.nvm").read_bytes(), number, endings[name]["moves"]
            (answer,) = compare([case], tmp_path)
            assert answer[:2] == [endings[name]["winners"], endings[name]["scores"]]


def test_the_firmware_strips_only_letters_that_are_plainly_ascii():
    """A board strips bytes, so any other letter can be cut in two."""
    calls = []
    for path in paths.FIRMWARE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", "").endswith("strip"):
                calls += [(path.name, node.lineno, getattr(it, "value", it)) for it in node.args]
    assert calls
    for *place, letters in calls:
        assert isinstance(letters, bytes) or (isinstance(letters, str) and letters.isascii()), place
