"""The tiles in several bitmaps, for a heap that has no gap for the whole sheet.

A `TileGrid` can show only one bitmap. So the board has a grid for each piece, and the grids lie on
top of one another. That is slower to paint, and so it is used only when it must be.
"""

from bitmaptools import fill_region
from displayio import Group, Palette, TileGrid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.sheet import Sheet

_FEWEST_FRAMES = 4  # in a piece. If even so few find no room, the heap is full


class Piece:
    """`count` frames of a sheet, and a blank frame for the cells that another piece fills."""

    def __init__(self, sheet: "Sheet", first: int, count: int) -> None:
        self.frames = range(first, first + count)
        self.start = min(first, sheet.frames - count - 1)
        self.blank = count if self.start == first else 0
        self.bitmap = sheet.read(self.start, count + 1)
        top = self.blank * sheet.height
        fill_region(self.bitmap, 0, top, sheet.width, top + sheet.height, 0)

    def tile(self, frame: int) -> int:
        """What this piece shows in a cell that has the frame."""
        return frame - self.start if frame in self.frames else self.blank


def cut(sheet: "Sheet") -> list[Piece]:
    """The whole sheet, in pieces that are as large as the heap's gaps allow."""
    pieces = []
    first, count = 0, sheet.frames * 4 // 5
    while first < sheet.frames:
        count = min(count, sheet.frames - first)
        try:
            pieces.append(Piece(sheet, first, count))
            first += count
        except MemoryError:
            if count <= _FEWEST_FRAMES:
                raise
            count = count * 2 // 3
    return pieces


class PiecedGrid(Group):
    """Stands in for a `TileGrid`. The lowest grid paints the ground, and the rest let it show."""

    def __init__(
        self, sheet: "Sheet", pieces: list[Piece], palette: Palette, columns: int, rows: int
    ) -> None:
        super().__init__()
        self.sheet, self.pieces = sheet, pieces
        self.cells = bytearray(columns * rows)
        self.see_through = Palette(len(palette))
        self.see_through.make_transparent(0)
        self.grids = []
        for piece in pieces:
            grid = TileGrid(
                piece.bitmap,
                pixel_shader=self.see_through,
                width=columns,
                height=rows,
                tile_width=sheet.width,
                tile_height=sheet.height,
                default_tile=piece.tile(0),
            )
            self.grids.append(grid)
            self.append(grid)
        self.pixel_shader = palette

    def single(self, palette: Palette, frame: int) -> TileGrid:
        """One tile by itself, from the piece that has its frame."""
        (piece,) = [piece for piece in self.pieces if frame in piece.frames]
        return TileGrid(
            piece.bitmap,
            pixel_shader=palette,
            tile_width=self.sheet.width,
            tile_height=self.sheet.height,
            default_tile=piece.tile(frame),
        )

    @property
    def pixel_shader(self) -> Palette:
        return self.grids[0].pixel_shader  # type: ignore[return-value]

    @pixel_shader.setter
    def pixel_shader(self, palette: Palette) -> None:
        self.grids[0].pixel_shader = palette
        for at in range(1, len(palette)):
            self.see_through[at] = palette[at] or 0

    def __getitem__(self, cell: int) -> int:  # type: ignore[override]
        return self.cells[cell]

    def __setitem__(self, cell: int, frame: int) -> None:  # type: ignore[override]
        self.cells[cell] = frame
        for piece, grid in zip(self.pieces, self.grids):
            grid[cell] = piece.tile(frame)
