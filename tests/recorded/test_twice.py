"""The second run under MicroPython sees each parser, and can fail."""

import pytest

from catgames.config import settings
from catgames.core.saves import Store
from catgames.core.text import split_lines
from catgames.games.wolle import carpet
from catgames_desktop import paths
from tests.recorded import micropython, parsers
from tests.recorded.twice import bundle_folder, compare, on_micropython_too  # noqa: F401

pytestmark = micropython.needed


def test_every_parsers_input_is_noted(on_micropython_too, tmp_path):  # noqa: F811
    (tmp_path / "settings.toml").write_text("CATGAMES_DEAL = 1")
    settings.read(str(tmp_path / "settings.toml"))
    carpet.read(str(paths.DRIVE / "assets/carpets/a.txt"))
    split_lines(b"one")
    Store(bytearray(b"\xff" * 4096)).put(1, b"two")
    assert {"settings", "carpet_file", "text"} < {case[0] for case in on_micropython_too}
    assert on_micropython_too[-1][:3] == ("store", b"", 4096)
    assert on_micropython_too[-1][3][0] == ("put", (1, b"two"))


def test_another_answer_fails(tmp_path, monkeypatch):
    monkeypatch.setattr(parsers, "text_job", lambda data: ["two"])
    with pytest.raises(AssertionError, match="one"):
        compare([("text", b"one")], tmp_path)
