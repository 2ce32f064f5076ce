"""The players' records, the cast of a match, and what a finished game brings."""

import random

import pytest

from catgames.core import progress
from catgames.core.match import EASY, FIRST_RIVAL, GUEST, HARD, HUMAN, LAST_RIVAL, NAMES, Match
from catgames.core.players import RIVALS, STARTERS, Player, cat_of, family, introduce, known
from catgames.core.progress import FOR_PLAYING, FOR_RIVAL, RARE
from catgames.core.saves import BLOCK, FAMILY, GAME_LIMIT, LIMITS, PLAYER, SCORES, SETUP, Store
from catgames.games.big_cat.rules import Rules


class Over(Rules):
    """A game that these seats have won."""

    def winners(self):
        return self.won


def finished(levels, players, won, deal=1):
    game = Over(len(levels), (0, 0x5321), deal)
    game.won = won
    match = Match(game, levels)
    match.players = bytes(players)
    return match


def play(store, levels, players, won, medals=None, deal=1):
    match = finished(levels, players, won, deal)
    progress.reward(store, 3, match, medals)
    return match


def duel(store, rung, won):
    return play(store, (HUMAN, FIRST_RIVAL + rung), (0, GUEST), [0] if won else [1])


@pytest.fixture
def store():
    made = Store(bytearray(BLOCK))
    for who, name in enumerate(("Mia", "Dad", "Tigs")):
        player = Player(made, who)
        player.name, player.look = name, who * 3
        player.keep()
    return made


def test_four_games_and_all_else_fit_at_their_largest():
    nvm = bytearray(BLOCK)
    store = Store(nvm)
    sizes = dict.fromkeys(range(4), GAME_LIMIT) | dict(enumerate(LIMITS, SETUP))
    sizes |= dict.fromkeys(range(PLAYER, PLAYER + GUEST + 1), LIMITS[-1])
    for key, size in sizes.items():
        assert store.put(key, bytes((key,)) * size)
    assert store.flush()
    assert all(Store(nvm).get(key) == bytes((key,)) * size for key, size in sizes.items())


def test_a_match_keeps_its_players_and_rivals_and_one_with_neither_packs_as_it_always_did():
    match = Match(Rules(3, (0, 0x5321), 1), (HUMAN, LAST_RIVAL, EASY))
    match.players = bytes((4, GUEST, GUEST))
    back = Match.unpack(Rules, match.pack())
    assert (back.levels, back.players, back.flags) == (match.levels, match.players, 0)
    plain = Match(match.game, (HUMAN, HARD, EASY))
    assert plain.pack() == bytes((3, 0, 0b101100, 0)) + match.game.pack()


def test_no_two_seats_share_a_cat_or_a_name_unless_players_chose_so(store):
    levels = (HUMAN, HUMAN, HUMAN, FIRST_RIVAL, FIRST_RIVAL, EASY)
    names, cats, _helps = introduce(store, levels, (GUEST, 0, 2, GUEST, GUEST, GUEST))
    assert names == ["Luna", "Mia", "Tigs", "Bean", "Pip", "Ash"]
    assert cats == [2, 0, cat_of(6), cat_of(STARTERS + RIVALS[0][1]), 4, 5]
    assert introduce(store, (HUMAN, EASY), (GUEST, GUEST))[0] == list(NAMES[:2])


def test_a_win_climbs_a_rung_and_the_top_is_the_end(store):
    for rung in range(8):
        assert Player(store, 0, 3).rung == rung
        match = duel(store, rung, True)
        assert (0, FOR_RIVAL, RIVALS[rung][1]) in match.gifts
    assert list(match.next_levels) == [HUMAN, LAST_RIVAL]
    assert (Player(store, 0, 3).beaten, Player(store, 0, 0).rung, Player(store, 1, 3).rung) == (
        255,
        0,
        0,
    )


def test_three_losses_running_offer_the_rung_below_but_not_on_the_lowest(store):
    assert not any(duel(store, 0, False).too_tough for _ in range(4))
    duel(store, 0, True)
    assert [duel(store, 1, False).too_tough for _ in range(3)] == [False, False, True]
    duel(store, 1, True)
    assert Player(store, 0, 3).losses == 0


def test_other_games_leave_the_rung_alone(store):
    duel(store, 3, True)
    duel(store, 0, True)
    duel(store, 7, False)
    play(store, (HUMAN, FIRST_RIVAL + 4), (0, GUEST), [0, 1])
    play(store, (HUMAN, FIRST_RIVAL + 4, EASY), (0, GUEST, GUEST), [0])
    play(store, (HUMAN, HARD), (0, GUEST), [0])
    assert (Player(store, 0, 3).rung, Player(store, 0, 3).losses) == (4, 0)


def test_every_game_brings_a_new_usual_cat_until_they_are_all_at_home(store):
    gifts = [play(store, (HUMAN, EASY), (0, GUEST), [1], deal=deal).gifts for deal in range(1, 27)]
    assert gifts[24:] == [[], []]
    assert sorted(gift[0][2] for gift in gifts[:24]) == [it for it in range(42) if it not in RARE]


def test_a_medal_is_won_once_and_brings_a_rare_cat(store):
    def medals(game, seat):
        return False, seat == 1, False

    gifts = play(store, (HUMAN, HUMAN), (0, 1), [0], medals).gifts
    assert [gift[:2] for gift in gifts] == [(0, FOR_PLAYING), (1, FOR_PLAYING), (1, 1)]
    assert gifts[2][2] in RARE
    assert len(play(store, (HUMAN, HUMAN), (0, 1), [0], medals).gifts) == 2
    assert [Player(store, who, 3).medals for who in (0, 1)] == [0, 2]


def test_a_game_with_a_move_taken_back_brings_its_cat_and_nothing_else(store):
    match = finished((HUMAN, FIRST_RIVAL), (0, GUEST), [0])
    match.flags = 1
    progress.reward(store, 3, match, lambda game, seat: (True,) * 3)
    player = Player(store, 0, 3)
    assert [gift[1] for gift in match.gifts] == [FOR_PLAYING]
    assert (player.rung, player.medals, player.played, match.wins) == (0, 0, 0, [0, 0])


def test_the_running_score_follows_the_company_and_not_the_seats(store):
    play(store, (HUMAN, HUMAN), (0, 1), [0])
    play(store, (HUMAN, HUMAN, HUMAN), (0, 1, 2), [1])
    assert play(store, (HUMAN, HUMAN), (1, 0), [1]).wins == [0, 2]
    assert play(store, (HUMAN, HUMAN, HUMAN), (2, 1, 0), [0, 1]).wins == [1, 2, 0]


def test_the_company_that_played_longest_ago_gives_way(store):
    def table(at):
        return (HUMAN, HUMAN, 1 + at // 11, 1 + at % 11), (0, 1, GUEST, GUEST), [0]

    for at in range(100):
        play(store, *table(at))
        assert play(store, (HUMAN, HUMAN), (0, 1), [1]).wins == [0, at + 1]
    assert len(store.get(SCORES)) <= LIMITS[SCORES - SETUP]
    assert play(store, *table(0)).wins[0] == 1


def test_a_removed_player_leaves_nothing_to_the_next(store):
    match = play(store, (HUMAN, HUMAN), (0, 1), [1])
    store.put(2, match.pack())
    progress.forget(store, 1)
    assert (known(store), family(store), progress.tables(store)) == ([0, 2], [0], [])
    assert list(Match.unpack(Rules, store.get(2)).players) == [0, GUEST]


@pytest.mark.parametrize("seed", range(40))
def test_nonsense_with_a_good_checksum_does_no_harm(store, seed):
    picker = random.Random(seed)
    for key in (FAMILY, SCORES, PLAYER, PLAYER + 1):
        store.put(key, picker.randbytes(picker.randrange(LIMITS[min(key, PLAYER) - SETUP] + 1)))
    names, cats, _helps = introduce(store, (HUMAN, HUMAN), (0, 1))
    assert all(0 < len(name) <= 8 for name in names) and max(cats) <= cat_of(STARTERS + 41)
    assert set(family(store)) <= {0, 1, 2, GUEST}
    assert len(duel(store, Player(store, 0, 3).rung, seed % 2).wins) == 2
