"""The pages for paper: Wolle carpets, rules cards and a button card."""
