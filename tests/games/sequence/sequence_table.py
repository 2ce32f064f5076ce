"""Set up games of Sequence Cats: draw the board, choose the hands and stack the deck."""

from unittest import mock

from catgames.games.sequence.options import OPTIONS
from catgames.games.sequence.rules import CARDS, KINDS, PLAY, WIDTH, Rules, play_move
from catgames_desktop.game_options import parse

# Two colours on every space, and no five in a row.
FULL = ["XXOOXXOOXXOO", "OOXXOOXXOOXX"] * 3 + ["XXOOXXOOXXOO"]


def at(row, column):
    return row * WIDTH + column


def table(*rows, seats=2, options=""):
    """A game with seat 0 to move, and the top rows as given: X, O and Z are the three colours."""
    game = Rules(seats, parse(OPTIONS, options.split(), seats), 1)
    for row, text in enumerate(rows):
        for column, sign in enumerate(text):
            game.board[at(row, column)] = ".XOZ".index(sign)
    return game


def cat(game, row, column):
    return game.layout[at(row, column)]


def pictures(game, card):
    return [space for space, pictured in enumerate(game.layout) if pictured == card]


def give(game, *hands):
    """Before any move: these hands for the first seats. A short one is as after lost cards."""
    deck = list(range(KINDS)) * 2
    for hand in hands:
        for card in hand:
            deck.remove(card)
    for seat, places in enumerate(game.hands):
        hand = hands[seat] if seat < len(hands) else [deck.pop(0) for _ in places]
        places[:] = bytes(hand).ljust(len(places), b"\x2e")
    game.cards[:] = bytes(deck).ljust(CARDS, b"\0")
    game.table[5] = len(deck)
    assert game.deck() == len(deck)
    assert all(game.hand(seat) == list(hand) for seat, hand in enumerate(hands))
    return game


def play_and_draw(game, move, card):
    """Play a move whose draw brings this card."""
    place = game.cards.index(card, 0, game.deck())
    with mock.patch.object(game.chance, "below", return_value=place):
        game.play(move)


def cover(game, row, column):
    """Play the cat card of a space onto it."""
    game.play(play_move(cat(game, row, column), at(row, column)))


def play_any(game):
    move = next(move for move in game.legal() if move >= PLAY)
    game.play(move)
    return move


def kinds(game):
    """What the last move logged."""
    return [event[0] for event in game.events(game.fresh)]
