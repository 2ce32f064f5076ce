"""Playing Sequence Cats: pick a card, then a space."""

from displayio import Group

from catgames.core.words import _
from catgames.games.sequence.breeds import learn_names, tick
from catgames.games.sequence.rules import (
    AGREE,
    CLAIM,
    DONE,
    DRAW,
    EXCHANGE,
    FIVE,
    LOST,
    MEOW,
    PASS,
    PLAY,
    PURRR,
    card_of,
    play_move,
    runs,
    space_of,
)
from catgames.games.sequence.table import BACK, CLAWS, STAR, TILES, Table, card_names, fours
from catgames.hardware.events import A, B
from catgames.ui.picker import Picker
from catgames.ui.play import SHUT, Play
from catgames.ui.routes import ASK_SCREEN, to
from catgames.ui.sounds import CHIP, STEP
from catgames.ui.sounds import MEOW as MEOW_SOUND
from catgames.ui.theme import (
    AWAY,
    BULB,
    CENTRE,
    CREAM,
    GLAD,
    ICON_PLAY,
    ICON_SKIP,
    ICON_YES,
    NIGHT,
    SAD,
    TAN,
)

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

_PURRR_TIP = 0  # and MEOW's comes next
_DEAD_TIP = 2
_FOUR_TIP = 3


class View(Play):
    """The table in play. `slot` is the card that is picked, and `spaces` are where it may go."""

    secret = True
    action = False
    has_advice = True
    game: "Rules"

    def __init__(
        self, app: "App", move: "int | None" = None, opened: int = SHUT, slot: int = -1
    ) -> None:
        super().__init__(app, NIGHT)
        self.opened, self.slot = opened, slot
        learn_names()  # as the game opens, and not when a curtain does
        due = move is None and self.game.winners() is None and self.waits(self.game.turn())
        if due and self.curtain(None):  # spares drawing a table that nobody would see
            return
        self.table = Table(self.scene, self.game)
        self.own_parts = (self.table,)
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

    def shows_a_secret(self, move: int) -> bool:
        """A new card is seen only in the next turn, but for the one that replaces a dead card."""
        return not (move >= PLAY or move in (DRAW, DONE))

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

    def notice(self) -> "tuple[str, Target | None] | None":
        from catgames.games.sequence.news import notice

        return notice(self.game, self.match)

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
        self.table.reach(self.cards)
        self._pick(self.slot if self.slot >= 0 else live[0] if live else 0)
        for at, card in enumerate(self.cards):
            if card >= PURRR or at not in live:
                tip = _PURRR_TIP + card - PURRR if card >= PURRR else _DEAD_TIP
                self.explain(tip, self.table.places[at])
        if self.table.fours:
            self.explain(_FOUR_TIP, self.table.place(self.table.fours[0]))

    def _ask_to_draw(self, seat: int) -> None:
        """Loss of card: nothing reminds the player, but the deck is there to press."""
        scene = self.scene
        x, y, _width, height = self.table.places[0]
        width = scene.u(62)
        places = [(x + at * (width + 3), y, width, height) for at in range(2)]
        if len(self.buttons) == 0:  # on a board, even an empty group counts as true
            faces = ((TILES, BACK, _("Draw")), ("icons", ICON_YES, _("Done")))
            with scene.inside(self.buttons):
                for (x, y, width, height), (sheet, frame, label) in zip(places, faces):
                    scene.box(x, y, width, height, CREAM, TAN)
                    top = y + (height - scene.sheet(sheet).height) // 2
                    scene.picture(sheet, frame, x + width // 5, top, CENTRE)
                    low = y + (height - scene.font.height + 2) // 2
                    scene.text(x + width * 2 // 3, low, label, align=CENTRE)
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
        spaces = game.spaces(card) if card < PURRR else ()
        table.light(spaces)
        table.show_name(name, card)
        a, tap = _("Pick"), _("%s: where?") % name
        if card < PURRR and not spaces:
            a, tap = _("Swap"), _("Dead card. Tap it to swap")
        self.hint(pad=name if self.scene.wide else "", a=a, b=BULB, tap=tap, seat=game.turn())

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

    def _aim_at(self, slot: int, space: int) -> None:
        """Go straight to a space. The cursor would repaint all that lies between two stops."""
        self.slot = slot
        self.table.show_name(self.names[slot], self.cards[slot])
        self._choose(space)
        self.picker.armed = True
        self._aim()

    def preview(self, move: int) -> None:
        if move >= PLAY:
            self._aim_at(self.cards.index(card_of(move)), space_of(move))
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
            elif event == B:
                self.advise()
            elif (slot := picker.next_to(event)) != picker.index:
                self._pick(slot)
        elif event == A:
            self._play()
        elif event == B:
            self._pick(self.slot)
        elif picker.steer(event):
            self._aim()

    def _play(self) -> None:
        card = self.cards[self.slot]
        if card < PURRR and not self.coach:
            tick(self.app.store, card)
        self.commit(play_move(card, self.spaces[self.picker.index]))

    def touch(self, x: int, y: int) -> None:
        game, picker = self.game, self.picker
        left, top = self.table.places[0][:2]
        slot = (x - left) // (self.table.places[1][0] - left)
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
            self._touch_board(x, y)

    def _touch_board(self, x: int, y: int) -> None:
        """A tap means the nearest space that the chosen card, or any cat of the hand, can go on."""
        game, table, picker = self.game, self.table, self.picker
        slots = {}  # for each such space, the card that it is for
        for slot, card in enumerate(self.cards):
            for space in game.spaces(card) if card < PURRR else ():
                slots[space] = slot
        for space in game.spaces(self.cards[self.slot]):
            slots[space] = self.slot
        spaces = list(slots)
        at = picker.nearest(x, y, self.scene.u(7), [table.place(space) for space in spaces])
        if at < 0:
            self.refuse(_("Tap a bright cat"))
        elif picker.armed and self.spaces[picker.index : picker.index + 1] == [spaces[at]]:
            self._play()
        else:
            self._aim_at(slots[spaces[at]], spaces[at])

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
        had = table.fours
        if move >= PLAY:
            self.slot = -1
            table.update(space_of(move))
            table.fours = fours(game.board)
            app.feedback.play(MEOW_SOUND if card_of(move) == MEOW else CHIP)
        table.reach(())
        self.watch(game.turn())
        if game.line():
            yield from self._show_five(seat)
        elif move >= PLAY:
            yield from self._react(seat, space_of(move), had)
        elif move == PASS:
            self.hint(seat=seat)
            app.strip.say(_("No card to play"))
            yield 250
        elif move >= EXCHANGE and seat not in self.match.people:  # a curtain tells of a person's
            self.hint(seat=seat)
            app.strip.say(_("Swaps a dead card"))
            yield 600
        for event in game.events(game.fresh):
            if event[0] == LOST:
                app.strip.say(_("%s loses a card") % self.match.names[event[1]])
                yield 1200
        moved = game.winners() is None and (move >= PLAY or move == PASS)
        claimed = CLAIM <= move < EXCHANGE
        if (moved or claimed) and seat not in self.match.people and game.forgot():
            from catgames.games.sequence.news import claims

            app.follow(claims(game, self.match))  # now, since the computer is about to draw
        elif moved and move != PASS and game.full() and self.match.people:
            app.follow(self._draw_offer())

    def _react(self, seat: int, space: int, had: list[int]) -> "Task":
        """A cat is glad of a new four in a row, and sad to see its own blocked or broken."""
        game, table = self.game, self.table
        face = self.match.cats[seat] + GLAD if space in table.fours else -1
        needed = FIVE if game.board[space] else FIVE - 1  # a chip that was taken was one of four
        for side in range(game.sides()) if had else ():
            longest = max([len(line) for line in runs(game.board, space, 1 + side)])
            if side != game.side(seat) and longest >= needed:
                face = self.match.cats[side] + SAD
        if face >= 0 and self.lively():
            from catgames.ui.parts.life import float_face

            yield from float_face(self.scene, face, table.place(space))
        yield 300

    def _show_five(self, seat: int) -> "Task":
        table, feedback, line = self.table, self.app.feedback, self.game.line()
        for count in range(1, len(line) + 1):
            table.marks.show([table.spot(STAR, space) for space in line[:count]])
            feedback.count([min(count, 5)], self.game.side(seat))
            feedback.play(STEP + min(count, 5))
            yield 220
        self.app.strip.say(_("Five in a row!"))
        yield 1400

    def verdict(self) -> "tuple[str, Best | None]":
        return _("5 in a row") if self.game.line() else _("No winner"), None
