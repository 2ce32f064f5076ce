"""The boards: the only part of the firmware that knows a pin."""
