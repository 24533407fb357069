"""Keeps from Textual's parser whatever a terminal sends that is not a key, a click or an answer.

The parser raises on bytes that are not UTF-8, and types out a sequence that it does not know as
keys, which would make moves.
"""

import re
from codecs import getincrementaldecoder

_ESCAPE = b"\x1b"
_SEQUENCE = re.compile(
    rb"""\x1b(?:
        \[M[^\x1b]{3}               # the old mouse report: three raw bytes follow
      | \[\[[A-E]                   # F1 to F5 on the Linux console
      | \[\d\d?\$                   # a key with Shift in rxvt
      | \[(?!M)[ -?]*[@-~]          # a control sequence
      | [\]P_][^\x07\x1b]*(?:\x07|\x1b\\)  # a string, such as a report of the colours
    )""",
    re.VERBOSE,
)
_UNFINISHED = re.compile(
    rb"\x1b(?:\[M[^\x1b]{0,2}|\[\[|\[(?!\d+\$)[ -?]{0,99}|[\]P_][^\x00-\x1f]{0,999}\x1b?)?\Z"
)
_UNDERSTOOD = re.compile(
    rb"""\x1b\[(?:
        (?:1|1;\d{1,3})?[A-FHPQS] | 5[A-D] | [Za-d~]  # arrows and their like
      | (?:[1-8]|[12]\d|3[1-4])(?:;\d{1,3})?~ | \[[A-E]  # editing and function keys
      | (?:[35-8]|1[1-57-9]|2[013-689]|3[1-4])\^ | (?:[378]|2[34])\$ | 2[34]@  # those of rxvt
      | 1;[56][p-y]                                 # Ctrl and a digit in mintty
      | \d{1,6}(?:;\d{0,3}(?:;\d{1,6}(?::\d{1,6})?)?)?u  # a key under the kitty protocol
      | <\d{1,3};\d{1,5};\d{1,5}[Mm]                # the mouse
      | [IO] | 20[01]~                              # focus, and the ends of a paste
      | \?\d{1,5};\d\$y | 48(?:;\d{1,5}(?::\d*)*){4}t  # a mode, and the window's size
    )""",
    re.VERBOSE,
)
_ALTERNATE_KEYS = re.compile(rb"(?<=\[)(\d+):[\d:]*")


class StrayByteFilter:
    def __init__(self) -> None:
        self._decoder = getincrementaldecoder("utf-8")(errors="ignore")
        self.unfinished = b""
        """The start of a sequence, held until the rest arrives."""
        self._escape_was_sent = False

    def feed(self, data: bytes) -> str:
        data, self.unfinished = self.unfinished + data, b""
        if start := _UNFINISHED.search(data):
            data, self.unfinished = data[: start.start()], start.group()
        data = _SEQUENCE.sub(_if_understood, data)
        # Alone it may be the Esc key, which must not wait twice: the parser times it.
        if self.unfinished == _ESCAPE:
            data += _ESCAPE
        if data:
            data = data.removeprefix(_ESCAPE) if self._escape_was_sent else data
            self._escape_was_sent = self.unfinished == _ESCAPE
        return self._decoder.decode(data)

    def give_up(self) -> None:
        """After a pause, the rest is not coming."""
        self.unfinished, self._escape_was_sent = b"", False


def _if_understood(found: re.Match[bytes]) -> bytes:
    sequence = _ALTERNATE_KEYS.sub(rb"\1", found.group())
    return sequence if _UNDERSTOOD.fullmatch(sequence) else b""
