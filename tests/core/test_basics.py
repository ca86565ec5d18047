from datetime import date

import pytest

from dragonbee.core.clock import Clock, clock_text
from dragonbee.core.deal_numbers import daily_deal
from dragonbee.core.record import Record
from dragonbee.core.rng import Rng
from dragonbee.errors import DragonbeeError
from dragonbee.text import plain


def test_the_generator_gives_splitmix64s_published_values():
    rng = Rng()
    assert [rng.word() for _ in range(3)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


def test_the_clock_counts_only_while_it_runs():
    clock = Clock(5).started(100).started(101).stopped(102).stopped(150).started(200)
    assert clock.seconds(203) == 10


@pytest.mark.parametrize(
    ("seconds", "text"), [(0, "0:00"), (59.9, "0:59"), (725, "12:05"), (3723, "1:02:03")]
)
def test_clock_text(seconds, text):
    assert clock_text(seconds) == text


def test_the_daily_deal_spells_its_date():
    assert daily_deal(date(2027, 1, 2)) == 20270102


@pytest.mark.parametrize(
    ("given", "kept"),
    [("\x1b[31mred", "[31mred"), ("a\r\nb", "a  b"), ("\u202eab\x9b", "ab"), ("[bold]龙🐝", "[bold]龙🐝")],
)
def test_plain_keeps_text_and_drops_what_a_terminal_would_obey(given, kept):
    assert plain(given) == kept


def test_plain_does_not_work_through_an_endless_line():
    assert len(plain("a" + "\u0323\u0301" * 500_000)) <= 2000


@pytest.mark.parametrize("value", [True, "3", 3.0, 10])
def test_a_record_names_the_key_of_a_wrong_value(value):
    with pytest.raises(DragonbeeError, match=r"'game\.level' must be"):
        Record({"Game": {"LEVEL": value}}).table("game").integer("level", 1, 5)
