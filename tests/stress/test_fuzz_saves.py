"""Damaged blocks, and records with a right checksum and wrong contents.

CATGAMES_FUZZ multiplies the number of cases.
"""

import os
import struct
from pathlib import Path
from random import Random

import pytest

from catgames.core import saves
from catgames.core.records import remember
from catgames.core.saves import ALBUM, BLOCK, RECORDS, SETTINGS, SETUP, TALLY, Store
from catgames_desktop.lab.stress.monkey import Findings, Monkey
from catgames_desktop.lab.stress.mutate import mutated
from catgames_desktop.simulator import Failure, Simulator, machine
from tests.saves.test_old_saves import SAVED
from tests.ui.helpers import device, words

TIMES = int(os.environ.get("CATGAMES_FUZZ", "1"))
KEYS = range(ALBUM + 1)


def block(name="wolle"):
    return bytearray((Path(__file__).parents[1] / "saves" / f"{name}.nvm").read_bytes())


def holding(key, data, name="wolle"):
    nvm = block(name)
    store = Store(nvm)
    assert store.put(key, data)
    store.flush()
    return nvm


def test_a_damaged_block_gives_only_what_was_saved_and_can_be_written_again():
    chance = Random(1)
    for _ in range(500 * TIMES):
        good = block(chance.choice(SAVED)[0])
        before = Store(good)
        used = mutated(bytes(good).rstrip(b"\xff"), chance)
        nvm = bytearray(used[:BLOCK].ljust(BLOCK, chance.choice((b"\xff", b"\0"))))
        store = Store(nvm)
        kept = [store.get(key) for key in KEYS]
        assert all(kept[key] in (None, before.get(key)) for key in KEYS)
        assert store.put(9, b"new")
        store.flush()
        kept[9] = b"new"
        again = Store(nvm)
        assert [again.get(key) for key in KEYS] == kept and not again.damaged


def test_any_run_of_well_framed_records_can_be_read_and_written():
    chance = Random(2)
    for _ in range(300 * TIMES):
        frames = b"".join(
            saves._frame(
                key,
                chance.choice((0, 1, 1, 1, 2, 255)),
                chance.randbytes(chance.choice((0, 1, 6, 100, 600, 2040, 4086))),
            )
            for key in chance.sample((*KEYS, 77, 255), chance.randrange(1, 23))
        )
        nvm = bytearray(frames[:BLOCK].ljust(BLOCK, b"\xff"))
        store = Store(nvm)
        store.put(1, b"new")
        kept = [store.get(key) for key in KEYS]
        store.flush()
        assert len(nvm) == BLOCK
        assert [Store(nvm).get(key) for key in KEYS] == kept or store.dirty


def test_a_newer_record_that_fills_the_block_is_left_alone():
    nvm = bytearray(before := saves._frame(9, 2, bytes(BLOCK - saves.FRAME)))
    assert not Store(nvm).flush() and nvm == before


def set_up(child, title):
    child.choose(title)
    if child.name == "saved":
        child.choose("New game")
    if child.name == "pages":  # the carpet that was chosen is not on the drive
        child.tap("A")


def visit(child, key):
    """Go wherever a record is read."""
    if key == SETUP:
        for _, title, _ in SAVED:
            set_up(child, title)
            child.pick(0)
            child.tap("B")
            child.start()
            child.home()
    elif key == RECORDS:
        child.choose("More", "Records")
        child.tap("A", "A", "A")
    elif key == SETTINGS:
        child.choose("More", "Settings")
        child.tap("B", "B")
        child.choose("Dice")
        child.tap("A")
    elif key == TALLY:
        child.choose("Dice")
        child.tap("A")
    else:
        child.choose("Album")
        child.tap("LEFT")
    child.home()


def monkey_at(sim):
    sim.machine.least_sleep_ms = 15
    monkey = Monkey(sim, Random(0), Findings())
    monkey.boot(rough=False)
    return monkey


def try_record(key, data):
    with Simulator("pybadge", 'CATGAMES_LESSONS = "off"', holding(key, data)) as sim:
        visit(monkey_at(sim), key)


def setups():
    store = Store(None)
    for number, options in enumerate(([0] * 3, [0, 5, 9, 99, 0, 0, 0], [0, 0x5321], [0] * 6)):
        remember(store, number, 0, [0, 2], options)
    return store.get(SETUP)


GOOD = {
    SETUP: setups(),
    RECORDS: b"".join(bytes((number, 22)) + bytes(22) for number in range(4)),
    SETTINGS: struct.pack("<H4BI", 0, 2, 1, 1, 2, 7),
    TALLY: b"\2" + bytes(222),
    ALBUM: b"\1" * 6,
}


@pytest.mark.parametrize(
    ("key", "data"),
    [
        (SETTINGS, b"\0"),
        (SETTINGS, struct.pack("<H4BI", 0, 9, 9, 9, 9, 2**31)),
        (TALLY, b"\1"),
        (TALLY, b"\7" + bytes(222)),
        (ALBUM, b"\1"),
        (RECORDS, b"\0\1\0"),
        (SETUP, b"\0\1\0" + b"\1\6\0\0\2\0\2\0" + b"\2\5\0\0\2\0\7" + b"\3\3\0\0\x09"),
        (SETUP, b"\0\7\0\0\2\0\2\x09\0" + b"\2\x09\0\0\2\0\2\0\0\0\0"),
    ],
    ids=lambda value: value if isinstance(value, int) else value[:4].hex(),
)
def test_a_small_record_that_makes_no_sense_gives_way_to_the_defaults(key, data):
    try_record(key, data)


@pytest.mark.parametrize("key", GOOD)
def test_fuzzed_small_records_bring_no_error(key):
    chance = Random(key)
    for _ in range(TIMES):
        try_record(key, mutated(GOOD[key], chance)[: saves.LIMITS[key - SETUP]])


@pytest.mark.parametrize(("at", "value"), [(0, 1), (4, 0), (5, 0), (22, 9)])
def test_a_game_with_impossible_seats_or_options_is_called_damaged(at, value):
    data = bytearray(Store(block("sequence")).get(0))
    data[at] = value
    with device(nvm=holding(0, data, "sequence"), start="sequence") as child:
        assert "Sequence Cats was damaged" in words(child)


@pytest.mark.parametrize(("name", "title", "number"), SAVED)
def test_a_fuzzed_game_never_traps_the_device(name, title, number, monkeypatch):
    """Impossible cards can bring the error screen. From there, a new game must start."""
    monkeypatch.setattr(machine, "HANG_SECONDS", 5)
    chance = Random(number)
    good = Store(block(name)).get(number)
    errors = 0
    for _ in range(2 * TIMES):
        data = mutated(good, chance, same_size=chance.random() < 0.8)[: saves.GAME_LIMIT]
        with Simulator("pybadge", 'CATGAMES_PACE = "instant"', holding(number, data, name)) as sim:
            monkey = monkey_at(sim)
            monkey.secrets.look = bool  # impossible cards have no rightful owner
            try:
                monkey.choose(title, "Continue")
                for _ in range(15):
                    monkey.hands.gesture()
                monkey.home()
            except Failure as fault:
                assert "error screen" in str(fault), data.hex()
                errors += 1
                monkey.app.cause = ""
                monkey.home()
            set_up(monkey, title)
            monkey.start()
            assert monkey.app.saver.match
    print(f"{name}: {errors} error screens in {2 * TIMES}")
