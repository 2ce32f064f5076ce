"""Random numbers that come out the same on every Python.

The generator is Chris Doty-Humphrey's SFC16: four 16-bit words, and nothing but adds and shifts,
so no value reaches 2**30, where the board's integers start to allocate.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Chance:
    """A stream of numbers, named by a deal, a stream (0 to 15) and a move count."""

    def __init__(self, deal: int, stream: int = 0, moves: int = 0) -> None:
        # The second word has the stream, and what is left of the deal and the moves above 16 bits.
        rest = (deal >> 16) | (stream << 4) | ((moves >> 16) << 8)
        self.words = [deal & 0xFFFF, rest, moves & 0xFFFF, 1]
        # Neighbouring deals start one bit apart, and need stirring to part ways.
        for _ in range(12):
            self.draw()

    def draw(self) -> int:
        """The next number from 0 to 65535. The shifts are SFC16's own, and only stir the bits."""
        words = self.words
        a, b, c, count = words
        out = (a + b + count) & 0xFFFF
        words[0] = b ^ (b >> 5)
        words[1] = (c * 9) & 0xFFFF
        words[2] = (((c << 6) | (c >> 10)) + out) & 0xFFFF
        words[3] = (count + 1) & 0xFFFF
        return out

    def below(self, limit: int) -> int:
        """An evenly likely number from 0 to limit - 1, for a limit up to 65536."""
        fair = 0x10000 - 0x10000 % limit
        while True:
            out = self.draw()
            if out < fair:
                return out % limit

    def pick(self, choices: "Sequence[int]") -> int:
        """One of the choices, each as likely."""
        return choices[self.below(len(choices))]

    def shuffle(self, cards: bytearray, count: int) -> None:
        """Shuffle the first `count` cards in place."""
        for last in range(count - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
