"""The error for a user's mistake, and helpers that word it."""

from collections.abc import Iterable

JOINERS = "\u200c\u200d"
"""Invisible, but part of Persian and Indic spelling, and of some emoji."""
_LONGEST_QUOTE = 40


class BadInput(ValueError):
    """A mistake that the user can mend. The message is one line naming the cause."""


def printable(text: str) -> str:
    """Spell out line breaks and escape codes, so that text cannot steer a terminal."""
    return "".join(c if c.isprintable() or c in JOINERS else ascii(c)[1:-1] for c in text)


def quoted(value: object) -> str:
    """A user's value, made short and safe enough to repeat in a message."""
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return f"'{printable(text)}'"


def listed(words: Iterable[str], last: str = "and") -> str:
    *rest, final = words
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def in_words(number: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
    return words[number] if 0 <= number < len(words) else f"{number:,}"


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    matches = get_close_matches(word[:_LONGEST_QUOTE].casefold(), list(choices), 1, cutoff)
    return matches[0] if matches else None


def unknown(what: str, word: object, choices: Iterable[str]) -> str:
    """Say that a word is not known, and offer the nearest choice or else all of them."""
    choices = list(choices)
    guess = nearest(str(word), choices)
    advice = f"did you mean '{guess}'?" if guess else f"choose from {listed(choices, 'or')}"
    return f"unknown {what} {quoted(word)}: {advice}"


def sentence(message: object) -> str:
    """An error message as a sentence, for the screen."""
    text = str(message)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
