"""Read a text file that a person typed, whatever their editor did to it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def read_lines(path: str, limit: int) -> "list[str]":
    """The lines of a file of at most `limit` bytes, without their line ends.

    Raises OSError when the file cannot be read, and ValueError when it is too big.
    """
    with open(path, "rb") as file:
        size = file.seek(0, 2)
        if size > limit:
            most = "%d bytes" % limit if limit % 1024 else "%d KB" % (limit // 1024)
            raise ValueError("%s is too big: the most is %s" % (path, most))
        file.seek(0)
        return split_lines(file.read(size))


def split_lines(data: bytes) -> "list[str]":
    """Take UTF-8 or UTF-16, with or without a byte-order mark, and LF, CRLF or CR.

    A line that is not UTF-8 is read as Windows-1252, as far as its quotes go, and else Latin-1.
    """
    if data[:2] in (b"\xff\xfe", b"\xfe\xff") or b"\0" in data[:2]:
        high = 0 if data[0] in (0, 0xFE) else 1
        wide, data = data, bytearray()  # type: ignore[assignment]
        for at in range(0, len(wide) - 1, 2):
            unit = wide[at + high] << 8 | wide[at + 1 - high]
            data += b"?" if 0xD800 <= unit < 0xE000 else chr(unit).encode()
        data = bytes(data)
    data = data.replace(b"\xef\xbb\xbf", b"").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    lines: list[Any] = data.split(b"\n")
    for at, raw in enumerate(lines):  # in place: a second list would double the memory
        try:
            line = raw.decode()
        except UnicodeError:
            line = "".join(
                "\u2018\u2019\u201c\u201d"[b - 0x91] if 0x91 <= b <= 0x94 else chr(b) for b in raw
            )
        lines[at] = line.replace("\xa0", " ")
    if not lines[-1]:
        lines.pop()
    return lines
