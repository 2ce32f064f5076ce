"""Raspberry Pi Pico 2 W, wired as a Pico is."""

from catgames.hardware.boards.raspberry_pi_pico import WIRING as PICO_WIRING

BASED_ON = "raspberry_pi_pico"
CHIP = "rp2350"
DRIVE_KB = 2556

WIRING = PICO_WIRING.copy()
WIRING["name"] = "Pico 2 W"
del WIRING["spare_up"]  # that pin belongs to the radio
