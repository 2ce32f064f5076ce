"""Read a text file a few lines at a time. In play, the heap has no gap that holds a whole file."""

from catgames.core.text import split_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

PIECE = 256  # bytes
LONGEST = 1024  # the most bytes in a line


def each_line(path: str) -> "Iterator[str]":
    """The lines of a file, without their line ends.

    Raises OSError when the file cannot be read, and ValueError at a line that is too long.
    """
    with open(path, "rb") as file:
        rest = b""
        while piece := file.read(PIECE):
            rest += piece
            # A CR at the very end may be half of a CRLF, so it waits for the next piece.
            end = rest.rfind(b"\n") + 1 or rest[:-2].rfind(b"\r") + 1
            yield from split_lines(rest[:end])
            rest = rest[end:]
            if len(rest) > LONGEST:
                raise ValueError("%s has a line that is too long" % path)
        yield from split_lines(rest)
