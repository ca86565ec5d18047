"""Each visitor's language, in the game and on the page."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from dragonbee import web
from dragonbee.storage.settings import SettingsStore
from dragonbee.web.environment import VisitOptions
from dragonbee.web.page_words import accepted, messages_in
from dragonbee.web.visitors import Visitors
from scripts.translations import template
from tests.support import catalogues
from tests.support.chromium import Window
from tests.support.web import Profile, Server
from tests.web.test_chromium import LAPTOP, picture
from tests.web.test_visitor_app import by_code

MESSAGES = "English", "Settings", "Laying out the tiles…", "Sorry, the house is full just now.", "Play here"
WORDS = {
    "de": ("Deutsch", "Einstellungen", "Steine <werden> gelegt…", "Alles voll.", "Hier spielen"),
    "ru": ("Русский", "Настройки", "Раскладываем кости…", "Мест нет.", "Играть здесь"),
    "ja": ("日本語", "設定", "牌を並べています…", "満席です。", "ここで遊ぶ"),
    "zh_CN": ("简体中文", "设置", "正在摆牌…", "已满座。", "在这里玩"),
}


@pytest.fixture
def serve(tmp_path):
    """On a Russian host, whose processes all have the small catalogues."""
    folder = tmp_path / "locale"
    catalogues.write(folder, {code: dict(zip(MESSAGES, words, strict=True)) for code, words in WORDS.items()})
    (folder / "sitecustomize.py").write_text(
        "import pathlib\nfrom dragonbee.storage import catalogues\n"
        "catalogues.FOLDER = pathlib.Path(__file__).parent\n"
    )
    host = {**os.environ, "PYTHONPATH": str(folder), "LANGUAGE": "ru", "LC_MESSAGES": "ru_RU.UTF-8"}
    return lambda *options: Server(*options, env=host)


def has_font_for(language):
    return bool(subprocess.getoutput(f"fc-list :lang={language} family 2>/dev/null"))


async def index(browser, languages):
    html = (await browser.get(headers={"Accept-Language": languages})).body.decode()
    return re.search('<html lang="(.*)">', html)[1], re.search('id="news".*?>(.*)</p>', html)[1]


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", ["de-at", "de", "en"]),
        ("en; Q=0.2 , ja", ["ja", "en"]),
        ("de;q=0,ru;q=much,ja;q=nan,fr", ["fr"]),
    ],
)
def test_a_browsers_languages_are_taken_in_its_order(header, names):
    assert accepted(header) == names


def test_the_page_is_given_every_message_that_translators_see():
    scripts = (path.read_text("utf-8") for path in Path(web.__file__).with_name("page").glob("*.js"))
    seen = [each.id for each in template() if any(file.endswith(".js") for file, _ in each.locations)]
    assert messages_in(scripts) == sorted(seen) != []


async def test_visitors_have_their_own_languages_at_once_and_never_the_hosts(serve):
    with serve("--max-players", 2) as server:
        async with Profile(server.url) as ann, Profile(server.url) as ben, Profile(server.url) as late:
            assert await index(ann, "sv,de-AT;q=0.5") == ("de", "Steine &lt;werden&gt; gelegt…")
            assert await index(ben, "sv") == ("en", "Laying out the tiles…")
            german, english = await ann.tab(query="&languages=sv,de-AT"), await ben.tab(query="&languages=sv")
            await german.wait_for("Einstellungen")
            await english.wait_for("Settings")
            await german.wait_until(lambda: "speak" in dict(german.messages))
            assert next(each for each in german.messages if each[0] in ("language", "speak"))[1] == "de"
            assert await index(late, "zh-Hans-CN") == ("zh-CN", "已满座。")

            await english.click_on("Settings")
            await english.wait_for("Language")
            await english.keys("\x1b[D")
            await english.wait_until(lambda: ["language", "zh_CN"] in english.messages)
            assert await index(ben, "de") == ("zh-CN", "正在摆牌…")
            assert await index(ann, "ja") == ("ja", "牌を並べています…")
            await (await ben.tab(query="&languages=de&fontless=ja,zh_CN")).wait_for("Settings")
    assert server.errors == ""


def test_textual_web_tells_of_no_browser_so_auto_is_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    assert VisitOptions.find().language == "en"


async def test_a_code_brings_back_the_language(home, tmp_path, monkeypatch):
    catalogues.install(tmp_path / "locale", monkeypatch)
    SettingsStore(Visitors(home).home("0000-0000-0000"), {}).update(language="de")
    async with by_code() as visit:
        await visit.press("down", "enter", *"0" * 12, "enter")
        await visit.wait_for("Einstellungen")


@pytest.mark.slow
def test_the_page_follows_the_browser_and_then_settings(launch, serve):
    last_on_offer = "zh-CN" if has_font_for("zh-cn") else "ru"
    _, settings, loading, _, play_here = WORDS[last_on_offer.replace("-", "_")]
    with serve() as server:
        profile = launch().new_context(viewport=LAPTOP, locale="de-AT")
        window = Window(profile, server.url)
        assert window.page.text_content("#news") == "Steine <werden> gelegt…"
        window.click_on("Einstellungen")
        window.wait_for("Language")
        window.press("ArrowLeft")
        window.wait_for(settings)
        assert window.page.get_attribute("html", "lang") == last_on_offer
        assert Window(profile, server.url).page.text_content("#news") == loading
        window.page.get_by_role("button", name=play_here).wait_for()
        assert window.errors == []


@pytest.mark.slow
def test_a_browser_with_no_font_for_a_script_gets_english(launch, serve, tmp_path, monkeypatch):
    font = Path(subprocess.getoutput("fc-match --format '%{file}' 'DejaVu Sans Mono'"))
    if "DejaVu" not in font.name:
        pytest.skip("fontconfig has no DejaVu")
    (fonts := tmp_path / "fonts").mkdir()
    (fonts / font.name).symlink_to(font)
    (fonts / "conf").write_text(f"<fontconfig><dir>{fonts}</dir><cachedir>{fonts}</cachedir></fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(fonts / "conf"))
    with serve() as server:
        window = Window(launch(env=dict(os.environ)).new_context(viewport=LAPTOP, locale="ja"), server.url)
        assert window.page.text_content("#news") == "Laying out the tiles…"
        window.click_on("Settings")
        window.wait_for("Language")
        window.press("ArrowLeft")
        window.wait_for("Русский")


@pytest.mark.slow
@pytest.mark.parametrize("renderer", ["canvas", "webgl"])
def test_letters_are_drawn_in_their_own_cells(launch, serve, renderer):
    language, letters = "ru", {"Щ": 1, "Ж": 1, "É": 1, "ü": 1}
    if "Noto Sans CJK" in subprocess.getoutput("fc-list :lang=ja family"):
        language, letters = "ja", {"国": 2, "園": 2, "简": 2, **letters}
    with serve() as server:
        profile = launch("--enable-unsafe-swiftshader").new_context(viewport=LAPTOP, locale=language)
        window = Window(profile, f"{server.url}?graphics=off&renderer={renderer}")
        window.wait_for(WORDS[language][1])
    window.page.add_style_tag(content="#card { display: none }")
    placed = "".join(f"\x1b[3;{5 * n + 3}H{letter}" for n, letter in enumerate(letters))
    window.page.evaluate(
        "(text) => new Promise((done) => dragonbee.terminal.write(text, done))",
        f"\x1b[0m\x1b[2J\x1b[?25l{placed}",
    )
    shot, box, (columns, rows) = picture(window, f"letters-{renderer}").convert("L"), window.box, window.size
    width, height, seen = box["width"] / columns, box["height"] / rows, set()
    for n, cells in enumerate(letters.values()):
        x, y = box["x"] + (5 * n + 1) * width, box["y"] + height
        around = shot.crop((x, y, x + 4 * width, y + 3 * height)).point(lambda level: 255 * (level > 100))
        left, top, right, bottom = around.getbbox()
        assert width <= left and right <= (1 + cells) * width
        assert height <= top and bottom <= 2 * height
        assert right - left > 0.55 * cells * width
        seen.add(around.tobytes())
    assert len(seen) == len(letters), "the boxes of missing letters are all alike"
