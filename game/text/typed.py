"""What keyboards and word processors make of a word or a figure."""

import re

# Each opening quote, with its closing one.
CURLY_QUOTES = {"“": "”", "‘": "’", "«": "»", "„": "“"}
_SIGNS = str.maketrans("−–—\u2010\u2011’", "-----'", "\u200b\u2060\ufeff\u00ad")


def uncurled(text: str) -> str:
    """Without the curly quotes round it, if it has them."""
    return text[1:-1].strip() if len(text) > 2 and CURLY_QUOTES.get(text[0]) == text[-1] else text


def bare(text: str) -> str:
    """With plain hyphens and apostrophes, and nothing round it or invisible in it."""
    return text.strip() if text.isascii() else uncurled(text.strip()).translate(_SIGNS)


def is_ambiguous(figure: str) -> bool:
    """`1,000` is a thousand to some and one to others."""
    return bool(re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}°?", bare(figure)))


def plain_figure(figure: str) -> str:
    """`−1 200,5°` as `-1200.5`."""
    return re.sub(r"(?<=\d)\s(?=\d{3}\b)", "", bare(figure)).replace(",", ".").removesuffix("°")
