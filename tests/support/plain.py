"""Plain play through real pipes, and players who know nothing but what it prints."""

import json
import os
import re
import subprocess
import threading

from tests.support.commands import call
from tests.support.terminal import DRAGONBEE, PATIENCE, run

_MARK = "overtoyou"


def script(*args, lines=()):
    """What is printed between the opening and the goodbye, for lines that are all sent at once."""
    result = run(*args, "--plain", stdin="".join(f"{line}\n" for line in (_MARK, *lines)))
    assert (result.returncode, result.stderr, "\x1b" in result.stdout) == (0, "", False)
    said = result.stdout.splitlines()
    assert said[-1] == "Your game is saved. Goodbye."
    return said[next(at for at, line in enumerate(said) if _MARK in line) + 1 : -1]


def facts(command="show", *args):
    return json.loads(call(command, *args, "--json").stdout)


class Talk:
    """`with Talk("dragon") as game: game.tell("help")`. An answer that is not flushed fails the test."""

    def __init__(self, *args):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        environment = {**os.environ, "TERM": "dumb", "PYTHONUNBUFFERED": ""}
        self.process = subprocess.Popen([DRAGONBEE, *map(str, args), "--plain"], env=environment, **pipes)
        self._limit = threading.Timer(PATIENCE, self.process.kill)
        self._limit.start()

    def __enter__(self):
        self.opening = self.tell()
        return self

    def __exit__(self, *problem):
        self._limit.cancel()
        self.process.kill()
        self.process.__exit__(*problem)

    def send(self, line):
        self.process.stdin.write((line if isinstance(line, bytes) else line.encode()) + b"\n")
        self.process.stdin.flush()

    def line(self):
        line = self.process.stdout.readline().decode()
        assert line and "\x1b" not in line, self.process.stderr.read()
        return line.rstrip()

    def tell(self, *lines):
        """The whole answer. Its end is known by the refusal of a slot or row that there is not."""
        for line in (*lines, "look 987654"):
            self.send(line)
        answer = []
        while "987654" not in (line := self.line()) and not line.startswith("The game is over"):
            answer.append(line)
        return "\n".join(answer)

    def end(self):
        self.process.stdin.close()
        return self.process.wait(), self.process.stderr.read()


class DragonListener:
    """Keeps the free tiles from the opening, and from what is said to have changed."""

    def __init__(self, words):
        self.free = {}
        self.hear(words)

    def hear(self, words):
        for line in words.splitlines():
            if line.startswith(("Free on", "Now free")):
                self.free |= {int(slot): name for name, slot in _tiles(line.partition(": ")[2])}
            elif line.startswith(("Took", "No longer free")):
                for slot in re.findall(r"(?:at|and) (\d+)\b(?! [a-z]+ at)", line):
                    del self.free[int(slot)]


def _tiles(words):
    return re.findall(r"((?:\d )?[a-z][a-z ]*) at (\d+)", words)


class MopedListener:
    """Keeps the rows, each from the wall inwards, from every sentence that reads one."""

    def __init__(self, words):
        self.rows = {}
        self.hear(words)

    def hear(self, words):
        for row, shapes in re.findall(r"Row (\d+)[a-z, ]*: ([a-z, ]+)\.", words):
            letters = ""
            for *count, colour in map(str.split, shapes.split(", ")):
                letters += colour[0].upper() * {"two": 2, "three": 3, "four": 4}.get("".join(count), 1)
            self.rows[int(row)] = "-" if shapes == "empty" else letters[::-1]

    @property
    def position(self):
        return " ".join(self.rows[row] for row in range(16))
