"""The SAMD51 emulator's own parts, with no CircuitPython image."""

import random
import shutil
import struct
import subprocess
from types import SimpleNamespace

import pytest

from catgames_desktop.errors import UserError
from catgames_desktop.simulator import Failure
from samd51.boards import BOARDS
from samd51.chip import RAM
from samd51.console import Console
from samd51.cpu import INSTRUCTION_MS
from samd51.drive import make_drive
from samd51.firmware import BASE, Firmware
from samd51.machine import Machine
from samd51.peripherals.port import pin
from samd51.peripherals.storage import NVM_SIZE, Storage
from samd51.player import Player
from tests.emulator.uf2 import uf2

BADGE = BOARDS["pybadge"]
ENTRY, CONSOLE = BASE + 0x100, BASE + 0x2F0
PORT_A, NVMCTRL, DMAC, TIMER = 0x41008000, 0x41004000, 0x4100A000, 0x40003800
OUTCLR, OUTSET, IN = 0x14, 0x18, 0x20
SLEEP = struct.pack("<HH", 0xBF30, 0xE7FD)  # wfi, again and again
SPIN = struct.pack("<H", 0xE7FE)


def store(address, value, size=4):
    """Thumb code for one write. It carries its own two constants, and branches over them."""
    write = {1: 0x7001, 2: 0x8001, 4: 0x6001}[size]
    return struct.pack("<4H2I", 0x4801, 0x4902, write, 0xE003, address, value)


def board(*program):
    """A machine whose whole firmware is this code."""
    code = struct.pack("<II", RAM + 0x1000, ENTRY | 1).ljust(ENTRY - BASE, b"\0") + b"".join(
        program
    )
    firmware = SimpleNamespace(
        code=code,
        console_write=CONSOLE,
        heap_routines=[],
        vector=lambda number: struct.unpack_from("<I", code, 4 * number)[0],
    )
    storage = Storage(bytearray(BADGE.drive_size), BADGE.jedec_id, bytearray(NVM_SIZE))
    return Machine(BADGE, firmware, storage)


def set_pin(machine, name, high):
    offset = 0x80 * "AB".index(name[1]) + (OUTSET if high else OUTCLR)
    machine.chip.port.write(offset, 4, 1 << int(name[2:]))


def paint(machine, left, right, top, bottom, colour):
    for command, data in (
        (0x2A, struct.pack(">HH", left, right)),
        (0x2B, struct.pack(">HH", top, bottom)),
        (0x2C, struct.pack(">H", colour) * (right - left + 1) * (bottom - top + 1)),
    ):
        machine.panel.command(command)
        machine.panel.data(data)


def test_time_passes_by_instructions_run_and_while_asleep():
    busy, asleep = board(SPIN), board(SLEEP)
    busy.step(2)
    asleep.step(500)
    assert busy.chip.cpu.instructions == pytest.approx(2 / INSTRUCTION_MS, abs=5)
    assert asleep.now == pytest.approx(500) and asleep.chip.cpu.instructions < 5


def test_a_stray_write_is_a_hard_fault():
    with pytest.raises(Failure, match="hard fault near"):
        board(store(0x60000000, 1), SLEEP).step(1)


def test_an_erase_blanks_the_nvm_and_is_timed_and_the_nvm_outlives_a_power_cut():
    machine = board(store(NVMCTRL + 4, 0xA501, 2), SLEEP)
    machine.step(10)
    assert machine.storage.nvm == b"\xff" * NVM_SIZE
    machine.storage.nvm[0] = 7
    machine.power_cycle()
    assert machine.chip.cpu.core.mem_read(BADGE.flash_size - NVM_SIZE, 1) == b"\x07"
    machine.step(10)
    assert machine.nvm_erased_at == pytest.approx([0, 10], abs=0.01)


def test_the_firmware_is_told_why_it_was_reset():
    copy_the_cause = struct.pack(
        "<6H2I", 0x4802, 0x4903, 0x7800, 0x7008, 0xE004, 0, 0x40000C00, RAM
    )
    machine = board(copy_the_cause, SLEEP)
    causes = []
    for reset in (machine.power_cycle, machine.brown_out):
        reset()
        machine.step(1)
        causes.append(machine.chip.ram[0])
    assert causes == [0x01, 0x04]
    assert [reset["cause"] for reset in machine.meter.resets] == ["power", "power", "brownout"]


def test_the_shift_register_gives_the_keys_in_the_boards_order():
    machine = board(SLEEP)
    clock, data, latch = BADGE.shift_register
    machine.set_key("A", True)
    machine.set_key("LEFT", True)
    set_pin(machine, latch, True)
    bits = ""
    for _ in range(8):
        bits += "01"[bool(machine.chip.port.read(0x80 + IN, 4) << 32 & pin(data))]
        set_pin(machine, clock, True)
        set_pin(machine, clock, False)
    assert bits == "01000001"


@pytest.mark.parametrize(("looped", "ms"), [(False, 50), (True, 200)])
def test_a_sample_ends_by_itself_unless_it_is_looped(looped, ms):
    samples = bytes([64] * 4 + [192] * 4) * 50
    descriptor, source = RAM + 0x100, RAM + 0x200
    machine = board(
        store(DMAC + 0x34, descriptor),
        store(DMAC + 0x40, 0x2C << 8 | 2),  # enable, paced by the first timer
        store(TIMER + 0x1C, 5999, 2),  # 8 kHz, set after the DMA is, as CircuitPython does
        store(TIMER + 0x05, 0x20, 1),
        store(PORT_A + OUTSET, pin(BADGE.amplifier)),
        SLEEP,
    )
    fields = 1 << 10, len(samples), source + len(samples), 0, descriptor * looped
    struct.pack_into("<HHIII", machine.chip.ram, descriptor - RAM, *fields)
    machine.chip.ram[source - RAM : source - RAM + len(samples)] = samples

    machine.step(200)
    machine.power_cycle()

    (tone,) = machine.speaker.tones()
    assert tone["ms"] == pytest.approx(ms, abs=0.01)
    assert (tone["hertz"], tone["range"]) == (1000, [64, 192])
    assert (tone["looped"], tone["amplified"]) == (looped, True)
    assert [switch["on"] for switch in machine.speaker.switches] == [True, False]


def test_the_panel_paints_its_window_in_the_scan_order():
    machine = board(SLEEP)
    machine.panel.command(0x36)
    machine.panel.data(bytes([BADGE.screen.upright]))
    paint(machine, 10, 12, 20, 21, 0xF800)
    picture = machine.panel.picture()
    assert (picture.size, picture.getbbox()) == ((160, 128), (10, 20, 13, 22))
    assert picture.getpixel((10, 20)) == (255, 0, 0)
    machine.panel.command(0x36)
    machine.panel.data(bytes([BADGE.screen.upright ^ 0xC0]))
    assert machine.panel.picture().getbbox() == (147, 106, 150, 108)


def test_the_console_on_the_screen_is_not_the_programs_picture():
    machine = board(SLEEP)
    purple, orange = 0x8010, 0xFC00
    paint(machine, 0, 15, 0, 15, purple)
    machine.console.write(b"code.py output:\r\n")
    paint(machine, 0, 15, 0, 15, purple)
    assert machine.meter.pixels == 0
    paint(machine, 0, 9, 0, 0, orange)
    paint(machine, 0, 9, 1, 1, purple)
    assert machine.meter.pixels == 20


def test_console_lines_are_timed_and_lose_their_terminal_codes():
    times = iter(range(10))
    console = Console(lambda: next(times))
    for byte in "\x1b]0;🐍 title\x1b\\\x1b[2Kcafé\r\ntwo\r\n>>> ".encode():
        console.write(bytes([byte]))
    assert console.text == "café\ntwo\n>>> "
    assert console.lines == [(0, "café"), (1, "two")]


def test_drawn_waits_out_its_patience_and_settle_warns_when_nothing_is_drawn(tmp_path, capsys):
    player = Player(board(SLEEP), tmp_path, 1)
    player.patience(300)
    player.drawn()
    assert (player.machine.now, player.settle_timeouts) == (pytest.approx(300), 0)
    player.timeout(100)
    player.settle()
    assert player.settle_timeouts == 1
    assert "no settled picture within 100 ms" in capsys.readouterr().err


def test_an_image_without_the_console_routine_is_refused():
    with pytest.raises(UserError, match="the console routine was not found"):
        Firmware(uf2("Adafruit Pybadge with samd51j19", BASE))


@pytest.mark.skipif(not shutil.which("mcopy"), reason="mtools is not installed")
def test_the_drive_holds_the_folder_or_says_that_it_is_full(tmp_path):
    folder = tmp_path / "folder"
    (folder / "lib").mkdir(parents=True)
    (folder / "lib/a long name.py").write_text("meow")
    (tmp_path / "image").write_bytes(make_drive(folder, BADGE, "banner"))
    read = ["mtype", "-i", tmp_path / "image", "::lib/a long name.py"]
    assert subprocess.check_output(read) == b"meow"
    assert make_drive(folder, BADGE, "banner") == (tmp_path / "image").read_bytes()

    (folder / "big").write_bytes(random.Random(0).randbytes(BADGE.drive_size))
    with pytest.raises(UserError, match="Disk full"):
        make_drive(folder, BADGE, "banner")
