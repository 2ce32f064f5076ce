"""Carpets in `carpets/` on the drive."""

import json
import random

import pytest

from catgames.core.match import EASY, HARD, RANDOM
from catgames.games.wolle import carpet_drive
from catgames.games.wolle.carpet import Carpet
from catgames.games.wolle.carpet_check import faults
from catgames_desktop import paths
from catgames_desktop.cli import dispatch
from catgames_desktop.matches.referee import referee_for
from tests.ui.helpers import device, game, over, words

YELLOW = (paths.DRIVE / "assets/carpets/a.txt").read_text()
ROWS = [line for line in YELLOW.splitlines() if len(line.split()) == 12 and "#" not in line]
GARDEN = "timer 6 1\nbonus 10 12 14 16 18 20\n" + "\n".join(row[::-1] for row in ROWS) + "\n"
WALLED = GARDEN.replace(ROWS[9][::-1], ". o P . X * X . o M . .").replace(
    ROWS[8][::-1], "M . . o . X . S . . . P"
)


def drive(**carpets):
    return {f"carpets/{name}.txt": text.encode() for name, text in carpets.items()}


def nvm_after(files, steps):
    with device(files=files) as child:
        steps(child)
        child.home()
        child.sim.wait(2000)
        return bytes(child.sim.nvm)


def test_the_dial_lists_carpets_and_skips_litter():
    names = ["Class 3b Ann.txt", "Class 3b Bo.TXT", "Käse.txt.txt", "blue.txt", "猫.txt"]
    names += ["._Käse.txt", ".DS_Store", "~$ann.txt", "Thumbs.db", "old.txt/inner.txt"]
    with device(files={f"carpets/{name}": GARDEN.encode() for name in names}) as child:
        child.set_up("Wolle")
        child.pick(0)
        shown = []
        for _ in range(7):
            child.dial("Carpet")
            shown.append(child.view.word(0))
        assert shown == ["Blue", "blue~2", "Class 3b", "Class ~2", "Käse", "?", "Yellow"]
        child.dial("Carpet", 4)
        child.tap("SELECT")
        assert "Bo.TXT" in words(child)


def test_hundreds_of_files_and_equal_checksums(tmp_path, monkeypatch):
    (tmp_path / "carpets").mkdir()
    for number in range(400):
        (tmp_path / f"carpets/my carpet {number}.txt").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(carpet_drive, "value_of", lambda name: 65522)
    values, shown, _ = zip(*carpet_drive.choices(), strict=True)
    assert len(set(values)) == len(set(shown)) == 60
    assert (min(values), max(values), max(map(len, shown))) == (2, 65522, 8)


def test_a_board_plays_the_same_game_as_match(tmp_path, capsys):
    with device(files=drive(garden=GARDEN), seats="hard,easy") as child:
        child.set_up("Wolle", Carpet=2)
        child.start()
        winners, moves = over(child.sim.serial)
    (tmp_path / "garden.txt").write_text(GARDEN)
    capsys.readouterr()
    option = f"carpet={tmp_path}/garden.txt"
    assert dispatch(["match", "wolle", "--deal", "7", "--json", "--option", option]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["moves"] == moves
    assert [seat for seat in (0, 1) if result["wins"][seat]] == winners


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (WALLED, "In bad.txt, line 12, column 11: this paw cannot be reached."),
        (GARDEN.replace("W", "Q"), "In bad.txt, line 3, column 13: 'Q' is not one of"),
        (GARDEN.replace("M", ".", 1), "line 3, column 1: a carpet has 6 mice (M), not 5."),
        ("", "line 1, column 1: this is not a carpet: it has no rows of dots."),
        ("#" * 5000, "carpets/bad.txt is too big: the most is 4 KB."),
    ],
    ids=["paw", "sign", "count", "empty", "big"],
)
def test_a_fault_is_named_and_the_saved_game_is_kept(text, told):
    with device(files=drive(bad=text)) as child:
        child.set_up("Wolle")
        child.start()
        child.play(2)
        saved = game(child).pack()
        child.home()
        child.set_up("Wolle", Carpet=2)
        child.start()
        assert told in words(child)
        child.tap("B")
        assert child.name == "setup"
        child.home()
        child.choose("Wolle", "Continue")
        assert game(child).pack() == saved


def two_moves(child):
    child.set_up("Wolle", Carpet=2)
    child.start()
    child.play(2)


@pytest.mark.parametrize("files", [{}, drive(garden="spoilt")], ids=["removed", "changed"])
def test_a_saved_game_outlives_its_file(files):
    with device(nvm=nvm_after(drive(garden=GARDEN), two_moves), files=files) as child:
        child.choose("Wolle", "Continue")
        assert (game(child).origin(), game(child).timer()) == (6, [6, 1])
        child.play()
        child.play_again()
        assert ("In garden.txt, line 1" if files else "back to Yellow") in words(child)
        child.tap("A")
        assert child.name == "setup"


def test_the_set_up_remembers_a_carpet_by_its_name():
    nvm = nvm_after(drive(garden=GARDEN), two_moves)
    with device(nvm=nvm, files=drive(attic=YELLOW, garden=GARDEN)) as child:
        child.set_up("Wolle")
        child.pick(0)
        assert child.view.word(0) == "garden"
    with device(nvm=nvm, files=drive(attic=YELLOW)) as child:
        child.choose("Wolle", "New game")
        assert "back to Yellow" in words(child)
        child.tap("A")
        assert child.view.options[0] == 0


def test_a_game_alone_on_an_own_carpet_reaches_its_result():
    with device(files=drive(garden=GARDEN), seats="human") as child:
        two_moves(child)
        child.play()
        assert child.name == "result"


def test_the_computer_players_finish_on_any_fair_carpet():
    chance = random.Random(1)
    referee = referee_for("wolle")
    played = 0
    while played < 20:
        signs = list("MSP" * 6 + "X" * 14 + "o" * 12 + "*" + "." * 74)
        chance.shuffle(signs)
        signs.insert(chance.randrange(12), "W")
        timer = " ".join(chance.choices("123456", k=chance.randint(1, 7)))
        bonus = " ".join(chance.choices(("0", "20"), k=6))
        rows = ["".join(signs[at : at + 12]) for at in range(0, 120, 12)]
        referee.own = Carpet([f"timer {timer}", f"bonus {bonus}", *rows])
        if not faults(referee.own):
            played += 1
            match = referee.deal([HARD, EASY, RANDOM], [0, 0, 0, played % 2, 0, 0], played)
            assert len(list(referee.play(match))) >= 4
            assert match.game.winners()


@pytest.mark.parametrize(("count", "told"), [(60, False), (61, True), (200, True)])
def test_the_options_tell_when_carpets_are_left_out(count, told):
    files = {f"carpets/mine {number:03}.txt": GARDEN.encode() for number in range(count)}
    with device(files=files | {"carpets/zz.txt/inner.txt": b""} if count == 60 else files) as child:
        child.set_up("Wolle")
        child.pick(0)
        assert ("First" in words(child)) == (f"First 60 of {count} carpets" in words(child)) == told
        child.tap("LEFT")
        child.tap("SELECT")
        assert "mine 059.txt" in words(child)


def test_a_folder_too_big_for_the_memory_is_told(monkeypatch):
    def listdir(_):
        raise MemoryError

    monkeypatch.setattr(carpet_drive.os, "listdir", listdir)
    assert carpet_drive.survey() == ([], "Too many carpets: keep 60")
