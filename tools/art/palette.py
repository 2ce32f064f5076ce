"""The colours. Each has one character, used in drawing code and in pixel maps alike."""

CLEAR = "."
INK = "#"

COLOURS = {
    CLEAR: 0xFF00FF,
    # The cats
    INK: 0x231A2E,
    "k": 0x41375A,  # black fur
    "s": 0x656B8C,  # slate
    "g": 0x96A0BC,  # grey
    "l": 0xCFD4E2,  # light grey
    "w": 0xFFFAF0,  # white
    "c": 0xF6DFB2,  # cream
    "t": 0xD2A474,  # tan
    "o": 0xF59E42,  # orange
    "u": 0xBB6130,  # rust
    "b": 0x6F4433,  # brown
    "p": 0xFAA9B4,  # pink
    "y": 0xFFD92E,  # yellow, also the star's seat
    "e": 0x7AD456,  # green
    "a": 0x6CC4F8,  # sky blue
    "!": 0xF0301C,  # a warning, where the firmware recolours the seats' red
    # The seats
    "R": 0xE02A24,  # red
    "B": 0x2A62F0,  # blue
    "A": 0x96F5E4,  # aqua
    "P": 0xE455A4,  # deep pink
    "V": 0x56247E,  # violet
    # Tables and rooms
    "1": 0x245448,  # felt, from the darkest
    "2": 0x2F6A58,
    "3": 0x35735F,
    "4": 0x5C9C86,
    "5": 0x68A891,
    "m": 0xCDEEDD,  # mint
    "r": 0x8F1B38,  # wine
    "n": 0x1D2F78,  # navy
    ",": 0xFBEAA0,  # carpet
    "Y": 0xE6C462,  # gold
    "L": 0xD9C8F0,  # lilac
    "v": 0xBDA6E0,  # deep lilac
}

SEAT_COLOURS = "RByAPV"

# What each colour turns into on the side away from the light.
SHADES = dict(zip("ksglwctoubpyeaRBAPV", "#ksgltuub#Po4Brn5Vk", strict=True))
