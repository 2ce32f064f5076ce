"""The recorded games come out the same on this Python and on MicroPython."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.recorded import micropython

HERE = Path(__file__).resolve().parent
RECORDED = sorted(path.stem for path in HERE.glob("*.jsonl"))
MICROPYTHON = shutil.which("micropython")
PYTHONS = [
    pytest.param(sys.executable, id="cpython"),
    pytest.param(
        MICROPYTHON,
        id="micropython",
        marks=pytest.mark.skipif(
            not MICROPYTHON, reason="micropython is not on PATH, so its replay is skipped"
        ),
    ),
]


def replay(python, path):
    command = [python, HERE / "replay.py", path]
    return subprocess.run(command, cwd=HERE.parents[1], capture_output=True, text=True, check=False)


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("game_id", RECORDED)
def test_recorded_games_replay(python, game_id):
    path = HERE / f"{game_id}.jsonl"
    count = len(path.read_text().splitlines())
    result = replay(python, path)
    assert count > 0
    assert result.stdout.strip() == f"replayed {count} games", result.stderr


@pytest.mark.parametrize("python", PYTHONS)
def test_a_game_that_differs_fails_the_replay(python, tmp_path):
    record = json.loads((HERE / "wolle.jsonl").read_text().splitlines()[0])
    record["moves"][-1] += 1
    path = tmp_path / "changed.jsonl"
    path.write_text(json.dumps(record) + "\n")
    result = replay(python, path)
    assert result.returncode != 0
    assert "line 1: moves differ" in result.stdout + result.stderr


@micropython.needed
@pytest.mark.parametrize("game_id", RECORDED)
def test_recorded_games_replay_on_the_bundles_code(game_id, tmp_path):
    path = HERE / f"{game_id}.jsonl"
    count = len(path.read_text().splitlines())
    result = micropython.run(tmp_path, "replay.py", path)
    assert result.stdout.strip() == f"replayed {count} games", result.stderr
