"""Playing BIG CAT. It needs no reading: a press flips a card, and the rest is shown."""

from catgames.core.words import _, ngettext
from catgames.games.big_cat.rules import JAGUAR, LAID, LAY, OUT, TOOK
from catgames.hardware.events import TOUCH, A
from catgames.ui.parts.cards import LargeCard, Seats, slide
from catgames.ui.parts.life import float_points
from catgames.ui.play import Play
from catgames.ui.routes import to
from catgames.ui.scene import Text
from catgames.ui.sounds import CARD, CHEER, ROAR
from catgames.ui.theme import (
    AWAY,
    BREEDS,
    BROWN,
    CREAM,
    END,
    FLUSH,
    GLAD,
    GREEN,
    GREY,
    ICON_SKIP,
    INK,
    MARK_CROWN,
    MARK_POINTER,
    MINT,
    MIST,
    ORANGE,
    PINK,
    PURPLE,
    ROSE,
    RUST,
    SAD,
    SEAT,
    SKY,
    WHITE,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.core.match import Best
    from catgames.games.big_cat.rules import Rules
    from catgames.games.big_cat.view import View as TABLE_SCREEN
    from catgames.ui.app import App
    from catgames.ui.menu import Item
    from catgames.ui.scene import Place
    from catgames.ui.screen import Task
else:
    TABLE_SCREEN = ".view"

_HOLD_MS = 450
_SLOTS = 5
_LAND = "big-cat/land"
_BREEDS = b"\x14\x08\x0f\x1f\x21\x18\x1a\x25\x29"  # the cat on each ordinary card
_REWARDS = (
    (GREEN, "10", _("JAGUAR")),
    (ORANGE, "20", _("WILDCAT")),
    (SKY, "30", _("TIGER")),
    (YELLOW, "50", _("LION")),
)
_UNUSED = -1  # in `debt`, in place of the card that was paid into a slot
_UNPAID = 0
_PAY_TIP = 0


class View(Play):
    """The savannah, the pile and the debt. With `alone`, the game plays itself until a press."""

    more = ""
    game: "Rules"

    def __init__(self, app: "App", alone: bool = False) -> None:
        super().__init__(app, PURPLE)
        self.alone = alone
        self.racing = False
        scene = self.scene
        u, by, line = scene.u, scene.by, scene.font.height
        top = by(small=26, square=44, wide=38, large=52)  # of the savannah, under the seats
        card_x = by(small=2, square=3, wide=8, large=14)
        card_y = by(small=30, square=58, wide=43, large=58)
        card_width = by(small=53, square=84, wide=108, large=146)
        card_height = by(small=81, square=140, wide=130, large=178)
        # The first slot of a debt, and the step to the next.
        x = by(small=62, square=95, wide=134, large=190)
        y = by(small=73, square=140, wide=116, large=158)
        width = by(small=18, square=26, wide=32, large=50)
        height = by(small=26, square=42, wide=44, large=62)
        pitch = by(small=19, square=28, wide=36, large=56)
        self._savannah(top, y - u(2), y + height + u(3), x)

        self.seats = Seats(scene, range(self.game.seats), 4, top, GREY, self.match.cats)
        self.stacks = []
        for seat, (left, _y, wide, _height) in self.seats.places.items():
            low = top - line - 1
            scene.rect(left + 2, low + 1, wide - 2 * scene.font.width - 6, line - 3, INK)
            stack = scene.rect(left + 2, low + 2, 1, line - 5, SEAT + seat)
            self.stacks.append((stack, Text(scene, left + wide - 2, low, END), wide))
        self.crown = scene.sprite("marks", MARK_CROWN, AWAY, u(2))

        self.edge = scene.rect(AWAY, card_y + u(3), card_width, card_height - u(1), MIST)
        self.card = LargeCard(scene, card_x, card_y, card_width, card_height)
        self.news = Text(scene, x, top + u(5), FLUSH)
        title = scene.sheet("title").width
        self.figure = scene.title(x + title // 2, top + u(7) + line, " ", YELLOW)
        self.more_words = Text(scene, x + title + u(3), top + u(12) + line, FLUSH)
        self.slots = []
        for at in range(_SLOTS):
            left = x + at * pitch
            edge = scene.rect(AWAY, y, width, height, INK)
            paper = scene.rect(AWAY, y + 1, width - 2, height - 2, RUST)
            payer = scene.picture("heads", 0, AWAY, y + (height - scene.sheet("heads").height) // 2)
            digit = scene.title(left + width // 2, y + height // 2 - line * 3 // 4, " ", INK)
            self.slots.append((left, edge, paper, payer, digit))
        self.debt = [_UNUSED] * _SLOTS
        self.pointer = scene.sprite("marks", MARK_POINTER, AWAY, y - scene.marks.height - 1)
        self.flying = scene.picture("big-cat/back", 0, AWAY, 0)
        self.pile = list(self.game.pile())
        self._show_pile(self.pile)
        self._show_stacks()
        self.commit(None)

    def _savannah(self, top: int, horizon: int, ground: int, left: int) -> None:
        scene = self.scene
        band = scene.u(5)
        land = scene.sheet(_LAND)
        scene.rect(0, horizon - 2 * band, scene.width, band, ROSE)
        scene.rect(0, horizon - band, scene.width, band, PINK)
        scene.rect(0, horizon, scene.width, ground - horizon, ORANGE)
        scene.rect(0, ground, scene.width, scene.height - ground, BROWN)
        right = scene.width - land.width - 1
        scene.picture(_LAND, 0, right, horizon - land.height)
        scene.picture(_LAND, 1, right - land.width, horizon - land.height)
        scene.picture(_LAND, 3, right, top + scene.by(small=15, square=26, wide=1, large=1))
        for x in (left - land.width // 2, right):
            scene.picture(_LAND, 2, x, ground - land.height)

    def _show_stacks(self) -> None:
        """The seats' cards. A pile that is won counts only once it has left the table."""
        game = self.game
        counts = [game.count(seat) for seat in range(game.seats)]
        counts[game.turn()] -= len(self.pile) - len(game.pile())
        half = (sum(counts) + len(self.pile)) // 2
        for count, (stack, text, wide) in zip(counts, self.stacks):
            width = 1 + count * (wide - 2 * self.scene.font.width - 7) // max(counts + [half])
            if stack.width != width:
                stack.width = width
            text.set(str(count))
        x, _y, wide, _height = self.seats.places[counts.index(max(counts))]
        self.crown.x = (
            x + wide - self.crown.tile_width - 1 if counts.count(max(counts)) == 1 else AWAY
        )

    def _show_pile(self, pile: "Sequence[int]") -> None:
        """The top card, and the debt that it is part of."""
        scene = self.scene
        top = pile[-1] if pile else 0
        if top >= JAGUAR:
            ground, number, name = _REWARDS[top - JAGUAR]
            self.card.show(ground, number, "big-cat/cats", top - JAGUAR, name)
        elif top:
            self.card.show(MINT if top % 2 else CREAM, str(top), BREEDS, _BREEDS[top - 1])
        else:
            self.card.show(word=_("Flip!"))
        self.edge.x = self.card.place[0] + scene.unit if len(pile) > 1 else AWAY
        rewards = [at for at, card in enumerate(pile) if card >= JAGUAR]
        paid = list(pile[rewards[-1] + 1 :]) if rewards else []
        owed = self.game.asked(pile[rewards[-1]]) - len(paid) if rewards else 0
        debt = (paid + [_UNPAID] * owed + [_UNUSED] * _SLOTS)[:_SLOTS]
        self.pointer.x = AWAY
        seat = self.game.turn()  # which owes, and whose cat is in each empty slot
        for at, (left, edge, paper, payer, digit) in enumerate(self.slots):
            card = debt[at]
            colour = WHITE if card else SEAT + seat
            if card != self.debt[at] or (card == _UNPAID and paper.color_index != colour):
                edge.x, paper.x = (left, left + 1) if card >= 0 else (AWAY, AWAY)
                paper.color_index = colour
                payer.x = AWAY if card else left + (edge.width - payer.tile_width) // 2
                if not card:
                    scene.change(payer, "heads", self.match.cats[seat] + SAD)
                scene.retitle(digit, str(card) if card > 0 else " ")
            if owed and at == len(paid):
                self.pointer.x = left + (edge.width - self.pointer.tile_width) // 2
        self.debt = debt
        scene.retitle(self.figure, " 123456789+"[min(owed, 10)])
        self.more_words.set(_("more") if owed else "", WHITE)

    def offers(self) -> "list[Item]":
        return [(ICON_SKIP, _("Play for me"), to(TABLE_SCREEN, True))] if self.match.people else []

    def waits(self, seat: int) -> bool:
        return not self.alone and super().waits(seat)

    def watch(self, seat: int) -> None:
        owed = self.game.owed()
        self.seats.light(seat)
        self.news.set((_("%s owes") if owed else _("%s's turn")) % self.match.names[seat], WHITE)
        if owed:
            self.app.feedback.count([owed], seat)
        else:
            self.app.feedback.show_seat(seat)
        if self.alone:
            self.hint(a=_("Stop"), tap=_("Playing for you"), seat=seat)

    def ask(self, seat: int) -> None:
        self.watch(seat)
        self.hint(a=_("Flip"), tap=_("Tap to flip, hold to race"), seat=seat)
        if slot := self.next_slot():
            self.explain(_PAY_TIP, slot)

    def next_slot(self) -> "Place | None":
        """The slot of the debt that the next card goes into, if there is one."""
        if _UNPAID not in self.debt:
            return None
        edge = self.slots[self.debt.index(_UNPAID)][1]
        return edge.x, edge.y, edge.width, edge.height

    def take(self, event: int, x: int, y: int) -> None:
        if event in (A, TOUCH) and not self.coach:
            self.hold(A)
            self.alone = False
        super().take(event, x, y)

    def press(self, event: int) -> None:
        if event == A:
            self.commit(LAY)

    def touch(self, x: int, y: int) -> None:
        self.commit(LAY)

    def tick(self, now: int) -> bool:
        """A held button runs on."""
        racing = self.held(now) > _HOLD_MS
        if racing and not self.racing:
            self.hurry = True  # past the rest of the first card's show
        self.racing = racing
        if self.racing and not self.task:
            self.commit(LAY)
        return super().tick(now)

    def lead(self, seat: int, move: int) -> "Task":
        yield 40 if self.racing or self.alone else 250

    def tell(self, seat: int, move: int) -> "Task":
        game = self.game
        quick = self.racing or self.alone
        for event in game.events(game.fresh):
            kind, who, card = event[:3]
            if kind == LAID:
                if self.lively() and not quick:
                    yield from slide(self.flying, self.seats.places[who], self.card.place)
                self.pile.append(card)
                self._show_stacks()
                self._show_pile(self.pile)
                self.app.feedback.play(ROAR + card - JAGUAR if card >= JAGUAR else CARD)
                if card >= JAGUAR:
                    self.seats.calm()
                    self.seats.feel(who, GLAD)
                    self.seats.feel(game.turn(), GLAD if game.turn() == who else SAD)
                    self.news.set(_("%s roars!") % self.match.names[who], YELLOW)
                    yield 100 if quick else 1100
                elif quick:
                    yield 60
                elif not self.waits(game.turn()) and self.waits(who):
                    yield 200  # or the strip would seem to give a person's card to a computer
            elif kind == OUT:
                self.news.set(_("%s is out") % self.match.names[who], WHITE)
                yield 900
            elif kind == TOOK:
                self.seats.light(who)
                self.news.set(_("%s gets it") % self.match.names[who], YELLOW)
                self.app.feedback.show_seat(who)
                self.app.feedback.play(CHEER)
                yield 200 if quick else 800
                self._show_pile(())
                yield from slide(self.flying, self.card.place, self.seats.places[who])
                self.pile = []
                self._show_stacks()
                if self.lively() and not quick:
                    x, y, width, height = self.seats.places[who]
                    self.news.set("")
                    below = (x, y + 2 * height, width, height)
                    head = ("heads", self.match.cats[who] + GLAD)
                    yield from float_points(self.scene, head, card, below)
                self.seats.calm()

    def verdict(self) -> "tuple[str, Best | None]":
        game = self.game
        if game.endless():
            return _("It never ends"), None
        most = max([game.count(seat) for seat in range(game.seats)])
        return ngettext("%d card", "%d cards", most) % most, None
