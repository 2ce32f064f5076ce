"""The parts of `catgames bundle`: choose the files, slim them, compile them, write them."""
