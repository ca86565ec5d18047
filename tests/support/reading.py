"""A screen's text, as a player reads it."""

import codecs
import re

import pyte

# pyte would print the tails of these.
UNKNOWN_TO_PYTE = re.compile(r"\x1b\[[<>=][0-9;]*[uq]|\x1b\[\?[0-9;]+(\$p|S)|\x1b_.*?\x1b\\")


def where(words, text):
    """The column and row where the words first stand whole, or None. A random code can hold `OK`."""
    before = r"(?<![\w-])" if words[0].isalnum() else ""
    after = r"(?![\w-])" if words[-1].isalnum() else ""
    found = re.search(before + re.escape(words) + after, text)
    if found is None:
        return None
    *rows_above, left = text[: found.start()].split("\n")
    return len(left), len(rows_above)


class QuietScreen(pyte.Screen):
    def report_device_status(self, *args, **kwargs):
        pass


class Emulator:
    def __init__(self, size):
        self.screen = QuietScreen(*size)
        self._stream = pyte.Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    @property
    def text(self):
        columns, rows = range(self.screen.columns), range(self.screen.lines)
        return "\n".join("".join(self.screen.buffer[y][x].data for x in columns) for y in rows)

    def take_in(self, data):
        self.show(self._decoder.decode(data))

    def show(self, text):
        self._stream.feed(UNKNOWN_TO_PYTE.sub("", text))
