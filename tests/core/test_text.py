import pytest

from catgames.core.text import read_lines, split_lines

TEXT = "“één”\n\n  two \n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_line_ends(encoding, end):
    assert split_lines(TEXT.replace("\n", end).encode(encoding)) == ["“één”", "", "  two "]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_either_way_round(encoding, mark):
    assert split_lines((mark + "a🐈\r\nb").encode(encoding)) == ["a??", "b"]


def test_a_bad_byte_spoils_no_other_line():
    assert split_lines(b"\xe9\n" + "é\xa0x".encode()) == ["é", "é x"]


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\0"])
def test_nothing_is_no_lines(data):
    assert split_lines(data) == []


def test_the_limit_and_a_missing_file(tmp_path):
    path = tmp_path / "a.txt"
    with pytest.raises(FileNotFoundError):
        read_lines(str(path), 10)
    path.write_bytes(b"0123456789")
    assert read_lines(str(path), 10) == ["0123456789"]
    with pytest.raises(ValueError, match=r"a\.txt is too big: the most is 9 bytes"):
        read_lines(str(path), 9)
