import os
import tomllib

import pytest

from dragonbee.errors import DragonbeeError
from dragonbee.storage import files
from dragonbee.storage.document import document_text
from dragonbee.storage.locks import Lock, locked

TEXT = 'name = "Zoë"\nlevel = 2\n'


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        f"\ufeff{TEXT}".encode("utf-16-be"),
        TEXT.encode("cp1252"),
        b"# No letter in Windows-1252: \x81\n" + TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "a.toml").write_bytes(data)
    assert files.read_toml(tmp_path / "a.toml") == {"name": "Zoë", "level": 2}


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("a = " + "[" * 500_000, id="open arrays"),
        pytest.param("a = " + "[" * 40 + "]" * 40, id="arrays"),
        pytest.param("a = " + "{a = " * 200_000, id="inline tables"),
        pytest.param("a." * 900_000 + "a = 1", id="dotted key"),
        pytest.param("[" + '"a" . ' * 300_000 + "a]", id="quoted header"),
        pytest.param("[[" + "a." * 900_000 + "a]]", id="array header"),
        pytest.param("x = {y = 1, " + "a." * 900_000 + "a = 1}", id="dotted key in a table"),
    ],
)
def test_absurd_nesting_is_refused(text):
    with pytest.raises(DragonbeeError, match="nested deeper"):
        files.parse_toml(text)


def test_dots_in_a_picture_are_not_nesting():
    picture = "." * 60 + "\n" + "a." * 12 + "\n" + "#.#." * 20 + "\n"
    assert files.parse_toml(f"layer = '''\n{picture}'''") == {"layer": picture}


def test_a_file_over_the_limit_is_neither_read_nor_written(tmp_path):
    path = tmp_path / "big.toml"
    with pytest.raises(DragonbeeError, match="limit of 2 MB"):
        files.write_text(path, "#" * (files.MAX_BYTES + 1))
    path.write_text("#" * (files.MAX_BYTES + 1))
    with pytest.raises(DragonbeeError, match=r"big\.toml: larger than the limit of 2 MB"):
        files.read_toml(path)


def test_a_pipe_is_refused_without_waiting_for_a_writer(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(DragonbeeError, match="not an ordinary file"):
        files.read_text(tmp_path / "pipe")


def test_what_is_written_is_what_tomllib_reads():
    table = {"name": 'a "b" \\ 龙', "picture": "[]\n[]\n", "rows": [{"at": 1.5}]}
    text = document_text("x", {"t": table})
    assert (tomllib.loads(text), text.split()[-1]) == ({"format": 1, "t": table, "end": {}}, "[end]")


def test_a_lock_has_one_holder_and_leaves_no_file(tmp_path):
    first, second = Lock(tmp_path / "a"), Lock(tmp_path / "a")
    assert first.acquire()
    assert not second.acquire()
    with pytest.raises(DragonbeeError, match="in use by another copy"), locked(tmp_path / "a", wait=0):
        pass
    first.release()
    assert second.acquire()
    second.release()
    assert list(tmp_path.iterdir()) == []


def test_a_write_follows_a_link(tmp_path):
    (tmp_path / "real").write_text("old")
    (link := tmp_path / "link").symlink_to("real")
    files.write_text(link, "new")
    assert (link.is_symlink(), (tmp_path / "real").read_text()) == (True, "new")


@pytest.mark.parametrize("inside", ["", "saves/game.toml"])
@pytest.mark.parametrize("use", [files.read_text, lambda path: files.write_text(path, "new")])
def test_a_dangling_link_is_named_and_left(tmp_path, use, inside):
    (link := tmp_path / "link").symlink_to("away")
    with pytest.raises(DragonbeeError, match="link: a dangling link to away"):
        use(link / inside)
    assert (link.is_symlink(), link.exists()) == (True, False)


@pytest.mark.parametrize(
    ("line", "ending"),
    [
        ("level =\u00a02", "column 8), where there is a no-break space"),
        ("name = \u201cAnn\u201d", "column 8), where there is a left double quotation mark"),
        ("name = Émile", "column 8)"),
        ("name =", "column 7)"),
    ],
)
def test_a_look_alike_character_is_named(line, ending):
    with pytest.raises(DragonbeeError) as caught:
        files.parse_toml(f"# é\n{line}\n")
    assert str(caught.value).endswith(f"line 2, {ending}")
