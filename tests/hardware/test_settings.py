import random
import re
from pathlib import Path

import pytest

from catgames.config import settings_parser
from catgames.config.settings import read
from catgames.games import CATALOGUE

PLAIN = """\
CATGAMES_START = "wolle"
CATGAMES_SEATS = "human,hard"
CATGAMES_DEAL = 4711
CATGAMES_PACE = "fast"
CATGAMES_GAMES = "wolle"
CATGAMES_SOUND = "off"
CATGAMES_LIGHTS = "off"
CATGAMES_LOG = "on"
CATGAMES_SCREEN = "240x240"
CATGAMES_PIN_UP = "GP15"
"""
NAMES = ("start", "seats", "deal", "pace", "games", "sound", "lights", "log", "screen", "wiring")
EVERY_GAME = (*(game[0] for game in CATALOGUE), "dice")
DEFAULTS = ["", (), 0, 1, EVERY_GAME, True, True, False, "160x128", {}]
VALUES = ["wolle", (0, 3), 4711, 2, ("wolle",), False, False, True, "240x240", {"pin_up": "GP15"}]
TYPED = {
    "plain": PLAIN,
    "byte-order mark": "\ufeff" + PLAIN,
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "UTF-16": PLAIN.encode("utf-16"),
    "curly quotes": re.sub('"(.*)"', "“\\1”", PLAIN),
    "German quotes": re.sub('"(.*)"', "„\\1“", PLAIN),
    "Windows-1252": re.sub('"(.*)"', "“\\1”", PLAIN).encode("cp1252"),
    "single quotes": PLAIN.replace('"', "'"),
    "no quotes": PLAIN.replace('"', ""),
    "unclosed quotes": PLAIN.replace('"\n', "\n"),
    "true and false": PLAIN.replace('"on"', "true").replace('"off"', "False"),
    "section": "[catgames]\n" + PLAIN,
    "lower case": PLAIN.lower(),
    "upper case": PLAIN.upper(),
    "spaces": PLAIN.replace("CAT", " \tCAT").replace('"', ' " ').replace(",", "\xa0, "),
    "comments": "# CATGAMES_DEAL = 1\n" + PLAIN.replace("\n", " # a = b\n"),
    "array": PLAIN.replace('"human,hard"', '["human", "hard"]'),
    "quoted number": PLAIN.replace("4711", '"04711"'),
    "colons": PLAIN.replace(" =", ":"),
    "other keys": 'WIFI = "catgames"\nMY_CATGAMES_DEAL = 2\nnonsense\n' + PLAIN,
    "other order": "\n".join(reversed(PLAIN.splitlines())),
}


@pytest.fixture
def parse(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def parse(text):
        Path("settings.toml").write_bytes(text.encode() if isinstance(text, str) else text)
        return read()

    return parse


def values(settings):
    return [getattr(settings, name) for name in NAMES]


def test_defaults(parse):
    for settings in (read(), parse(""), parse("# nothing\nOTHER = 1")):
        assert (values(settings), settings.problems, settings.stamp) == (DEFAULTS, [], 0)


@pytest.mark.parametrize("way", TYPED)
def test_however_it_is_typed(parse, way):
    settings = parse(TYPED[way])
    assert (values(settings), settings.problems) == (VALUES, [])
    assert settings.stamp == parse(PLAIN).stamp


def test_the_stamp_follows_the_values(parse):
    edits = (("fast", "slow"), ("4711", "4712"), ("hard", "easy"), ('D = "off', 'D = "on'))
    stamps = {parse(PLAIN.replace(*edit)).stamp for edit in edits} | {parse(PLAIN).stamp}
    assert len(stamps) == 5
    assert all(0 < stamp < 65536 for stamp in stamps)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ('PACE = "fsat"', 'CATGAMES_PACE: "fsat" is not slow, normal, fast or instant'),
        ("DEAL = 0", 'CATGAMES_DEAL: "0" is not a number from 1 to 999999'),
        ("DEAL = 1000000", 'CATGAMES_DEAL: "1000000" is not a number from 1 to 999999'),
        ("DEAL = 1.5", 'CATGAMES_DEAL: "1.5" is not a number from 1 to 999999'),
        ("SOUND = 🐈", 'CATGAMES_SOUND: "?" is not on or off'),
        ("SOUND =", 'CATGAMES_SOUND: "" is not on or off'),
        (
            "SEATS = human,cat",
            'CATGAMES_SEATS: "cat" is not human, random, easy, hard or rival1 to rival8',
        ),
        ("SEATS = " + "easy," * 7, "CATGAMES_SEATS: 7 seats are too many: the most is 6"),
        ("SCREEN = 480x320", 'CATGAMES_SCREEN: "480x320" is not 160x128, 240x240 or 320x240'),
        ("SONUD = on", "CATGAMES_SONUD is not a setting: try CATGAMES_SOUND"),
        ("PROBLEMS = on", "CATGAMES_PROBLEMS is not a setting"),
        ("LOG", '"catgames_log" needs = and a value'),
    ],
)
def test_a_fault_is_named_with_its_line(parse, line, problem):
    settings = parse(f"\r\n# one\r\nCATGAMES_{line}\r\n")
    assert settings.problems == [f"line 3: {problem}"]
    assert values(settings) == DEFAULTS


def test_good_lines_count_among_bad_ones(parse):
    settings = parse("CATGAMES_X = 1\n" * 500 + "CATGAMES_DEAL = 5")
    assert (settings.deal, len(settings.problems), settings.problems[-1]) == (5, 13, "and more")


def test_the_first_of_two_counts(parse):
    settings = parse("CATGAMES_DEAL = 5\nCATGAMES_DEAL = 6")
    assert settings.deal == 5
    assert settings.problems == ["line 2: CATGAMES_DEAL is already set on line 1"]


def test_the_size_limit(parse):
    assert values(parse(PLAIN.ljust(16384))) == VALUES
    settings = parse(PLAIN.ljust(16385))
    assert settings.problems == ["settings.toml is too big: the most is 16 KB"]
    assert values(settings) == DEFAULTS


def test_any_bytes_give_problems_that_the_screen_can_show(parse):
    chance = random.Random(1)
    problems = []
    for _ in range(500):
        data = bytearray(PLAIN.encode())
        for _ in range(chance.randrange(1, 20)):
            at = chance.randrange(len(data))
            data[at : at + chance.randrange(3)] = chance.randbytes(chance.randrange(4))
        problems += parse(data).problems
    assert len(problems) > 500
    assert all(text.isascii() and text.isprintable() and len(text) < 140 for text in problems)


def test_the_manual_names_every_key():
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")
    keys = settings_parser._readers(())
    assert [key for key in keys if f"`CATGAMES_{key.upper()}`" not in manual] == []
