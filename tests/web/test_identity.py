import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dragonbee.storage.files import write_text
from dragonbee.web.environment import VisitOptions, time_zone
from dragonbee.web.identity import Cookies, new_code, read_code
from dragonbee.web.visitors import KEPT_SECONDS, Visitors
from tests.support.unix import WINDOWS


def test_a_cookie_outlives_the_server(home):
    first = Cookies(Visitors(home))
    token = first.token(None)
    second = Cookies(Visitors(home))
    assert (second.name, second.token(first.cookie(token))) == (first.name, token)
    assert len(token) == 32
    assert WINDOWS or Visitors(home).folder.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "forged", ["", ".", "../../saves", "a" * 32, f"{'a' * 32}.{'b' * 32}", "é.\udcff", "\0"]
)
def test_a_forged_cookie_gets_a_fresh_identity_each_time(home, forged):
    cookies = Cookies(Visitors(home))
    assert len({cookies.token(forged), cookies.token(forged), forged.partition(".")[0]}) == 3


@given(secret=st.text())
def test_no_secret_becomes_a_path(home, secret):
    visitors = Visitors(home)
    own = visitors.home(secret)
    folder = own.saves.parent
    assert folder.parent == visitors.folder
    assert folder.name.isalnum()
    assert {path.parent for path in (own.layouts, own.themes, own.settings, own.statistics)} == {folder}


def test_visitors_share_hiscores_with_each_other_but_not_with_the_host(home):
    one, other = map(Visitors(home).home, "ab")
    assert one.hiscores == other.hiscores != home.hiscores
    assert one.saves != other.saves


def test_only_those_long_absent_are_forgotten(home, monkeypatch):
    visitors = Visitors(home)
    Cookies(visitors)
    for secret in ("gone", "back"):
        visitors.home(secret).saves.mkdir(parents=True)
    today = time.time()
    for wrong in (0, today, today + 2 * KEPT_SECONDS, today):
        monkeypatch.setattr(time, "time", lambda wrong=wrong: wrong)
        visitors.forget_absent()
        assert visitors.knows("gone")
    for later in range(0, KEPT_SECONDS, KEPT_SECONDS // 20):
        monkeypatch.setattr(time, "time", lambda later=later: today + later)
        visitors.note_visit("back")
        visitors.forget_absent()
    assert (visitors.knows("gone"), visitors.knows("back")) == (False, True)
    assert (visitors.folder / "cookie-key").exists()


def test_codes_differ_and_read_back():
    codes = {new_code() for _ in range(200)}
    assert len(codes) == 200
    assert all(read_code(code) == code for code in codes)


@pytest.mark.parametrize("typed", ["01AB-CD1F-GHJK", " oiab cdlf ghjk ", "O1ABCD1FGHJK", "01ab–cd1f.ghjk\n"])
def test_a_code_is_read_as_people_type_it(typed):
    assert read_code(typed) == "01AB-CD1F-GHJK"


@pytest.mark.parametrize("typed", ["", "01AB-CD1F", "01AB-CD1F-GHJKK", "../../../etc", "01AB-CD1F-GHJÜ"])
def test_what_cannot_be_a_code(typed):
    assert read_code(typed) is None


@pytest.mark.parametrize("value", ["", "many", "-1", "nan", "inf"])
def test_senseless_limits_fall_back_to_the_usual_ones(monkeypatch, value):
    monkeypatch.setenv("DRAGONBEE_IDLE", value)
    monkeypatch.setenv("DRAGONBEE_MAX_PLAYERS", value)
    assert VisitOptions.find() == VisitOptions()


@pytest.mark.parametrize(
    ("name", "offset", "zone"),
    [
        ("Nowhere/Known", "330", "UTC-05:30"),
        ("/etc/passwd", "-210", "UTC+03:30"),
        ("Europe/../../x", "0", "UTC+00:00"),
        ("Europe", "soon", None),
    ],
)
def test_a_zone_that_is_not_known_goes_by_its_offset(name, offset, zone):
    assert time_zone(name, offset).get("TZ") == zone


def test_a_newcomer_to_a_full_server_is_told_so_and_leaves_no_folder(home):
    visitors = Visitors(home)
    write_text(visitors.home("old").settings, "#" * 1_100_000)
    for secret in ("old", "new"):
        with visitors.visit(secret, max_megabytes=1):
            assert visitors.keeps(secret) == (secret == "old")
    assert (visitors.knows("old"), visitors.knows("new")) == (True, False)
    with (roomy := Visitors(home)).visit("new", max_megabytes=2):
        write_text(roomy.home("new").statistics, "")
    assert roomy.knows("new")
