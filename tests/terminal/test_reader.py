"""Bytes to events: known forms, and any bytes at all, split anywhere."""

import random

import pytest

from dragonbee.devices.terminal.events import Focus, Key, Mouse, Paste, Reply
from dragonbee.devices.terminal.keys import in_its_place
from dragonbee.devices.terminal.probe import Probe
from dragonbee.devices.terminal.reader import MAX_HELD, Reader
from dragonbee.ui.internals.translator import Translator
from tests.support.noise import REPLIES, noise


def read(*pieces):
    reader = Reader()
    return [event for piece in pieces for event in reader.feed(piece)] + reader.give_up()


def split(data, rng):
    cuts = sorted(rng.choices(range(len(data) + 1), k=rng.randrange(12)))
    return [data[start:end] for start, end in zip([0, *cuts], [*cuts, len(data)], strict=True)]


def typed(text):
    return [Key(each, each) for each in text]


CASES = {
    "hé漢".encode(): typed("hé漢"),
    b"\r\t\x7f\x03\x1a": [Key(name) for name in ("enter", "tab", "backspace", "ctrl+c", "ctrl+z")],
    b"\x1b": [Key("escape")],
    b"\x1b\x1b[A": [Key("escape"), Key("up")],
    b"\x1bq": [Key("alt+q", "q")],
    b"\x1bP": [Key("alt+p", "P")],
    b"\x1bOD\x1b[1;5C\x1b[Z\x1b[5~": [Key("left"), Key("ctrl+right"), Key("shift+tab"), Key("pageup")],
    b"\x1bOP\x1b[11~\x1b[[A\x1b[P": [Key("f1")] * 4,
    b"\x1b[1;129A": [Key("up")],
    b"\x1b[97;1:3u": [],
    b"\x1b[57441;2u\x1b[57442;5u\x1b[57358u": [],
    b"\x1b[13;2u\x1b[27;2;13~\x1b[57414u\x1bOM": [Key("enter")] * 4,
    b"\x1b[9;2u\x1b[27u": [Key("shift+tab"), Key("escape")],
    b"\x1b[47:63;2u": typed("?"),
    b"\x1b[0;;28450:23383:28450:23383:28450u": typed("漢字漢字漢"),
    b"\x1b[1089::99;5u\x1b[99;133u": [Key("ctrl+c")] * 2,
    b"\x1b[57403;129u\x1bOt": typed("44"),
    b"\x1b[57417u\x1b[E\x1b[57427~": [Key("left"), Key("5"), Key("5")],
    b"\x1b[9999999u\x1b[55296u": [],
    b"\x1b[<0;3;4M\x1b[<0;3;4m": [Mouse("press", 2, 3, 1), Mouse("release", 2, 3, 1)],
    b"\x1b[<35;3;4M\x1b[<69;1;1M": [Mouse("move", 2, 3), Mouse("wheel", 0, 0, 2, shift=True)],
    b"\x1b[M m%\x1b[M#m%": [Mouse("press", 76, 4, 1), Mouse("release", 76, 4, 1)],
    b"\x1b[M \xc3\xa9": [Mouse("press", 162, 136, 1)],
    b"\x1b[M \x00%": [],
    b"\x1b[32;120;5M": [Mouse("press", 119, 4, 1)],
    b"\x1b[I\x1b[O": [Focus(True), Focus(False)],
    b"\x1b[200~q\x03\x1b[A\x1b[201~h": [Paste("q\x03\x1b[A"), *typed("h")],
    b"\x1b[200~never closed": [Paste("never closed")],
    b"\x1b[200~never closed\x03": [Key("ctrl+c")],
    b"\x1b[200~never closed\x1b[99;5u": [Key("ctrl+c")],
    b"\x1b]11;never closed\x03": [Key("ctrl+c")],
    b"\x1b[12;\x03": [Key("ctrl+c")],
    b"\xff\xc3h\xed\xa0\x80": typed("h"),
}


@pytest.mark.parametrize("data", CASES)
def test_a_known_form_reads_the_same_whole_and_byte_by_byte(data):
    assert read(data) == read(*(bytes([byte]) for byte in data)) == CASES[data]


def test_replies_split_anywhere_are_never_keys_and_lose_no_key():
    rng = random.Random(1)
    for _ in range(1000):
        replies = rng.choices(REPLIES, k=4)
        events = read(*split(b"h".join(replies), rng))
        assert [type(event) for event in events[::2]] == [Reply] * 4, replies
        assert events[1::2] == typed("hhh")


def test_any_bytes_read_the_same_however_they_are_split_and_leave_the_reader_sound():
    rng = random.Random(2)
    for _ in range(2000):
        data = noise(rng, 20)
        reader = Reader()
        events = [event for piece in split(data, rng) for event in reader.feed(piece)] + reader.give_up()
        assert events == read(data), data
        assert len(list(Translator(Probe({})).messages(events))) <= len(events)
        assert reader.patience is None
        assert reader.feed(b"h") == typed("h")


@pytest.mark.parametrize(
    ("start", "end", "events"),
    [
        (b"\x1b[200~", b"\x1b[201~", [Paste("1" * MAX_HELD)]),
        (b"\x1b]", b"\x07", []),
        (b"\x1b[", b"u", []),
    ],
)
def test_a_huge_paste_or_sequence_is_cut_short_and_types_nothing(start, end, events):
    assert read(start, *[b"1" * 4096] * 100, end, b"h") == [*events, *typed("h")]


def test_esc_waits_less_than_half_a_reply_does():
    escape, reply = Reader(), Reader()
    escape.feed(b"\x1b")
    reply.feed(b"\x1b]11;rgb")
    assert escape.patience <= 0.1 < 1 <= reply.patience


def test_keys_stand_in_by_their_place():
    keys = ["ы", "Й", "ctrl+с", "σ", "ד", "ㄴ", "4", "5", "é", "s", "+"]
    assert list(map(in_its_place, keys)) == [*"sq", "ctrl+c", *"sss", "left", "enter", *"és+"]
