"""Raspberry Pi Pico 2, wired as a Pico is."""

from catgames.hardware.boards.raspberry_pi_pico import WIRING as PICO_WIRING

BASED_ON = "raspberry_pi_pico"
CHIP = "rp2350"
DRIVE_KB = 3072

WIRING = PICO_WIRING.copy()
WIRING["name"] = "Pico 2"
