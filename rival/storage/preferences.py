"""How the player likes the screen. Nothing here bears on a rule."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rival.storage.ancestry import History, Revisions
from rival.storage.content import hint_for
from rival.storage.files import home, read_json, write_atomically

CHOICES = {
    "theme": ("auto", "dark", "light"),
    "hints": ("on", "off"),
    "ascii": ("off", "on"),
    "pace": ("on", "off"),
    "voice": ("on", "off"),
    "speech": ("off", "on"),
}


def _path() -> Path:
    return home() / "preferences.json"


@dataclass
class Preferences:
    theme: str = "auto"
    hints: str = "on"
    ascii: str = "off"
    pace: str = "on"
    """Chips that the opponent draws alone turn up one at a time."""
    voice: str = "on"
    """The opponent's own remarks."""
    speech: str = "off"
    """Reading aloud, in a browser."""
    hints_seen: list[str] = field(default_factory=list)
    ancestry: object = field(default=None, compare=False)
    """The history of each setting, as of the last backup or import."""

    @classmethod
    def load(cls) -> "Preferences":
        return cls.read(read_json(_path()))

    @classmethod
    def read(cls, saved: dict[str, Any]) -> "Preferences":
        """Whatever can be read, and the default for the rest."""
        chosen = {name: saved[name] for name, choices in CHOICES.items() if saved.get(name) in choices}
        seen = saved["hints_seen"] if isinstance(saved.get("hints_seen"), list) else []
        seen = [key for key in seen if isinstance(key, str)]
        return cls(**chosen, hints_seen=seen, ancestry=saved.get("ancestry"))

    def history(self, name: str) -> History:
        """A setting's history, up to its value here."""
        try:
            known = TypeAdapter(dict[str, Revisions[str]]).validate_python(self.ancestry)
        except ValidationError:
            known = {}
        return History(known.get(name)).note(getattr(self, name), CHOICES[name][0], max)

    def merge(self, theirs: "Preferences") -> list[str]:
        """Take another device's changes, without saving them, and say what they are."""
        ancestry, changes = {}, []
        for name in CHOICES:
            history = self.history(name)
            history.take(theirs.history(name).revisions)
            ancestry[name] = history.revisions
            if (value := max(history.latest())) != getattr(self, name):
                setattr(self, name, value)
                changes.append(f'The setting "{name}" is now {value}.')
        self.ancestry, self.hints_seen = ancestry, list(dict.fromkeys([*self.hints_seen, *theirs.hints_seen]))
        return changes

    def save(self) -> None:
        write_atomically(_path(), json.dumps(asdict(self), indent=2).encode() + b"\n")

    def change(self, name: str, value: str | list[str]) -> None:
        """Set one preference here and in the file, keeping what another window has changed there."""
        setattr(self, name, value)
        saved = self.load()
        setattr(saved, name, value)
        saved.save()

    def due_hint(self, game: str, prompt_id: str) -> tuple[str, str]:
        """The key and the text of a question's hint, or two empty strings if none is due."""
        found = hint_for(game, prompt_id) if self.hints == "on" else None
        if found and (key := f"{game}:{found[0]}") not in self.hints_seen:
            return key, found[1]
        return "", ""

    def note_hint(self, key: str) -> None:
        self.change("hints_seen", list(dict.fromkeys([*self.load().hints_seen, *self.hints_seen, key])))

    def forget_hints(self) -> None:
        self.change("hints", "on")
        self.change("hints_seen", [])


def outgoing() -> str:
    """The settings for a backup, with their changes noted."""
    preferences = Preferences.load()
    preferences.ancestry = {name: preferences.history(name).revisions for name in CHOICES}
    with suppress(OSError):  # A later merge may then see a conflict where there is none.
        preferences.save()
    return json.dumps(asdict(preferences))
