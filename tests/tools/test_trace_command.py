"""`catgames trace`, on errors that MicroPython raises in compiled code, and on typed words."""

import functools
import gzip
import io
import re
import subprocess
import sys

import pytest

from catgames_desktop import cli, paths
from catgames_desktop.bundler import bundle, compiler, name_map, output
from catgames_desktop.installer import drives
from catgames_desktop.trace import explain
from tests.recorded import micropython

SHOP = '''\
"""A module with a bug in each function."""

PRICE = 3


class Basket:
    def weigh(self, gross, tare=0):
        return gross - tare


class Shelf:
    def __init__(self):
        self.offers = [PRICE]


class Till:
    def __init__(self):
        self.takings = 0


class Shop:
    def browse(self, basket):
        # A comment, and a statement of several lines.
        total = sum(
            [PRICE, PRICE],
        )
        return [total + offer for offer in basket.offers]

    def count(self, basket):
        return [basket.takings for _ in "a"]

    def wait(self, basket):
        rounds = 0
        while basket.offers:
            rounds += 1


def late():
    return closing_time


def close():
    global closing_time
    closing_time = 6


def fetch():
    from catgames.store import Basket


BUGS = []
BUGS.append(lambda: Shop().browse(Basket()))
BUGS.append(lambda: Shop().count(Basket()))
BUGS.append(lambda: Shop().wait(Basket()))
BUGS.append(late)
BUGS.append(fetch)
BUGS.append(lambda: Basket().weigh(1, 2, 3))
BUGS.append(lambda: Shop().browse(1, tare=2))
BUGS.append(lambda: Basket() + Till())
BUGS.append(lambda: len(Basket()))
BUGS.append(lambda: int(Basket()))
BUGS.append(lambda: Basket()[0])
BUGS.append(lambda: Basket.offers)
'''
CODE = """\
import sys
from catgames.shop import BUGS
for bug in BUGS:
    try:
        bug()
    except Exception as error:
        sys.print_exception(error)
"""
SOURCES = {"catgames/shop.py": SHOP, "catgames/store.py": "stock = 1", "code.py": CODE}
FILES = {path: text.encode() for path, text in SOURCES.items()}
DRIVE = {name_map.PATH: compiler.transform(FILES).names}


@pytest.fixture(autouse=True)
def hub(tmp_path, monkeypatch):
    """No test here looks at the computer's own drives."""
    monkeypatch.setattr(drives, "mounts", lambda: sorted((tmp_path / "hub").glob("*")))


@pytest.fixture
def trace(capsys, monkeypatch):
    def run(*words, typed=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        return cli.main(["trace", *map(str, words)]), *capsys.readouterr()

    return run


@pytest.fixture
def shop(tmp_path):
    output.write_folder(DRIVE, tmp_path / "shop")
    return tmp_path / "shop"


@functools.cache
def replaced(line, pattern):
    """A word of a line of the renamed shop."""
    text = compiler.transform(FILES).sources["catgames/shop.py"].split("\n")[line - 1]
    return re.search(pattern, text)[1]


def message():
    basket, offers = replaced(6, r"class (\w+)"), replaced(27, r"\.(\w+)")
    return f"AttributeError: '{basket}' object has no attribute '{offers}'"


def traceback():
    frame = f'  File "catgames.shop", line 27, in {replaced(22, "def ([^(]+)")}'
    return f"Traceback (most recent call last):\n{frame}\n{message()}\n"


MEANT = "AttributeError: 'Basket' object has no attribute 'offers'"
FRAME = '  File "catgames/shop.py", line 27, in Shop.browse'


@micropython.needed
def test_each_kind_of_error_reads_as_it_does_from_the_sources(tmp_path):
    def printed(files, name):
        output.write_folder(files, tmp_path / name)
        command = [micropython.PROGRAM, "code.py"]
        return subprocess.check_output(command, cwd=tmp_path / name, text=True)

    wanted = printed(FILES, "source").replace(f"{tmp_path}/source/", "")
    raw = printed(micropython.compiled(FILES), "bundle")
    traced = explain(raw, DRIVE)

    assert wanted.count("Traceback") == 12
    assert not re.search("Basket|Till|offers|takings|closing_time|weigh|tare|browse", raw)
    assert FRAME in traced
    assert "line 30, in Shop.count.<listcomp>" in traced
    assert re.sub(r", in \S+\.", ", in ", traced) == wanted


def test_the_rest_of_the_text_is_left_alone():
    word, owner = replaced(27, r"\.(\w+)"), replaced(6, r"class (\w+)")
    others = [
        f"the {word} of {owner} has no attribute '{word}'",
        f"KeyError: '{word}'",
        f"ValueError: line 3: '{owner}' is not one of {word}",
        '  File "code.py", line 3, in <module>',
        f"AttributeError: 'module' object has no attribute '{word}'",
    ]
    lines = explain(traceback() + "\n".join(others), DRIVE).split("\n")
    assert lines[1:] == [FRAME, MEANT, *others]


def test_the_logs_line_is_read_by_the_traceback_beside_it():
    text = f"catgames: error {message()}\n{traceback()}"
    assert explain(text, DRIVE).startswith(f"catgames: error {MEANT}\n")


def test_a_drive_without_a_map_changes_nothing():
    assert explain(traceback(), {}) == traceback()


def test_the_screens_words_in_their_short_lines(trace, shop):
    words = message().replace(" has ", "\nhas\n").replace("'", "’") + "\ncatgames.shop:27"
    status, out, _ = trace("--bundle", shop, words)
    assert (status, out.replace("’", "'")) == (0, f"{FRAME}\n{MEANT}\n")


def test_without_a_place_every_meaning_is_given(trace):
    word = re.search(r"def (\w+)", bundle.prepared().sources["catgames/core/text.py"])[1]
    status, out, err = trace(f"no attribute '{word}'")
    assert status == 0
    assert "this copy of Cat Games" in err
    assert word != "read_lines" and "read_lines" in out


def test_a_message_in_another_language_gets_a_note(trace, shop):
    word = replaced(27, r"\.(\w+)")
    _, out, _ = trace("--bundle", shop, f"AttributeError: Objekt hat kein Attribut '{word}'")
    assert re.search(f"Attribut '{word}'\n'{word}' may stand for: .*offers", out)


def test_a_frame_shows_its_source_if_that_is_the_one_here(trace):
    lines = (paths.FIRMWARE / "core/text.py").read_text(encoding="utf-8").split("\n")
    number = lines.index("        size = file.seek(0, 2)") + 1
    _, out, _ = trace(f"core.text:{number} OSError: 5")
    assert out == (
        f'  File "catgames/core/text.py", line {number}, in read_lines\n'
        "    size = file.seek(0, 2)\nOSError: 5\n"
    )


@pytest.mark.parametrize("name", ["shop", "shop/catgames/NAMES.gz", "out", "out/catgames-a.zip"])
def test_the_map_is_found_on_a_drive_in_a_zip_and_in_a_release(trace, shop, tmp_path, name):
    output.write_zip(DRIVE, tmp_path / "out/catgames-a.zip")
    (tmp_path / "log.txt").write_text(traceback(), encoding="utf-16")
    assert MEANT in trace("--bundle", tmp_path / name, "--file", tmp_path / "log.txt")[1]


def test_a_board_that_is_plugged_in_lends_its_map(trace, tmp_path):
    output.write_folder(DRIVE | {"boot_out.txt": b""}, tmp_path / "hub/CIRCUITPY")
    pasted = "\x1b]0;code.py\x1b\\\x1b[2K\x07" + traceback().replace("\n", "\r\n")
    status, out, err = trace(typed=pasted.encode())
    assert (status, out) == (0, f"?Traceback (most recent call last):\n{FRAME}\n{MEANT}\n")
    assert "CIRCUITPY" in err


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("line 27", "line 8", "at line 8 of catgames/shop.py"),
        ("catgames.shop", "catgames.inn", "no module catgames.inn"),
        ('catgames.shop", line 27', 'shop", line 1', "had no name maps"),
    ],
)
def test_another_bundles_map_is_refused(trace, shop, old, new, why):
    status, out, err = trace("--bundle", shop, traceback().replace(old, new))
    assert (status, out) == (1, "")
    assert why in err


@pytest.mark.parametrize(
    ("name", "data", "why"),
    [
        ("a.gz", DRIVE[name_map.PATH][:-20], "damaged"),
        ("a.gz", gzip.compress(b"[1]"), "damaged"),
        ("a.gz", gzip.compress(b'{"format": 2}'), "newer release"),
        ("a.zip", b"PK cut off", "damaged zip"),
        ("a.txt", b"words", "has no catgames/NAMES.gz"),
    ],
    ids=["cut off", "no map", "newer", "zip", "text"],
)
def test_a_bad_map_is_named(trace, tmp_path, name, data, why):
    (tmp_path / name).write_bytes(data)
    status, _, err = trace("--bundle", tmp_path / name, message())
    assert status == 2
    assert why in err


def test_no_words_are_refused(trace):
    assert trace()[0] == 2


@pytest.mark.skipif(not compiler.available(), reason="mpy-cross is not installed")
def test_all_boards_have_the_same_map_and_start_without_it():
    badge, pico = bundle.build("pybadge"), bundle.build("raspberry_pi_pico")
    assert badge[name_map.PATH] == pico[name_map.PATH]
    assert b"names.gz" not in badge["catgames/FILES.txt"].lower()
