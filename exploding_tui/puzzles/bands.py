"""The names for stretches of the rating scale."""

BANDS = {"easy": 0, "medium": 1000, "hard": 1300, "devious": 1600, "fiendish": 1900}
"""The lowest rating of each."""


def band_of(rating: int) -> str:
    return [band for band, lowest in BANDS.items() if lowest <= rating][-1]
