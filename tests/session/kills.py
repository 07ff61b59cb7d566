"""Kills real `rival --json` processes at random moments: python -m tests.session.kills [KILLS [GAME...]]

Lines are sent ahead of the replies, so the process is always at work when the signal comes. Afterwards the
game must stand at the last step that was shown, or at the next one if that was saved but not yet printed.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from rival.games import registry
from rival.session import Session
from rival.storage import files
from rival.storage.saves import catalog
from rival.storage.saves.database import reading
from tests.session.playing import GAMES, random_answer

LINES = 40
ROOT = Path(__file__).parents[2]


def stored_files():
    return [path for path in files.home().rglob("*") if path.is_file()]


def rehearse(session, chance):
    """Lines to send, and where each leaves the game. They are played, and the files are put back."""
    start, lines, states = session.position.step.id, [], [session.position.saved]
    untouched = {file: file.read_bytes() for file in stored_files()}
    while len(lines) < LINES and session.prompt:
        if session.can_undo and chance.random() < 0.15:
            lines.append("/undo")
            session.undo()
        else:
            lines.append(answer := random_answer(session.prompt, chance))
            session.answer(answer)
        states.append(session.position.saved)
    for file in stored_files():
        file.unlink()
    for file, data in untouched.items():
        file.write_bytes(data)
    assert Session.open(session.id).position.step.id == start
    return lines, states


def kill_once(session, chance):
    """Returns how the kill fell, and the game as it resumes."""
    lines, states = rehearse(session, chance)
    command = [sys.executable, "-m", "tests.toy_cli", "resume", session.id, "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT) as process:
        process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        process.stdin.flush()
        output = b"".join(process.stdout.readline() for _ in range(chance.randint(1, len(lines))))
        time.sleep(chance.uniform(0, 0.008))
        process.kill()
        output += process.stdout.read()
    shown = [json.loads(line) for line in output.split(b"\n")[:-1]]
    errors = [line["error"] for line in shown if line["error"]]
    assert shown and not errors, errors
    path = catalog.find(session.id)
    midway = Path(f"{path}-journal").exists()
    resumed = Session.open(session.id)
    done = resumed.head.revision - (session.head.revision - len(lines))
    assert done in (len(shown) - 1, len(shown)), f"{len(shown) - 1} steps were shown and {done} saved"
    assert resumed.position.saved == states[done]
    assert resumed.notices == []
    for file in (path, catalog.save_path(session.id, "backups")):
        with reading(file) as save:
            save.verify()
    ahead = done == len(shown)
    return "inside a write" if midway else "saved, not yet shown" if ahead else "between writes", resumed


def kill(times, games, seed=0):
    chance, fell, sessions = random.Random(seed), Counter(), {}
    for number in range(times):
        game = games[number % len(games)]
        if game not in sessions or sessions[game].prompt is None:
            sessions[game] = Session.new(game, number)
        how, sessions[game] = kill_once(sessions[game], chance)
        fell[how] += 1
    return fell


if __name__ == "__main__":
    registry.GAMES["toy"] = registry.Listing("Pebble Duel", "tests.toy")
    with tempfile.TemporaryDirectory() as os.environ["RIVAL_HOME"]:
        fell = kill(int(sys.argv[1]) if sys.argv[1:] else 500, sys.argv[2:] or GAMES)
    print(f"{fell.total()} kills, and no shown step lost: {dict(fell)}")
