"""`catgames release`."""

import zipfile

import pytest

from catgames_desktop import cli, paths
from catgames_desktop.bundler import bundle, contents, listing, release
from catgames_desktop.bundler.needs import board_ids
from catgames_desktop.web import site

CLASS = """CATGAMES_LOCK = "on"
CATGAMES_SCREEN = "320x240"
CATGAMES_DRIVER = "ili9341"
CATGAMES_PIN_UP = "GP15"
CATGAMES_PIXELS = 1
CATGAMES_LANGUAGE = "fr"
OTHER = "café"
"""


def test_the_folder_has_a_zip_for_each_board_and_screen(tmp_path, monkeypatch):
    def printed(paper, _, code, pages=()):
        return " ".join([paper, code, *pages]).encode()

    monkeypatch.setattr(release.booklet, "build", printed)
    monkeypatch.setattr(site, "build", lambda: {"index.html": b"the page"})
    settings, out = tmp_path / "settings.toml", tmp_path / "out"
    settings.write_text(CLASS, encoding="utf-8")
    out.mkdir()
    (out / "mine.txt").write_text("kept")

    carpet = (paths.DRIVE / "assets/carpets/a.txt").read_bytes()
    (tmp_path / "class").mkdir()
    (tmp_path / "class/Ann.txt").write_bytes(carpet)

    given = ["--settings", str(settings), "--carpets", str(tmp_path / "class")]
    assert cli.main(["release", "--out", str(out), *given]) == 0

    note = (out / release.NOTE).read_text(encoding="ascii")
    zips = sorted(out.glob("*.zip"))
    assert len(zips) == len(board_ids()) + 2 * 3  # three Picos have two more screens
    assert "LOCKS" in note
    assert (out / "web/index.html").read_text() == "the page"
    assert (out / "mine.txt").read_text() == "kept"
    for paper in ("a4", "letter"):
        assert (out / f"catgames-{paper}.pdf").read_text() == f"{paper} fr"
        assert (out / f"teachers-card-{paper}.pdf").read_text() == f"{paper} fr teacher"
    for path in zips:
        _, board, *screen = path.stem.split("-")
        with zipfile.ZipFile(path) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
        assert files.pop("carpets/Ann.txt") == carpet
        (size,) = {name.split("/")[1] for name in files if name.endswith(".bmp")}
        parsed = contents.parse_settings(files["settings.toml"])
        assert path.name in note
        assert f"catgames/hardware/boards/{board}.mpy" in files
        assert parsed.lock and not parsed.problems
        if screen:
            assert [size] == [parsed.screen] == screen
    assert files == bundle.build(board, files["settings.toml"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("screen", "keys"),
    [("", "pixels"), ("160x128", "pin_up pixels"), ("320x240", "driver pin_up pixels")],
)
def test_each_zip_gets_only_the_wiring_that_suits_it(encoding, screen, keys):
    data = release.settings_for(CLASS.encode(encoding), screen)
    assert sorted(contents.parse_settings(data).wiring) == keys.split()
    assert 'OTHER = "café"' in data.decode()


def test_without_settings_only_a_pico_gets_a_file():
    assert release.settings_for(None) is None
    assert release.settings_for(None, "240x240") == b'CATGAMES_SCREEN = "240x240"\n'


def test_without_npm_the_folder_is_made_all_the_same(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(release, "build", lambda *_: {release.NOTE: b"note"})
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert cli.main(["release", "--out", str(tmp_path / "out")]) == 0
    assert "no web/" in capsys.readouterr().err
    assert [path.name for path in (tmp_path / "out").glob("[!.]*")] == [release.NOTE]


def test_a_boards_drive_is_refused(tmp_path, capsys):
    (tmp_path / "catgames").mkdir()
    (tmp_path / listing.PATH).touch()
    assert cli.main(["release", "--out", str(tmp_path)]) == 2
    assert "holds a board's files" in capsys.readouterr().err
