"""`catgames check`, and `catgames match` on a carpet's file."""

from pathlib import Path

import pytest

from catgames_desktop import paths
from catgames_desktop.cli import main

GOOD = "\n".join((paths.DRIVE / "docs/carpets.md").read_text().split("```")[1].split("\n")[1:])


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(name, text):
        Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return main(["check", name]), capsys.readouterr().out.splitlines()

    return run


def test_good_files(check):
    assert check("a.txt", GOOD.encode("utf-16")) == (0, ["a.txt: a good carpet"])
    assert check("kit.txt", 'CATGAMES_PACE="fast"') == (0, ["kit.txt: a good settings file"])
    assert check("settings.toml", "") == (0, ["settings.toml: a good settings file"])


def test_every_line_that_cannot_be_read(check):
    assert check("a.txt", GOOD.replace("timer 5", "timer 9").replace("*", "?")) == (
        1,
        [
            "a.txt:1:7: timer numbers go from 1 to 6",
            "a.txt:13:13: '?' is not one of . o X M S P * W",
        ],
    )


def test_a_paw_that_cannot_be_reached(check):
    walled = GOOD.replace(". * .", "X * X")
    assert check("a.txt", walled) == (1, ["a.txt:13:13: this paw cannot be reached"])


def test_every_fault_in_the_settings(check):
    status, lines = check("settings.toml", "CATGAMES_DEAL = 0\n" * 20)
    assert (status, len(lines)) == (1, 20)
    assert lines[19] == 'settings.toml:20: CATGAMES_DEAL: "0" is not a number from 1 to 999999'


def test_settings_under_a_name_that_no_board_reads(check):
    status, [line] = check("settings.toml.txt", "CATGAMES_DEAL = 1")
    assert status == 1 and "named settings.toml" in line


def test_a_folder_stands_for_the_files_that_people_put_in_it(check, capsys):
    Path("class").mkdir()
    assert main(["check", "class"]) == 2 and "nothing in it" in capsys.readouterr().err
    for name, text in (("a.txt", GOOD), ("b.txt", GOOD.replace("*", "?")), (".DS_Store", "\0")):
        Path("class", name).write_text(text)
    assert main(["check", "class"]) == 1
    good, bad = capsys.readouterr().out.splitlines()
    assert good == f"{Path('class/a.txt')}: a good carpet" and "b.txt:13:13" in bad


@pytest.mark.parametrize(("given", "name"), [("missing.txt", "missing.txt"), ("b", Path("b/c"))])
def test_a_file_that_cannot_be_read_does_not_stop_the_rest(check, capsys, given, name):
    check("a.txt", GOOD)
    Path("b/c").mkdir(parents=True)
    assert main(["check", given, "a.txt"]) == 2
    out, err = capsys.readouterr()
    assert out == "a.txt: a good carpet\n"
    assert err.startswith(f"catgames: {name}: ") and err.count("\n") == 1


def test_match_plays_a_file_as_it_plays_the_same_carpet_built_in(check, capsys):
    check("Mine.txt", GOOD)
    logs = []
    for carpet in ("a", "Mine.txt"):
        assert main(["match", "wolle", "--log", "--option", f"carpet={carpet}"]) == 0
        logs.append(capsys.readouterr().out)
    assert logs[0] == logs[1]


def test_match_refuses_a_faulty_file(check, capsys):
    check("a.txt", GOOD.replace(". * .", "X * X"))
    assert main(["match", "wolle", "--option", "carpet=a.txt"]) == 2
    assert capsys.readouterr().err == "catgames: a.txt:13:13: this paw cannot be reached\n"
