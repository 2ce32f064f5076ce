"""A page of rules for each game, as it is played with no options. docs/rules/ has them in full."""

from catgames.games.wolle.grid import BLOCK, MOUSE, PAW
from catgames_desktop.printing import carpets
from catgames_desktop.printing.card import Card
from catgames_desktop.printing.pen import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    GREY,
    INK,
    MINT,
    PINK,
    RED,
    RUST,
    SKY,
    WIDTH,
    Pen,
)

_Dot = tuple[int, int]
_TILES, _CARDS, _SCENES = "sequence/tiles", "rat-a-tat/cards", "rat-a-tat/pictures"


def _five_in_a_row(pen: Pen, left: float, top: float) -> None:
    chips = dict.fromkeys((4, 8, 12, 16, 20), 44) | dict.fromkeys((6, 7, 13, 18), 45)
    for at in range(25):
        x, y = left + at % 5 * 33, top + at // 5 * 30
        wins = chips.get(at) == 44
        edge, fill, weight = (INK, CREAM, 1.6) if wins else (GREY, None, 0.5)
        pen.box(x, y, 31, 28, edge, fill, weight, 4)
        pen.picture((_TILES, chips.get(at, at * 5 % 42)), x + 15.5, y + 14, 25)
    pen.text(left + 82, top + 160, "The hearts have five!", 10, bold=True, align=0.5)


def sequence(pen: Pen) -> None:
    """Sequence Cats."""
    goal = "Play a cat card and put a chip on that cat. Be the first with five chips in a row!"
    cat = "cats/breeds", 5
    card = Card(pen, "Sequence Cats", "2, 3, 4 or 6 players", goal, cat, (GREEN, MINT))
    card.section("Get ready")
    card.say(
        "Every cat is on the board twice. With 2 or 3 players, you get <b>5 cards</b>. With 4 or "
        "6, you get <b>4 cards</b> and play in teams. A team shares its chips. Keep your cards "
        "secret, even from your team."
    )
    card.section("On your turn")
    card.steps(
        "Have you got a dead card? You may swap one for a new card.",
        "<b>Play a card.</b> The pictures show what each one does.",
        "You get a new card. Now it is the next player’s turn.",
    )
    card.y += 4
    card.gallery(
        58,
        ((_TILES, 14), "<b>A cat</b><br/>Put your chip on that cat, on a space with no chip."),
        ((_TILES, 42), "<b>PURRR</b><br/>Put your chip on any space with no chip."),
        ((_TILES, 43), "<b>MEOW</b><br/>Take away one chip that is not yours or your team’s."),
        (("sequence/over", 5), "<b>A dead card</b><br/>Both spaces of its cat have chips on them."),
    )
    card.say("Nothing to play? Swap a dead card, if you have not yet. Still stuck? Then you pass.")
    card.section("Who wins?")
    _five_in_a_row(pen, WIDTH - 164, card.y)
    for words in (
        "The first player or team with <b>five chips in a row</b> wins at once.",
        "The row can go <b>across</b>, <b>down</b> or <b>on a slant</b>. It must be straight, with "
        "no gaps.",
        "Is the board full? A MEOW can open it again. Or you can all agree to stop, and then it "
        "is a draw. It is a draw after 300 turns, too.",
    ):
        card.say(words, WIDTH - 186)
        card.y += 6
    pen.end("An unofficial version of Sequence Cats (Jax). The words and pictures are our own.")


def rat_a_tat(pen: Pen) -> None:
    """Rat-a-Tat Cat."""
    goal = "Cats are low cards and rats are high. Get rid of your rats: the lowest score wins!"
    card = Card(pen, "Rat-a-Tat Cat", "2 to 6 players", goal, (_SCENES, 0), (BLUE, SKY))
    card.section("Get ready")
    card.row([(_CARDS, at) for at in (1, 13, 13, 8)], WIDTH - 152, 44, 53)
    card.say(
        "You get <b>four cards</b>, face down. Look at the two outside ones, just once. Try to "
        "remember them! One more card starts the face-up pile.",
        WIDTH - 186,
    )
    card.section("On your turn, do one")
    card.say(
        "<b>Take the top face-up card</b>, if it is a number. Put it in place of one of yours."
    )
    card.say(
        "<b>Or draw a new card.</b> A number can go in place of one of yours. A Power card can be "
        "used. If you don’t want the card, throw it away."
    )
    card.say("Old cards go on the face-up pile. These are the <b>Power cards</b>:")
    card.y += 2
    card.gallery(
        58,
        ((_CARDS, 10), "<b>Peek</b><br/>Look at one of your own cards. Don’t show anyone!"),
        (
            (_CARDS, 11),
            "<b>Swap</b><br/>You may swap one of your cards with another player’s. No looking!",
        ),
        (
            (_CARDS, 12),
            "<b>Draw Two</b><br/>Draw a card and use it. Or throw it away and draw one more.",
        ),
    )
    card.say("A Power card that starts in your row has no power.")
    card.section("Knock, knock!")
    card.row([(_SCENES, 7)], WIDTH - 50, 0, 98)
    card.steps(
        "Do you think you are lowest? <b>Knock</b> at the end of your turn.",
        "Everyone else gets <b>one more turn</b>.",
        "Turn all the cards over. If you have a Power card, draw until you get a number in its "
        "place.",
        "<b>Add up</b> your four numbers. That is your score.",
        width=WIDTH - 104,
    )
    card.section("Who wins?")
    card.say("Play <b>five rounds</b>. The <b>lowest total</b> wins. Equal totals share the win.")
    pen.end("An unofficial version of Rat-a-Tat Cat (Gamewright). The words and pictures are ours.")


def big_cat(pen: Pen) -> None:
    """BIG CAT."""
    goal = "Turn over your top card, and hope for a big cat. Whoever gets all the cards wins!"
    card = Card(pen, "BIG CAT", "2 to 4 players", goal, ("portraits", 7), (RUST, GOLD))
    card.section("Get ready")
    card.say("All 52 cards are shared out. Keep yours in a stack, face down. No peeking!")
    card.section("How to play")
    card.steps(
        "Take turns to put your <b>top card</b> on the pile.",
        "Is it a <b>big cat</b>? Then the next player must <b>pay</b>. They put cards on the pile, "
        "one at a time. The pictures show how many.",
        "Did a big cat turn up while you were paying? <b>Stop paying!</b> Now the next player must "
        "pay for your cat.",
        "All paid, and no new big cat? Whoever played the last big cat <b>takes the pile</b>. They "
        "put it under their stack, and play the next card.",
    )
    card.y += 4
    prices = {"Jaguar": 1, "Wildcat": 2, "Tiger": 3, "Lion": 5}
    card.gallery(
        100,
        *[
            (("big-cat/cats", at), f"<b>{name}</b><br/>Pay {price} card{'s' * (price > 1)}")
            for at, (name, price) in enumerate(prices.items())
        ],
    )
    for at, price in enumerate(prices.values()):
        card.row([("big-cat/back", 0)] * price, (at + 0.5) * WIDTH / 4 - (price - 1) * 11, 22, 26)
    card.y += 30
    card.section("Who wins?")
    card.say(
        "You are <b>out</b> if you must play a card and have none. You are out, too, if you have "
        "none after someone takes the pile."
    )
    card.say(
        "If you run out while paying, the next player pays the rest. But nobody pays for their "
        "own big cat: they take the pile."
    )
    card.say("The <b>last player left</b> wins. A game that goes round and round is a draw.")
    pen.end("An unofficial version of The BIG CAT Game. The words and pictures are our own.")


def _moves_of_four(card: Card) -> None:
    pen, pitch = card.pen, 22
    examples: tuple[tuple[bool, str, list[_Dot], dict[_Dot, int]], ...] = (
        (True, "Straight", [(0, 1), (4, 1)], {(2, 1): MOUSE}),
        (True, "One bend", [(0, 0), (0, 2), (2, 2)], {(2, 2): MOUSE + 1}),
        (False, "Two bends", [(0, 0), (2, 0), (2, 1), (3, 1)], {}),
        (False, "A block", [(0, 1), (4, 1)], {(2, 1): BLOCK}),
    )
    for at, (allowed, words, corners, things) in enumerate(examples):
        left, top = at * 134 + 1, card.y
        pen.box(left, top, 124, 94, GOLD, weight=1.5, radius=8)
        places = {
            (i, j): (left + 18 + i * pitch, top + 15 + j * pitch)
            for i in range(5)
            for j in range(3)
        }
        thread = [places[corner] for corner in corners]
        pen.line(thread, RED if allowed else GREY, 3, () if allowed else (3, 5))
        for place, (x, y) in places.items():
            carpets.dot(pen, things.get(place, 0), x, y, 30)
        pen.picture(carpets.WOOL, *thread[0], 17)
        pen.picture(("icons", 10 if allowed else 11), left + 15, top + 80, 16)
        pen.text(
            left + 27, top + 80, f"{'Yes' if allowed else 'No'}: {words.lower()}", 10, bold=True
        )
    card.y += 96


def wolle(pen: Pen) -> None:
    """Wolle."""
    goal = "Lead your thread to mice, socks and paper planes. Keep away from the cups!"
    card = Card(
        pen, "Wolle", "1 to 6 players, or any number on paper", goal, ("mascot", 0), (RED, PINK)
    )
    card.section("Every turn")
    card.steps(
        "One player <b>rolls the die</b>. That number is for everyone.",
        "Your thread starts under the wool. Make it <b>exactly that many steps</b> longer. Or "
        "you can pass, and wait for the next roll.",
        "Go up, down, left or right. You may <b>bend once</b>. Stay on the carpet, and off the "
        "blocks. You may cross your thread, but never go along it.",
        "You get each thing that your thread touches, once. Cups that it touches fall.",
    )
    card.say("If you roll a <b>4</b>:")
    _moves_of_four(card)
    card.section("Points")
    card.gallery(
        32,
        (carpets.thing(MOUSE), "<b>1 point</b> for each mouse, sock and plane."),
        (("wolle/over", 3), "One of each is a <b>set</b>. Sets give 2, 3, 4, 5, 6, then 7 more."),
        (carpets.thing(PAW), "<b>5 points</b> if you stop for good at the paw."),
        (("wolle/over", 4), "<b>Lose 2 points</b> for each cup that falls."),
    )
    card.say("You may stop at the paw with steps left over. Then you draw no more.")
    card.section("The end")
    card.row([carpets.HOURGLASS], WIDTH - 18, 0, 36)
    card.say(
        "When anyone has a set, the <b>timer</b> starts with the next roll. Is the roll as big as "
        "the timer’s next number, or bigger? Cross off that one number.",
        WIDTH - 40,
    )
    card.say(
        "When the last number is crossed off, finish that turn and stop. Stop, too, if nobody "
        "draws in a turn, or if everyone has stopped at the paw."
    )
    card.say("<b>Most points win.</b> A tie? Most things win. Still a tie? You share the win.")
    pen.end(carpets.CREDIT)
