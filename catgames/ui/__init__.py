"""The loop, the screens and the parts that they share."""
