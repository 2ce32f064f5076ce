"""Runs only when CircuitPython has put itself into safe mode, in place of boot.py and code.py."""

import time

import microcontroller
import supervisor

# After a flat battery, a board would stay in safe mode: no games, and no lock.
# Any other reason, such as a crash, is left for someone to read on the console.
if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
    time.sleep(5)  # time for a charger to raise the voltage
    microcontroller.reset()
