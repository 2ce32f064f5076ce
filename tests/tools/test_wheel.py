"""A built wheel plays and bundles without the checkout."""

import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from catgames_desktop import paths
from catgames_desktop.bundler import bundle

MAIN = """
import sys
from catgames_desktop import cli, paths
assert paths.CHECKOUT is None
assert (paths.PAGE / "js/play.js").is_file()
sys.exit(cli.main())
"""


def test_wheel_plays_and_bundles_from_another_folder(tmp_path):
    (wheel,) = WheelBuilder(str(paths.CHECKOUT)).build(directory=tmp_path, versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    (tmp_path / "settings.toml").write_text('CATGAMES_LOG = "on"')
    (tmp_path / "script").write_text("expect screen home\nscreenshot home")

    for words in (
        "play --script script --out played --settings settings.toml",
        "bundle --out drive --source",
    ):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, "-c", MAIN, *words.split()]
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)

    assert (tmp_path / "played/home.png").exists()
    assert all((tmp_path / "drive" / name).exists() for name in bundle.build(source=True))
