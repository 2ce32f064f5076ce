"""`catgames web`, and the page's Python as far as it runs with no browser."""

import ast
import json
import random
import subprocess
import sys
import urllib.request

import pytest

from catgames_desktop import cli, paths
from catgames_desktop.browser import address
from catgames_desktop.browser.file_names import file_name
from catgames_desktop.games.wolle import draft
from catgames_desktop.games.wolle.own_carpet import faults_in
from catgames_desktop.lab import chromium
from catgames_desktop.web import runtimes, site
from catgames_desktop.web.lighten import lightened

YELLOW = (paths.DRIVE / "assets/carpets/a.txt").read_text()
BOARDS = json.dumps(
    {
        "pybadge": {"name": "PyBadge", "size": [160, 128], "screens": []},
        "pico": {"name": "Pico", "size": None, "screens": ["160x128", "240x240"]},
    }
)


def test_without_npm_it_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert cli.main(["web", "--out", str(tmp_path / "site")]) == 2
    assert "install Node.js" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="its npm is a shell script")
def test_a_package_that_is_not_the_pinned_one_is_refused(tmp_path, monkeypatch):
    (tmp_path / "npm").write_text("#!/bin/sh\necho other > package.tgz\n")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(runtimes.NotFetched, match="is not the package"):
        runtimes.files_of(runtimes.MICROPYTHON)


def test_out_only_builds_and_keeps_other_files(tmp_path, monkeypatch):
    monkeypatch.setattr(site, "build", lambda: {"index.html": b"ours"})
    (tmp_path / "index.html").write_text("theirs")
    assert cli.main(["web", "--out", str(tmp_path)]) == 2
    assert (tmp_path / "index.html").read_text() == "theirs"
    assert cli.main(["web", "--out", str(tmp_path / "site")]) == 0
    assert (tmp_path / "site/index.html").read_text() == "ours"


def test_it_serves_the_site_until_it_is_stopped():
    program = (
        "from catgames_desktop import cli; from catgames_desktop.web import site;"
        "site.build = lambda: {'a.mjs': b'cat'}; cli.main(['web', '--port', '0', '--no-browser'])"
    )
    with subprocess.Popen([sys.executable, "-P", "-c", program], stdout=subprocess.PIPE) as served:
        try:
            url = served.stdout.readline().split()[4].decode()
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                url + "a.mjs"
            ) as answer:
                assert (answer.read(), answer.headers["Content-Type"]) == (
                    b"cat",
                    "text/javascript",
                )
        finally:
            served.terminate()


def test_a_port_that_is_taken_is_named(tmp_path, capsys):
    with chromium.serving(tmp_path) as taken:
        assert cli.main(["web", "--port", taken.rpartition(":")[2].strip("/")]) == 2
    assert "give --port another" in capsys.readouterr().err


def test_a_lightened_source_keeps_its_lines_and_loses_only_what_never_runs():
    source = b'"""Cats."""\nfrom typing import Any\nfrom os import sep\n\n\n'
    source += b'def f(x: Any) -> Any:\n    """Purr."""\n    y: Any = x  # why\n    return y + sep\n'
    light = lightened(source, desktop=True).decode().split("\n")
    assert light[2:] == [
        "from os import sep",
        "",
        "",
        "def f(x):",
        "",
        "    y = x",
        "    return y + sep",
    ]
    assert ast.parse("\n".join(light)).body[0].lineno == 3


@pytest.mark.parametrize(
    ("pairs", "drive", "lines", "problems"),
    [
        ([["board", " Pico"], ["screen", "240 × 240"]], "pico-240x240", 1, []),
        ([["screen", "240x240"]], "pybadge", 0, ["screen cannot be chosen on a PyBadge"]),
        ([["deal", "1"], ["DEAL", "2"]], "pybadge", 1, ["deal is given twice"]),
        ([["pin_a", "GP1"]], "pybadge", 0, ["pin_a is only for a real board"]),
        ([["lock=on ", ""]], "pybadge", 0, ['lock: "on =" is not on or off']),
        ([["log", "on\nCATGAMES_LOCK=on"]], "pybadge", 0, None),
        ([["deal", "9" * 100_000]] * 1000, "pybadge", 0, None),
    ],
)
def test_an_address_gives_only_right_settings(tmp_path, pairs, drive, lines, problems):
    path = tmp_path / "settings.toml"
    found = json.loads(address.read(json.dumps(pairs), BOARDS, "pybadge", str(path)))
    assert (found["drive"], len(path.read_bytes().splitlines())) == (drive, lines)
    assert found["problems"] == problems or (problems is None and found["problems"])


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Mia's Gärtchen", "Mia s Gärtchen.txt"),
        ("Ga\u0308rtchen", "Gärtchen.txt"),
        ("../../code.py", "code py.txt"),
        ("garden.TXT", "garden.txt"),
        ("LPT1", "LPT1_.txt"),
        ("猫", "mine.txt"),
        ("a" * 999, "a" * 40 + ".txt"),
    ],
)
def test_a_files_name_suits_any_drive(typed, name):
    assert file_name(typed, "mine") == name


@pytest.mark.parametrize(
    "data",
    [
        YELLOW.encode("utf-8-sig"),
        YELLOW.replace("\n", "\r\n").encode("utf-16"),
        YELLOW.lower().replace("timer", "Timers:").encode(),
        YELLOW.replace(" ", "\t").encode(),
    ],
)
def test_a_carpet_as_people_save_it_is_the_same_draft(data):
    assert draft.read(data).carpet().__dict__ == draft.read(YELLOW.encode()).carpet().__dict__


def test_a_draft_keeps_the_files_notes():
    bare = YELLOW[YELLOW.index("timer") :]
    text = draft.read(("# by Mia\n" + bare.replace("2 2\n", "2 2 # long\n")).encode()).text()
    assert text == "# by Mia\n# long\n" + bare


def test_a_draft_is_fair_just_when_the_checker_says_so():
    chance, verdicts = random.Random(1), set()
    for _ in range(300):
        drawn = draft.read(YELLOW.encode())
        for _ in range(chance.randrange(3)):
            drawn.paint(chance.randrange(120), chance.choice("..ooXXMW*"))
        drawn.numbers["timer"] = chance.choice(["1", "6, 5", "4 4", "7", "", "1 # x", "s 1"])
        assert bool(drawn.faults()) == bool(faults_in(drawn.text().splitlines()))
        assert draft.read(drawn.text().encode()).signs == drawn.signs
        verdicts.add(bool(drawn.faults()))
    assert verdicts == {True, False}
