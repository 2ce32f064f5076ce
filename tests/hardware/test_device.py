import contextlib
import gc
import weakref

import pytest

from catgames.config.settings import read
from catgames.hardware.events import START, UP, A, B
from catgames.released.names import MODULES
from catgames_desktop.bundler.needs import board_ids, needs
from catgames_desktop.simulator.boards import BOARDS, PICO_KEYS

KEY_WIRING = "".join(f"CATGAMES_PIN_{key} = {pin}\n" for pin, key in PICO_KEYS.items())
PANEL_WIRING = "CATGAMES_PIN_SCK=GP2\nCATGAMES_PIN_MOSI=GP3\nCATGAMES_PIN_DC=GP4\n"
START_UP_ONLY = {
    "catgames.config": ("settings", "settings_parser"),
    "catgames.hardware": ("opening", "wiring", "panel", "boards"),
}


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_works_with_only_what_needs_keeps(rig, board):
    unused, libraries, sizes = needs(board, read("no such file"))
    handheld = rig(board, f"CATGAMES_PIXELS = {BOARDS[board].pixels}", without=unused).open()
    device = handheld.device
    assert handheld.settings.problems == []
    assert device.name == BOARDS[board].name
    assert f"{device.display.width}x{device.display.height}" in sizes
    assert device.display.auto_refresh is False
    assert len(device.nvm) == BOARDS[board].nvm_size
    assert "neopixel" not in handheld.modules
    device.lights.show([0x010203 + index for index in range(device.lights.count)])
    assert handheld.machine.lights == [(1, 2, 3 + index) for index in range(BOARDS[board].pixels)]
    assert device.tilt == BOARDS[board].tilt == ("adafruit_lis3dh" in libraries)
    from_the_start = set(libraries) - {"adafruit_lis3dh", "" if device.lights.count else "neopixel"}
    assert {"neopixel", "adafruit_touchscreen"} & set(handheld.modules) == from_the_start


def test_needs_leaves_out_what_a_board_cannot_use():
    unused, _, sizes = needs("pybadge", read("no such file"))
    others = [f"boards.{other}" for other in board_ids() if other != "pybadge"]
    names = [name.removeprefix("catgames.hardware.") for name in unused]
    assert names == [*others, "panel", "stick", "touch"]
    assert sizes == ["160x128"]
    unused, _, sizes = needs("some_feather", read("no such file"))
    assert "catgames.hardware.panel" not in unused
    assert len(sizes) == 4


def test_start_up_loads_no_more_than_it_needs(rig):
    loaded = set(rig("pybadge", "").open().modules) - MODULES.keys()
    names = {name.split(".", 2)[2] for name in loaded if ".hardware." in name or ".config." in name}
    wanted = {"settings", "opening", "boards", "boards.pybadge", "handheld", "controls", "events"}
    assert names == wanted


def test_nothing_resident_keeps_start_up_code_alive(rig):
    pico = rig(settings="CATGAMES_PIN_SPEAKER = GP0\nCATGAMES_DEAL = 4").open()
    modules = [(package, name) for package, names in START_UP_ONLY.items() for name in names]
    functions = [
        weakref.ref(value)
        for package, name in modules
        for value in vars(pico.modules[f"{package}.{name}"]).values()
        if hasattr(value, "__code__") and value.__module__.endswith(name)
    ]
    for package, name in modules:
        delattr(pico.modules[package], name)
        del pico.modules[f"{package}.{name}"]
    gc.collect()
    assert len(functions) > 10
    assert [function() for function in functions if function()] == []


@pytest.mark.parametrize(
    ("found", "name", "count"),
    [([0x19], "PyBadge", 5), ([0x18], "PyBadge", 5), ([], "PyBadge LC", 1), (0, "PyBadge LC", 1)],
)
def test_an_lc_is_known_by_its_missing_tilt_sensor(rig, found, name, count):
    class Bus(contextlib.nullcontext):
        def __init__(self):
            if found == 0:
                raise RuntimeError("No pull up found on SDA or SCL")
            super().__init__(self)
            self.try_lock = self.unlock = lambda: True
            self.scan = lambda: found

    badge = rig("pybadge")
    badge.load("board").I2C = Bus
    device = badge.open().device
    assert (device.name, device.lights.count) == (name, count)
    assert device.tilt == (name == "PyBadge")


def test_picosystem(rig, monkeypatch):
    for pin, key in {"SW_A": "A", "SW_X": "START", "SW_UP": "UP"}.items():
        monkeypatch.setitem(PICO_KEYS, pin, key)
    pins = "SW_A SW_B SW_X SW_Y SW_UP SW_DOWN SW_LEFT SW_RIGHT AUDIO BAT_SENSE"
    system = rig(id="pimoroni_picosystem", size=(240, 240), pins=pins).open()
    assert system.tap("A") + system.tap("START") + system.tap("UP") == [A, START, UP]
    assert system.device.lights.count == 0
    system.device.lights.show(())
    assert system.device.speaker()


def test_battery_and_backlight(rig):
    badge = rig("pybadge").open()
    assert badge.device.battery() == pytest.approx(3900, abs=2)
    assert badge.device.backlight(40)
    assert badge.device.display.brightness == 0.4
    pico = rig().open().device
    assert (pico.battery(), pico.backlight(40), pico.speaker()) == (None, False, None)
    assert rig(settings="CATGAMES_PIN_BACKLIGHT=GP12").open().device.backlight(40)


def test_a_tone_on_the_dac_ends_by_itself(rig):
    badge = rig("pybadge").open()
    speaker = badge.device.speaker()
    assert badge.device.speaker() is speaker
    out, amplifier = (badge.machine.claimed[pin] for pin in ("SPEAKER", "SPEAKER_ENABLE"))
    speaker.tone(440, 50)
    assert badge.machine.sounds[-1]["hertz"] == 440
    for later, sounding in ((-1, True), (49, True), (50, False)):
        speaker.update(badge.ticks() + later)
        assert (out.playing, amplifier.value) == (sounding, sounding)


def test_a_tone_by_pwm(rig):
    pico = rig(settings="CATGAMES_PIN_SPEAKER = GP0").open()
    pico.device.speaker().tone(660, 30)
    out = pico.machine.claimed["GP0"]
    assert (pico.machine.sounds[-1]["hertz"], out.playing) == (660, True)
    pico.device.speaker().update(pico.ticks() + 30)
    assert not out.playing


def test_keys_can_swap_pins(rig):
    pico = rig(settings="CATGAMES_PIN_A = GP19\nCATGAMES_PIN_B = gp18").open()
    assert pico.settings.problems == []
    assert pico.tap("A") + pico.tap("B") == [B, A]


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("PIN_A = GP99", 'PIN_A: "GP99" is not a pin of this board, such as GP18'),
        ("PIN_A = none", "PIN_A: this pin is needed"),
        ("PIN_A = GP19", "PIN_A: GP19 is already the B pin"),
        ("PIN_SPEAKER = GP28", "PIN_SPEAKER: GP28 is already the PIXELS pin"),
        ("PIN_SCK = GP10", "PIN_SCK: SCK and MOSI must be the pins of one SPI port"),
        ("DRIVER = ili9341", "DRIVER: ili9341 does not go with CATGAMES_SCREEN 160x128"),
        ("ROTATION = 90", "ROTATION: a 160x128 screen takes 0 or 180"),
    ],
)
def test_bad_wiring_is_named_and_the_default_used(rig, line, problem):
    pico = rig(settings=f"# wiring\nCATGAMES_{line}").open()
    assert pico.settings.problems == [f"line 2: CATGAMES_{problem}"]
    assert pico.tap("A") == [A]
    assert pico.device.lights.count == 5


def test_a_default_that_comes_back_can_clash_in_turn(rig):
    pico = rig(settings="CATGAMES_PIN_B = GP18\nCATGAMES_PIN_A = GP17").open()
    assert [problem[:6] for problem in pico.settings.problems] == ["line 2", "line 1"]
    assert pico.tap("A") + pico.tap("B") == [A, B]


def test_a_pin_that_the_board_holds_is_refused(rig):
    pico = rig(settings="CATGAMES_PIN_A = GP0")
    pico.machine.claimed["GP0"] = object()
    assert pico.open().settings.problems == ["line 1: CATGAMES_PIN_A: GP0 is in use by the board"]


@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
def test_a_picos_wiring_does_not_stop_another_board(rig, board):
    text = KEY_WIRING + PANEL_WIRING + "CATGAMES_SCREEN=240x240\nCATGAMES_ROTATION=180"
    handheld = rig(board, text).open()
    assert len(handheld.settings.problems) == 12
    assert all("this board has its own" in problem for problem in handheld.settings.problems)
    assert handheld.device.display.rotation == 0


def test_pixels_can_be_left_off(rig):
    pico = rig(settings="CATGAMES_PIN_PIXELS = none\nCATGAMES_PIN_SPEAKER = GP28").open()
    assert (pico.settings.problems, pico.device.lights.count) == ([], 0)


def unwired(handheld):
    with pytest.raises(handheld.load("catgames.hardware.opening").Unwired) as caught:
        handheld.open()
    return str(caught.value)


def test_an_unknown_board_says_what_to_set_until_it_is_wired(rig):
    message = unwired(rig(id="some_feather"))
    assert "some_feather" in message
    assert all(f"CATGAMES_{key}" in message for key in ("PIN_A", "PIN_SCK", "PIN_CS", "SCREEN"))
    message = unwired(rig(settings=PANEL_WIRING + KEY_WIRING.replace("GP18", "D5"), id="feather"))
    assert 'line 6: CATGAMES_PIN_A: "D5" is not a pin' in message
    assert "CATGAMES_PIN_B" not in message
    feather = rig(settings=PANEL_WIRING + KEY_WIRING + "CATGAMES_SCREEN=320x240", id="f").open()
    assert feather.tap("B") == [B]
    assert (feather.device.display.width, feather.device.lights.count) == (320, 0)


def test_an_unknown_board_with_a_screen_needs_only_keys(rig):
    bare = rig(id="clue", size=(240, 240))
    assert "SCK" not in unwired(bare)
    assert bare.machine.display.auto_refresh  # so that the message can be read
    assert rig(settings=KEY_WIRING, id="clue", size=(240, 240)).open().tap("A") == [A]
    assert "this one is 128x64" in unwired(rig(settings=KEY_WIRING, id="pad", size=(128, 64)))
    assert "ROTATION = 90" in unwired(rig(settings=KEY_WIRING, id="tall", size=(128, 160)))


def panel(rig, settings):
    pico = rig(settings="\n".join("CATGAMES_" + line for line in settings.split()))
    real, made = pico.load("busdisplay").BusDisplay, {}

    def spy(bus, sequence, **options):
        made.update(options, waits=0)
        while sequence:
            count = sequence[1] - 0x80
            made[sequence[0]], wait = sequence[2 : 2 + count], sequence[2 + count]
            made["waits"] += 500 if wait == 255 else wait
            sequence = sequence[3 + count :]
        return real(bus, b"", **options)

    pico.load("busdisplay").BusDisplay = spy
    assert pico.open().settings.problems == []
    assert 0x29 in made
    return made[0x36][0], 0x21 in made, made["rotation"], made["rowstart"], made["waits"]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("", (0xC0, False, 90, 0, 760)),
        ("SCREEN=240x240", (0xC0, True, 0, 80, 770)),
        ("SCREEN=320x240", (0xC0, True, 90, 0, 770)),
        ("SCREEN=320x240 DRIVER=ILI9341", (0x38, False, 0, 0, 368)),
        ("COLOR_ORDER=bgr INVERT=on ROTATION=180 ROW_OFFSET=1", (0xC8, True, 270, 1, 760)),
        ("SCREEN=320x240 DRIVER=ili9341 COLOUR_ORDER=rgb", (0x30, False, 0, 0, 368)),
    ],
)
def test_panel_set_up(rig, settings, expected):
    assert panel(rig, settings) == expected
