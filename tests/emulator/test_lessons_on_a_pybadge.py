"""The lessons on real CircuitPython, at the usual pace and with sound, so every animation runs."""

import re

import pytest
from PIL import Image

from tests.games.test_lessons import TAUGHT
from tests.ui.helpers import device, toml

QUICKEST = "big-cat"


@pytest.mark.parametrize(
    "game_id",
    [pytest.param(it, marks=() if it == QUICKEST else pytest.mark.long) for it in TAUGHT],
)
def test_a_lesson_is_finished_with_sound_and_ends_on_the_simulators_picture(emulate, game_id):
    settings = {"start": f"learn:{game_id}", "pace": "normal"}
    script = ["expect screen goal", "settle"]
    with device(**settings) as child:
        while child.name != "result":
            done, logged = len(child.script), len(child.sim.serial)
            child.follow_paw()
            script.append(child.script[done])
            for line in re.findall(r"catgames: (asking|screen \w+)", child.sim.serial[logged:]):
                script.append(f"expect {line} timeout 30000")
            script += ["wait 9000"] if child.name in (".showdown", "result") else ["wait 300"]
        podium = child.sim.screenshot()
    result = emulate(
        "\n".join([*script, "screenshot end"]), board="pybadge", settings=toml(**settings)
    )
    assert result.report["failure"] is None
    assert f"catgames: learnt {game_id}" in result.serial and "retry" not in result.serial
    assert len(result.report["tones"]) >= 8
    with Image.open(result.out / "end.png") as shot:
        assert shot.tobytes() == podium.convert("RGB").tobytes()
