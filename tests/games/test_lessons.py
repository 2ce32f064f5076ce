"""Every lesson is replayed through its game's real rules."""

import pytest

from catgames.games import CATALOGUE, ID, load, manifest
from catgames_desktop import paths

TAUGHT = [entry[ID] for entry in CATALOGUE if manifest(entry[ID]).goal]
each_lesson = pytest.mark.parametrize("game_id", TAUGHT)


@pytest.fixture(autouse=True)
def on_the_drive(monkeypatch):
    monkeypatch.chdir(paths.DRIVE)


def test_each_of_the_four_games_has_a_lesson():
    assert {"sequence", "rat-a-tat", "big-cat", "wolle"} <= set(TAUGHT)


@each_lesson
def test_the_steps_are_legal_and_the_learner_wins_with_the_last(game_id):
    lesson = load(game_id, "lesson").LESSON
    match = lesson.begin(manifest(game_id), load(game_id, "rules").Rules)
    for step in lesson.steps:
        assert lesson.step(match.game) == step
        assert step[0] in match.game.legal()
        match.play(step[0])
    assert match.game.winners() == [0]


@each_lesson
def test_a_step_has_at_most_four_words_which_fit_beside_a_name(game_id):
    said = [words for _, words in load(game_id, "lesson").LESSON.steps if words]
    assert 3 <= len(said) <= 10
    assert [words for words in said if len(words.split()) > 4 or len(words) > 17] == []
    assert len(manifest(game_id).goal) <= 26
