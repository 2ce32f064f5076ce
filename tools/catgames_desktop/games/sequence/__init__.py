"""The desktop side of Sequence Cats."""
