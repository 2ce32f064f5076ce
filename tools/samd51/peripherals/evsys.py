"""The event system, by which the end of a block of samples interrupts the firmware."""

from samd51.bus import Registers

FIRST_IRQ, IRQS = 36, 5  # the channels after the first four share the last
FIRST_DMA_GENERATOR = 0x22
CHANNELS, CHANNEL_SIZE, INTERRUPTING_CHANNELS = 0x20, 8, 12
CHINTFLAG, DETECTED = 6, 2


class Evsys(Registers):
    def __init__(self) -> None:
        super().__init__(resets=True)
        #: The interrupts that wait to be handled.
        self.pending: set[int] = set()

    def write(self, offset: int, size: int, value: int) -> None:
        channel, at = divmod(offset - CHANNELS, CHANNEL_SIZE)
        if 0 <= channel < INTERRUPTING_CHANNELS and at == CHINTFLAG:
            value = self.get(offset, size) & ~value  # a 1 clears a flag
        super().write(offset, size, value)

    def signal(self, generator: int) -> None:
        """Flag each channel that listens to this source of events."""
        for channel in range(INTERRUPTING_CHANNELS):
            offset = CHANNELS + CHANNEL_SIZE * channel
            if self.get(offset, 1) == generator:
                self.put(offset + CHINTFLAG, 1, DETECTED)
                self.pending.add(FIRST_IRQ + min(channel, IRQS - 1))
