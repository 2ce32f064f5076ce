"""The desktop side of Rat-a-Tat Cat."""
