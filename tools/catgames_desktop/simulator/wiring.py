"""How the boards' buttons and touch panels are wired."""

KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "START", "SELECT")
#: What is on the pin that CATGAMES_PIN_SWITCH names.
SWITCH = "SWITCH"
SHIFT_ORDER = ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT")
#: The emulator's wiring. A key pulls its pin low.
PICO_KEYS = {
    "GP16": "SELECT",
    "GP17": "START",
    "GP18": "A",
    "GP19": "B",
    "GP20": "DOWN",
    "GP21": "RIGHT",
    "GP22": "LEFT",
    "GP26": "UP",
}
#: As in the emulator, UP pulls this pin too.
PICO_SPARE_KEYS = {"GP23": "UP"}
#: The raw readings at the edges of a PyPortal's screen, across and down.
TOUCH_RANGE = ((5200, 59000), (5800, 57000))
