"""What the buttons do. It never tells the way back from the lock: children read it."""

from catgames_desktop.printing.card import Card
from catgames_desktop.printing.pen import INK, LILAC, MIST, SLATE, VIOLET, WHITE, WIDTH, Pen

_PAD, _A, _B, _START, _SELECT, _TAP = (("marks", at) for at in range(12, 18))
_BUTTONS = (
    (_PAD, "Pad or stick", "Moves. Hold it to keep moving.", _TAP, "Tap a place"),
    (_A, "A", "Chooses.", _TAP, "Tap it again"),
    (_B, "B", "Goes back one step.", ("buttons", 0), "Tap Back"),
    (_START, "START", "Pauses and saves your game.", ("buttons", 2), "Tap Pause"),
    (_SELECT, "SELECT", "Tells you more.", ("buttons", 1), "Tap Info"),
)
_GAMES = (
    (
        ("sequence/icon", 0),
        "<b>Sequence Cats.</b> A picks a card. Move to a space, and A puts "
        "your chip there. At the curtain, hold A to see your cards.",
    ),
    (
        ("rat-a-tat/icon", 0),
        "<b>Rat-a-Tat Cat.</b> Move to a pile or a card, and press A. With "
        "friends, hold B to see a secret card.",
    ),
    (("big-cat/icon", 0), "<b>BIG CAT.</b> A turns over a card. Hold A to race!"),
    (
        ("wolle/icon", 0),
        "<b>Wolle.</b> Steer your thread to a ring, then press A. B takes a step "
        "back. To pass, press A before your first step.",
    ),
    (("icons", 0), "<b>Dice.</b> A rolls. Left and right choose how many dice."),
)


def _handheld(pen: Pen, top: float) -> None:
    x = WIDTH / 2
    pen.box(x - 170, top, 340, 124, VIOLET, weight=2.5, radius=26)
    pen.box(x - 66, top + 12, 132, 100, INK, WHITE, 2)
    pen.picture(("logo", 0), x, top + 42, 48)
    pen.picture(("peek", 0), x, top + 93, 48)
    for picture, across, down, height in (
        (_SELECT, -118, 22, 22),
        (_START, 118, 22, 22),
        (_PAD, -118, 82, 57),
        (_B, 98, 92, 34),
        (_A, 138, 74, 34),
    ):
        pen.picture(picture, x + across, top + down, height)
    pen.text(x - 118, top + 41, "SELECT", 8, bold=True, align=0.5)
    pen.text(x + 118, top + 41, "START", 8, bold=True, align=0.5)


def buttons(pen: Pen) -> None:
    """The button card."""
    goal = "Not sure what to press? The strip at the bottom of the screen always tells you."
    card = Card(pen, "The buttons", "for every game", goal, ("portraits", 14), (VIOLET, LILAC))
    _handheld(pen, card.y + 10)
    y = card.y + 152
    for x, words in ((0, "Button"), (150, "What it does"), (388, "On a touch screen")):
        pen.text(x, y, words, 10, SLATE, bold=True)
    y += 10
    for picture, name, job, icon, tap in _BUTTONS:
        pen.line([(0, y), (WIDTH, y)], MIST)
        pen.picture(picture, 15, y + 18, 27)
        pen.text(38, y + 18, name, 13, bold=True)
        pen.text(150, y + 18, job, 12)
        if icon == _TAP:  # it is white, for the screen's dark strip
            pen.disc(405, y + 18, 15, fill=VIOLET)
        pen.picture(icon, 405, y + 18, 20 if icon == _TAP else 30)
        pen.text(430, y + 18, tap, 12)
        y += 36
    card.y = y
    card.section("In each game")
    for picture, words in _GAMES:
        pen.picture(picture, 16, card.y + 17, 32)
        pen.paragraph(42, card.y + (0 if len(words) > 80 else 8), WIDTH - 42, words, 12)
        card.y += 41
    pen.end("Your buttons may sit in other places. On a PicoSystem, X is START and Y is SELECT.")
