"""Names for the sounds, for `app.feedback.play`. Each is the file assets/sounds/NUMBER.wav."""

CLICK = 0  # a button of a menu
NOPE = 1  # that cannot be done
CARD = 2  # a card is laid or turned, whichever card it is
CHIP = 3  # a chip lands
POINT = 4  # a point is won
MEOW = 5
KNOCK = 6
CRASH = 7  # a cup breaks
RATTLE = 8  # the dice
CHEER = 9  # a round or a pile is won
WIN = 10
LOSS = 11
ROAR = 12  # plus 0 to 3: the Jaguar, the Wildcat, the Tiger and the Lion
STEP = 16  # plus 0 to 5, each higher than the last: the thread, or a row of chips

# The click is a tone and has no file, so that it is whole even though a new screen follows at once.
CLICK_HERTZ = 1600
CLICK_MS = 20
