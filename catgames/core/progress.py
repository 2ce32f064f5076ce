"""What a finished game brings its people: a cat, a rung, medals, and the running score."""

from catgames.core.chance import Chance
from catgames.core.match import FIRST_RIVAL, GUEST, HAS_CAST, HEAD_SIZE, HUMAN, PLAYER_STEP
from catgames.core.numbers import bit, has_bit
from catgames.core.players import BREED_COUNT, GAMES_KEPT, RIVALS, RUNGS, Player, family
from catgames.core.saves import FAMILY, LIMITS, PLAYER, SCORES, SETUP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from catgames.core.game import Game
    from catgames.core.match import Match
    from catgames.core.saves import Store

    Gift = tuple[int, int, int]  # a seat, why it gets a cat, and the breed, or NO_CAT
    Medals = Callable[[Game, int], Sequence[bool]]  # whether a seat has earned each of three

# Why a cat comes. 0 to 2 are the game's medals.
FOR_RIVAL = 3
FOR_PLAYING = 4

NO_CAT = -1  # the album is full
# The breeds that only a medal or a beaten rival brings: the rivals' own, and ten more.
RARE = (4, 11, 18, 20, 22, 34, 37, 40, 12, 14, 15, 16, 17, 21, 23, 29, 31, 41)
LOSSES_TO_ASK = 3  # after so many, the rung below is offered

_MOST_GAMES = 65535
_MOST_WINS = 255  # of a running score
_STREAM = 15  # of chance. The lower ones are the deal's and the seats'
_NAMELESS = 8  # in a running score, a guest is this plus their place among the guests,
_COMPUTER = 16  # and a computer is its level, plus this times its place among those of that level


def reward(store: "Store", number: int, match: "Match", medals: "Medals | None") -> None:
    """Give a finished game's people what it brings. With a move taken back that is only a cat."""
    chance = Chance(match.game.deal, _STREAM, match.game.moves)
    people = [match.players[seat] for seat in match.people]
    gifts = []
    for who in sorted(set(people)):
        seats = [seat for seat in match.people if match.players[seat] == who]  # guests may be many
        player = Player(store, who, number)
        reasons = [(seats[0], FOR_PLAYING)]
        if number < GAMES_KEPT and not match.took_back():
            reasons += _achieve(player, seats, match, medals)
        for seat, why in reasons:
            breed = _adopt(player, why, rung_of(match), chance)
            if breed != NO_CAT or why != FOR_PLAYING:
                gifts.append((seat, why, breed))
        player.keep()
    store.put(FAMILY, bytes(people))
    match.gifts = gifts
    if len(match.levels) > 1:
        match.wins = _count_win(store, match)


def _achieve(
    player: Player, seats: list[int], match: "Match", medals: "Medals | None"
) -> list[tuple[int, int]]:
    """Count the game, and return the seat and the reason for each rare cat that it earns."""
    winners = match.game.winners() or []
    if player.played < _MOST_GAMES:
        player.played += 1
        player.won = min(player.won + any(seat in winners for seat in seats), player.played)
    reasons = []
    if rung_of(match) >= 0 and len(winners) == 1 and _climb(player, match, winners == seats):
        reasons.append((seats[0], FOR_RIVAL))
    for seat in seats:
        for medal, earned in enumerate(medals(match.game, seat) if medals else ()):
            if earned and not has_bit(player.medals, medal):
                player.medals |= bit(medal)
                reasons.append((seat, medal))
    return reasons


def rung_of(match: "Match") -> int:
    """The rung of the rival whom one person plays alone. In any other game it is below 0."""
    return max(match.levels) - FIRST_RIVAL if len(match.levels) == 2 and match.people else -1


def _climb(player: Player, match: "Match", won: bool) -> bool:
    """Move on the ladder. Returns whether this rival was beaten for the first time."""
    rung = rung_of(match)
    if not won:
        if rung == player.rung:
            player.losses = min(player.losses + 1, LOSSES_TO_ASK)
            match.too_tough = rung > 0 and player.losses == LOSSES_TO_ASK
            match.next_levels = list(match.levels)  # for the answer to change
        return False
    if rung >= player.rung:
        player.rung, player.losses = min(rung + 1, RUNGS - 1), 0
        match.next_levels = [level and FIRST_RIVAL + player.rung for level in match.levels]
    first_time = not has_bit(player.beaten, rung)
    player.beaten |= bit(rung)
    return first_time


def _adopt(player: Player, why: int, rung: int, chance: Chance) -> int:
    """Give a cat that the player lacks. When no rare one is left, a usual one will do."""
    missing = [breed for breed in range(BREED_COUNT) if not player.has(breed)]
    choices = [breed for breed in missing if breed not in RARE]
    if why == FOR_RIVAL and RIVALS[rung][1] in missing:
        choices = [RIVALS[rung][1]]
    elif why != FOR_PLAYING:
        # The rivals' own breeds come last, since beating each would bring it.
        rare = [breed for breed in missing if breed in RARE]
        choices = [breed for breed in rare if breed in RARE[RUNGS:]] or rare or choices
    if not choices:
        return NO_CAT
    breed = chance.pick(choices)
    player.adopted[breed // 8] |= bit(breed % 8)
    return breed


def tables(store: "Store") -> list[tuple[bytes, bytes]]:
    """The running scores, the latest first: who sat at a table, in order, and the wins of each."""
    data = store.get(SCORES) or b""
    found = []
    while data and len(data) > 2 * data[0]:
        middle, end = 1 + data[0], 1 + 2 * data[0]
        found.append((data[1:middle], data[middle:end]))
        data = data[end:]
    return found


def keep_tables(store: "Store", scores: "Sequence[tuple[bytes, bytes]]") -> None:
    """Keep as many as fit. Those that were not played for longest go."""
    data = b""
    for company, wins in scores:
        entry = bytes((len(company),)) + company + wins
        if len(data) + len(entry) <= LIMITS[SCORES - SETUP]:
            data += entry
    store.put(SCORES, data)


def _count_win(store: "Store", match: "Match") -> list[int]:
    """Add a finished game to the running score of its table. Returns each seat's wins."""
    ids: list[int] = []
    for level, who in zip(match.levels, match.players):
        if level == HUMAN and who != GUEST:
            ids.append(who)
        else:
            next_id, step = (_NAMELESS, 1) if level == HUMAN else (_COMPUTER + level, _COMPUTER)
            while next_id in ids:
                next_id += step
            ids.append(next_id)
    order = sorted(ids)
    scores = tables(store)
    wins = bytearray(dict(scores).get(bytes(order), bytes(len(ids))))
    for seat in () if match.took_back() else match.game.winners() or ():
        at = order.index(ids[seat])
        wins[at] = min(wins[at] + 1, _MOST_WINS)
    others = [score for score in scores if score[0] != bytes(order)]
    keep_tables(store, [(bytes(order), bytes(wins))] + others)
    return [wins[order.index(each)] for each in ids]


def unseat(saved: bytes, who: int) -> bytes:
    """A packed match, with a guest in this player's seat."""
    data = bytearray(saved)
    if len(data) > HEAD_SIZE and data[1] & HAS_CAST:
        for at in range(HEAD_SIZE, min(HEAD_SIZE + data[0], len(data))):
            if data[at] // PLAYER_STEP == who:
                data[at] += (GUEST - who) * PLAYER_STEP
    return bytes(data)


def forget(store: "Store", who: int) -> None:
    """Erase a player, so that whoever gets their number next inherits nothing."""
    store.put(FAMILY, bytes([other for other in family(store) if other != who]))
    keep_tables(store, [score for score in tables(store) if who not in list(score[0])])
    for number in range(SETUP):  # their seat in a saved game goes to a guest
        if saved := store.get(number):
            store.put(number, unseat(saved, who))
    store.drop(PLAYER + who)
