"""The board and one hand on the screen."""

from bitmaptools import blit
from displayio import Bitmap, Group, Palette, TileGrid

from catgames.games.sequence.breeds import names
from catgames.games.sequence.options import EDITION
from catgames.games.sequence.rules import HEIGHT, PURRR, REMOVED, SPACES, WAYS, WIDTH
from catgames.ui.parts.overlay import Overlay, mark
from catgames.ui.scene import Text, place
from catgames.ui.theme import (
    AWAY,
    FLUSH,
    FOREST,
    INK,
    MINT,
    MIST,
    NIGHT,
    RGB,
    ROSE,
    SLATE,
    VIOLET,
    WHITE,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from catgames.games.sequence.pieces import Piece
    from catgames.games.sequence.rules import Rules
    from catgames.ui.scene import Place, Scene

TILES = "sequence/tiles"
OVER = "sequence/over"
_LARGE = "sequence/large"  # the same frames as TILES, twice the size

# Frames of TILES. 0 to 43 are the cards.
_CHIPS = 43  # plus 1 + side
BACK = 47
_ADD = 48
# Frames of OVER. 0 to 2 preview a side's chip.
_PLACED = 3
CLAWS = 4
DEAD = 5
STAR = 6
PLAYED = 7
_FOUR = 8

_GREY = 0x010101  # times a brightness, it gives as much red as green and blue
_NAME_LETTERS = 10


def face(game: "Rules", card: int) -> int:
    """A card's tile."""
    return card - PURRR + _ADD if card >= PURRR and game.options[EDITION] else card


def card_names(game: "Rules", cards: "Sequence[int]") -> list[str]:
    """The cards' names, in the game's edition."""
    return names(cards, game.options[EDITION])


def fours(board: bytearray) -> list[int]:
    """The spaces of every four chips of one colour that lie in a row."""
    found: list[int] = []
    for space, chip in enumerate(board):
        for step, across in WAYS if chip else ():
            last = space + 3 * step
            fits = last < SPACES and 0 <= space % WIDTH + 3 * across < WIDTH
            if fits and chip == board[last] == board[last - step] == board[space + step]:
                found += range(space, last + 1, step)
    return found


def _grounded(scene: "Scene", ground: int, grey: bool = False) -> Palette:
    """The tiles' colours on another ground, and perhaps faded to grey."""
    colours = scene.sheet(TILES).palette
    palette = Palette(len(colours))
    for at in range(len(colours)):
        colour = colours[at] or 0
        green = colour // 256 % 256  # which is most of what the eye sees as brightness
        palette[at] = (90 + green // 2) * _GREY if grey else colour
    palette[0] = RGB[ground]
    return palette


def _hold(scene: "Scene") -> "list[Piece]":
    """Read the tiles, the largest sheet of all. Returns its pieces, if it had to be cut."""
    try:
        scene.sheet(TILES).all()
        return []
    except MemoryError:
        from catgames.games.sequence.pieces import cut

        scene.sheet(OVER).all()  # first, since this one cannot be cut to fit
        return cut(scene.sheet(TILES))


class Table:
    """The board and a hand of cards. Each method repaints only what differs."""

    def __init__(self, scene: "Scene", game: "Rules") -> None:
        self.scene = scene
        self.game = game
        self.x = scene.by(small=2, square=6, wide=4, large=6)
        self.y = scene.by(small=2, square=3, wide=6, large=4)
        tiles = scene.sheet(TILES)
        self.w, self.h = tiles.width, tiles.height
        self.pieces = _hold(scene)
        self.felt = tiles.palette
        self.rose = _grounded(scene, ROSE)
        self.paper = _grounded(scene, MIST)
        self.faded = _grounded(scene, SLATE, True)
        self.violet = _grounded(scene, VIOLET)
        self.open = _grounded(scene, MINT)
        scene.rect(0, 0, scene.width, min(scene.height, 2 * self.y + HEIGHT * self.h), FOREST)
        self.grid = scene.add(self._board())
        # On the larger screens a cat fills its tile, so the light must reach round it.
        self.rim = scene.unit - 1
        self.reachable = scene.add(Group())
        self.reached: dict[int, Group] = {}  # by space
        self.marks = Overlay(scene, OVER)
        # The chosen cat with a wide rim. One picture moves faster than a tile on a block.
        self.chosen = Bitmap(self.w + 2 * scene.unit, self.h + 2 * scene.unit, 1 << tiles.bits)
        yellow = _grounded(scene, YELLOW)
        self.lit = [scene.add(TileGrid(self.chosen, pixel_shader=yellow, x=AWAY)) for _ in range(2)]
        self.fours = fours(game.board)
        self.ghost = scene.sprite(OVER, 0, AWAY, 0)
        for space in range(WIDTH * HEIGHT):
            self.update(space)
        self._draw_hand()

    def _draw_hand(self) -> None:
        scene, by = self.scene, self.scene.by
        left = by(small=1, square=2, wide=1, large=1)
        top = by(small=96, square=179, wide=197, large=269)
        width = by(small=15, square=23, wide=38, large=58)
        height = by(small=20, square=39, wide=42, large=50)
        pitch = by(small=14, square=22, wide=40, large=60)
        self.places = [(left + at * pitch, top, width, height) for at in range(5)]
        self.hand = scene.add(Group())
        self.cards = []
        self.faces = bytearray([BACK] * len(self.places))
        for at in range(len(self.game.hands[0])):
            card = Group(x=left + at * pitch, y=top)
            self.hand.append(card)
            with scene.inside(card):
                scene.rect(1, 0, width - 2, height, INK)
                scene.rect(0, 1, width, height - 2, INK)
                paper = scene.rect(1, 1, width - 2, height - 2, VIOLET)
                # With the tiles in pieces, no one bitmap has every card's face.
                draw = scene.picture if self.pieces else scene.sprite
                tile = draw(TILES, BACK, (width - self.w) // 2, (height - self.h) // 2)
                tile.pixel_shader = self.violet
                self.cards.append((card, paper, tile, scene.sprite(OVER, DEAD, AWAY, tile.y)))
        top += height // 2 - scene.font.height
        lines = () if scene.wide else (top, top + scene.font.height)
        with scene.inside(self.hand):
            left += 5 * pitch + scene.unit
            if not scene.wide:
                self.large = scene.picture(
                    _LARGE, 0, AWAY, by(small=93, square=181, wide=0, large=0)
                )
                self.large_x = left
                left += self.large.tile_width
            self.name = [Text(scene, left + 1, y, FLUSH, NIGHT) for y in lines]
        self.portraits: dict[int, Bitmap] = {}  # the large picture of each card in the hand

    def _board(self) -> "Any":
        """The board's cells, each of which can show any of the tiles."""
        sheet = self.scene.sheet(TILES)
        if not self.pieces:
            return self.scene.grid(sheet, self.felt, 0, self.x, self.y, WIDTH, HEIGHT)
        from catgames.games.sequence.pieces import PiecedGrid

        grid = PiecedGrid(sheet, self.pieces, self.felt, WIDTH, HEIGHT)
        grid.x, grid.y = self.x, self.y
        return grid

    def place(self, space: int) -> "Place":
        """A space's cell."""
        return self.x + space % WIDTH * self.w, self.y + space // WIDTH * self.h, self.w, self.h

    def put(self, sprite: TileGrid, frame: int, space: int) -> None:
        """Put a sprite on a space; -1 takes it away."""
        x, y, _, _ = self.place(space)
        place(sprite, frame, x if space >= 0 else AWAY, y)

    def spot(self, frame: int, space: int) -> int:
        """A mark on a space."""
        return mark(frame, *self.place(space)[:2])

    def update(self, space: int) -> None:
        """Show a space's chip, or else its cat."""
        chip = self.game.board[space]
        self.grid[space] = _CHIPS + chip if chip else self.game.layout[space]

    def recall(self, seat: int) -> None:
        """Mark the chips that came and went since a seat's turn."""
        latest = {space: kind for kind, _seat, _card, space in self.game.since(seat)}
        marks = [self.spot(_FOUR, space) for space in self.fours]
        for space, kind in latest.items():
            if space not in self.fours:
                marks.append(self.spot(CLAWS if kind == REMOVED else _PLACED, space))
        self.marks.show(marks)

    def reach(self, cards: "Sequence[int]") -> None:
        """Brighten every space that one of these cats can go on, and get their pictures ready."""
        scene, game, rim = self.scene, self.game, self.rim
        spaces = [space for card in cards if card < PURRR for space in game.spaces(card)]
        for space in [space for space in self.reached if space not in spaces]:
            self.reachable.remove(self.reached.pop(space))
        for space in spaces:
            if space not in self.reached:
                x, y, _, _ = self.place(space)
                self.reached[space] = Group(x=x, y=y)
                self.reachable.append(self.reached[space])
                with scene.inside(self.reached[space]):
                    if not scene.small:
                        scene.rect(-rim, -rim, self.w + 2 * rim, self.h + 2 * rim, ROSE)
                    if self.pieces:
                        scene.add(self.grid.single(self.rose, game.layout[space]))
                    else:
                        scene.sprite(TILES, game.layout[space], 0, 0).pixel_shader = self.rose
        if cards and not scene.wide:
            self._read_portraits(cards)

    def _read_portraits(self, cards: "Sequence[int]") -> None:
        """A new card takes over a played one's bitmap, since a new one might find no gap."""
        ready = self.portraits
        for card in cards:
            if card not in ready:
                played = [other for other in ready if other not in cards]
                spare = ready.pop(played[0]) if played else None
                ready[card] = self.scene.sheet(_LARGE).read(face(self.game, card), 1, spare)

    def light(self, spaces: "Sequence[int]", every: bool = False) -> None:
        """Light a cat's open spaces, or for a wild card the whole board."""
        rim = self.scene.unit
        if spaces:
            cat, tiles = self.game.layout[spaces[0]], self.scene.sheet(TILES)
            source, top = (tiles.read(cat), 0) if self.pieces else (tiles.all(), cat * self.h)
            blit(self.chosen, source, rim, rim, x1=0, y1=top, x2=self.w, y2=top + self.h)
        for at, sprite in enumerate(self.lit):
            x, y, _, _ = self.place(spaces[at]) if at < len(spaces) else (AWAY, 0, 0, 0)
            sprite.x, sprite.y = x - rim, y - rim
        palette = self.open if every else self.felt
        if self.grid.pixel_shader is not palette:
            self.grid.pixel_shader = palette

    def show_hand(self, seat: int, face_up: bool, chosen: int = -1) -> None:
        """A seat's cards, or their backs."""
        game = self.game
        hand = game.hand(seat)
        for at, (group, paper, tile, cross) in enumerate(self.cards):
            group.x = self.places[at][0] if at < len(hand) else AWAY
            shown = face_up and at < len(hand)
            dead = shown and game.dead(hand[at])
            palette = self.faded if dead else self.paper if shown else self.violet
            if tile.pixel_shader is not palette:
                tile.pixel_shader = palette
            colour = YELLOW if at == chosen else SLATE if dead else MIST if shown else VIOLET
            if paper.color_index != colour:
                paper.color_index = colour
            frame = face(game, hand[at]) if shown else BACK
            if self.faces[at] != frame:
                if self.pieces:
                    self.scene.change(tile, TILES, frame)
                else:
                    tile[0] = frame
                self.faces[at] = frame
            cross.x = tile.x if dead else AWAY

    def show_name(self, name: str, card: int = -1) -> None:
        """A card of the hand, large and with its name on two lines, where there is no toolbar."""
        if self.name:
            self.large.x = self.large_x if card in self.portraits else AWAY
            if card in self.portraits:
                self.large.bitmap = self.portraits[card]
        cut = name.find(" ") if len(name) > _NAME_LETTERS else len(name)
        for text, words in zip(self.name, (name[:cut], name[cut + 1 :])):
            text.set(words + " " * (_NAME_LETTERS - len(words)), WHITE)
