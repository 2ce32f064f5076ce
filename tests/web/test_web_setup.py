"""The teacher's page in Chromium. The browser's own private folders stand for picked drives."""

import base64
import io
import tarfile
import zipfile
from pathlib import Path

import pytest

from catgames_desktop import cli, paths
from catgames_desktop.bundler import bundle, packed
from catgames_desktop.installer.backups import NOTE
from catgames_desktop.lab import chromium
from catgames_desktop.lab.bench import web
from tests.tools.installer.folders import PICO, backups_in, board, put, read
from tests.web.visitor import FOLDER, ONE_WORKER

pytestmark = ONE_WORKER

BLUE = paths.DRIVE / "assets/carpets/b.txt"
USED = {
    "code.py": b"print('mine')",
    "CODE.TXT": b"print('first')",
    "lib/neopixel.py": b"source",
    "main.py": b"stays",
    "settings.toml": b'WIFI = "x"\nCATGAMES_SCREEN = "240x240"\nCATGAMES_PIN_UP = "GP15"\n',
}
CLASS = 'CATGAMES_DEAL = "42"\nCATGAMES_LOCK = "on"\n'
DRIVES = """
window.drive = async (name) =>
  (await navigator.storage.getDirectory()).getDirectoryHandle(name, {create: true});
window.showDirectoryPicker = () => drive(window.plugged);
window.fill = async (name, files) => {
  for (const [path, data] of Object.entries(files)) {
    let folder = await drive(name);
    const names = path.split('/');
    for (const it of names.slice(0, -1)) {
      folder = await folder.getDirectoryHandle(it, {create: true});
    }
    const file = await folder.getFileHandle(names.at(-1), {create: true});
    const writer = await file.createWritable();
    await writer.write(Uint8Array.from(atob(data), (it) => it.charCodeAt(0)));
    await writer.close();
  }
};
window.list = async (folder, start = '') => {
  const found = {};
  for await (const [name, it] of folder) {
    if (it.kind === 'directory') Object.assign(found, await list(it, `${start}${name}/`));
    else {
      const bytes = new Uint8Array(await (await it.getFile()).arrayBuffer());
      found[start + name] = btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(''));
    }
  }
  return found;
};
"""
#: The tab closes, or the cable comes out, while the file with this number is being written.
CUT = """(number) => {
  const close = FileSystemWritableFileStream.prototype.close;
  FileSystemWritableFileStream.prototype.close = async function () {
    if (--number) return close.call(this);
    await this.abort();
    throw new DOMException('gone', 'NotFoundError');
  };
}"""


def arrive(teacher):
    teacher.open("setup.html").wait_for_selector("#zip:enabled", state="attached")
    return teacher.page


@pytest.fixture
def teacher(visitor):
    made = visitor()
    made.context.add_init_script(DRIVES)
    arrive(made)
    return made


def plug_in(page, name, files):
    coded = {path: base64.b64encode(data).decode() for path, data in files.items()}
    page.evaluate("([name, files]) => fill(window.plugged = name, files)", [name, coded])


def contents(page):
    coded = page.evaluate("async () => list(await drive(plugged))")
    return {path: base64.b64decode(data) for path, data in coded.items()}


def install(page):
    """Pick the drive, and give the line that tells what became of it."""
    done = page.locator("#boards li").count()
    page.click("#install")
    return page.locator("#boards li").nth(done).inner_text()


def choose_the_class(page):
    page.fill("[name=deal]", "42")
    page.check("[name=lock]")


def by_the_command(drive, tmp_path, *words):
    assert cli.main(["install", str(drive), "--backups", str(tmp_path / "backups"), *words]) == 0
    return read(drive)


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_one_board_after_another_ends_as_after_catgames_install(teacher, tmp_path):
    page = teacher.page
    new, used = board(tmp_path / "new", "pybadge"), board(tmp_path / "used", PICO, USED)
    plug_in(page, "new", read(new))
    assert install(page) == "pybadge E6614C311B000001: Installed."
    assert contents(page) == by_the_command(new, tmp_path)
    assert page.inner_text("#install") == "Next board"
    assert "up to date" in install(page)

    choose_the_class(page)
    plug_in(page, "used", read(used))
    with page.expect_download() as backup:
        assert "Installed." in install(page)
    put(tmp_path, {"class.toml": CLASS})
    assert contents(page) == by_the_command(used, tmp_path, "--settings", f"{tmp_path}/class.toml")
    assert b"GP15" in contents(page)["settings.toml"]
    downloaded = unzipped(Path(backup.value.path()).read_bytes())
    assert unzipped(teacher.download("#backups button")[1]) == downloaded
    assert b"catgames uninstall" in downloaded.pop(NOTE)
    assert [downloaded] == backups_in(tmp_path / "backups")

    (tmp_path / "downloads").mkdir()
    backup.value.save_as(tmp_path / "downloads" / backup.value.suggested_filename)
    assert cli.main(["uninstall", str(used), "--backups", str(tmp_path / "downloads")]) == 0
    assert read(used) == read(board(tmp_path / "as it was", PICO, USED))


def test_an_unlisted_board_a_pico_w_and_a_kit(teacher, tmp_path):
    page, wired = teacher.page, {"settings.toml": "CATGAMES_PIN_A = SW_A"}
    plug_in(page, "other", read(board(tmp_path / "other", "pajenicko_picopad", wired)))
    assert "Installed." in install(page)
    assert bundle.build().items() <= contents(page).items()
    pico_w = board(tmp_path / "w", "raspberry_pi_pico_w")
    plug_in(page, "w", read(pico_w))
    assert "Installed." in install(page)
    assert contents(page) == by_the_command(pico_w, tmp_path)
    page.select_option("[name=kit]", "waveshare-1.3")
    plug_in(page, "w", {})
    assert "Too little memory" in install(page)
    drive = board(tmp_path / "hat", "raspberry_pi_pico2")
    plug_in(page, "hat", read(drive))
    assert "Installed." in install(page)
    put(tmp_path, {"hat.toml": 'CATGAMES_KIT = "waveshare-1.3"'})
    assert contents(page) == by_the_command(drive, tmp_path, "--settings", f"{tmp_path}/hat.toml")


def test_an_install_that_was_cut_short_ends_the_same(teacher, tmp_path):
    page, drive = teacher.page, board(tmp_path / "used", PICO, USED)
    plug_in(page, "used", read(drive))
    page.evaluate(CUT, 60)
    with page.expect_download() as backup:
        assert "is not finished" in install(page)
    assert unzipped(Path(backup.value.path()).read_bytes())["code.py"] == USED["code.py"]
    half = contents(page)
    (cut,) = [path for path, data in half.items() if not data and path != "catgames/INSTALLING"]
    plug_in(page, "used", {f"{cut}.crswap": b"half"})  # as it stays on a real drive
    assert "Installed." in install(page)
    assert contents(page) == by_the_command(drive, tmp_path)


def test_a_refusal_changes_nothing(teacher, tmp_path):
    page = teacher.page
    for name, files, words in (
        ("photos", {"cat.jpg": b"x"}, "Not a CircuitPython drive"),
        ("loader", {"INFO_UF2.TXT": b"UF2 Bootloader v3.0"}, "no CircuitPython yet"),
        ("old", read(board(tmp_path / "old", version="8.2.0")), "9.2.1 or later is needed"),
        ("full", read(board(tmp_path / "full", files={"a.wav": bytes(500_000)})), "Full drive"),
    ):
        plug_in(page, name, files)
        assert words in install(page)
        assert contents(page) == files

    files = read(board(tmp_path / "used", PICO, USED))
    plug_in(page, "used", files)
    page.evaluate("Cache.prototype.put = () => Promise.reject(new Error('it is full')); 0")
    assert "No backup could be made" in install(page)
    assert contents(page) == files

    page.click("summary >> nth=0")
    page.fill("#typed", "CATGAMES_PACE = <b>\nLOCK = on")
    page.click("#install")
    assert page.locator("#problems li").all_inner_texts() == [
        'Further settings, line 1: CATGAMES_PACE: "<b>" is not slow, normal, fast or instant',
        "Further settings, line 2: this is no CATGAMES_ setting",
    ]


def test_a_browser_with_no_picker_says_why_and_gives_a_zip(visitor):
    teacher = visitor()
    teacher.context.add_init_script("window.showDirectoryPicker = undefined")
    page = arrive(teacher)
    assert "cannot write to a drive" in page.inner_text("#why")
    choose_the_class(page)
    given = {
        "what?.txt": BLUE.read_bytes(),
        "what*.txt": BLUE.read_bytes() + b"# 2",
        "no.txt": b"x",
    }
    files = [{"name": it, "mimeType": "text/plain", "buffer": data} for it, data in given.items()]
    page.set_input_files("#files", files)
    assert "no.txt is left out" in page.inner_text("#refused li")
    carpets = {"carpets/what.txt": given["what?.txt"], "carpets/what 2.txt": given["what*.txt"]}
    wanted = bundle.build("pybadge", CLASS.encode()) | carpets

    name, data = teacher.download("#zip")
    assert (name, unzipped(data)) == ("catgames-pybadge.zip", wanted)
    page.check("#mac")
    name, data = teacher.download("#zip")
    with tarfile.open(fileobj=io.BytesIO(data)) as tar:
        first = unzipped(tar.extractfile(packed.FIRST).read())
    assert (name, first) == (
        "catgames-pybadge-mac.tar",
        unzipped(packed.pack(wanted)[packed.FIRST]),
    )

    page.select_option("[name=start]", "learn:wolle")
    page.click("#share")
    assert page.input_value("#link") == f"{teacher.address}?start=learn:wolle&deal=42"
    page.fill("[name=deal]", "7")
    assert not page.is_visible("#link")


@pytest.mark.long
def test_the_page_works_offline_after_one_visit(visitor, root, files):
    with chromium.serving(root) as served:
        teacher = visitor(address=served + FOLDER, service_workers="allow")
        page = arrive(teacher)
        for _ in range(600):
            if page.evaluate("caches.match('packs/installer.pack').then(Boolean)"):
                break
            page.wait_for_timeout(100)
        page.close()
    page = arrive(teacher)
    page.click("#by-hand summary")
    assert unzipped(teacher.download("#zip")[1]) == bundle.build("pybadge")


@pytest.mark.long
def test_the_installer_is_a_bearable_download(browser, address, files):
    assert 5000 < web.installer_kb(browser, address, files) <= web.INSTALLER_KB
