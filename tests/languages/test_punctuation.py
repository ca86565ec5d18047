"""Parts are joined with the language's own marks."""

import pytest

from dragonbee.language import labelled, sentences, with_commas, with_full_stop
from dragonbee.storage.catalogues import take_up


@pytest.mark.parametrize(
    ("code", "joined"),
    [
        ("en", "a: b, {c}. d"),
        ("fr", "a\u00a0: b, {c}. d"),
        ("ja", "a\uff1ab、{c}。d"),
        ("zh_CN", "a\uff1ab\uff0c{c}。d"),
    ],
)
def test_parts_are_joined_and_empty_ones_left_out(code, joined):
    take_up(code, {})
    assert sentences("", with_full_stop(labelled("a", with_commas("b", "", "{c}"))), "d", "") == joined
