"""`catgames uninstall`, on folders that stand for drives."""

import io
import itertools
import json
import shutil
import zipfile

import pytest

from catgames.core.version import VERSION
from catgames_desktop.bundler import bundle, listing
from catgames_desktop.bundler.output import MANIFEST, digest
from catgames_desktop.installer import backups, disk
from tests.tools.installer.folders import PICO, backups_in, board, put, read, stamps, tree

OWNERS = {
    "nothing": {},
    "a main.py": {"main.py": "print('mine')"},
    "a program": {
        "code.py": "import neopixel",
        "boot.py": "import storage",
        "lib/neopixel.mpy": "another version",
        "lib/other.mpy": "x",
        "assets/own/a.bmp": "b",
    },
    "names in capitals": {"CODE.TXT": "first", "LIB/NEOPIXEL.PY": "source"},
    "settings from Notepad": {"settings.toml": 'WIFI = "x"\r\nA = 1'.encode("utf-16")},
    "an empty code.py": {"code.py": ""},
    "files in our folders' places": {"catgames": "1", "lib": "2", "code.py/a": "3"},
}


@pytest.fixture
def locked(tmp_path):
    return put(tmp_path, {"lock.toml": 'CATGAMES_LOCK = "on"\n'}) / "lock.toml"


@pytest.mark.parametrize("files", OWNERS.values(), ids=OWNERS)
def test_a_board_is_given_back_byte_for_byte(tmp_path, install, uninstall, locked, files):
    drive = board(tmp_path / "hub/d", "pybadge", files)
    (drive / "sd").mkdir()
    before = tree(drive)
    assert install()[0] == install("--settings", locked)[0] == 0
    status, out = uninstall()
    assert (status, tree(drive)) == (0, before)
    assert f"{VERSION} -> none" in out
    assert "1 not installed" in uninstall()[1]


@pytest.mark.parametrize("lib", [True, False])
def test_no_settings_file_and_an_empty_lib_are_as_they_were(
    tmp_path, install, uninstall, locked, lib
):
    drive = board(tmp_path / "hub/d")
    (drive / "settings.toml").unlink()
    if lib:
        (drive / "lib").mkdir()
    before = tree(drive)
    install("--settings", locked)
    assert (uninstall()[0], tree(drive)) == (0, before)


def test_the_very_library_that_we_bring_stays_if_the_board_had_it(tmp_path, install, uninstall):
    library = {"lib/neopixel.mpy": bundle.build(PICO)["lib/neopixel.mpy"]}
    drive = board(tmp_path / "hub/d", files=library)
    before = tree(drive)
    install()
    assert (uninstall()[0], tree(drive)) == (0, before)


def test_what_a_pupil_added_stays_and_what_was_edited_is_backed_up(tmp_path, install, uninstall):
    drive = board(tmp_path / "hub/d", files={"code.py": "mine"})
    before = read(drive)
    install()
    added = {"carpets/a.txt": b"o", "lib/x.mpy": b"x", "catgames/idea.txt": b"i", "b.py": b"b"}
    edited = {"code.py": read(drive)["code.py"] + b"print('meow')\n"}
    put(drive, added | edited | {"catgames/ui/.DS_Store": "finder"})
    assert (uninstall()[0], read(drive)) == (0, before | added)
    assert backups_in(tmp_path / "backups")[-1] == edited
    assert not (drive / "catgames/ui").exists()


def test_a_pupils_program_in_our_place_is_not_lost(tmp_path, install, uninstall):
    bare, used = (
        board(tmp_path / "hub/a"),
        board(tmp_path / "hub/b", PICO, {"code.py": "old"}, uid="B"),
    )
    install("--all")
    put(bare, {"code.py": "new"}), put(used, {"code.py": "new"})
    assert uninstall("--all")[0] == 0
    assert (read(bare)["code.py"], read(used)["code.py"]) == (b"new", b"old")
    assert {"code.py": b"new"} in backups_in(tmp_path / "backups")


def test_other_programs_settings_from_since_the_install_stay(tmp_path, install, uninstall, locked):
    drive = board(tmp_path / "hub/d", files={"settings.toml": 'WIFI = "old"\n'})
    install("--settings", locked)
    put(drive, {"settings.toml": read(drive)["settings.toml"].replace(b"old", b"new")})
    assert (uninstall()[0], read(drive)["settings.toml"]) == (0, b'WIFI = "new"\n')


@pytest.mark.parametrize("uids", [("A1", "A12"), ("", "")], ids=["with UIDs", "without"])
def test_each_board_gets_its_own_files_back(tmp_path, install, uninstall, uids):
    hub = [board(tmp_path / f"hub/{n}", PICO, {"code.py": f"{n}"}, uid=uids[n]) for n in (0, 1)]
    before = list(map(tree, hub))
    install("--all")
    assert (uninstall("--all")[0], list(map(tree, hub))) == (0, before)


def test_a_second_year_ends_as_the_second_year_began(tmp_path, install, uninstall):
    drive = board(tmp_path / "hub/d", files={"code.py": "first year"})
    install(), uninstall()
    before = tree(put(drive, {"code.py": "second year"}))
    install()
    assert (uninstall()[0], tree(drive)) == (0, before)


def test_without_its_backup_nothing_is_touched_unless_asked(tmp_path, install, uninstall):
    drive = board(tmp_path / "hub/d", files={"code.py": "mine"})
    began = tree(drive)
    install("--backups", tmp_path / "elsewhere")
    twin = shutil.copytree(drive, tmp_path / "twin")
    before = stamps(tmp_path)
    status, out = uninstall(drive)
    assert status == 1 and "backup is missing" in out and "code.py" in out
    assert uninstall(drive, "--backups", tmp_path / "mistyped")[0] == 2
    assert (
        "would put back code.py" in uninstall("--dry-run", "--backups", tmp_path / "elsewhere")[1]
    )
    assert stamps(tmp_path) == before
    assert (uninstall("--backups", tmp_path / "elsewhere")[0], tree(drive)) == (0, began)
    status, out = uninstall(twin, "--without-backup")
    assert status == 0 and "not put back" in out and read(twin).keys() == began.keys() - {"code.py"}


def test_a_backup_that_the_web_page_saved_as_a_zip_will_do(tmp_path, install, uninstall):
    drive = board(tmp_path / "hub/d", files=OWNERS["a program"])
    before = tree(drive)
    install("--backups", tmp_path / "first")
    (saved,), data = (tmp_path / "first").iterdir(), io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in read(saved).items():
            archive.writestr(name, content)
    put(tmp_path / "backups", {f"backup-{saved.name} (1).zip": data.getvalue()[:-30]})
    assert "a damaged backup" in uninstall()[1]
    put(tmp_path / "backups", {f"backup-{saved.name} (1).zip": data.getvalue()})
    assert (uninstall()[0], tree(drive)) == (0, before)


def test_a_bundle_that_was_copied_by_hand_is_taken_off(tmp_path, uninstall):
    drive = board(tmp_path / "hub/d", files={"main.py": "mine", "lib/other.mpy": "x"})
    before = tree(drive)
    put(drive, bundle.build(PICO, b'CATGAMES_LOCK = "on"\n'))
    status, out = uninstall()
    assert (status, tree(drive)) == (0, before) and "kept no record" in out


def test_a_record_cannot_lead_off_the_drive(tmp_path, install, uninstall):
    drive = board(tmp_path / "hub/d")
    before = tree(drive)
    install()
    manifest = json.loads(read(drive)[MANIFEST])
    empty = digest(b"")
    manifest["(before)"]["had"]["../outside.txt"] = empty
    manifest["(before)"]["folders"].append("../folder")
    put(drive, {MANIFEST: json.dumps(manifest | {"../kept.txt": empty})})
    put(drive.parent, {"kept.txt": ""})
    assert (uninstall(drive)[0], tree(drive)) == (0, before)
    assert sorted(it.name for it in drive.parent.iterdir()) == ["d", "kept.txt"]


def test_a_backups_note_says_what_it_is(tmp_path, install):
    board(tmp_path / "hub/d", "pybadge", {"code.py": "mine"}, uid="AB12")
    install()
    (note,) = (it.read_text() for it in (tmp_path / "backups").glob(f"*/{backups.NOTE}"))
    assert "pybadge-AB12" in note and "catgames uninstall" in note and VERSION in note


@pytest.fixture
def cable(tmp_path, monkeypatch):
    """A small bundle, and a cable that is pulled after `cable.left` changes to a drive."""
    names = ("code.py", "boot.py", "catgames/rescue/check.mpy", "lib/neopixel.mpy")
    files = dict.fromkeys(names, b"catgames")
    files[listing.PATH] = listing.listing(files, sized=True)
    monkeypatch.setattr(bundle, "build", lambda *_, **__: files)

    def failing(real):
        def call(path, *more):
            if path.is_relative_to(tmp_path / "hub"):
                failing.left -= 1
                if failing.left == 0:
                    if real.__name__ == "write":
                        real(path, more[0][:2])
                    raise OSError(5, "Input/output error")
            real(path, *more)

        return call

    failing.left = -1
    for name in ("write", "move", "remove"):
        monkeypatch.setattr(disk, name, failing(getattr(disk, name)))
    return failing


@pytest.mark.parametrize("cut", ["install", "install, then again", "uninstall"])
def test_a_cable_pulled_at_every_write_in_turn_loses_nothing(
    tmp_path, install, uninstall, locked, cable, cut
):
    files = OWNERS["a program"] | {"settings.toml": 'WIFI = "x"'}
    for at in itertools.count(1):
        drive = board(tmp_path / f"hub/{at}", files=files, uid=f"U{at}")
        before = tree(drive)
        cable.left = -1 if cut == "uninstall" else at
        status = install(drive, "--settings", locked)[0]
        if cut == "uninstall":
            cable.left = at
            status = uninstall(drive)[0]
        if cable.left > 0:
            break
        assert status == 1
        if cut == "install, then again":
            assert install(drive, "--settings", locked)[0] == 0
        assert (at, uninstall(drive)[0], tree(drive)) == (at, 0, before)
    assert at > 10
