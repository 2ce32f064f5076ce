"""Playing Sequence Cats: pick a card, then a space."""

from displayio import Group

from catgames.core.words import _
from catgames.games.sequence.breeds import tick
from catgames.games.sequence.rules import (
    AGREE,
    CLAIM,
    DONE,
    DRAW,
    EXCHANGE,
    MEOW,
    PASS,
    PLAY,
    PURRR,
    card_of,
    play_move,
    space_of,
)
from catgames.games.sequence.table import CLAWS, STAR, Table, card_names
from catgames.hardware.events import A, B
from catgames.ui.feedback import GOOD, TICK
from catgames.ui.picker import Picker
from catgames.ui.play import SHUT, Play
from catgames.ui.routes import ASK_SCREEN, to
from catgames.ui.theme import AWAY, ICON_NO, ICON_PLAY, ICON_SKIP, ICON_YES, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Best
    from catgames.games.sequence.album import View as ALBUM_SCREEN
    from catgames.games.sequence.info import View as DISCARDS_SCREEN
    from catgames.games.sequence.rules import Rules
    from catgames.games.sequence.view import View as TABLE_SCREEN
    from catgames.ui.app import App
    from catgames.ui.menu import Item
    from catgames.ui.routes import Target
    from catgames.ui.screen import Task
else:
    ALBUM_SCREEN = ".album"
    DISCARDS_SCREEN = ".info"
    TABLE_SCREEN = ".view"


class View(Play):
    """The table in play. `slot` is the card that is picked, and `spaces` are where it may go."""

    secret = True
    action = False
    game: "Rules"

    def __init__(
        self, app: "App", move: "int | None" = None, opened: int = SHUT, slot: int = -1
    ) -> None:
        super().__init__(app, NIGHT)
        self.opened, self.slot = opened, slot
        due = move is None and self.game.winners() is None and self.waits(self.game.turn())
        if due and self.curtain(None):  # spares drawing a table that nobody would see
            return
        self.table = Table(self.scene, self.game)
        self.buttons = self.scene.add(Group(x=AWAY))
        self.picker = Picker(self.scene, self.scene.unit - 1)
        self.cards: list[int] = []
        self.names: list[str] = []
        self.spaces: list[int] = []
        self.watch(self.game.turn())
        self.commit(move)

    def waits(self, seat: int) -> bool:
        return super().waits(seat) and not self.game.allows(PASS)

    def final(self, move: int) -> bool:
        return move < EXCHANGE

    def offers(self) -> "list[Item]":
        offers = super().offers()
        if self.game.full():
            offers.append((ICON_SKIP, _("Call a draw"), self._draw_offer()))
        return offers

    def _draw_offer(self) -> "Target":
        back = to(TABLE_SCREEN)
        answers = (
            (ICON_PLAY, _("Play on"), back),
            (ICON_SKIP, _("It's a draw"), to(TABLE_SCREEN, AGREE)),
        )
        return to(ASK_SCREEN, _("The board is full. Shall we call it a draw?"), answers, back)

    def notice(self) -> "tuple[str, Target] | None":
        for seat in self.game.forgot():
            name, back = self.match.names[seat], to(TABLE_SCREEN)
            answers = (
                (ICON_YES, _("Take it"), to(TABLE_SCREEN, CLAIM + seat)),
                (ICON_NO, _("No"), back),
            )
            question = _("%s, you forgot to draw. Take your card now?") % name
            ask = to(ASK_SCREEN, question, answers, back, self.match.cats[seat])
            return _("%s forgot a card!") % name, ask
        return None

    def watch(self, seat: int) -> None:
        people = self.match.people
        alone = len(people) == 1
        viewer = people[0] if alone else seat
        self.table.recall(viewer)
        self.table.show_hand(viewer, alone or self.opened == seat)
        self.app.feedback.show_seat(self.game.side(seat))

    def ask(self, seat: int) -> None:
        self.watch(seat)
        if self.game.drawing():
            self._ask_to_draw(seat)
            return
        self.cards = self.game.hand(seat)
        self.names = card_names(self.game, self.cards)
        live = [at for at, card in enumerate(self.cards) if self.game.spaces(card)]
        self._pick(self.slot if self.slot >= 0 else live[0] if live else 0)

    def _ask_to_draw(self, seat: int) -> None:
        """Loss of card: nothing reminds the player, but the deck is there to press."""
        scene = self.scene
        x, y, width, height = self.table.places[0]
        width = width * 5 // 2
        places = [(x + at * (width + 3), y, width, height) for at in range(2)]
        if not self.buttons:
            with scene.inside(self.buttons):
                scene.button(places[0], _("Draw"))
                scene.button(places[1], _("Done"))
        self.buttons.x, self.table.hand.x = 0, AWAY
        self.picker.offer(places, 1)
        self.hint(pad=_("Choose"), a=_("OK"), tap=_("Anything else?"), seat=seat)

    def _pick(self, slot: int) -> None:
        """Put the cursor on a card."""
        game, table = self.game, self.table
        if self.spaces:
            table.show_hand(game.turn(), True)
        self.slot, self.spaces = slot, []
        card, name = self.cards[slot], self.names[slot]
        self.picker.offer(table.places[: len(self.cards)], slot)
        table.put(table.ghost, 0, -1)
        table.light(game.spaces(card) if card < PURRR else ())
        table.show_name(name)
        a, tap = _("Pick"), _("%s: where?") % name
        if game.dead(card):
            a, tap = _("Swap"), _("Dead card. Tap it to swap")
        self.hint(pad=name if self.scene.wide else "", a=a, tap=tap, seat=game.turn())

    def _choose(self, first: int = -1) -> None:
        """Go on from the card to its spaces, perhaps with the cursor on a certain one."""
        game = self.game
        card = self.cards[self.slot]
        self.spaces = game.spaces(card)
        if self.spaces:
            self.table.show_hand(game.turn(), True, self.slot)
            self.table.light(self.spaces if card < PURRR else (), card == PURRR)
            places = [self.table.place(space) for space in self.spaces]
            self.picker.offer(places, self.spaces.index(first) if first >= 0 else 0)
        elif game.allows(EXCHANGE + card):
            self.commit(EXCHANGE + card)
        else:
            self.refuse(_("No chip to take") if card == MEOW else _("One swap a turn"))

    def _aim(self) -> None:
        """Preview the move under the cursor."""
        seat = self.game.turn()
        takes = self.cards[self.slot] == MEOW
        frame = CLAWS if takes else self.game.side(seat)
        self.table.put(self.table.ghost, frame, self.spaces[self.picker.index])
        a, tap = _("Place"), _("Tap again to place")
        if takes:
            a, tap = _("Take"), _("Tap again to take")
        self.hint(a=a, b=_("Cards"), tap=tap, seat=seat)

    def preview(self, move: int) -> None:
        if move >= PLAY:
            # The cursor goes straight there: it would repaint all that lies between its stops.
            self.slot = self.cards.index(card_of(move))
            self.table.show_name(self.names[self.slot])
            self._choose(space_of(move))
            self.picker.armed = True
            self._aim()
        elif move == DRAW:
            self.picker.go(0)
        else:
            self._pick(self.cards.index(move - EXCHANGE))

    def press(self, event: int) -> None:
        picker = self.picker
        if self.game.drawing():
            if event == A:
                self.commit(DONE if picker.index else DRAW)
            else:
                picker.steer(event)
        elif not self.spaces:
            if event == A:
                self._choose()
                if self.spaces:
                    self._aim()
            elif picker.steer(event):
                self._pick(picker.index)
        elif event == A:
            self._play()
        elif event == B:
            self._pick(self.slot)
        elif picker.steer(event):
            self._aim()

    def _play(self) -> None:
        card = self.cards[self.slot]
        if card < PURRR:
            tick(self.app.store, card)
        self.commit(play_move(card, self.spaces[self.picker.index]))

    def touch(self, x: int, y: int) -> None:
        game, picker = self.game, self.picker
        left, top, width = self.table.places[0][:3]
        slot = (x - left) // (width + 2)
        if game.drawing():
            if picker.nearest(x, y, 4) >= 0:
                self.commit(DONE if picker.nearest(x, y) else DRAW)
        elif y >= top and 0 <= slot < len(self.cards):
            if slot == self.slot and picker.armed and not game.spaces(self.cards[slot]):
                self._choose()
            else:
                self._pick(slot)
                picker.armed = True
        elif y < self.scene.height:
            if not self.spaces and game.spaces(self.cards[self.slot]):
                self._choose()
            if not self.spaces:
                self.refuse(_("Pick another card"))
            elif picker.tap(x, y):
                self._play()
            else:
                self._aim()

    def tell_more(self) -> None:
        back = to(TABLE_SCREEN, None, self.opened, self.slot)
        discards = to(DISCARDS_SCREEN, back)
        if self.cards and self.cards[self.slot] < PURRR:
            self.app.go(ALBUM_SCREEN, back, self.cards[self.slot], discards)
        else:
            self.app.follow(discards)

    def lead(self, seat: int, move: int) -> "Task":
        if move >= PLAY:
            card, table = card_of(move), self.table
            self.app.strip.say(card_names(self.game, [card])[0])
            frame = CLAWS if card == MEOW else self.game.side(seat)
            table.light([] if card == MEOW else [space_of(move)])
            yield 500
            table.put(table.ghost, frame, space_of(move))
            yield 350

    def tell(self, seat: int, move: int) -> "Task":
        game, table, app = self.game, self.table, self.app
        self.picker.offer(())
        self.buttons.x, table.hand.x = AWAY, 0
        self.cards = []
        table.light(())
        table.put(table.ghost, 0, -1)
        table.show_name("")
        if move >= PLAY:
            self.slot = -1
            table.update(space_of(move))
            app.feedback.beep(TICK)
        self.watch(game.turn())
        line = game.line()
        for count in range(1, len(line) + 1):
            table.marks.show([table.spot(STAR, space) for space in line[:count]])
            app.feedback.count([min(count, 5)], game.side(seat))
            app.feedback.beep(GOOD)
            yield 220
        if line:
            app.strip.say(_("Five in a row!"))
            yield 1400
        elif move >= PLAY:
            yield 300
            if game.full() and self.match.people and game.winners() is None:
                app.follow(self._draw_offer())
        elif move == PASS:
            self.hint(seat=seat)
            app.strip.say(_("No card to play"))
            yield 250
        elif EXCHANGE <= move < EXCHANGE + PURRR and seat not in self.match.people:
            app.strip.say(_("Swaps a dead card"))
            yield 600

    def verdict(self) -> "tuple[str, Best | None]":
        return _("5 in a row") if self.game.line() else _("No winner"), None
