"""The desktop side of Wolle."""
