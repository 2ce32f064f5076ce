import pytest

from catgames.core import lines
from catgames.core.text import split_lines

TEXT = "".join(
    f"{'é' * (at % 7)}line {at} {'x' * (at * 37 % 300)}\n" + "\n" * (at % 5 == 0)
    for at in range(99)
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("last", ["", "no line end"])
def test_piece_by_piece_gives_the_lines_of_the_whole_file(encoding, end, last, tmp_path):
    data = (TEXT + last).replace("\n", end).encode(encoding)
    (tmp_path / "file").write_bytes(data)
    assert list(lines.each_line(tmp_path / "file")) == split_lines(data)


def test_a_line_that_is_too_long_is_refused(tmp_path):
    (tmp_path / "file").write_bytes(b"short\n" + b"x" * 9000)
    found = lines.each_line(tmp_path / "file")
    assert next(found) == "short"
    with pytest.raises(ValueError, match="too long"):
        next(found)
