"""No test here looks at the computer's own drives or home."""

import functools
import os
import re

import pytest

from catgames_desktop import cli
from catgames_desktop.bundler import bundle
from catgames_desktop.installer import backups, drives, installation

_build = functools.cache(bundle.build)


@pytest.fixture(autouse=True)
def builds(tmp_path, monkeypatch):
    """The bundles that were asked for. The hub's folder stands for the mounts."""
    asked = []

    def build(board, settings=b"", source=False, readable_games=False):
        asked.append(board)
        matters = re.search(b"SCREEN|KIT|LANGUAGE|SCK", settings)
        return _build(board, settings if matters else b"", source, readable_games=readable_games)

    monkeypatch.setattr(bundle, "build", build)
    monkeypatch.setattr(drives, "mounts", lambda: sorted((tmp_path / "hub").glob("*")))
    monkeypatch.setattr(backups, "default_folder", lambda: tmp_path / "backups")
    monkeypatch.setattr(installation, "POLL", 0.01)
    monkeypatch.setattr(os, "fsync", lambda _: None)  # thousands of them take too long
    return asked


@pytest.fixture
def catgames(capsys):
    def run(*words):
        status = cli.main(list(map(str, words)))
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def install(catgames):
    return functools.partial(catgames, "install")


@pytest.fixture
def uninstall(catgames):
    return functools.partial(catgames, "uninstall")
