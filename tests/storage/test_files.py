import sys

import pytest

from rival.storage import files


def test_rival_home_chooses_the_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("RIVAL_HOME", str(tmp_path))
    assert files.home() == tmp_path
    monkeypatch.setenv("RIVAL_HOME", "")
    assert files.home().name == "rival"


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and POSIX modes")
def test_a_write_keeps_a_link_and_the_files_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    files.write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o600)


def test_a_lock_that_is_never_let_go_ends_in_an_error(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "LONGEST_WAIT", 0)
    with (
        files.locked(tmp_path / "a"),
        pytest.raises(OSError, match="another window"),
        files.locked(tmp_path / "a"),
    ):
        pass
