"""Spoilt settings and carpets. CATGAMES_FUZZ multiplies the number of cases."""

import os
from random import Random

from catgames.config.settings import read
from catgames.games.wolle import carpet_drive
from catgames.games.wolle.options import OPTIONS
from catgames.games.wolle.rules import Rules
from catgames_desktop import paths
from catgames_desktop.lab.stress.monkey import Findings, Monkey
from catgames_desktop.lab.stress.mutate import mutated
from catgames_desktop.simulator import Simulator

TIMES = int(os.environ.get("CATGAMES_FUZZ", "1"))
SETTINGS = b"""CATGAMES_START = "wolle"
CATGAMES_SEATS = "human,easy,hard"
CATGAMES_DEAL = 7 # a note
CATGAMES_PACE = "fast"
CATGAMES_GAMES = "wolle,dice"
CATGAMES_SOUND = "off"
CATGAMES_ROTATION = 90
CATGAMES_PIN_A = "GP18"
"""
_WORDS = "= : # \" ' [ ] , | % %s -1 0 00 99999999999 1_0 1e3 ² ٣ ß İ ŉ … • “ 🐈 catgames_ timer bonus W X o *"  # noqa: E501
TOKENS = [word.encode() for word in _WORDS.split()]
TOKENS += [b"\n", b"\r", b"\t", b" ", b"\0", b"\xff\xfe", b"\xef\xbb\xbf", b"\x93", b"\xed\xa0\x80"]


def spoilt(good, chance):
    data = mutated(good, chance, TOKENS)
    if chance.random() < 0.1:
        data = data.decode(errors="replace").encode(chance.choice(("utf-16", "utf-16-be")))
        data = mutated(data, chance)
    return data


def showable(text):
    return all(" " <= letter <= "~" for letter in text)


def test_any_settings_file_gives_usable_values_and_problems_that_can_be_shown(tmp_path):
    chance, path, troubled = Random(1), tmp_path / "settings.toml", 0
    for _ in range(400 * TIMES):
        path.write_bytes(data := spoilt(SETTINGS, chance))
        found = read(str(path))
        assert len(found.problems) <= 13 and all(map(showable, found.problems)), data
        assert all(line.startswith("line ") or "big" in line for line in found.problems[:12]), data
        assert 0 <= found.pace <= 3 and 0 <= found.deal <= 999999 and found.games, data
        assert len(found.seats) <= 6 and set(found.seats) <= {0, 1, 2, 3}, data
        assert 0 <= found.stamp < 65536, data
        troubled += bool(found.problems)
    assert 0 < troubled < 400 * TIMES


def test_the_device_starts_on_any_settings_file():
    chance = Random(2)
    for _ in range(3 * TIMES):
        with Simulator("pybadge", spoilt(SETTINGS, chance)) as sim:
            monkey = Monkey(sim, chance, Findings())
            monkey.boot(rough=False)
            monkey.home()


def test_any_carpet_is_refused_in_words_or_can_be_played_to_the_end(tmp_path, monkeypatch):
    chance, played = Random(3), 0
    monkeypatch.chdir(tmp_path)
    (tmp_path / "carpets").mkdir()
    goods = [(paths.DRIVE / f"assets/carpets/{name}.txt").read_bytes() for name in "ab"]
    options = [carpet_drive.value_of("x.txt")] + [option.default for option in OPTIONS[1:]]
    for _ in range(200 * TIMES):
        (tmp_path / "carpets/x.txt").write_bytes(data := spoilt(chance.choice(goods), chance))
        try:
            game = Rules(1, options, 1)
        except ValueError as faults:
            pages = [page.removeprefix("Carpet\n") for page in faults.args]
            assert pages and all(map(showable, pages)), data
            assert all("x.txt, line " in page or "too big" in page for page in pages), data
            continue
        played += 1
        while game.winners() is None:
            game.play(chance.choice(game.legal()))
            assert game.moves < 1000, data
    assert 0 < played < 200 * TIMES
