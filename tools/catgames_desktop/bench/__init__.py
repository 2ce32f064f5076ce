"""`catgames bench`: measures the firmware on the emulator, beside its budgets."""
