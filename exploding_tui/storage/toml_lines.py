"""TOML in which a line that cannot be read costs only itself."""

import re
from collections.abc import Collection

from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import folded
from exploding_tui.storage.documents import parse_toml

_MOST_LINES = 200
_LONGEST_VALUE = 10  # in lines
_OPENS_A_VALUE = re.compile(r"""=\s*(\[|'''|\"\"\")""")
# No file that decodes holds this surrogate, so nothing that a person wrote looks like a gap.
_MARK = "#\ud800"
_GAP = re.compile(rf"(?:\[\w+\] )?{_MARK}(\d+)(\r\n|\r|\n|)")


class ReadableToml:
    def __init__(self, text: str, tables: Collection[str]) -> None:
        """A broken heading of one of these tables still heads the lines below it."""
        self.text = text
        """With a comment in place of each unreadable line."""
        self.unreadable: dict[int, str] = {}
        """By their numbers, from 1."""
        if text and not _parses(text):
            self._set_lines_aside(tables)

    def restored(self, edited: str, superseded: Collection[str]) -> str:
        """An edit of `text` with its unreadable lines back, but for those that set these keys."""

        def line(gap: re.Match[str]) -> str:
            original = self.unreadable[int(gap[1])]
            return "" if _first_word(original) in superseded else original + gap[2]

        return _GAP.sub(line, edited)

    def _set_lines_aside(self, tables: Collection[str]) -> None:
        parts = re.split(r"(\r\n|\r|\n)", self.text)
        lines = parts[::2]
        written = [at for at, line in enumerate(lines) if not _says_nothing(line)]
        if len(written) > _MOST_LINES:
            return  # it is not a file of ours with a slip in it
        kept, end = "", 0
        for at in written:
            if at < end:
                continue
            longest = _LONGEST_VALUE if _OPENS_A_VALUE.search(lines[at]) else 1
            for end in range(at + 1, at + longest + 1):
                if _parses(longer := kept + "\n".join(lines[at:end]) + "\n"):
                    kept = longer
                    break
            else:
                end, word = at + 1, _first_word(lines[at])
                is_heading = word in tables and "=" not in lines[at] and _parses(f"{kept}[{word}]")
                heading = f"[{word}] " if is_heading else ""
                kept += f"{heading}\n"
                parts[2 * at] = f"{heading}{_MARK}{at + 1}"
                self.unreadable[at + 1] = lines[at]
        self.text = "".join(parts)


def _says_nothing(line: str) -> bool:
    is_a_comment = line.lstrip().startswith("#") and not re.search(r"[\0-\b\n-\x1f\x7f]", line)
    return is_a_comment or not line.strip(" \t")


def _first_word(line: str) -> str:
    """Of a line that is not a comment."""
    found = re.match(r"[^\w#]*(\w+)", line)
    return folded(found[1]) if found else ""


def _parses(text: str) -> bool:
    try:
        parse_toml(text)
    except BadInput:
        return False
    return True
