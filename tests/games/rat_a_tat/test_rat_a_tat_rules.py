"""Each ruling of Rat-a-Tat Cat."""

import random
from collections import Counter

import pytest

from catgames.core.match import EASY, Match
from catgames.games.rat_a_tat.options import HINTS, HINTS_AUTO, SEATS
from catgames.games.rat_a_tat.rules import (
    CHOOSING,
    CLOSING,
    COUNTED,
    DISCARD,
    DONE,
    DRAW,
    DRAW_TWO,
    DREW,
    HIDDEN,
    HOLDING,
    KEEP,
    KNOCK,
    LOOK,
    LOOKING,
    NEXT,
    NONE,
    OVER,
    PEEK,
    REPLACED,
    RESHUFFLED,
    SCORED,
    SHOWED,
    SWAP,
    SWAPPED,
    TAKE,
    TIME_UP,
    TRADE,
    Rules,
    swap_move,
    swap_parts,
)
from catgames_desktop.referees import referee_for
from tests.games.rat_a_tat.rat_a_tat_table import (
    draw,
    idle,
    kinds,
    look,
    new,
    piles,
    play_round,
    table,
)

A, B, C = (1, 2, 3, 4), (5, 6, 7, 8), (0, 9, 9, 0)
H = HIDDEN
KEEPS = [KEEP + slot for slot in range(4)]
DECK = Counter({**dict.fromkeys(range(9), 4), 9: 9, PEEK: 3, SWAP: 3, DRAW_TWO: 3})


def every_card(game):
    cards = Counter(game.cards[: game.pile()] + game.discards() + game.rows + bytes([game.held()]))
    del cards[NONE]
    return cards


@pytest.mark.parametrize("seats", SEATS)
def test_two_to_six_players_get_four_each_of_54_cards(seats):
    game = new(seats)
    assert every_card(game) == DECK
    assert game.pile() == 54 - 4 * seats - 1


def test_a_power_card_turned_up_to_start_goes_back_into_the_deck():
    for deal in range(1, 100):
        game = new(deal=deal)
        assert game.top() < PEEK
        assert len(game.discards()) == 1
        assert every_card(game) == DECK


def test_each_player_sees_their_two_outer_cards_once():
    game = new(3, deal=2)
    for seat in (1, 2, 0):
        assert (game.phase(), game.turn(), game.legal()) == (LOOKING, seat, [DONE])
        game.play(DONE)
    assert (game.phase(), game.turn()) == (CHOOSING, 1)
    row = game.row(1)
    assert list(game.seen_by(1).rows) == [H] * 4 + [row[0], H, H, row[3]] + [H] * 4
    assert list(game.shown(1, 1)) == [H] * 4


def test_the_memory_option_keeps_seen_cards_in_sight_of_that_player_alone():
    game = table(A, B, top=0, memory="on")
    assert list(game.shown(0, 0)) == [1, H, H, 4]
    assert list(game.shown(1, 0)) == list(game.shown(-1, 0)) == [H] * 4
    game.play(TAKE)
    game.play(KEEP + 1)
    assert list(game.shown(1, 0)) == list(game.shown(-1, 0)) == [H, 0, H, H]


def test_the_memory_option_follows_a_swapped_card():
    game = table(A, B, memory="on")
    draw(game, SWAP)
    game.play(swap_move(0, 1, 3))
    assert [list(game.shown(0, seat)) for seat in (0, 1)] == [[H, H, H, 4], [H, H, H, 1]]
    assert [list(game.shown(1, seat)) for seat in (0, 1)] == [[8, H, H, H], [5, H, H, H]]


@pytest.mark.parametrize("top", [PEEK, SWAP, DRAW_TWO])
def test_the_top_discard_may_be_taken_only_if_it_is_a_number(top):
    assert table(A, B, top=top).legal() == [DRAW]
    assert table(A, B, top=9).legal() == [DRAW, TAKE]


def test_a_taken_discard_must_replace_a_card():
    game = table(A, B, top=7)
    game.play(TAKE)
    assert (game.held(), game.taken(), game.top(), game.legal()) == (7, True, NONE, KEEPS)
    game.play(KEEP + 2)
    assert (list(game.row(0)), game.top(), game.taken()) == ([1, 2, 7, 4], 3, False)


def test_a_drawn_number_replaces_a_card_or_is_discarded():
    game = table(A, B)
    draw(game, 0)
    assert (game.taken(), game.legal()) == (False, [DISCARD, *KEEPS])


def test_a_replaced_power_card_is_discarded_face_up_with_no_effect():
    game = table((DRAW_TWO, 2, 3, 4), B)
    draw(game, 0)
    game.play(KEEP)
    assert (game.top(), game.phase()) == (DRAW_TWO, CLOSING)


@pytest.mark.parametrize("card", [PEEK, SWAP, DRAW_TWO])
def test_a_drawn_power_card_is_shown_to_all_and_never_goes_into_a_row(card):
    game = table(A, B)
    draw(game, card)
    assert [list(event) for event in game.events(2)] == [[DREW, 0, 0, 0], [SHOWED, 0, card, 0]]
    assert game.seen_by(1).held() == card
    assert not set(KEEPS) & set(game.legal())
    game.play(DISCARD)
    assert (game.top(), game.phase()) == (card, CLOSING)


def test_a_drawn_number_is_secret():
    views = []
    for card in (0, 9):
        game = table(A, B)
        draw(game, card)
        assert game.seen_by(0).held() == card
        game.play(KEEP)
        views.append(game.seen_by(1).pack())
    assert views[0] == views[1]


def test_a_reshuffle_leaves_power_cards_out_until_the_next_round():
    game = table(A, B)
    piles(game, [], [6, PEEK, 0, SWAP, 1, DRAW_TWO])
    game.play(DRAW)
    assert kinds(game) == [RESHUFFLED, DREW]
    assert (list(game.discards()), game.pile()) == ([6], 1)
    assert {game.held(), game.cards[0]} == {0, 1}
    game.play(DISCARD)
    game.play(KNOCK)
    idle(game)
    game.play(NEXT)
    assert every_card(game) == DECK


def test_peek_shows_one_of_your_own_cards_to_you_alone():
    game = table(A, B)
    draw(game, PEEK)
    assert game.legal() == [DISCARD, *range(LOOK, LOOK + 4)]
    game.play(LOOK + 2)
    assert (game.phase(), game.peeked(), game.top()) == (CLOSING, 2, PEEK)
    assert (game.seen_by(0).rows[2], game.seen_by(1).rows[2]) == (3, H)
    game.play(DONE)
    assert game.peeked() == -1


def test_a_peek_on_the_last_turn_is_still_shown():
    game = table(A, B)
    idle(game, knock=True)
    draw(game, PEEK)
    game.play(LOOK + 1)
    assert (game.turn(), game.peeked(), game.legal()) == (1, 1, [DONE])


def test_swap_is_optional_and_blind_and_everyone_sees_the_places():
    game = table(A, B, C)
    draw(game, SWAP)
    assert game.legal()[0] == DISCARD
    assert [swap_parts(move) for move in game.legal()[1:]] == [
        (slot, other, theirs) for slot in range(4) for other in (1, 2) for theirs in range(4)
    ]
    game.play(swap_move(1, 2, 2))
    assert (list(game.row(0)), list(game.row(2))) == ([1, 9, 3, 4], [0, 9, 2, 0])
    assert (game.seen_by(0).rows[1], game.seen_by(2).rows[10]) == (H, H)
    assert list(game.seen_by(1).events(1)[0]) == [SWAPPED, 0, 1, 10]


def test_a_swapped_place_is_marked_until_its_owner_has_had_a_turn():
    game = table(A, B, C)
    for slot in (0, 3):
        draw(game, SWAP)
        game.play(swap_move(1, 2, slot))
        game.play(DONE)
    assert [game.touched(seat) for seat in range(3)] == [0, 0, 0b1001]
    idle(game)
    assert game.touched(2) == 0


def test_a_swap_aimed_at_the_player_who_knocked():
    game = table(A, B)
    idle(game, knock=True)
    draw(game, SWAP)
    game.play(swap_move(3, 0, 0))
    assert (game.phase(), game.history(), game.touched(0)) == (SCORED, [[17, 19]], 1)


def test_draw_two_ends_when_its_first_card_is_used():
    game = table(A, B)
    draw(game, DRAW_TWO)
    draw(game, 0)
    assert (game.second(), game.top(), game.legal()) == (True, DRAW_TWO, [DISCARD, *KEEPS])
    game.play(KEEP)
    assert (game.phase(), game.second()) == (CLOSING, False)


@pytest.mark.parametrize("first", [8, PEEK, SWAP])
def test_draw_two_gives_a_second_card_for_a_discarded_first_and_no_third(first):
    game = table(A, B)
    draw(game, DRAW_TWO)
    draw(game, first)
    draw(game, 7, DISCARD)
    assert (game.phase(), game.held(), game.top(), game.second()) == (HOLDING, 7, first, False)
    game.play(DISCARD)
    assert game.phase() == CLOSING


@pytest.mark.parametrize(("card", "move"), [(PEEK, LOOK), (SWAP, swap_move(0, 1, 0))])
def test_using_a_peek_or_swap_counts_as_using_draw_twos_card(card, move):
    game = table(A, B)
    draw(game, DRAW_TWO)
    draw(game, card)
    game.play(move)
    assert game.phase() == CLOSING


@pytest.mark.parametrize("as_second", [False, True])
def test_another_draw_two_starts_the_two_draws_again(as_second):
    game = table(A, B)
    draw(game, DRAW_TWO)
    if as_second:
        draw(game, 9)
    draw(game, DRAW_TWO, DISCARD if as_second else DRAW)
    draw(game, 8)
    draw(game, 7, DISCARD)
    assert (game.held(), game.second()) == (7, False)


def test_a_draw_two_chain_through_an_empty_draw_pile():
    game = table(A, B)
    piles(game, [DRAW_TWO, DRAW_TWO], [6, PEEK, 6])
    game.play(DRAW)
    game.play(DRAW)
    assert (game.held(), game.pile()) == (DRAW_TWO, 0)
    game.play(DRAW)
    assert RESHUFFLED in kinds(game)
    assert (game.held(), game.second(), list(game.discards())) == (6, True, [DRAW_TWO])
    game.play(DISCARD)
    assert (game.held(), game.second(), game.pile()) == (6, False, 0)


def test_the_pile_running_out_during_the_showdown():
    game = table((PEEK, 0, 0, 0), (SWAP, 1, 1, 1))
    idle(game, knock=True)
    draw(game, 2)
    piles(game, [DRAW_TWO], [2, PEEK, 2])
    game.play(DISCARD)
    assert kinds(game)[1:] == [RESHUFFLED, REPLACED, COUNTED, REPLACED, COUNTED]
    assert game.history() == [[2, 5]]


def test_a_knock_on_the_first_turn_gives_every_other_player_exactly_one_turn():
    game = table(A, B, C)
    idle(game, knock=True)
    for seat in (1, 2):
        assert (game.turn(), game.phase(), game.knocker()) == (seat, CHOOSING, 0)
        draw(game, 9)
        assert not game.allows(KNOCK)
        game.play(DISCARD)
    assert (game.phase(), game.legal()) == (SCORED, [NEXT])


def test_knocking_carries_no_bonus_and_no_penalty():
    for rows, scores in (((A, B), [10, 26]), ((B, A), [26, 10])):
        game = table(*rows)
        idle(game, knock=True)
        idle(game)
        assert [game.score(0), game.score(1)] == scores


def test_power_cards_are_replaced_at_scoring_starting_with_the_knocker():
    game = table((PEEK, 0, 0, 0), (1, SWAP, DRAW_TWO, 1))
    idle(game)
    idle(game, knock=True)
    idle(game)
    replaced = [list(event[1:]) for event in game.events(game.fresh) if event[0] == REPLACED]
    assert replaced == [[1, 1, 9], [1, 2, 9], [0, 0, 9]]
    assert list(game.dealt(1)) == [1, SWAP, DRAW_TWO, 1]
    assert list(game.shown(-1, 1)) == list(game.seen_by(0).row(1)) == [1, 9, 9, 1]


def test_the_deal_passes_to_the_left_skipping_players_who_are_out():
    game = new(4, end="limit", limit=30)
    firsts = []
    for scores in [(0, 30, 0, 0)] + [(0, 0, 0)] * 3:
        play_round(game, *scores)
        game.play(NEXT)
        firsts.append(game.turn())
    assert firsts == [2, 3, 0, 2]


@pytest.mark.parametrize(("options", "rounds"), [({}, 5), ({"rounds": 1}, 1), ({"rounds": 99}, 99)])
def test_a_game_of_rounds_goes_to_the_lowest_total(options, rounds):
    game = new(**options)
    for number in range(1, rounds + 1):
        assert (game.winners(), game.round(), game.asides()) == (None, number, [])
        play_round(game, 36, 35)
        game.play(NEXT)
    assert (game.phase(), game.winners(), game.score(0)) == (OVER, [1], 36 * rounds)


def test_when_time_is_up_the_round_in_progress_is_finished():
    game = new(end="time", minutes=1)
    for _ in range(6):
        play_round(game, 1, 2)
        game.play(NEXT)
    game.play(TIME_UP)
    assert (game.winners(), game.asides()) == (None, [])
    play_round(game, 1, 2)
    game.play(NEXT)
    assert (game.winners(), game.round()) == ([0], 7)


def test_time_in_play_survives_a_save_and_is_no_move():
    game = new(end="time")
    game.spend(70000)
    game.spend(5)
    twin = Rules.unpack(game.pack())
    assert (twin.seconds(), twin.moves) == (70005, 0)


def test_a_match_on_the_desktop_counts_ten_seconds_a_turn():
    referee = referee_for("rat-a-tat")
    match = referee.deal([EASY, EASY], new(end="time", minutes=2).options, 1)
    turns = 0
    phase = LOOKING
    for move in referee.play(match):
        if move == TIME_UP:
            assert turns == 12
        else:
            turns += phase == CHOOSING
        phase = match.game.phase()
    assert match.game.seconds() == 10 * turns >= 120


def test_reaching_the_limit_puts_a_player_out_and_the_last_one_in_wins():
    game = new(3, end="limit", limit=30)
    play_round(game, 29, 30, 0)
    game.play(NEXT)
    assert [game.out(seat) for seat in range(3)] == [False, True, False]
    assert list(game.shown(0, 1)) == [NONE] * 4
    draw(look(game), SWAP)
    assert {swap_parts(move)[1] for move in game.legal() if move >= TRADE} == {0}
    game.play(DISCARD)
    game.play(DONE)
    play_round(game, 1, 29)
    game.play(NEXT)
    assert (game.winners(), game.history()) == ([2], [[29, 30, 0], [1, None, 29]])


def test_if_all_who_are_left_reach_the_limit_together_their_lowest_total_wins():
    game = new(3, end="limit", limit=30)
    for scores in ((20, 30, 20), (16, 15)):
        play_round(game, *scores)
        game.play(NEXT)
    assert game.winners() == [2]


def test_equal_totals_share_the_win():
    game = new(3, rounds=1)
    play_round(game, 7, 8, 7)
    game.play(NEXT)
    assert game.winners() == [0, 2]


def test_the_sheet_keeps_the_totals_and_the_last_ten_rounds_within_a_save():
    game = new(6, rounds=20)
    for number in range(12):
        play_round(game, number, 0, 0, 0, 0, 36)
        game.play(NEXT)
    assert game.history() == [[number, 0, 0, 0, 0, 36] for number in range(2, 12)]
    assert (game.score(0), game.score(5)) == (66, 432)
    assert len(Match(game, [EASY] * 6).pack()) <= 512


def test_younger_players_have_their_outer_cards_face_up_and_those_that_replace_them():
    assert new(younger="on").phase() == CHOOSING
    game = table(A, B, younger="on")
    for slot in (3, 1):
        draw(game, 0)
        game.play(KEEP + slot)
        game.play(DONE)
    assert [list(game.shown(-1, seat)) for seat in (0, 1)] == [[1, H, H, 0], [5, H, H, 8]]
    assert list(game.seen_by(1).row(0)) == [1, H, H, 0]


def test_younger_players_swap_and_peek_at_only_the_inner_cards():
    game = table(A, B, younger="on")
    draw(game, SWAP)
    assert game.legal()[1:] == [swap_move(own, 1, other) for own in (1, 2) for other in (1, 2)]
    game = table(A, B, younger="on")
    draw(game, PEEK)
    assert game.legal() == [DISCARD, LOOK + 1, LOOK + 2]


def test_hints_start_on_auto_and_knocking_is_never_the_first_choice():
    game = table(A, B)
    draw(game, 9)
    game.play(DISCARD)
    assert (game.options[HINTS], game.legal()) == (HINTS_AUTO, [DONE, KNOCK])


@pytest.mark.parametrize("seats", [2, 6])
def test_no_number_card_is_lost_or_made_in_a_long_round(seats):
    picker = random.Random(seats)
    game = new(seats)
    for _ in range(3000):
        game.play(picker.choice([move for move in game.legal() if move != KNOCK]))
        assert not every_card(game) - DECK
        assert all(card >= PEEK for card in DECK - every_card(game))
