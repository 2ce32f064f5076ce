"""Set up positions of Rat-a-Tat Cat for the tests."""

from catgames.core.chance import Chance
from catgames.games.rat_a_tat.bot import choose
from catgames.games.rat_a_tat.options import OPTIONS
from catgames.games.rat_a_tat.rules import (
    _DECK,
    _PILE,
    CARDS,
    DISCARD,
    DONE,
    DRAW,
    KNOCK,
    LOOKING,
    Rules,
)
from catgames_desktop.game_options import parse


def new(seats=2, deal=1, **options):
    typed = [f"{name}={value}" for name, value in options.items()]
    return Rules(seats, parse(OPTIONS, typed, seats), deal)


def look(game):
    while game.phase() == LOOKING:
        game.play(DONE)
    return game


def table(*rows, top=9, **options):
    """Seat 0 is to choose, with these rows and this one discard."""
    game = look(new(len(rows), **options))
    game.rows[:] = bytes(card for row in rows for card in row)
    piles(game, [9] * 10, [top])
    return game


def piles(game, deck, discards):
    """Set the draw pile, and the discards from the top down."""
    game.cards[: len(deck)] = bytes(deck)
    game.cards[CARDS - len(discards) :] = bytes(discards)
    game.table[_DECK] = len(deck)
    game.table[_PILE] = len(discards)


def draw(game, card, move=DRAW):
    """Play a move that draws, and have it draw this card."""
    piles(game, [card] * 10, game.discards())
    game.play(move)


def idle(game, knock=False):
    """A turn that changes no row."""
    free = game.knocker() < 0
    draw(game, 9)
    game.play(DISCARD)
    if free:
        game.play(KNOCK if knock else DONE)


def play_round(game, *scores):
    """Play to the showdown, with these scores for the seats that are in."""
    look(game)
    for seat, score in zip(game.playing(0), scores, strict=True):
        game.rows[4 * seat : 4 * seat + 4] = bytes((score + at) // 4 for at in range(4))
    for _ in scores:
        idle(game, knock=True)


def kinds(game):
    """The kinds of the last move's events."""
    return [event[0] for event in game.events(game.fresh)]


def decide(game, level, seed=1):
    thinking = choose(game.seen_by(game.turn()), game.turn(), level, Chance(seed))
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        return done.value
