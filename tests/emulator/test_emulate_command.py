"""What `catgames emulate` says of an image or a machine that will not do."""

import importlib.util
import shutil

import pytest

from catgames_desktop import cli
from catgames_desktop.lab import emulator, images
from tests.emulator.uf2 import uf2

BADGE = uf2("Adafruit Pybadge with samd51j19")
PICO = uf2("Raspberry Pi Pico with rp2040", 0x10000000)


@pytest.fixture
def refusal(tmp_path, capsys, monkeypatch):
    for variable in images.VARIABLES.values():
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.chdir(tmp_path)

    def run(words, image=None, script="settle"):
        (tmp_path / "script").write_text(script)
        if image is not None:
            (tmp_path / "it.uf2").write_bytes(image)
            words += " --firmware it.uf2"
        assert cli.main(f"emulate --script script --out out {words}".split()) == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


@pytest.mark.parametrize(
    ("words", "image", "said"),
    [
        ("", None, "set CIRCUITPYTHON_UF2 or --firmware to a Pico UF2"),
        ("--board pybadge", None, "set CIRCUITPYTHON_PYBADGE_UF2 or --firmware to a PyBadge UF2"),
        ("--board pyportal", None, "set --firmware to a PyPortal UF2"),
        ("--board gameboy", None, "invalid choice: 'gameboy'"),
        ("--firmware gone.uf2", None, "gone.uf2: no such file"),
        ("", BADGE, "it.uf2: this image is for --board pybadge"),
        ("--board pybadge", PICO, "this image is for --board raspberry_pi_pico"),
        ("--board pyportal", uf2("Adafruit PyPortal Titano with samd51j20"), "pyportal_titano"),
        ("--board pybadge", uf2("Seeeduino Wio with samd51"), "Seeeduino Wio, which is not emul"),
        ("--board pybadge", uf2(None), "does not hold CircuitPython"),
        ("--board pybadge", BADGE[:512], "is cut short"),
        ("--board pybadge", BADGE[:700], "is cut short"),
        ("--board pybadge", b"<html>", "not a UF2 file"),
        ("", b"", "not a UF2 file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_image_is_named(refusal, words, image, said):
    assert said in refusal(words, image)


@pytest.mark.parametrize(
    ("words", "script", "said"),
    [
        ("--size 320x240", "settle", "a pybadge's screen is 160x128"),
        ("--nvm it.uf2", "settle", "has 1024 bytes, but the nvm of a PyBadge has 8192"),
        ("", "settle\nsend hello", "script line 2: send: the SAMD51 emulator has no USB"),
        ("", "touch 1 1", "a PyBadge has no touch screen"),
    ],
)
def test_what_a_pybadge_cannot_do_is_named(refusal, monkeypatch, words, script, said):
    monkeypatch.setattr(shutil, "which", lambda program, **_: program)
    monkeypatch.setattr(emulator.bundle, "build", lambda *_, **__: {"code.py": b""})
    assert said in refusal(f"--board pybadge {words}", BADGE, script)


def test_missing_tools_are_named(refusal, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    assert "needs Node.js" in refusal("", PICO)
    assert "install dosfstools" in refusal("--board pybadge", BADGE)
    monkeypatch.setattr(importlib.util, "find_spec", lambda _: None)
    assert "needs Unicorn" in refusal("--board pybadge", BADGE)


def test_each_board_has_its_own_variable_and_the_option_comes_first(tmp_path, monkeypatch):
    for name, data in (("badge", BADGE), ("pico", PICO), ("other", BADGE)):
        (tmp_path / name).write_bytes(data)
    monkeypatch.setenv("CIRCUITPYTHON_PYBADGE_UF2", str(tmp_path / "badge"))
    monkeypatch.setenv("CIRCUITPYTHON_UF2", str(tmp_path / "pico"))
    assert images.find("pybadge").name == "badge"
    assert images.find(emulator.PICO).name == "pico"
    assert images.find("pybadge", tmp_path / "other").name == "other"
