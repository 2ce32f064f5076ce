"""The sources of every picture in assets/, and the code that builds them."""
