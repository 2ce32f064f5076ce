"""Saves: small checksummed records in the board's non-volatile memory (docs/saves.md)."""

from binascii import crc32

from catgames.core.numbers import high_byte, low_byte, two_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Keys 0 to 15 are games, by their number in the catalogue. A key is never used again.
SETUP = 16
RECORDS = 17
SETTINGS = 18
TALLY = 19
# 20 is a game's own, and its manifest names it.
LAST_GAME = 21
CALIBRATION = 22  # of the touch screen. It belongs to the board, and outlives `erase` and `wipe`
TOLD = 23  # the lessons that were offered, and the tips that were shown
FAMILY = 24  # the people at the last table
SCORES = 25  # the running scores
PLAYER = 26  # plus a player's number, or GUEST
ACCESS = 33  # the language and the switch, as they were set on the device
UNKNOWN = 255  # in `damaged`: the list of records was lost, so nobody can say what is missing

GAME_LIMIT = 520
# The most bytes for each key from SETUP on. The last is for PLAYER and all after it.
LIMITS = (160, 192, 32, 224, 16, 1, 24, 16, 6, 320, 96)
BLOCK = 4096
_KEYS = 34  # that this release knows
HEAD = 6  # magic (2), key, version, length (2)
FRAME = 10  # the head, and a CRC-32 after the data
_PIECE = 256  # the flash is compared so many bytes at a time
_TRIES = 2
_SPAN = 8192  # a record's place in the flash is one number: its start times this, plus its end

# For a key whose layout has changed: the steps from version 1 to 2, from 2 to 3, and so on.
UPGRADES: "dict[int, tuple[Callable[[bytes], bytes], ...]]" = {}


def _frame(key: int, version: int, data: bytes) -> bytes:
    record = b"Cg" + bytes((key, version, low_byte(len(data)), high_byte(len(data)))) + data
    return record + crc32(record).to_bytes(4, "little")


class Store:
    """All that is saved, as records with a number for a key.

    Changes wait in memory until `flush`. Without 4 KB of `nvm` they stay there.
    """

    def __init__(self, nvm: "Any") -> None:
        self.nvm = nvm if nvm is not None and len(nvm) >= BLOCK else None
        self.damaged: list[int] = []
        self.newer: list[int] = []
        self.foreign = False  # whether the damage is only what another program left there
        self._records: dict[int, Any] = {}  # a whole record, or its place in the flash
        self._end = 0
        if self.nvm is not None:
            self._scan(nvm[0:BLOCK])
        self.dirty = bool(self.damaged)

    def _scan(self, block: bytearray) -> None:
        view = memoryview(block)
        listed = None
        at = block.find(b"Cg")
        while 0 <= at <= BLOCK - FRAME:
            key = block[at + 2]
            end = at + FRAME + two_bytes(block[at + 4], block[at + 5])
            check = block[end - 4 : end]
            if check and crc32(view[at : end - 4]).to_bytes(4, "little") == check:
                if key == UNKNOWN:
                    listed = block[at + HEAD : end - 4]
                else:
                    self._records[key] = at * _SPAN + end
                    if block[at + 3] > 1 + len(UPGRADES.get(key, ())):
                        self.newer.append(key)
                at = self._end = end
                if listed is not None and len(listed) == len(self._records):
                    return
            else:
                at += 1
            at = block.find(b"Cg", at)
        if listed:
            self.damaged = [key for key in listed if key not in self._records]
        elif block.strip(b"\0\xff"):
            self.damaged = [UNKNOWN]
            self.foreign = b"Cg" not in block
        if self.damaged:
            self._end = BLOCK

    def _whole(self, key: int) -> "Any":
        """A record with its frame. Each copy is garbage, and collecting that would slow a save."""
        record = self._records[key]
        if isinstance(record, int):
            return self.nvm[record // _SPAN : record % _SPAN]  # type: ignore[index]
        return record

    def _size(self, without: int = UNKNOWN) -> int:
        """The bytes that a write would take, perhaps without one record."""
        size = FRAME
        for key, record in self._records.items():
            if key != without:
                size += 1 + (
                    record % _SPAN - record // _SPAN if isinstance(record, int) else len(record)
                )
        return size

    def has(self, key: int) -> bool:
        """Whether `get` would give anything."""
        return key in self._records and key not in self.newer

    def get(self, key: int, size: int = 0) -> "bytes | None":
        """What was put, in this release's layout. Given a `size`, only if it is that long."""
        if not self.has(key):
            return None
        record = self._whole(key)
        data = bytes(memoryview(record)[HEAD:-4])
        for step in UPGRADES.get(key, ())[record[3] - 1 :]:
            data = step(data)
        return None if size and size != len(data) else data

    def put(self, key: int, data: bytes) -> bool:
        """Keep `data`. False if the key is a newer release's, or there is no room left."""
        if len(data) > (GAME_LIMIT if key < SETUP else LIMITS[min(key, PLAYER) - SETUP]):
            raise ValueError("save %d is too big" % key)
        if key in self.newer or self._size(key) + 1 + FRAME + len(data) > BLOCK:
            return False
        if self.get(key) != data:
            self._records[key] = _frame(key, 1 + len(UPGRADES.get(key, ())), bytes(data))
            self.dirty = True
        return True

    def drop(self, key: int) -> None:
        """Forget one record."""
        if self.has(key):
            del self._records[key]
            self.dirty = True

    def erase(self) -> None:
        """Forget every record of the players' that this release can read."""
        for key in range(_KEYS):
            if key != CALIBRATION:
                self.drop(key)

    def wipe(self) -> None:
        """Forget every record of the players', a newer release's too."""
        self.newer = [key for key in self.newer if key == CALIBRATION]
        for key in list(self._records):
            if key != CALIBRATION:
                self.drop(key)

    def flush(self) -> bool:
        """Write the changes, in one assignment. True if it wrote; still `dirty` if that failed.

        If the heap has no gap to build the write in, it raises MemoryError and changes nothing.
        """
        if self.nvm is None or not self.dirty:
            self.dirty = False
            return False
        block = bytearray(min(max(self._size(), self._end), BLOCK))
        keys = sorted(self._records)
        end = FRAME + len(keys)
        block[0:end] = _frame(UNKNOWN, 1, bytes(keys))
        places = {}
        for key in keys:
            record = self._whole(key)
            start, end = end, end + len(record)
            if end > BLOCK:  # foreign records leave no room for the list
                return False
            block[start:end] = record
            places[key] = start * _SPAN + end
        size = self._end = max(end, self._end)
        for at in range(end, size, _PIECE):  # or a dropped record could come back after damage
            count = min(_PIECE, size - at)
            block[at : at + count] = b"\xff" * count
        changed = not self._holds(block)
        if changed and not self._write(block):
            for key, place in places.items():  # the flash may have lost them
                self._records[key] = bytes(block[place // _SPAN : place % _SPAN])
            return False
        self._records = places
        self._end = end
        self.dirty = False
        return changed

    def _holds(self, data: bytearray) -> bool:
        """Whether the flash begins with these bytes."""
        block, size = memoryview(data), len(data)
        for at in range(0, size, _PIECE):
            end = min(at + _PIECE, size)
            if self.nvm[at:end] != block[at:end]:  # type: ignore[index]
                return False
        return True

    def _write(self, block: bytearray) -> bool:
        for _ in range(_TRIES):
            try:
                self.nvm[0 : len(block)] = block  # type: ignore[index]
            except (OSError, RuntimeError):
                continue
            if self._holds(block):
                return True
        return False


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
