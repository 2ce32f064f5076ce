"""What every game and example must do, in every variant and at every seat count.

A game's test folder has `<folder>_secrets.py`, whose `disguise(game, seat, picker)` changes, in
place, as much as it can of what that seat may not see.
"""

import inspect
import random
import runpy

import pytest

from catgames import games
from catgames.core.chance import Chance
from catgames.core.game import LAST_DEAL
from catgames.core.match import EASY, HARD, LEVELS, RANDOM, Match
from catgames.core.options import CHOICE, NUMBER
from catgames.games import CATALOGUE, load
from catgames_desktop import paths
from catgames_desktop.game_options import variants

EXAMPLES = sorted(paths.CHECKOUT.glob("examples/*"))
games.__path__ += [str(example / "catgames/games") for example in EXAMPLES]
GAMES = sorted({entry[0] for entry in CATALOGUE} | {e.name.replace("_", "-") for e in EXAMPLES})
TABLES = [(game, seats) for game in GAMES for seats in load(game, "options").SEATS]
LONGEST = 20000  # moves
every_table = pytest.mark.parametrize(("game_id", "seats"), TABLES)


@pytest.fixture(autouse=True)
def on_the_drive(monkeypatch):
    monkeypatch.chdir(paths.DRIVE)


def new_games(game_id, seats, picker):
    rules = load(game_id, "rules").Rules
    for options in variants(load(game_id, "options").OPTIONS, seats):
        yield rules(seats, options, picker.randint(1, LAST_DEAL))


def random_move(game, picker):
    assert game.moves < LONGEST, f"deal {game.deal} with options {game.options} does not end"
    asides = game.asides()
    return picker.choice(asides if asides and picker.random() < 0.1 else game.legal())


def positions(game_id, seats, picker):
    """One position from each variant, anywhere in a random game."""
    for game in new_games(game_id, seats, picker):
        kept = None
        while game.winners() is None:
            if picker.randrange(game.moves + 1) == 0:
                kept = game.pack()
            game.play(random_move(game, picker))
        yield type(game).unpack(kept)


def finish(thinking):
    assert inspect.isgenerator(thinking)
    try:
        while True:
            assert next(thinking) is None
    except StopIteration as done:
        return done.value


def test_the_catalogue_repeats_no_id_title_or_save_number():
    for column in zip(*CATALOGUE, strict=True):
        assert len(set(column)) == len(column)


@pytest.mark.parametrize("game_id", GAMES)
def test_options_are_well_declared(game_id):
    module = load(game_id, "options")
    assert len(module.DEFAULT_SEATS) in module.SEATS
    assert all(level in range(len(LEVELS)) for level in module.DEFAULT_SEATS)
    assert len({option.name for option in module.OPTIONS}) == len(module.OPTIONS)
    for option in module.OPTIONS:
        assert len(option.label) <= 14
        assert option.about.endswith(".")
        if option.kind == CHOICE:
            assert option.default < len(option.values) == len(option.words)
            assert max(map(len, option.words)) <= 8
        if option.kind == NUMBER:
            assert option.values[0] <= option.default <= option.values[1] < 65536


@every_table
def test_random_games_end_and_go_on_identically_from_any_save(game_id, seats):
    picker = random.Random(seats)
    tell = load(game_id, "words").tell
    for game in new_games(game_id, seats, picker):
        while True:
            saved = game.pack()
            assert len(Match(game, [EASY] * seats).pack()) <= 512
            twin = type(game).unpack(saved)
            assert twin.pack() == saved
            assert twin.winners() == game.winners()
            if game.winners() is not None:
                break
            legal = game.legal()
            assert legal
            assert legal == sorted(set(legal)) == twin.legal()
            assert 0 <= legal[0] <= legal[-1] < 2**30
            assert game.turn() == twin.turn() in range(seats)
            move = random_move(game, picker)
            game.play(move)
            twin.play(move)
            assert twin.pack() == game.pack()
            assert 1 <= game.fresh <= game.LOG
            for event in game.events(game.fresh):
                words = tell(game, event)
                assert words.isascii()
                assert words.isprintable()
                assert 0 < len(words) <= 80
        assert game.winners() == sorted(set(game.winners()) & set(range(seats)))
        assert game.legal() == []
        with pytest.raises(ValueError, match="illegal"):
            game.play(move)
        assert game.pack() == saved


@every_table
def test_only_legal_moves_are_accepted(game_id, seats):
    picker = random.Random(seats)
    for game in positions(game_id, seats, picker):
        saved = game.pack()
        legal = set(game.legal() + game.asides())
        assert all(game.allows(move) for move in legal)
        near = picker.choice(sorted(legal))
        wrong = {-1, near - 1, near + 1, 2**30 - 1, *range(8), *(near ^ 1 << n for n in range(16))}
        for move in wrong - legal:
            assert not game.allows(move)
            with pytest.raises(ValueError, match="illegal"):
                game.play(move)
        assert game.pack() == saved


@every_table
def test_bots_play_legally_change_nothing_and_see_no_secret(game_id, seats):
    picker = random.Random(seats)
    choose = load(game_id, "bot").choose
    folder = game_id.replace("-", "_")
    secrets = f"tests/games/{folder}/{folder}_secrets.py"
    root = next(root for root in (paths.CHECKOUT, *EXAMPLES) if (root / secrets).exists())
    disguise = runpy.run_path(root / secrets)["disguise"]
    disguised = 0
    for game in positions(game_id, seats, picker):
        saved = game.pack()
        for seat in range(seats):
            other = type(game).unpack(saved)
            disguise(other, seat, picker)
            disguised += other.pack() != saved
            assert other.seen_by(seat).pack() == game.seen_by(seat).pack()
            if seat != game.turn():
                continue
            for level in (RANDOM, EASY, HARD):
                seen = game.seen_by(seat)
                before = (seen.pack(), seen.legal())
                move = finish(choose(seen, seat, level, Chance(game.deal, 1 + seat, game.moves)))
                assert game.allows(move)
                assert (seen.pack(), seen.legal()) == before
                assert finish(Match(other, [level] * seats).think(choose, level)) == move
        assert game.pack() == saved
    assert disguised


@every_table
def test_the_deal_number_decides_the_game(game_id, seats):
    rules = load(game_id, "rules").Rules
    options = [option.default for option in load(game_id, "options").OPTIONS]
    for deal in (*range(1, seats + 2), LAST_DEAL):
        assert rules(seats, options, deal).pack() == rules(seats, options, deal).pack()
        assert rules(seats, options, deal).turn() == (deal - 1) % seats
