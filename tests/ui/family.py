"""Helps the tests of players: a flash with some in it, and a quick way to the end of a game."""

from catgames.core.match import HARD, HUMAN
from catgames.core.players import STARTERS, Player
from catgames.core.saves import BLOCK, FAMILY, Store
from catgames.games import module_name
from catgames_desktop.matches.referee import think


def nvm_with(names, helps=()):
    """These players, who all sat at the last table. Every other one wears a breed."""
    nvm = bytearray(BLOCK)
    store = Store(nvm)
    for who, name in enumerate(names):
        player = Player(store, who)
        player.name, player.look = name, STARTERS + 7 * who if who % 2 else who
        player.helps = helps[who] if helps else 0
        player.keep()
    store.put(FAMILY, bytes(range(len(names))))
    store.flush()
    return bytes(nvm)


def saved(child, who, number=0):
    """A player as the flash has them."""
    return Player(Store(bytearray(child.sim.nvm)), who, number)


def play_unseen(child, skill, moves=100_000):
    """Make moves without the screen. People play at the level `skill`, or with None give up."""
    match = child.match
    for _ in range(moves):
        if match.game.winners() is not None:
            return
        level = match.levels[match.game.turn()]
        if level == HUMAN and skill is None:
            match.play(match.game.legal()[0])
        else:
            level = level or skill
            bot = child.sim.module(module_name(child.game_id, "rival" if level > HARD else "bot"))
            match.play(think(match, bot.choose, level))
        child.app.saver.played()


def finish(child, skill):
    """Play to the end so, and let the table find that the game is over."""
    play_unseen(child, skill)
    child.app.go(".view")
    child.sim.wait(50)
    child.settle()
