"""Reading text: the one reply parser, numerals, and what is particular to each language."""
