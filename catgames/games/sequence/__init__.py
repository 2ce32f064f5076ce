"""Sequence Cats: play a cat, cover its picture, and make five in a row."""
