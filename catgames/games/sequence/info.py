"""What lies open on the table: each seat's last discard, and the deck."""

from catgames.core.words import _
from catgames.games.sequence.news import dead_cards
from catgames.games.sequence.table import BACK, DEAD, OVER, TILES, card_names, face
from catgames.hardware.events import SELECT, A, B
from catgames.ui.screen import Screen
from catgames.ui.theme import CREAM, FLUSH, INK, PURPLE, SEAT, SLATE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.sequence.rules import Rules
    from catgames.ui.app import App
    from catgames.ui.routes import Target


class View(Screen):
    """A list of the seats, each with the card that it played last, and any dead card before it."""

    secret = True  # its way back is to an open hand

    def __init__(self, app: "App", back: "Target") -> None:
        super().__init__(app, WHITE)
        match = app.match()
        self.back = back
        game: Rules = match.game  # type: ignore[assignment]
        scene = self.scene
        tile, line = scene.sheet(TILES), scene.font.height
        top = scene.u(15)
        scene.rect(0, 0, scene.width, top, PURPLE)
        title = _("Last played. Deck: %d") % game.deck()
        scene.text(scene.u(3), (top - line + 2) // 2, title, WHITE, FLUSH, PURPLE)
        pitch = min(scene.u(24), (scene.height - top) // game.seats)
        cards = [game.discard(seat) for seat in range(game.seats)]
        names = card_names(game, [max(card, 0) for card in cards])
        dead = dead_cards(game)
        head = scene.sheet("heads").width
        left = head + scene.marks.width + scene.unit
        for seat, card in enumerate(cards):
            middle = top + seat * pitch + pitch // 2
            paper = CREAM if seat % 2 else WHITE
            scene.rect(0, top + seat * pitch, scene.width, pitch, paper)
            scene.rect(0, top + seat * pitch, left, pitch, SEAT + game.side(seat))
            scene.sprite("marks", game.side(seat), 1, middle - scene.marks.height // 2)
            scene.picture("heads", match.cats[seat], left - head - 1, middle - head // 2)
            frame = face(game, card) if card >= 0 else BACK
            scene.picture(TILES, frame, left + 1, middle - tile.height // 2)
            words, ink = (names[seat], INK) if card >= 0 else (_("Nothing yet"), SLATE)
            if seat in dead:  # that card takes the room of a long name
                words = words.partition(" ")[0]
            scene.text(
                left + tile.width + scene.unit + 1, middle - line // 2 + 1, words, ink, FLUSH, paper
            )
        for seat, card in dead.items():
            x, y = scene.width - tile.width - 1, top + seat * pitch + (pitch - tile.height) // 2
            scene.picture(TILES, card, x - tile.width, y)
            scene.picture(OVER, DEAD, x, y)
        self.hint(b=_("Back"))

    def press(self, event: int) -> None:
        if event in (A, B, SELECT):
            self.app.follow(self.back)
