"""The desktop side of BIG CAT."""
