import pytest

from rival.storage.preferences import Preferences


@pytest.mark.parametrize("saved", [b"", b"\xff{", b"[1]", b'{"theme": ["x"], "hints_seen": 3, "touch": 1}'])
def test_unreadable_preferences_give_the_defaults(rival_home, saved):
    rival_home.mkdir()
    (rival_home / "preferences.json").write_bytes(saved)
    assert Preferences.load() == Preferences()


def test_two_windows_keep_each_others_settings():
    first, second = Preferences.load(), Preferences.load()
    first.change("theme", "light")
    second.note_hint("toy:turn")
    assert Preferences.load() == Preferences(theme="light", hints_seen=["toy:turn"])
