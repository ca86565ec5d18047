"""The manual's links lead somewhere, its commands parse, its examples work, and the reference is whole."""

import argparse
import re
import shlex
import tomllib

import pytest

from dragonbee.cli import arguments
from dragonbee.cli.main import main
from dragonbee.core.actions import ACTIONS
from dragonbee.games import GAMES
from dragonbee.storage.savefile import read_save
from dragonbee.storage.settings import SettingsStore, all_settings
from tests.support.shared import REPOSITORY

DOCS = REPOSITORY / "docs"
PAGES = {path: path.read_text(encoding="utf-8") for path in (*REPOSITORY.glob("*.md"), *DOCS.rglob("*.md"))}
PLACEHOLDERS = {**dict.fromkeys(("N", "K", "1-5", "STAGE", "PORT", "SECONDS", "MB"), "1"), "FORMAT": "mah"}


def reference(name):
    return PAGES[DOCS / "reference" / f"{name}.md"]


def example(name, language):
    return re.search(f"```{language}\n(.*?)```", reference(name), re.DOTALL)[1]


def links(page):
    for target in re.findall(r"\]\((?!https:)([^)]+)\)", PAGES[page]):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", PAGES[page], re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def command_lines(text):
    """A synopsis is taken with all its options, and with the first of each choice."""
    for line in re.findall(r"(?:`|^ *|\$ |\| )dragonbee ([^`\n]*?)(?=`| [|>#] |$)", text, re.MULTILINE):
        words = shlex.split(re.sub(r"[][]|\\\|[\w-]+", "", line))
        yield [PLACEHOLDERS.get(word, word) for word in words]


def commands_and_flags(parser):
    for action in parser._actions:
        yield from (flag for flag in action.option_strings if flag.startswith("--"))
        if isinstance(action, argparse._SubParsersAction):
            for name, below in action.choices.items():
                yield from (name, *commands_and_flags(below))


@pytest.fixture
def parser():
    """`parse` would also open the files that an example names."""
    return arguments._build({name: kind.commands for name, kind in GAMES.items() if kind.blurb}, ["--help"])


def test_every_link_and_picture_leads_somewhere():
    broken = [
        (page.name, path.name, anchor)
        for page in PAGES
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    readme = REPOSITORY / "README.md"
    assert set(PAGES) - {path for path, _ in links(readme)} == {readme}


def test_every_command_line_parses(parser):
    lines = [words for text in PAGES.values() for words in command_lines(text) if "--help" not in words]
    assert len(lines) > 50
    for words in lines:
        assert parser.parse_args(words).command == words[0]


def test_the_reference_has_every_command_flag_action_and_setting(parser):
    assert set(commands_and_flags(parser)) - set(re.findall(r"[\w-]+", reference("commands"))) == set()
    assert [name for name in ACTIONS if f"`{name}`" not in reference("keys")] == []
    assert [each.key for each in all_settings(GAMES) if f"`{each.key}`" not in reference("settings")] == []


def test_the_example_save_loads(tmp_path):
    (tmp_path / "a.toml").write_text(example("files", "toml"))
    assert str(read_save(tmp_path / "a.toml", GAMES).game.board) == "-- wn f2 f1 wn --"


def test_the_example_remapping_loads(home):
    text = example("keys", "toml")
    home.settings.parent.mkdir(parents=True)
    home.settings.write_text(text)
    store, written = SettingsStore(home, GAMES), tomllib.loads(text)
    assert store.problems == []
    assert [*store.settings.keys, *store.settings.buttons] == [*written["keys"], *written["buttons"]]


def test_the_example_theme_passes_its_check(tmp_path):
    (tmp_path / "dusk.toml").write_text(example("themes", "toml"))
    assert main(["themes", "check", str(tmp_path / "dusk.toml")]) == 0


def test_the_example_deal_is_what_the_command_prints(capsys):
    command, printed = example("commands", "console").split("\n", 1)
    assert main(next(command_lines(command))) == 0
    assert capsys.readouterr().out == printed


def test_the_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for code in re.findall("```python\n(.*?)```", reference("python"), re.DOTALL):
        exec(code, names)
    assert (names["verdict"], names["session"].result.entry.number) == ("solvable", 7)
