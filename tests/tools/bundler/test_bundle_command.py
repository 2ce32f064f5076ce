"""`catgames bundle`."""

import zipfile

import pytest

from catgames_desktop import cli, paths
from catgames_desktop.bundler import bundle, compiler, contents, output
from catgames_desktop.errors import UserError

needs_compiler = pytest.mark.skipif(not compiler.available(), reason="mpy-cross is not installed")


def make(out, *options):
    return cli.main(["bundle", "--out", str(out), *map(str, options)])


def tree(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize(
    ("board", "settings", "sizes"),
    [
        ("pybadge", None, "160x128"),
        ("pyportal_titano", b"CATGAMES_SCREEN = 240x240", "480x320"),
        ("raspberry_pi_pico", b"", "160x128 240x240 320x240"),
        ("raspberry_pi_pico", b"catgames_screen = '240x240'", "240x240"),
        (None, None, "160x128 240x240 320x240 480x320"),
    ],
)
def test_bundle_holds_the_art_of_its_screens_only(board, settings, sizes):
    folders = {name.split("/")[1] for name in contents.choose(board, settings) if "assets/" in name}
    assert sorted(name for name in folders if name[0].isdigit()) == sizes.split()
    assert "carpets" in folders


def test_bundle_holds_the_code_of_its_board_only():
    badge, portal = contents.choose("pybadge"), contents.choose("pyportal")
    assert "lib/adafruit_touchscreen.py" in portal.keys() - badge.keys()
    assert {"lib/adafruit_lis3dh.py", "catgames/hardware/tilt.py"} <= badge.keys() - portal.keys()
    assert "catgames/hardware/boards/pybadge.py" in badge.keys() - portal.keys()
    assert not [name for name in contents.choose(None) if "bitmap_label" in name or "needs" in name]


@needs_compiler
def test_modules_are_circuitpythons_mpy_and_sizes_are_printed(tmp_path, capsys):
    assert make(tmp_path, "--board", "pybadge") == 0
    files = tree(tmp_path)
    del files[output.MANIFEST]
    sources = {name for name in files if name.endswith(".py")}
    assert sources == {"boot.py", "code.py", "safemode.py", compiler.GUARD}
    assert {data[:2] for name, data in files.items() if name.endswith(".mpy")} == {b"C\x06"}
    assert "lib/adafruit_display_text/label.mpy" in files
    assert b"for Adafruit Industries" in files["catgames/LICENSE.txt"]
    printed = capsys.readouterr().out
    assert "catgames/games/wolle" in printed
    assert f"{sum(map(len, files.values())):,}" in printed


@needs_compiler
def test_names_are_replaced_unless_they_are_to_be_kept(tmp_path):
    for options, kept in (([], False), (["--keep-names"], True)):
        assert make(tmp_path, "--board", "pybadge", *options) == 0
        assert (b"split_lines" in tree(tmp_path)["catgames/core/text.mpy"]) == kept


def test_source_is_shipped_unchanged(tmp_path):
    make(tmp_path, "--source")
    name = "core/game.py"
    assert tree(tmp_path)[f"catgames/{name}"] == (paths.FIRMWARE / name).read_bytes()


@needs_compiler
def test_second_bundle_removes_its_own_stale_files_only(tmp_path):
    make(tmp_path / "used", "--source")
    (tmp_path / "used/lib/mine.py").write_text("mine")
    assert make(tmp_path / "used", "--board", "pygamer") == 0
    make(tmp_path / "new", "--board", "pygamer")
    assert tree(tmp_path / "used") == tree(tmp_path / "new") | {"lib/mine.py": b"mine"}


@needs_compiler
@pytest.mark.parametrize("name", ["assets/carpets/a.txt", "lib/neopixel.py", "catgames"])
def test_foreign_file_in_the_way_stops_everything(tmp_path, capsys, name):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("mine")
    assert make(tmp_path) == 2
    assert str(tmp_path / name) in capsys.readouterr().err
    assert tree(tmp_path) == {name: b"mine"}


def test_edited_file_of_an_earlier_bundle_is_kept(tmp_path):
    output.write_folder({"a": b"1", "b": b"2"}, tmp_path)
    (tmp_path / "a").write_text("edited")
    with pytest.raises(UserError, match="in the way"):
        output.write_folder({"a": b"3"}, tmp_path)
    output.write_folder({"c": b"4"}, tmp_path)
    assert tree(tmp_path).keys() == {"a", "c", output.MANIFEST}


def test_sources_are_no_place_for_a_bundle(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "FIRMWARE", tmp_path / "catgames")
    for out in (tmp_path, tmp_path / "catgames/inside"):
        with pytest.raises(UserError, match="own sources"):
            output.write_folder({"a": b""}, out)


def test_zip_holds_the_tree_and_spares_a_foreign_file(tmp_path):
    for _ in range(2):
        assert make(tmp_path, "--source", "--zip", "--board", "pybadge") == 0
    with zipfile.ZipFile(tmp_path / "catgames-pybadge.zip") as archive:
        held = {name: archive.read(name) for name in archive.namelist()}
    assert held == bundle.build("pybadge", source=True)
    (tmp_path / "catgames-any-board.zip").write_text("mine")
    assert make(tmp_path, "--source", "--zip") == 2
    assert (tmp_path / "catgames-any-board.zip").read_text() == "mine"


def test_settings_go_in_with_their_problems_named(tmp_path, capsys):
    (tmp_path / "mine.toml").write_bytes(b'\nCATGAMES_PACE = "warp"\n')
    assert make(tmp_path / "out", "--source", "--settings", tmp_path / "mine.toml") == 0
    assert "mine.toml: line 2" in capsys.readouterr().err
    assert tree(tmp_path / "out")["settings.toml"] == b'\nCATGAMES_PACE = "warp"\n'


@needs_compiler
def test_compiler_names_bad_source_and_survives_a_damaged_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    good = compiler.compile_module("a.py", "x = 1")
    (kept,) = tree(tmp_path)
    (tmp_path / kept).write_bytes((tmp_path / kept).read_bytes()[:-1])
    assert compiler.compile_module("a.py", "x = 1") == good
    with pytest.raises(UserError, match=r"b\.py: .*SyntaxError"):
        compiler.compile_module("b.py", "x = [*y]")


@needs_compiler
def test_other_bytecode_version_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(compiler, "HEADER", b"\x07\x00\x1f")
    with pytest.raises(UserError, match="not the pinned one"):
        compiler.compile_module("a.py", "x = 1")
