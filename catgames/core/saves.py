"""Saves: small checksummed records in the board's non-volatile memory (docs/saves.md)."""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Keys 0 to 15 are games, by their number in the catalogue. A key is never used again.
SETUP = 16
RECORDS = 17
SETTINGS = 18
TALLY = 19
ALBUM = 20
LAST_GAME = 21
CALIBRATION = 22  # of the touch screen. It belongs to the board, and outlives `erase` and `wipe`
UNKNOWN = 255  # in `damaged`: the list of records was lost, so nobody can say what is missing

GAME_LIMIT = 520
LIMITS = (160, 192, 32, 224, 16, 1, 24)  # the most bytes for SETUP to CALIBRATION
BLOCK = 4096
HEAD = 6  # magic (2), key, version, length (2)
FRAME = 10  # the head, and a CRC-32 after the data

# For a key whose layout has changed: the steps from version 1 to 2, from 2 to 3, and so on.
UPGRADES: "dict[int, tuple[Callable[[bytes], bytes], ...]]" = {}


def _frame(key: int, version: int, data: bytes) -> bytes:
    record = b"Cg" + bytes((key, version, len(data) & 255, len(data) >> 8)) + data
    return record + crc32(record).to_bytes(4, "little")


class Store:
    """Changes wait in memory until `flush`. Without 4 KB of `nvm` they stay there."""

    def __init__(self, nvm: "Any") -> None:
        self.nvm = nvm if nvm is not None and len(nvm) >= BLOCK else None
        self.damaged: list[int] = []
        self.newer: list[int] = []
        self._records: dict[int, Any] = {}  # a whole record, or its start << 13 | its end in nvm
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
            end = at + FRAME + block[at + 4] + (block[at + 5] << 8)
            check = block[end - 4 : end]
            if check and crc32(view[at : end - 4]).to_bytes(4, "little") == check:
                if key == UNKNOWN:
                    listed = block[at + HEAD : end - 4]
                else:
                    self._records[key] = at << 13 | end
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
        if self.damaged:
            self._end = BLOCK

    def _whole(self, key: int) -> bytes:
        record = self._records[key]
        if isinstance(record, int):
            record = self.nvm[record >> 13 : record & 8191]  # type: ignore[index]
        return bytes(record)

    def has(self, key: int) -> bool:
        """Whether `get` would give anything."""
        return key in self._records and key not in self.newer

    def get(self, key: int, size: int = 0) -> "bytes | None":
        """What was put, in this release's layout. Given a `size`, only if it is that long."""
        if not self.has(key):
            return None
        record = self._whole(key)
        data = record[HEAD:-4]
        for step in UPGRADES.get(key, ())[record[3] - 1 :]:
            data = step(data)
        return None if size and size != len(data) else data

    def put(self, key: int, data: bytes) -> bool:
        """Keep `data`. False if the key is a newer release's, or there is no room left."""
        if len(data) > (GAME_LIMIT if key < SETUP else LIMITS[key - SETUP]):
            raise ValueError("save %d is too big" % key)
        size = 2 * FRAME + 1 + len(data)
        for other, record in self._records.items():
            if other != key:
                size += 1 + (
                    (record & 8191) - (record >> 13) if isinstance(record, int) else len(record)
                )
        if key in self.newer or size > BLOCK:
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
        for key in range(CALIBRATION):
            self.drop(key)

    def wipe(self) -> None:
        """Forget every record of the players', a newer release's too."""
        self.newer = [key for key in self.newer if key == CALIBRATION]
        for key in list(self._records):
            if key != CALIBRATION:
                self.drop(key)

    def flush(self) -> bool:
        """Write the changes, in one assignment. True if it wrote; still `dirty` if that failed."""
        nvm = self.nvm
        if nvm is None or not self.dirty:
            self.dirty = False
            return False
        records = self._records
        keys = sorted(records)
        parts = [_frame(UNKNOWN, 1, bytes(keys))]
        end = len(parts[0])
        places = {}
        for key in keys:
            records[key] = record = self._whole(key)  # safe in memory should the write fail
            parts.append(record)
            places[key] = end << 13 | end + len(record)
            end += len(record)
        if end > BLOCK:  # foreign records leave no room for the list
            return False
        size = self._end = max(end, self._end)
        parts.append(b"\xff" * (size - end))  # or a dropped record could come back after damage
        block = b"".join(parts)
        changed: bool = nvm[0:size] != block
        if changed:
            try:
                nvm[0:size] = block
            except (OSError, RuntimeError):
                return False
            if nvm[0:size] != block:
                return False
        self._records = places
        self._end = end
        self.dirty = False
        return changed
