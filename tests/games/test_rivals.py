"""The ladder of eight rivals, in each game that has one."""

import pytest

from catgames.core.match import FIRST_RIVAL, HARD, LAST_RIVAL, RANDOM
from catgames.games import CATALOGUE, manifest
from catgames.games.rat_a_tat import rules as rat_a_tat
from catgames.games.wolle import rules as wolle
from catgames_desktop import paths
from catgames_desktop.game_options import variants
from catgames_desktop.matches import series
from catgames_desktop.matches.referee import referee_for

LADDERS = [entry[0] for entry in CATALOGUE if manifest(entry[0]).ladder]
RIVALS = range(FIRST_RIVAL, LAST_RIVAL + 1)
every_ladder = pytest.mark.parametrize("game_id", LADDERS)


@pytest.fixture(autouse=True)
def on_the_drive(monkeypatch):
    monkeypatch.chdir(paths.DRIVE)


def share(game_id, levels, games):
    """Of the decided games, the part that the first level wins."""
    played = series.play(
        referee_for(game_id), levels, manifest(game_id).defaults(), range(1, games + 1)
    )
    return played.wins[0] / sum(played.wins)


def positions(game_id, levels, deals):
    """Each game just before a move, with that move."""
    referee = referee_for(game_id)
    for deal in deals:
        match = referee.deal(levels, manifest(game_id).defaults(), deal)
        while match.game.winners() is None:
            move = referee.decide(match)
            yield match.game, move
            match.play(move)


def test_each_game_with_choices_has_a_ladder():
    assert LADDERS[:3] == ["sequence", "rat-a-tat", "wolle"]


@pytest.mark.long
@every_ladder
@pytest.mark.parametrize("level", RIVALS[1:])
def test_each_rung_wins_53_to_80_of_100_against_the_one_below(game_id, level):
    assert 0.53 <= share(game_id, (level, level - 1), 1000) <= 0.80


@every_ladder
def test_random_play_wins_at_least_30_of_100_against_the_kitten(game_id):
    assert share(game_id, (RANDOM, FIRST_RIVAL), 150) >= 0.30


@every_ladder
def test_the_middle_of_the_ladder_is_far_above_its_foot(game_id):
    assert share(game_id, (FIRST_RIVAL + 4, FIRST_RIVAL), 40) >= 0.70


@every_ladder
def test_the_top_rival_makes_the_very_moves_of_hard(game_id):
    moves = [
        [move for _game, move in positions(game_id, (level, level), (1, 2))]
        for level in (LAST_RIVAL, HARD)
    ]
    assert moves[0] == moves[1]


@every_ladder
def test_every_rival_plays_every_variant_to_its_end_and_leaves_the_game_alone(game_id):
    referee, seats = referee_for(game_id), max(manifest(game_id).seats)
    for deal, options in enumerate(variants(manifest(game_id).options, seats), 1):
        match = referee.deal([RIVALS[(deal + at) % 6] for at in range(seats)], options, deal)
        for _ in range(150):
            if match.game.winners() is None:
                match.count_turn()
                before = match.game.pack()
                move = referee.decide(match)
                assert match.game.pack() == before
                match.play(move)  # which refuses an illegal move


@pytest.mark.parametrize("level", RIVALS[:5])
def test_a_weak_wolle_rival_neither_passes_nor_stops_early_while_it_can_draw_on(level):
    for game, move in positions("wolle", (level, level), range(1, 11)):
        onward = [it for it in game.legal() if it >= wolle.THREAD and not wolle.stops(it)]
        if onward:
            assert move != wolle.PASS
            assert game.left() <= 1 or not wolle.stops(move)


@pytest.mark.parametrize("level", RIVALS[:7])
def test_a_weak_rat_a_tat_rival_never_takes_a_rat_nor_keeps_one_blindly(level):
    for game, move in positions("rat-a-tat", (level, level), range(1, 4)):
        if move == rat_a_tat.TAKE:
            assert game.top() < 5
        if rat_a_tat.KEEP <= move < rat_a_tat.LOOK and game.held() > 5:
            assert game.row(game.turn())[move - rat_a_tat.KEEP] > game.held()
