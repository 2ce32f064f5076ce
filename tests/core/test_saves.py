import random
import struct
import zlib

import pytest

from catgames.core import saves
from catgames.core.saves import ALBUM, RECORDS, SETTINGS, SETUP, TALLY, UNKNOWN, Store

SMALL = {SETUP: 160, RECORDS: 192, SETTINGS: 32, TALLY: 224, ALBUM: 16}


class PowerCutError(BaseException):
    pass


class Flash:
    """Every assignment erases the whole block and programs it again, a byte at a time."""

    def __init__(self, data=b"", size=4096):
        self.data = bytearray(data.ljust(size, b"\xff"))
        self.erases = 0
        self.power = None  # the bytes that it can still erase or program

    def __len__(self):
        return len(self.data)

    def __getitem__(self, where):
        return self.data[where]

    def __setitem__(self, where, value):
        size = len(self.data)
        wanted = bytearray(self.data)
        wanted[where] = value
        assert len(wanted) == size
        self.erases += 1
        power = 2 * size if self.power is None else self.power
        erased, programmed = min(power, size), max(0, power - size)
        self.data[:erased] = b"\xff" * erased
        self.data[:programmed] = wanted[:programmed]
        if power < 2 * size:
            raise PowerCutError


def record(key, version, data):
    """As docs/saves.md gives it."""
    body = b"Cg" + struct.pack("<BBH", key, version, len(data)) + data
    return body + struct.pack("<I", zlib.crc32(body))


def image(*records):
    return record(255, 1, bytes(whole[2] for whole in records)) + b"".join(records)


def fullest(seed):
    chance = random.Random(seed)
    sizes = dict.fromkeys(range(6), 520) | SMALL
    return {key: chance.randbytes(size) for key, size in sizes.items()}


def saved(records, flash=None):
    flash = flash or Flash()
    store = Store(flash)
    for key, data in records.items():
        assert store.put(key, data)
    assert store.flush()
    return flash


def contents(store):
    return {key: store.get(key) for key in range(256) if store.has(key)}


def test_the_format_is_the_documented_one():
    flash = saved({TALLY: b"", 3: b"wool"})
    assert flash.data.rstrip(b"\xff") == image(record(3, 1, b"wool"), record(TALLY, 1, b""))


@pytest.mark.parametrize("size", [4096, 8192])
def test_six_games_and_every_small_record_fit_in_4_kb(size):
    flash = saved(fullest(1), Flash(size=size))
    store = Store(flash)
    assert (contents(store), store.damaged, store.dirty) == (fullest(1), [], False)
    assert flash.erases == 1
    assert set(flash.data[4096:]) <= {255}


def test_no_room_and_too_big_lose_nothing():
    store = Store(saved(fullest(1)))
    assert not store.put(6, bytes(520))
    for key, size in (SMALL | {0: 520}).items():
        with pytest.raises(ValueError, match="too big"):
            store.put(key, bytes(size + 1))
    assert (contents(store), store.dirty) == (fullest(1), False)


def test_it_writes_only_what_changed():
    flash = saved({1: b"one"})
    store = Store(flash)
    store.put(1, bytearray(b"one"))
    store.drop(2)
    assert not store.dirty
    store.put(1, b"two")
    assert (store.dirty, store.get(1), Store(flash).get(1)) == (True, b"two", b"one")
    store.put(1, b"one")
    assert (store.flush(), store.dirty, flash.erases) == (False, False, 1)


@pytest.mark.parametrize("nvm", [None, bytearray(256)])
def test_without_4_kb_it_works_in_memory(nvm):
    store = Store(nvm)
    store.put(1, b"one")
    assert (store.flush(), store.dirty, store.get(1), store.damaged) == (False, False, b"one", [])
    assert not any(nvm or ())


@pytest.mark.parametrize("fill", [b"\xff", b"\0"])
def test_blank_memory_is_not_damage(fill):
    flash = Flash(fill * 4096)
    store = Store(flash)
    assert (store.damaged, store.dirty, contents(store)) == ([], False, {})
    assert Store(saved({1: b"one"}, flash)).damaged == []


def test_random_use_matches_a_dict():
    chance, flash, model = random.Random(2), Flash(), {}
    store = Store(flash)
    for _ in range(1500):
        key, act = chance.choice([0, 1, 2, 3, 15, *SMALL]), chance.randrange(10)
        if act < 5:
            model[key] = chance.randbytes(chance.randrange(SMALL.get(key, 520) + 1))
            store.put(key, model[key])
        elif act < 8:
            model.pop(key, None)
            store.drop(key)
        else:
            store.flush()
            store = Store(flash) if act == 9 else store
        assert (contents(store), store.damaged) == (model, [])


def test_a_cut_at_every_byte_of_a_write_is_detected():
    old, new = fullest(1), fullest(2)
    del new[4]
    before = bytes(saved(old).data)
    silent = 0
    for power in range(2 * 4096):
        flash = Flash(before)
        store = Store(flash)
        store.drop(4)
        for key, data in new.items():
            store.put(key, data)
        flash.power = power
        with pytest.raises(PowerCutError):
            store.flush()
        store = Store(flash)
        found, meant = contents(store), old if power < 4096 else new
        assert found.items() <= meant.items()
        if set(flash.data) == {255}:
            silent += 1  # nothing is left to tell it from a new board
        elif found != meant and store.damaged != [UNKNOWN]:
            assert store.damaged == sorted(set(meant) - set(found))
    assert silent == 4096 - len(before.rstrip(b"\xff")) + 1


def test_any_flipped_byte_drops_only_its_record():
    records = {1: b"one" * 9, 3: b"CgCg", TALLY: b"tally"}
    good = saved(records).data.rstrip(b"\xff")
    owners = [UNKNOWN] * 13 + [key for key in records for _ in range(10 + len(records[key]))]
    assert len(owners) == len(good)
    for at, owner in enumerate(owners):
        for bit in range(8):
            flash = Flash(good)
            flash.data[at] ^= 1 << bit
            store = Store(flash)
            rest = {key: data for key, data in records.items() if key != owner}
            assert (store.damaged, contents(store)) == ([owner], rest)
            assert store.flush()
            assert (Store(flash).damaged, contents(Store(flash))) == ([], rest)


def test_random_bytes_are_damage_once():
    chance = random.Random(3)
    for data in [chance.randbytes(4096) for _ in range(100)] + [b"Cg" * 2048, b"\xff" * 9 + b"C"]:
        flash = Flash(data)
        store = Store(flash)
        assert (store.damaged, contents(store)) == ([UNKNOWN], {})
        store.flush()
        assert Store(flash).damaged == []


def test_a_dropped_record_does_not_come_back_after_damage():
    flash = saved({1: b"a" * 50, 2: b"b"})
    store = Store(flash)
    store.erase()
    store.flush()
    flash.data[0] = 0
    assert contents(Store(flash)) == {}


def test_a_newer_releases_records_are_left_untouched():
    newer, strange = record(3, 2, b"later"), record(40, 1, b"strange")
    flash = Flash(image(record(1, 1, b"one"), newer, strange))
    store = Store(flash)
    assert (store.newer, store.damaged, store.has(3), store.get(3)) == ([3], [], False, None)
    assert not store.put(3, b"ours")
    store.drop(3)
    assert not store.dirty
    store.erase()
    store.flush()
    assert flash.data.rstrip(b"\xff") == image(newer, strange)


def test_older_records_are_upgraded(monkeypatch):
    monkeypatch.setitem(saves.UPGRADES, 1, (lambda data: data + b"2", lambda data: data + b"3"))
    for version, expected in ((1, b"x23"), (2, b"x3"), (3, b"x"), (4, None)):
        assert Store(Flash(image(record(1, version, b"x")))).get(1) == expected
    assert record(1, 3, b"y") in saved({1: b"y"}).data


@pytest.mark.parametrize("loudly", [True, False])
def test_a_failed_write_loses_nothing_while_the_power_lasts(loudly):
    class Worn(Flash):
        def __setitem__(self, where, value):
            self.data[:] = bytes(4096)
            if loudly:
                raise RuntimeError("Unable to write to nvm.")

    flash = Worn(saved({1: b"one"}).data)
    store = Store(flash)
    store.put(2, b"two")
    assert (store.flush(), store.dirty, contents(store)) == (False, True, {1: b"one", 2: b"two"})
    flash.__class__ = Flash
    assert store.flush()
    assert contents(Store(flash)) == {1: b"one", 2: b"two"}
