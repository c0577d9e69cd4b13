"""How numbers and years are written in digits. Every pattern that finds one is built from these."""

YEAR = r"(?:19|20)\d\d"
