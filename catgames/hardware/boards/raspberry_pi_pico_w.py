"""Raspberry Pi Pico W, wired as a Pico is. Its radio takes much of its heap and half its drive."""

from catgames.hardware.boards.raspberry_pi_pico import WIRING as PICO_WIRING

BASED_ON = "raspberry_pi_pico"
CHIP = "rp2040"
DRIVE_KB = 508  # with the 16 KB of its own lists
LARGEST_SCREEN = "160x128"  # that its heap is enough for (docs/performance.md)

WIRING = PICO_WIRING.copy()
WIRING["name"] = "Pico W"
del WIRING["spare_up"]  # that pin belongs to the radio
