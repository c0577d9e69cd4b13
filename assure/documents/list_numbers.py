"""Writes the number of a list's item in digits, letters or roman numerals."""

_ROMAN = dict(
    zip("m cm d cd c xc l xl x ix v iv i".split(), (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1), strict=True)
)
_LARGEST_ROMAN = 3999


def in_roman(number: int) -> str:
    if not 0 < number <= _LARGEST_ROMAN:
        return str(number)
    numeral = ""
    for letters, value in _ROMAN.items():
        times, number = divmod(number, value)
        numeral += letters * times
    return numeral


def in_letters(number: int) -> str:
    """Count as browsers do: z, aa, ab."""
    if number < 1:
        return str(number)
    earlier, last = divmod(number - 1, 26)
    return (in_letters(earlier) if earlier else "") + chr(ord("a") + last)


def in_repeated_letters(number: int) -> str:
    """Count as Word does: z, aa, bb. It starts again after 30 rounds."""
    rounds, last = divmod(number - 1, 26)
    return chr(ord("a") + last) * (rounds % 30 + 1) if number > 0 else str(number)
