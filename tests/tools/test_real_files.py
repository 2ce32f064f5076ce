"""Files as people really save them, through `check`, `print`, `bundle` and `play`."""

import io
import re
import shutil
import zipfile
from pathlib import Path

import pytest
from pypdf import PdfReader

from catgames.core.version import VERSION
from catgames_desktop import cli, paths
from catgames_desktop.bundler import bundle
from tests.ui.helpers import device, game, words

FILES = paths.DRIVE / "tests/tools/files"


@pytest.fixture
def catgames(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(FILES, tmp_path / "here"))

    def run(line):
        return cli.main(line.split()), "".join(capsys.readouterr())

    return run


@pytest.fixture
def carpets(catgames):
    Path("class").mkdir()
    for name in ("titled.txt", "blank-cells.csv"):
        shutil.copy(name, "class")
    Path("class/.DS_Store").write_bytes(b"\0")


def test_the_version(catgames):
    assert catgames("--version") == (0, f"catgames {VERSION}\n")


@pytest.mark.parametrize(
    "name", ["device-words.toml", "waveshare-1.3.toml", "titled.txt", "blank-cells.csv"]
)
def test_a_good_file_is_accepted(catgames, name):
    status, out = catgames(f"check {name}")
    assert status == 0 and out.startswith(f"{name}: a good")


def word_file():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("word/document.xml", "<w:t>. . o .</w:t>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("lock-misspelt.toml", None, "try CATGAMES_LOCK"),
        ("garden.rtf", None, "save it as plain text"),
        ("garden.docx", word_file(), "save it as plain text"),
        ("settings.toml", b'{\\rtf1\\ansi CATGAMES_LOCK = "on"}', "save it as plain text"),
        ("class.txt", b'CATGAMES_DEAL = 1\nLOCK = "on"', "2: LOCK does nothing"),
        ("class.txt", b"wolle.cups=none", "CATGAMES_OPTIONS line"),
        ("class.txt", b'CATGAMES_OPTIONS = "wolle.cups=none,\n big-cat.short=on"', "2: an option"),
        (
            "boot_out.txt",
            b"Adafruit CircuitPython 10.2.1 on 2026\r\nBoard ID:x\r\n",
            "not a carpet",
        ),
    ],
    ids=[
        "misspelt",
        "rich text",
        "Word",
        "rich settings",
        "no prefix",
        "an option",
        "two lines",
        "boot_out",
    ],
)
def test_the_cause_is_named_in_one_line(catgames, name, data, cause):
    if data:
        Path(name).write_bytes(data)
    status, out = catgames(f"check {name}")
    assert (status, out.count("\n")) == (1, 1) and cause in out


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"settings.toml": (FILES / "lock-misspelt.toml").read_bytes()}, "CATGAMES_LOCK"),
        ({"settings.toml": b'{\\rtf1\\ansi CATGAMES_LOCK = "on"}'}, "plain text"),
        ({"settings.toml.txt": b'CATGAMES_LOCK = "on"'}, "settings.toml.txt"),
    ],
)
def test_a_board_names_the_cause_too(files, cause):
    with device(files=files) as child:
        assert child.name == "notice" and cause in words(child)


def test_check_rejects_the_wiring_that_a_board_rejects(catgames):
    status, out = catgames("check wiring-clash.toml")
    logging = Path("wiring-clash.toml").read_bytes() + b"CATGAMES_LOG = on"
    with device("raspberry_pi_pico", files={"settings.toml": logging}) as child:
        rejected = re.findall(r"line (\d+: [^\r\n]*)", child.sim.serial)
    assert status == 1 and len(rejected) == 2
    assert [it.removeprefix("wiring-clash.toml:") for it in out.splitlines()] == rejected


def test_a_name_under_the_dots_is_fine_and_an_eleventh_row_is_not(catgames):
    text = Path("titled.txt").read_text()
    Path("named.txt").write_text(text + "by Noah, class 4b\n")
    Path("long.txt").write_text(text + ". " * 12)
    assert (catgames("check named.txt")[0], catgames("check long.txt")[0]) == (0, 1)


def test_a_pattern_is_expanded_where_the_shell_did_not(catgames):
    assert catgames("check *.csv t?tled.*")[1].count("a good carpet") == 2
    assert catgames("check *.none")[0] == 2


@pytest.mark.parametrize("name", ["titled.txt", "blank-cells.csv"])
def test_a_board_lists_and_plays_a_carpet_that_check_accepts(name):
    files, options = {f"carpets/{name}": (FILES / name).read_bytes()}, f"wolle.carpet={name}"
    clean = {f"carpets/{name}": (FILES / "titled.txt").read_bytes().partition(b"\n")[2]}
    pictures = []
    for drive in (files, clean, {}):
        with device(files=drive, options=options if drive else None) as child:
            child.set_up("Wolle")
            child.start()
            child.play(2)
            assert game(child).moves >= 2
            pictures.append(child.sim.screenshot().tobytes())
    assert pictures[0] == pictures[1] != pictures[2]


def outline(path):
    return [entry.title for entry in PdfReader(path).outline]


def test_print_takes_every_carpet_and_only_the_chosen_pages(catgames):
    own = "--carpet titled.txt --carpet blank-cells.csv"
    assert catgames(f"print --out a.pdf --pages own {own}")[0] == 0
    assert [title.split()[-1].lower() for title in outline("a.pdf")] == ["titled", "blank-cells"]
    assert catgames("print --out b.pdf --pages Tally, teacher --pages big-cat")[0] == 0
    assert len(outline("b.pdf")) == 3 and "BIG CAT" in outline("b.pdf")
    text = " ".join(page.extract_text() for page in PdfReader("b.pdf").pages)
    assert "catgames uninstall" in text and "START and SELECT" in " ".join(text.split())
    for wrong in ("--pages talley", "--pages own"):
        assert catgames(f"print --out c.pdf {wrong}")[0] == 2 and not Path("c.pdf").exists()


@pytest.mark.parametrize(
    "settings", [(FILES / "waveshare-1.3.toml").read_bytes(), b"CATGAMES_KIT = waveshare-1.3"]
)
def test_a_bundle_has_the_pictures_of_its_settings_screen_alone(settings):
    folders = {
        path.split("/")[1] for path in bundle.build(None, settings, source=True) if "/" in path
    }
    assert {name for name in folders if name[0].isdigit()} == {"240x240"}


def test_a_huge_settings_file_is_refused_unread(catgames):
    with open("huge.toml", "wb") as file:
        file.write(b"# a\n" * 10_000)
        file.truncate(50_000_000)
    status, out = catgames("bundle --settings huge.toml --out drive")
    assert (status, out.count("\n")) == (2, 1) and "KB" in out and not Path("drive").exists()


def test_bundle_and_play_take_a_class_of_carpets(catgames, carpets):
    assert catgames("bundle --board pybadge --carpets class --out drive")[0] == 0
    copied = {it.name: it.read_bytes() for it in Path("drive/carpets").iterdir()}
    assert copied == {f"{it.stem}.txt": it.read_bytes() for it in Path("class").glob("*.[tc][xs]?")}
    lines = ["OPTIONS = wolle.carpet=titled", "START = wolle", "LESSONS = off", "LOG = on"]
    Path("s.toml").write_text("".join(f"CATGAMES_{line}\n" for line in lines))
    Path("script").write_text("expect start.wolle")
    assert catgames("play --settings s.toml --script script --out out --carpets class")[0] == 0


@pytest.mark.parametrize(
    "command", ["bundle --out out", "release --out out", "install out", "play --script s --out out"]
)
def test_one_bad_carpet_stops_the_command_before_it_writes(catgames, carpets, command):
    Path("s").write_text("settle")
    shutil.copy("garden.rtf", "class")
    status, out = catgames(f"{command} --carpets class")
    assert status == 2 and "garden.rtf" in out and not Path("out").exists()
