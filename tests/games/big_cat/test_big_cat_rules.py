"""The rules of BIG CAT, one ruling at a time."""

import random
from collections import Counter, deque

import pytest

from catgames.core.match import EASY, HARD, RANDOM
from catgames.games.big_cat.options import OPTIONS
from catgames.games.big_cat.rules import (
    ENDED,
    JAGUAR,
    LAID,
    LAY,
    LION,
    OUT,
    TIGER,
    TOOK,
    WILDCAT,
    Rules,
)
from catgames.games.big_cat.words import tell
from catgames_desktop.game_options import parse
from catgames_desktop.referees import referee_for

LETTERS = " 123456789JWTL"
USUAL = parse(OPTIONS, [], 2)
SHORT_GAME = parse(OPTIONS, ["short=on"], 2)


def given(text, *typed):
    hands = [bytes(map(LETTERS.index, hand)) for hand in text.split("/")]
    game = Rules(len(hands), parse(OPTIONS, typed, len(hands)), 1, False)
    game.hand_out(hands, 0)
    return game


def lay(game, count):
    """Lay so many cards, and give the seats that laid them."""
    seats = []
    for _ in range(count):
        seats.append(game.turn())
        game.play(LAY)
    return seats


def finish(game):
    while game.winners() is None:
        assert game.laid() < 20000
        game.play(LAY)
    return game


def stacks(game):
    return "/".join("".join(LETTERS[card] for card in stack) for stack in game.stacks[:-1])


def latest(game):
    return [(event[0], event[1]) for event in game.events(game.fresh)]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_deck_has_four_each_of_nine_numbers_and_four_cats(seats):
    game = Rules(seats, USUAL, 7)
    assert Counter(b"".join(game.stacks)) == dict.fromkeys(range(1, 14), 4)
    assert game.stacks != Rules(seats, USUAL, 7 + seats).stacks


def test_the_cats_ask_for_one_two_three_and_five_and_the_table_is_data():
    cards = (1, 9, JAGUAR, WILDCAT, TIGER, LION)
    assert list(map(given("1/1").asked, cards)) == [0, 0, 1, 2, 3, 5]
    assert list(map(given("1/1", "penalties=15,7,1,4").asked, cards)) == [0, 0, 15, 7, 1, 4]


@pytest.mark.parametrize(
    ("seats", "deal", "counts"),
    [
        (2, 2, [26, 26]),
        (3, 1, [18, 17, 17]),
        (3, 2, [17, 18, 17]),
        (3, 3, [17, 17, 18]),
        (4, 3, [13] * 4),
    ],
)
def test_with_three_players_the_leader_has_the_extra_card(seats, deal, counts):
    game = Rules(seats, USUAL, deal)
    assert [game.count(seat) for seat in range(seats)] == counts
    assert game.count(game.turn()) == max(counts)


def test_ordinary_cards_go_round_the_table():
    game = given("12/34/56")
    assert lay(game, 4) == [0, 1, 2, 0]
    assert (list(game.pile()), game.owed(), game.laid()) == ([1, 3, 5, 2], 0, 4)


def test_a_reward_card_in_payment_cancels_the_debt_and_the_next_player_owes():
    game = given("L1/25W1/961")
    debts = []
    for _ in range(6):
        game.play(LAY)
        debts.append((game.turn(), game.owed(), game.owner()))
    assert debts == [(1, 5, 0), (1, 4, 0), (1, 3, 0), (2, 2, 1), (2, 1, 1), (1, 0, 1)]
    assert list(game.events(1)[0]) == [TOOK, 1, 6, 0]


def test_the_pile_goes_under_in_the_order_laid_and_its_winner_leads():
    game = given("3W9/4567")
    lay(game, 5)
    assert (stacks(game), game.pile(), game.turn()) == ("934W56/7", b"", 0)


def test_a_player_is_out_on_having_to_lay_with_no_card():
    game = given("1/234/567")
    lay(game, 2)
    assert not game.out(0)
    lay(game, 1)
    assert latest(game) == [(LAID, 2), (OUT, 0)]
    assert game.out(0)
    assert lay(game, 2) == [1, 2]
    assert latest(game) == [(LAID, 2)]


def test_a_player_is_out_on_having_no_card_once_a_pile_is_taken():
    game = given("1/J2/3/45")
    lay(game, 3)
    assert latest(game) == [(LAID, 2), (TOOK, 1), (OUT, 0), (OUT, 2)]
    assert game.winners() is None


def test_a_last_card_that_is_a_reward_card_can_win_the_pile_and_play_on():
    game = given("J/23")
    lay(game, 1)
    assert (game.count(0), game.out(0)) == (0, False)
    lay(game, 1)
    assert (stacks(game), game.turn(), game.winners()) == ("J2/3", 0, None)


def test_a_last_card_that_is_a_reward_card_loses_to_another():
    game = given("L/2J3")
    lay(game, 3)
    assert latest(game) == [(LAID, 1), (OUT, 0), (TOOK, 1), (ENDED, 1)]


def test_the_rest_of_a_debt_passes_to_the_next_player_still_in():
    game = given("L1/149/2345")
    lay(game, 4)
    assert (game.out(1), game.turn(), game.owed()) == (True, 2, 2)
    lay(game, 2)
    assert (stacks(game), game.turn()) == ("1L14923//45", 0)


def test_a_debt_skips_players_who_are_out():
    game = given("1L1/2/34/5678")
    assert lay(game, 9) == [0, 1, 2, 3, 0, 2, 3, 3, 3]
    assert game.winners() == [0]


def test_nobody_pays_on_their_own_reward_card():
    game = given("L99/1/2")
    assert lay(game, 3) == [0, 1, 2]
    assert latest(game) == [(LAID, 2), (OUT, 2), (TOOK, 0), (ENDED, 0)]
    assert (stacks(game), game.owed()) == ("99L12//", 0)


def test_the_last_player_in_takes_the_pile_and_wins_even_with_no_card_left():
    game = given("1/2/3/4")
    lay(game, 4)
    assert latest(game) == [(LAID, 3), (OUT, 0), (OUT, 1), (OUT, 2), (TOOK, 3), (ENDED, 3)]
    assert (game.winners(), game.score(3), game.endless()) == ([3], 4, False)


def test_a_position_that_repeats_is_a_draw_with_ordinary_cards_alike():
    game = finish(given("J23/4J5"))
    assert (game.winners(), game.endless()) == ([], True)
    assert game.laid() == finish(given("J11/1J1")).laid()


def test_an_endless_deal_is_found_with_no_growing_history_and_across_saves():
    hands = "---T---W-TWLJ-----LLJ--J--/----------W----TW-J-----TL".replace("-", "1")
    game = given(hands, "penalties=1,2,3,4")
    size = len(game.pack())
    while game.winners() is None and game.laid() < 2000:
        game = Rules.unpack(game.pack())
        game.play(LAY)
        assert len(game.pack()) == size
    assert game.endless()


def test_every_computer_level_plays_alike():
    referee = referee_for("big-cat")
    ends = set()
    for level in (RANDOM, EASY, HARD):
        match = referee.deal([level] * 3, USUAL, 5)
        assert set(referee.play(match)) == {LAY}
        ends.add(match.game.pack())
    assert len(ends) == 1


def test_every_seat_sees_the_same_table_and_no_card_of_a_stack():
    game = given("L19/25W1/961")
    lay(game, 3)
    for seat in range(3):
        seen = game.seen_by(seat)
        assert (stacks(seen), seen.pile(), seen.owed()) == ("11/11/111", game.pile(), 3)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_short_game_stops_at_the_first_pile_after_100_cards_and_the_biggest_stack_wins(seats):
    stopped = 0
    for deal in range(1, 40):
        whole = Rules(seats, USUAL, deal)
        while whole.winners() is None and (whole.laid() < 100 or whole.pile()):
            whole.play(LAY)
        short = finish(Rules(seats, SHORT_GAME, deal))
        assert (short.laid(), short.stacks) == (whole.laid(), whole.stacks)
        counts = [whole.count(seat) for seat in range(seats)]
        assert short.winners() == [seat for seat in range(seats) if counts[seat] == max(counts)]
        stopped += whole.winners() is None
    assert stopped > 10


def test_a_pile_taken_with_the_hundredth_card_stops_a_short_game_and_a_tie_is_shared():
    game = given("1" * 49 + "J/" + "2" * 150, "short=on")
    lay(game, 100)
    assert (game.winners(), game.score(0), game.score(1)) == ([0, 1], 100, 100)


def with_a_history(hands, asks):
    """The game played a second way, pile by pile: the winner and the cards laid, or None."""
    hands = {seat: deque(hand) for seat, hand in enumerate(hands)}
    order = deque(hands)
    history = set()
    laid = 0
    while len(order) > 1:
        position = tuple((seat, *(asks.get(card) for card in hands[seat])) for seat in order)
        if position in history:
            return None
        history.add(position)
        pile, owner, debt = [], None, 0
        while len(order) > 1 and order[0] != owner:
            if not hands[order[0]]:
                order.popleft()
                continue
            pile.append(hands[order[0]].popleft())
            if pile[-1] in asks:
                owner, debt = order[0], asks[pile[-1]]
                order.rotate(-1)
            elif debt == 1:
                order.rotate(-order.index(owner))
            elif debt:
                debt -= 1
            else:
                order.rotate(-1)
        laid += len(pile)
        hands[order[0]].extend(pile)
        order = deque(seat for seat in order if hands[seat])
    return order[0], laid


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_random_hands_come_out_as_they_do_with_a_whole_history(seats):
    picker = random.Random(seats)
    endless = 0
    for _ in range(500):
        deck = picker.choice(("1234567JJWTL", "12J"))  # Jaguars alone make endless deals common
        hands = [picker.choices(deck, k=picker.randint(1, 6)) for _ in range(seats)]
        game = finish(given("/".join(map("".join, hands))))
        ending = None if game.endless() else (*game.winners(), game.laid())
        assert ending == with_a_history(hands, {"J": 1, "W": 2, "T": 3, "L": 5}), hands
        endless += game.endless()
    assert endless


def told(game):
    lines = []
    while game.winners() is None:
        game.play(LAY)
        lines += [tell(game, event) for event in game.events(game.fresh)]
    return lines


def test_the_words_tell_every_event():
    assert told(given("8L/23")) == [
        "Mochi lays an 8",
        "Tigs lays a 2",
        "Mochi lays a Lion: pay 5",
        "Tigs lays a 3",
        "Tigs is out",
        "Mochi takes 4 cards",
        "Mochi has all the cards",
    ]
    assert told(given("J23/4J5"))[-1] == "A draw: this deal never ends"
    assert told(given("1" * 150 + "J/" + "2" * 160, "short=on"))[-2:] == [
        "Mochi takes 302 cards",
        "The short game is over",
    ]
