"""Names for the 32 colours, and for the frames of the sheets that every screen uses."""

INK = 0
NIGHT = 1
SLATE = 2
GREY = 3
MIST = 4
WHITE = 5
CREAM = 6
TAN = 7
ORANGE = 8
RUST = 9
BROWN = 10
PINK = 11
GREEN = 12
SKY = 13
SEAT = 14  # the six seats' colours follow one another from here
RED = 14
BLUE = 15
YELLOW = 16
AQUA = 17
ROSE = 18
PURPLE = 19
FOREST = 20
FELT = 21
MOSS = 22
SAGE = 23
JADE = 24
MINT = 25
WINE = 26
NAVY = 27
STRAW = 28
GOLD = 29
LILAC = 30
VIOLET = 31
CLEAR = -1

RGB = (
    0x231A2E, 0x41375A, 0x656B8C, 0x96A0BC, 0xCFD4E2, 0xFFFAF0, 0xF6DFB2, 0xD2A474,
    0xF59E42, 0xBB6130, 0x6F4433, 0xFAA9B4, 0x7AD456, 0x6CC4F8, 0xE02A24, 0x2A62F0,
    0xFFD92E, 0x96F5E4, 0xE455A4, 0x56247E, 0x245448, 0x2F6A58, 0x35735F, 0x5C9C86,
    0x68A891, 0xCDEEDD, 0x8F1B38, 0x1D2F78, 0xFBEAA0, 0xE6C462, 0xD9C8F0, 0xBDA6E0,
)  # fmt: skip
SEAT_INK = bytes((WHITE, WHITE, INK, INK, INK, WHITE))  # what reads on each seat's colour
SEAT_SHADE = bytes((WINE, NAVY, RUST, FELT, WINE, INK))

FLUSH = 0  # how text sits on its x: so many halves of its width lie to the left
CENTRE = 1
END = 2
AWAY = -999  # an x that is off every screen: the cheapest way to hide a sprite

# Signs that the fonts have after ASCII. The accented letters come next.
LEFT_ARROW = "\x7f"
RIGHT_ARROW = "\x80"
BULB = "\x83"  # as B's word in the strip, it offers a hint
UP_ARROW = "\x84"
DOWN_ARROW = "\x85"
HOURGLASS = "\x86"  # before an arrow in the strip, it means "hold"
FIRST_LETTER = 32  # a font begins with the space
FIRST_ACCENT = 103  # a frame

# Frames of "marks". 0 to 5 are the seats' shapes, for their own colour.
MARK_SEAT = 6  # the same, for any ground
MARK_PAD = 12
MARK_A = 13
MARK_B = 14
MARK_START = 15
MARK_SELECT = 16
MARK_TAP = 17
MARK_PAW = 18
MARK_PERSON = 19
MARK_ROBOT = 20
MARK_POINTER = 21
MARK_CROWN = 22
MARK_TICK = 23
MARK_GOOD = 24
MARK_BAD = 25
MARK_PLAY = 26
MARK_SLIDERS = 27

# Frames of "keys", which are larger. After up come down, left and right.
KEY_A = 0
KEY_B = 1
KEY_UP = 2
KEY_TICK = 6  # tap again

# In "heads" and "faces", add one of these to a cat's frame.
GLAD = 6
SAD = 12

# Frames of "icons".
ICON_DIE = 0
ICON_ALBUM = 1
ICON_SLIDERS = 2
ICON_TROPHY = 3
ICON_PLAY = 4
ICON_HELP = 5
ICON_HINT = 6
ICON_HOME = 7
ICON_AGAIN = 8
ICON_UNDO = 9
ICON_YES = 10
ICON_NO = 11
ICON_SHEET = 12
ICON_BOOKMARK = 13
ICON_PAW = 14
ICON_CLOCK = 15
ICON_SPEAKER = 16
ICON_SUN = 17
ICON_BIN = 18
ICON_SPANNER = 19
ICON_SKIP = 20
ICON_BATTERY = 21
ICON_LOCK = 22
ICON_FLAG = 23
ICON_PUZZLE = 24
ICON_PLUS = 25
ICON_GUEST = 26
ICON_ROBOT = 27  # a silly one. An easy one and a hard one follow

# Frames of "signs", beside those in core/options.py.
SIGN_CROWN = 0
SIGN_MEDAL = 8
SIGN_NO_MEDAL = 9
SIGN_STAR = 10
SIGN_NO_STAR = 11
SIGN_HEART = 12

# Frames of "portraits". 0 to 5 are the seats' cats.
CAT_CROWNED = 6
CAT_TANGLED = 12
CAT_ASLEEP = 13
CAT_READING = 14

BREEDS = "cats/breeds"  # the sheet with a portrait of each of 42 breeds

# Frames of "dice" and "die". 0 to 5 are the faces.
DIE_TUMBLING = 6
DIE_UNROLLED = 10
