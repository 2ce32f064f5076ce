"""Each budget can be missed, and every press is judged."""

import pytest

from catgames.games import CATALOGUE
from catgames_desktop.lab.bench import replay, walk
from catgames_desktop.lab.bench.budgets import heap_figure, press_figures
from catgames_desktop.lab.bench.measure import KB, Baseline, Target, Walked, percentile
from catgames_desktop.lab.bench.presses import Press
from catgames_desktop.lab.bench.walk import CURSOR, OPEN, OTHER, SAVE_FIRST, SKIP

BASE = Baseline(boot=2000, refresh=120)
PYBADGE = Target("pybadge")
AT_THE_LIMITS = {
    "cursor": Press(CURSOR, "", "UP", 30, 30, 300, False),
    "hasty": Press(OTHER, "", "A", 30, 240, 0, False),
    "saving": Press(OTHER, "", "A", 80, 240, 0, True),
    "open": Press(OPEN, "", "A", 30, 300, 300, False),
    "pause": Press(SAVE_FIRST, "", "START", 30, 300, 300, False),
    "skip": Press(SKIP, "", "B", 30, 240, -20, False),
}


def misses(presses, boot=2200, target=None):
    walked = Walked(boot, list(presses.values()), 0, 40 * KB, 0)
    return [it.name for it in press_figures(walked, BASE, target or Target()) if it.missed]


def test_figures_at_their_limits_pass():
    assert misses(AT_THE_LIMITS) == []


@pytest.mark.parametrize("pixel", ["first", "last"])
@pytest.mark.parametrize("name", AT_THE_LIMITS)
def test_any_press_that_is_a_little_slower_misses_a_budget(name, pixel):
    press = AT_THE_LIMITS[name]
    slower = press._replace(**{pixel: getattr(press, pixel) + 1})
    assert misses(AT_THE_LIMITS | {name: slower})


def test_a_slow_start_is_missed_on_a_pico_and_only_reported_on_a_pybadge():
    assert misses(AT_THE_LIMITS, boot=2201) == ["reset to the home menu"]
    assert misses(AT_THE_LIMITS, boot=2201, target=PYBADGE) == []


@pytest.mark.parametrize(("heap", "missed"), [(36 * KB, False), (36 * KB - 1, True)])
def test_a_pybadges_heap_has_a_floor(heap, missed):
    assert heap_figure(Walked(0, [], 0, heap, 0), PYBADGE).missed == missed


def test_a_percentile_is_a_value_that_was_measured():
    assert [percentile(range(1, 201), share) for share in (95, 99, 100)] == [190, 198, 200]


def test_the_walk_opens_every_game_and_many_of_its_presses_are_hasty():
    steps = replay.hurried(walk.walk(walk.SETTINGS, lambda name: True, "pybadge").steps)
    text, pressed = replay.script(steps)
    opened = {line for step in steps for line in step.log if line.startswith("start ")}
    assert opened == {f"start {name}" for name, _, _ in CATALOGUE}
    assert {step.kind for step in pressed} == {CURSOR, OPEN, SAVE_FIRST, SKIP, OTHER}
    assert sum(step.haste_ms is not None for step in steps) > len(steps) / 4
    keys = [line.split()[1] for line in text.splitlines() if line.startswith(("tap ", "press "))]
    assert keys == [step.key for step in pressed]
