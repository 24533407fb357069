"""Reading words, numbers and names the way people type them."""

import json
import re
import unicodedata
from collections.abc import Iterable
from typing import TypeVar

from exploding_tui.common.errors import JOINERS, BadInput, printable, quoted, unknown

Word = TypeVar("Word", bound=str)

NAME_WIDTH = 24
_LONGEST_NAME = 200  # in code points: combining marks have no width
_SEPARATORS = re.compile(r"[,;\r\n，、،]")


def folded(text: str) -> str:
    """Lower case, with any run of spaces, dashes or underscores as one space."""
    plain = unicodedata.normalize("NFKC", without_invisibles(text)).casefold()
    return re.sub(r"[\s_-]+", " ", plain).strip()


def parse_word(value: object, choices: Iterable[Word], what: str) -> Word:
    by_spelling = {folded(choice): choice for choice in choices}
    if (word := by_spelling.get(folded(str(value)))) is None:
        raise BadInput(unknown(what, value, by_spelling.values()))
    return word


def parse_count(value: object, what: str, least: int, most: int) -> int:
    number = value
    if isinstance(value, str):
        number = _typed_number(
            unicodedata.normalize("NFKC", without_invisibles(value)).strip(), what
        )
    elif isinstance(value, float) and value.is_integer():
        number = int(value)
    if type(number) is not int or not least <= number <= most:
        raise BadInput(
            f"{what} must be a whole number from {least} to {most:,}, not {quoted(value)}"
        )
    return number


def _typed_number(text: str, what: str) -> int | None:
    if re.fullmatch(r"\+?[1-9]\d{0,2}\.\d{3}", text):
        whole = text.partition(".")[0]
        raise BadInput(
            f"{what} is ambiguous: {quoted(text)} may be {text.replace('.', '')} or about {whole}, "
            "so write it without the point"
        )
    if re.fullmatch(r"\+?[1-9]\d{0,2}([,. _'’])\d{3}(\1\d{3}){0,4}", text):
        return int(re.sub(r"\D", "", text))
    return int(text.partition(".")[0]) if re.fullmatch(r"\+?\d{1,18}(\.0+)?", text) else None


def parse_seconds(text: str, what: str, most: int) -> float:
    typed = unicodedata.normalize("NFKC", without_invisibles(text)).strip().lower()
    number = re.fullmatch(
        r"(\d{1,9}([.,]\d{1,2})?|\.\d{1,3}|0\.\d{3,6}) ?(s|secs?|seconds?)?", typed
    )
    seconds = 0.0 if typed == "off" else float(number[1].replace(",", ".")) if number else None
    if seconds is None or seconds > most:
        raise BadInput(f"{what} takes seconds from 0 to {most}, such as 2.5, not {quoted(text)}")
    return seconds


def parse_switch(value: object, what: str) -> bool:
    word = folded(str(value))
    if word not in ("true", "yes", "on", "false", "no", "off"):
        raise BadInput(f"{what} must be true or false, not {quoted(value)}")
    return word in ("true", "yes", "on")


def split_list(text: str) -> list[str]:
    """The items of a comma list, or of a column pasted from somewhere else."""
    items = (item.strip() for item in _SEPARATORS.split(without_invisibles(text)))
    return [item for item in items if item]


def without_invisibles(text: str) -> str:
    """Direction marks, tags and the like come with a paste, and nobody can see to remove them."""
    return "".join(c for c in text if c in JOINERS or unicodedata.category(c) != "Cf")


def parse_name(text: str) -> str:
    from rich.cells import cell_len

    name = unicodedata.normalize("NFC", " ".join(without_invisibles(text).split()))
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise BadInput(f"the name {quoted(name)} holds a control character: remove it")
    if not cell_len(name):
        raise BadInput("a name cannot be empty")
    if cell_len(name) > NAME_WIDTH or len(name) > _LONGEST_NAME:
        raise BadInput(f"the name {quoted(name)} is too long: the limit is {NAME_WIDTH} cells")
    return name


def parse_chat(text: str, longest: int) -> str:
    """One line that is only ever text."""
    line = printable(" ".join(without_invisibles(text).split()))
    if not 0 < len(line) <= longest:
        raise BadInput(f"a message takes 1 to {longest} characters")
    return line


def json_text(value: object) -> str:
    """Letters stay as they are, and whatever could steer a terminal is escaped."""
    text = json.dumps(value, ensure_ascii=False)
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)


def check_distinct(names: Iterable[str]) -> None:
    seen: set[str] = set()
    for name in names:
        if name.casefold() in seen:
            raise BadInput(f"{quoted(name)} is named twice: give each player their own name")
        seen.add(name.casefold())


def parse_seed(text: str) -> str:
    """Any text is a seed, provided that it can be written to a file."""
    if any(unicodedata.category(char) == "Cs" for char in text):
        raise BadInput(f"the seed {quoted(text)} is not valid UTF-8 text")
    return text
