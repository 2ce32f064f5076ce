"""The table of screen sizes, for the firmware and the desktop alike."""

# The four ways to lay a screen out. `Scene.by` takes a value for each.
SMALL = 0
SQUARE = 1
WIDE = 2
LARGE = 3

# Many pictures are alike for these two sizes. A bundle for both has them in the second only.
BORROWS_PICTURES = "assets/320x240/"
LENDS_PICTURES = "assets/240x240/"


class Size:
    """A size of screen. Its pictures are in the folder of `assets` that has its name."""

    def __init__(
        self,
        width: int,
        height: int,
        layout: int,
        unit: int,
        strip: int,
        toolbar: int,
        drivers: tuple[str, ...],
    ) -> None:
        self.name = "%dx%d" % (width, height)
        self.width = width
        self.height = height
        self.layout = layout
        self.unit = unit  # what two pixels of the smallest screen become
        self.strip = strip  # the height of the line that says what the buttons do
        self.toolbar = toolbar  # the height of the large buttons under it, if there are any
        self.drivers = drivers  # the chips of such screens that we can start, the usual one first


# From the smallest to the largest.
SIZES = (
    Size(160, 128, layout=SMALL, unit=2, strip=11, toolbar=0, drivers=("st7735r",)),
    Size(240, 240, layout=SQUARE, unit=3, strip=16, toolbar=0, drivers=("st7789",)),
    Size(320, 240, layout=WIDE, unit=3, strip=16, toolbar=44, drivers=("st7789", "ili9341")),
    Size(480, 320, layout=LARGE, unit=4, strip=22, toolbar=52, drivers=()),
)


def named(name: str) -> Size:
    """The size with a name such as "160x128"."""
    for size in SIZES:
        if size.name == name:
            return size
    raise ValueError(name)


def largest_within(width: int, height: int) -> "Size | None":
    """The size to use on a display. A larger display has it in the middle."""
    for size in reversed(SIZES):
        if size.width <= width and size.height <= height:
            return size
    return None
