"""A finished game as it passes between friends: in a code such as `DB1-AEBAG...-END`, or in a file.

Between the version and the end mark, in base 32, are the packed game and its CRC-32.
"""

import re
from base64 import b32decode, b32encode
from binascii import crc32
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from dragonbee.core.attempt import marks_of, standing_of
from dragonbee.core.game import Game, Summary
from dragonbee.core.kind import Kind, Kinds
from dragonbee.core.packing import Packer, Unpacker, tenths
from dragonbee.core.racing import NAMELESS, Racing, Result, Rival, percent
from dragonbee.core.settings import MAX_PLAYER_NAME
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.language import dated, in_english, labelled, later, tr, tr_count, with_commas
from dragonbee.session.finding_codes import body_of, codes_in
from dragonbee.storage.files import read_text
from dragonbee.storage.paths import is_file
from dragonbee.storage.saved_games import SavedGames
from dragonbee.storage.savefile import SavedGame, read_save
from dragonbee.text import plain, quoted

VERSION = 1
MAX_CODE = 1750
"""With the lines around it, it fits a chat message of 2,000 characters."""
MAX_TEXT = 100_000
"""Characters of the text that a code is looked for in."""


class Played(NamedTuple):
    """A finished solo game, its time played, and who played it."""

    kind: Kind
    game: Game
    seconds: float
    name: str = ""
    streak: int = 0
    """The days won in a row, up to the one whose daily this is."""

    @classmethod
    def of(cls, saved: SavedGame, name: str = "") -> "Played":
        if saved.kind.racing is None:
            raise DragonbeeError(tr("only a solo game of one deal can be shared or raced"))
        if not saved.game.finished:
            raise DragonbeeError(tr("the game is not finished, so it cannot be shared or raced"))
        return cls(saved.kind, saved.game, saved.seconds, name)

    @property
    def racing(self) -> Racing[Any]:
        assert self.kind.racing
        return self.kind.racing

    @property
    def summary(self) -> Summary:
        return self.kind.records.summary(self.game)

    @property
    def result(self) -> Result:
        records = self.kind.records
        win, table = records.win(self.game, self.seconds), records.table_of(self.game)
        if win is None:
            return Result(self.seconds + self.summary.penalty, marks=later("played by the computer"))
        standing = standing_of(marks_of(records.attempts(self.game)))
        marks = ", ".join([standing, *(records.variants[variant] for variant in win.variants)])
        return Result(win.seconds, win.score if table and table.scored else None, marks)

    @property
    def rival(self) -> Rival:
        *steps, (end, _) = self.racing.pace(self.game, self.seconds)
        pace: list[tuple[float, int]] = []
        for seconds, fraction in steps:
            if not pace or pace[-1][1] != percent(fraction, False):
                pace.append((tenths(seconds) / 10, percent(fraction, False)))
        return Rival(self.name or NAMELESS, self.result, (*pace, (tenths(end) / 10, 100)))


class Share(NamedTuple):
    text: str
    code: str
    """Empty for a game that must travel as its save file."""


def share_of(played: Played, address: str = "") -> Share:
    """The lines for a chat. With the `address` of a server, the code is part of a link."""
    share = _worded(played, address)
    if len(codes_in(share.text)) == bool(share.code):
        return share
    # The player's name looks like a code, and only the English words after it tell a reader that it is none.
    with in_english():
        return _worded(played, address)


def _worded(played: Played, address: str) -> Share:
    finished = later("{name} finished: {result}") if played.name else later("I finished: {result}")
    lines = [*_heading(played), tr(finished, name=played.name, result=played.result)]
    if played.streak > 1:
        lines.append(tr_count("Streak: {count} day", "Streak: {count} days", played.streak))
    try:
        code = code_of(played)
    except DragonbeeError as error:
        lines.append(tr("To race it, ask for the save file: {cause}.", cause=error.cause))
        return Share("\n".join(lines), "")
    if address:
        lines += [tr("Race me:"), f"{address}?race={code}"]
    else:
        lines += [tr("Race me with: {command}", command="dragonbee race"), code]
    return Share("\n".join(lines), code)


def _heading(played: Played) -> list[str]:
    records = played.kind.records
    if day := records.day_of(played.game):
        heading = tr("Dragonbee daily: {day}", day=dated(day, "%A %Y-%m-%d", "yMEd"))
        return [heading, with_commas(played.kind.title, records.daily(day).phrase)]
    return [labelled("Dragonbee", played.summary.line)]


def code_of(played: Played) -> str:
    packer = Packer()
    packer.text(played.game.kind)
    packer.text(plain(played.name, MAX_PLAYER_NAME))
    played.racing.pack(played.game, played.seconds, packer)
    code = sealed(bytes(packer))
    if len(code) > MAX_CODE:
        raise DragonbeeError(tr("the game is too long for a code"))
    with suppress(DragonbeeError):
        # A save can hold what its deal's number would not give, as after editing by hand.
        if _essence(read_code(code, {played.kind.name: played.kind})) == _essence(played):
            return code
    raise DragonbeeError(tr("the game does not follow from its deal's number"))


def sealed(data: bytes) -> str:
    return f"DB{VERSION}-{_letters(data + crc32(data).to_bytes(4))}-END"


def holds_code(text: str) -> bool:
    return bool(codes_in(text[:MAX_TEXT]))


def read_code(text: str, kinds: Kinds) -> Played:
    """The code in the text, whatever stands around it or breaks it up."""
    if len(text) > MAX_TEXT:
        raise DragonbeeError(tr("the text is over the limit of {limit} characters", limit=MAX_TEXT))
    codes = codes_in(text)
    if not codes:
        start = f"DB{VERSION}-"
        raise DragonbeeError(
            tr("there is no code here: one runs from {start} to {end}", start=start, end="-END")
        )
    if len(codes) > 1:
        words = later("there are {number} codes here: give only the one that you want to race")
        raise DragonbeeError(tr(words, number=len(codes)))
    return _replayed(_unsealed(*codes[0]), kinds)


def find_played(wanted: str, saves: SavedGames) -> Played:
    """From a code, a file that holds one, a save file, or the name of a save."""
    if is_file(wanted):
        with blaming(wanted):
            text = body_of(read_text(Path(wanted)))
            if not re.search(r"(?im)^[ \t]*format[ \t]*=(?![ \t\"]*flowed)", text):
                return read_code(text, saves.kinds)
        saved = read_save(Path(wanted), saves.kinds)
    elif holds_code(wanted) or wanted.upper().endswith("-END"):
        return read_code(wanted, saves.kinds)
    else:
        saved = saves.find(wanted)
    with blaming(saved.path):
        return Played.of(saved)


def _essence(played: Played) -> object:
    start = played.racing.afresh(played.game)
    return (
        played.kind.records.summary(start).facts["position"],
        played.summary.facts["position"],
        played.result.marks,
    )


def _letters(data: bytes) -> str:
    return b32encode(data).decode().rstrip("=")


def _unsealed(version: int, letters: str, ended: bool) -> bytes:
    if version > VERSION:
        raise DragonbeeError(tr("the code is from a newer release: upgrade Dragonbee to race it"))
    if len(letters) > MAX_CODE:
        raise DragonbeeError(tr("the code is over the limit of {limit} characters", limit=MAX_CODE))
    if not ended:
        raise DragonbeeError(tr("the code is cut short: it should end with {end}", end="-END"))
    with suppress(ValueError):
        data = b32decode(letters + "=" * (-len(letters) % 8))[:-4]
        if sealed(data) == f"DB{version}-{letters}-END":
            return data
    raise DragonbeeError(tr("the code is mistyped, or a part of it is missing"))


def _replayed(data: bytes, kinds: Kinds) -> Played:
    code = Unpacker(data)
    try:
        kind, name = code.text(tr("the game")), plain(code.text(tr("the name")), MAX_PLAYER_NAME)
        if kind not in kinds or (racing := kinds[kind].racing) is None:
            raise DragonbeeError(tr("this release cannot race {game}", game=quoted(kind)))
        game, seconds = racing.unpack(code)
        if not code.exhausted:
            raise DragonbeeError(tr("it goes on after the game is over"))
    except DragonbeeError as error:
        raise DragonbeeError(tr("the code is not a legal game: {cause}", cause=error.cause)) from None
    return Played(kinds[kind], game, seconds, name)
