"""`catgames play`, by script and in the window."""

import json

import pygame
import pytest
from PIL import Image

from catgames_desktop import cli
from catgames_desktop.bundler import contents
from catgames_desktop.simulator import Simulator, window
from catgames_desktop.simulator.script import parse
from catgames_desktop.simulator.script import play as play_script

ECHO = b"""
import displayio, supervisor, time, vectorio
from catgames.hardware import device, settings
handheld = device.open_device(settings.read())
controls, palette = handheld.controls, displayio.Palette(1)
palette[0] = 0x00FF00
handheld.display.root_group = group = displayio.Group()
group.append(vectorio.Rectangle(pixel_shader=palette, width=9, height=9))
handheld.display.refresh()
handheld.lights.show([0x100000] * 5)
while True:
    event = controls.poll(supervisor.ticks_ms())
    if event:
        print("event", *((controls.x, controls.y) if controls.touch else (event,)))
        assert event != 4, "SELECT"
    time.sleep(0.002)
"""
FILES = {"boot.py": b"", "code.py": ECHO}


@pytest.fixture
def play(tmp_path, monkeypatch):
    choose = contents.choose
    monkeypatch.setattr(contents, "choose", lambda *args: choose(*args) | FILES)

    def play(script, *options, encoding="utf-8"):
        (tmp_path / "script").write_bytes(script.encode(encoding))
        files = "--script", str(tmp_path / "script"), "--out", str(tmp_path / "out")
        return cli.main(["play", *files, *options])

    return play


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_script_writes_pictures_console_and_report(play, tmp_path, capsys, encoding):
    script = "# hello\r\n\r\nquiet 50\r\nsettle\r\n  tap  a \r\nexpect event 1 timeout 5\r\n"
    assert play(script + "screenshot one.png\r\nstats", "--scale", "2", encoding=encoding) == 0
    with Image.open(tmp_path / "out/one.png") as picture:
        assert (picture.size, picture.getpixel((17, 17))) == ((320, 256), (0, 255, 0))
    report = json.loads((tmp_path / "out/report.json").read_text())
    assert (report["failure"], report["neopixels"][-1]["colours"]) == (None, ["100000"] * 5)
    assert (tmp_path / "out/serial.txt").read_text().endswith("event 1\n")
    assert capsys.readouterr().out.startswith('event 1\n{"board": "pybadge"')


def test_touch_and_monkey_reach_a_touch_board(play, capsys):
    assert play("settle\ntouch 479 3\nmonkey 1 20", "--board", "pyportal_titano") == 0
    lines = capsys.readouterr().out.splitlines()
    assert (lines[0], len(set(lines))) == ("event 479 3", 21)


@pytest.mark.parametrize(
    ("script", "cause"),
    [("expect never", "line 1: expect: no output"), ("settle\ntap SELECT", "AssertionError")],
)
def test_failure_gives_status_1_and_a_report(play, tmp_path, script, cause):
    assert play(script) == 1
    assert cause in json.loads((tmp_path / "out/report.json").read_text())["failure"]


@pytest.mark.parametrize(
    ("script", "options", "words"),
    [
        ("wait 1\njump", (), "line 2: jump: unknown command (choose from wait, press"),
        ("tap X", (), "expected one of UP DOWN"),
        ("wait -1", (), "a number of ms"),
        ("expect (", (), "a regular expression"),
        ("screenshot a/b", (), "a plain file name"),
        ("touch 1 1", (), "no touch screen"),
        ("touch 320 1", ("--board", "pyportal"), "X below 320"),
        ("\0\0", (), "is not a script"),
        ("", ("--board", "nes"), "pyportal_titano"),
        ("", ("--settings", "absent.toml"), "absent.toml"),
        ("", ("--nvm", "absent/nvm"), "no folder absent"),
        ("", ("--nvm", "."), "is a folder"),
        ("", ("--script", ""), "go together"),
    ],
)
def test_bad_input_gets_one_line(play, capsys, script, options, words):
    assert play(script, *options) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line


def test_file_that_is_no_nvm_is_left_alone(play, tmp_path, capsys):
    (tmp_path / "essay").write_text("mine")
    assert play("wait 1", "--nvm", str(tmp_path / "essay")) == 2
    assert "8192" in capsys.readouterr().err
    assert (tmp_path / "essay").read_text() == "mine"


def test_picos_buttons_follow_the_wiring_in_its_settings():
    settings = "CATGAMES_PIN_A = GP2\nCATGAMES_PRESSED = high"
    with Simulator("raspberry_pi_pico", settings, files=FILES) as sim:
        sim.settle()
        sim.tap("A")
        assert "GP2" in sim.machine.claimed
        assert sim.serial.endswith("output:\nevent 1\n")


def click(place):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.event.Event(kind, pos=place, button=pygame.BUTTON_LEFT))


def test_window_shows_the_board_and_takes_keys_and_clicks():
    with Simulator(files=FILES) as sim:
        shown = window.Window(sim, 3)
        shown.frame(100)
        assert shown.surface.get_at(shown.case.screen.move(26, 26).topleft)[:3] == (0, 255, 0)
        red, green, _, _ = shown.surface.get_at(shown.case.light_centre(4))
        assert (red > 150, green) == (True, 0)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.event.Event(kind, key=pygame.K_RETURN))
        click(shown.case.buttons["B"].center)
        assert shown.frame(100)
        assert sim.serial.endswith("event 3\nevent 2\n")
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        assert not shown.frame(100)


def test_click_on_the_screen_is_a_touch():
    with Simulator("pyportal", files=FILES) as sim:
        shown = window.Window(sim, 2)
        shown.frame(100)
        click(shown.case.screen.move(201, 60).topleft)
        shown.frame(100)
        assert sim.serial.endswith("event 100 30\n")


def test_drawn_runs_to_the_next_picture_or_for_its_patience():
    with Simulator() as sim:
        sim.settle()
        frames, start = sim.machine.frames, sim.machine.now
        sim.press("RIGHT")
        sim.drawn()
        sim.release("RIGHT")
        assert sim.machine.frames == frames + 1
        assert sim.machine.now - sim.machine.drawn_at == pytest.approx(8, abs=0.5)
        sim.drawn()
        assert sim.machine.frames == frames + 1
        assert 1000 < sim.machine.now - start < 1050


def test_a_script_sets_the_battery_and_comes_back_from_a_brown_out(tmp_path):
    script = "heap off\nbattery 3400\nsettle\nbrownout\nexpect safemode.py\nexpect code.py output"
    with Simulator() as sim:
        assert play_script(sim, parse(script, sim.board), tmp_path) is None
        assert sim.machine.battery_volts == 3.4
