"""The installed app on Windows Python under Wine. `.ci/windows` sets that up and runs these."""

import json
import os
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.windows


def windows(path):
    return "Z:" + str(path).replace("/", "\\")


class Computer:
    def __init__(self, folder):
        self.folder = folder
        self.environment = os.environ | {"RIVAL_HOME": windows(folder / "home")}
        self.environment.pop("PYTHONIOENCODING", None)

    def python(self, *args):
        return subprocess.Popen(
            ["wine", os.environ["RIVAL_WINDOWS_PYTHON"], *map(str, args)],
            env=self.environment,
            cwd=self.folder,
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
        )

    def rival(self, *args, typed="", status=0):
        with self.python("-m", "rival", *args) as process:
            out, err = process.communicate(typed.encode(), timeout=120)
        assert process.returncode == status, err
        return (err if status else out).decode()

    def start(self):
        return json.loads(self.rival("new", "wendake", "--json", typed="\n").splitlines()[-1])


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path)


def test_plain_mode_plays_and_undoes(computer):
    assert "saved at step 1" in computer.rival("new", "wendake", "--plain", typed="\r\n\r\n/undo\r\n")


def test_a_redirected_report_keeps_every_letter(computer):
    computer.start()
    computer.environment["PYTHONUTF8"] = "1"
    computer.rival("rename", 1, "Łódź")
    del computer.environment["PYTHONUTF8"]
    assert computer.rival("export", 1, "--report").startswith("# Łódź\n")


def test_a_tilde_is_the_users_folder(computer):
    computer.start()
    computer.rival("export", 1, r"~\x.json", "--force")
    (written,) = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/x.json")
    assert "already have" in computer.rival("import", r"~\x.json")
    written.unlink()


@pytest.mark.parametrize("form", ["device", "share"])
def test_the_home_may_be_a_device_path_or_a_share(computer, form):
    if form == "share":
        share = Path(os.environ["WINEPREFIX"]) / "dosdevices" / "unc" / "nas" / "games"
        share.parent.mkdir(parents=True, exist_ok=True)
        share.unlink(missing_ok=True)
        share.symlink_to(computer.folder)
    home = r"\\nas\games\home" if form == "share" else "\\\\?\\" + computer.environment["RIVAL_HOME"]
    computer.environment["RIVAL_HOME"] = home
    assert (computer.start()["step"], (computer.folder / "home" / "games" / "1.sqlite").exists()) == (1, True)
    assert json.loads(computer.rival("resume", "--json"))["notices"] == []


def test_more_jobs_than_windows_allows_are_cut_to_what_it_does(computer):
    """Only the pool's own check is wanted, so the games are not played."""
    script = (
        "from rival import simulation as s\n"
        "s.ProcessPoolExecutor.submit = lambda pool, *args: exit(print(pool._max_workers))\n"
        "s.run(s.plan(s.gather(), games=100), 62)"
    )
    (computer.folder / "jobs.py").write_text(script)
    with computer.python("jobs.py") as process:
        assert process.communicate(timeout=120)[0].strip() == b"61"
    assert "Simulated: 20 games" in computer.rival(
        "simulate", "--rival", "alice", "--games", 20, "--jobs", 62
    )


def test_a_closed_pipe_ends_the_game_quietly(computer):
    with computer.python("-m", "rival", "new", "wendake", "--json") as process:
        process.stdout.readline()
        process.stdout.close()
        process.stdin.write(b"\n\n")
        process.stdin.close()
        assert (process.stderr.read().strip(), process.wait(60)) == (
            b"The output was closed. Every step that was shown is saved.",
            141,
        )


def test_deleting_a_save_that_is_held_open_changes_nothing(computer):
    computer.start()
    hold = r"file = open(r'home\games\1.sqlite', 'rb'); print('held', flush=True); input()"
    with computer.python("-c", hold) as holder:
        holder.stdout.readline()
        assert "another program is holding the file" in computer.rival("delete", 1, status=1)
        holder.communicate(b"\n", timeout=60)
    assert list((computer.folder / "home" / "deleted").iterdir()) == []
    assert "is deleted" in computer.rival("delete", 1)


def test_a_backup_goes_out_and_comes_in(computer):
    computer.start()
    computer.rival("backup", "all.zip")
    computer.environment["RIVAL_HOME"] += "2"
    assert "1 added" in computer.rival("import", "all.zip")
