"""A short share of `catgames stress`, and a planted fault for each of its checks."""

from random import Random

import pytest

from catgames.games.rat_a_tat.rules import HOLDING, KEEP, NONE, PEEK
from catgames_desktop import paths
from catgames_desktop.cli import main
from catgames_desktop.commands import stress as command
from catgames_desktop.lab.stress.monkey import Findings, Monkey, stress
from catgames_desktop.simulator import Failure, Simulator
from catgames_desktop.simulator.boards import BOARDS
from tests.ui.helpers import device, game, toml


def planted(path, old, new):
    source = (paths.FIRMWARE / path).read_text()
    assert old in source, f"{path} has changed: plant this fault another way"
    return {f"catgames/{path}": source.replace(old, new)}


@pytest.mark.parametrize("board", BOARDS)
def test_random_presses_break_nothing(board):
    found = stress(board, 300, list(BOARDS).index(board), sitting=60)
    assert found.faults == []
    assert len({name for name, _, _ in found.tables}) >= 4
    assert all(found.done[kind] for kind in ("hold", "chord", "bounce", "ways home"))


def test_an_error_screen_is_found_and_fails_the_command(monkeypatch, capsys):
    files = planted("ui/screens/pause.py", "app.feedback.put_out()", "1 // 0")
    monkeypatch.setattr(command, "stress", lambda *args: stress(*args, files))
    assert main(["stress", "--board", "pybadge", "--presses", "10"]) == 1
    assert "the error screen came up: ZeroDivisionError" in capsys.readouterr().out


def test_a_crash_is_found():
    files = planted("ui/start.py", "return app", "return 1 // 0")
    assert "ZeroDivisionError" in stress("pybadge", 1, 1, files).faults[0]


def test_a_screen_with_no_way_out_is_found():
    files = planted("ui/screens/pause.py", "to(HOME_SCREEN)", "back")
    assert "no way home" in stress("pybadge", 5, 1, files).faults[0]


def test_a_wrong_number_of_presses_gets_one_line(capsys):
    assert main(["stress", "--presses", "0"]) == 2
    assert "from 1 up" in capsys.readouterr().err


def romp(name, files):
    with Simulator("pybadge", toml(seats="human,human", pace="fast"), None, files) as sim:
        monkey = Monkey(sim, Random(1), Findings())
        monkey.boot(rough=False)
        monkey.sit(name, True)
        monkey.romp(name, 300)


@pytest.mark.parametrize(
    ("name", "path", "old", "new"),
    [
        ("sequence", "games/sequence/view.py", "alone or self.opened == seat", "True"),
        ("sequence", "games/sequence/view.py", "secret = True", "secret = False"),
        ("sequence", "ui/screens/curtain.py", "_HOLD_MS = 500", "_HOLD_MS = 20"),
        (
            "sequence",
            "ui/play.py",
            "PAUSE_SCREEN, self.here()",
            "PAUSE_SCREEN, to(VIEW_SCREEN, None, self.opened)",
        ),
        ("rat-a-tat", "games/rat_a_tat/table.py", "(mine or game.taken())", "True"),
        ("rat-a-tat", "games/rat_a_tat/table.py", "mine and slot in looked", "slot in looked"),
        ("rat-a-tat", "games/rat_a_tat/table.py", "self._row(viewer, seat)", "game.row(seat)"),
        ("rat-a-tat", "games/rat_a_tat/view.py", "table.show(looking)", "table.show(True)"),
    ],
)
def test_a_hidden_card_is_found(name, path, old, new):
    with pytest.raises(Failure, match="a hidden card is shown"):
        romp(name, planted(path, old, new))


def test_keeping_a_card_while_looking_at_it_puts_it_away_at_once():
    with device(start="rat-a-tat", seats="human,human", pace="slow") as child:
        played = game(child)
        while not (played.phase() == HOLDING and played.held() < PEEK and not played.taken()):
            child.move()
        child.hold(400)
        child.steer(child.view.moves.index(KEEP))
        large = child.view.table.large
        child.sim.press("B")
        child.sim.wait(400)
        assert large.group.x >= 0 and large.picture.x >= 0
        child.sim.tap("A")
        child.sim.release("B")
        child.sim.wait(120)
        assert child.view.task
        assert large.group.x < 0 or large.picture.x < 0


def test_the_empty_places_of_a_seat_that_is_out_are_no_secret():
    with Simulator("pybadge", toml(start="rat-a-tat", seats="human,easy,easy")) as sim:
        monkey = Monkey(sim, Random(1), Findings())
        monkey.boot(rough=False)
        played = game(monkey)
        played.out = lambda seat: seat == 0
        monkey.view.table.show(True)
        assert [card.frame for card in monkey.view.table.own] == [NONE] * 4
        monkey.secrets.look(monkey.app)
        assert not monkey.secrets.leak
