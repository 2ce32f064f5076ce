"""Wolle: unroll a thread across the carpet, to the toys and past the cups."""
