"""Files that something else has open. On Windows the refusals are real, and elsewhere imitated."""

import errno
import os
from types import SimpleNamespace

import pytest

from dragonbee.storage import files, folder
from dragonbee.storage import files as sharing
from tests.support.unix import WINDOWS


@pytest.fixture
def path(tmp_path):
    files.write_text(tmp_path / "a.toml", "old")
    return tmp_path / "a.toml"


@pytest.fixture
def scanner(path, monkeypatch):
    """Has the file open."""

    def refusing(action):
        def act(*paths):
            if path in paths and not file.closed:
                raise PermissionError(errno.EACCES, "Access denied")
            action(*paths)

        return act

    with path.open() as file, monkeypatch.context() as patch:
        if not WINDOWS:
            patch.setattr(sharing, "PAUSES", (0, 0))
            patch.setattr(os, "replace", refusing(os.replace))
            patch.setattr(os, "unlink", refusing(os.unlink))
        yield file


@pytest.fixture
def brief_scanner(scanner, monkeypatch):
    monkeypatch.setattr(sharing, "time", SimpleNamespace(sleep=lambda _: scanner.close()))
    return scanner


def test_a_write_waits_for_a_scanner(path, brief_scanner):
    files.write_text(path, "new")
    assert (path.read_text(), brief_scanner.closed) == ("new", True)


def test_removing_a_save_waits_for_a_scanner(path, brief_scanner):
    folder.remove(path)
    assert (path.exists(), brief_scanner.closed) == (False, True)


def test_a_file_that_stays_open_is_named_and_left_whole(path, scanner):
    with pytest.raises(files.OutOfReachError, match=r"a\.toml: cannot be written: Access"):
        files.write_text(path, "new")
    assert [each.read_text() for each in path.parent.iterdir()] == ["old"]


def test_sync_reaches_the_disk(path, monkeypatch):
    flushed, fsync = [], os.fsync
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.append(fsync(descriptor)))
    files.sync(path)
    assert len(flushed) == 1
