"""How the player likes the screen. Nothing here bears on a rule."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from rival.storage.ancestry import History, Report, Revisions
from rival.storage.content import hint_for
from rival.storage.files import home, write_atomically

CHOICES = {
    "theme": ("auto", "dark", "light"),
    "hints": ("on", "off"),
    "ascii": ("off", "on"),
    "pace": ("on", "off"),
    "voice": ("on", "off"),
    "speech": ("off", "on"),
}


Histories = dict[str, History]


def _path(name: str = "preferences") -> Path:
    return home() / f"{name}.json"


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

    @classmethod
    def load(cls) -> "Preferences":
        """Whatever can be read from the file, and the default for the rest."""
        with suppress(OSError, ValueError, RecursionError, AttributeError):
            return cls.read(json.loads(_path().read_bytes()))
        return cls()

    @classmethod
    def read(cls, saved: dict[str, Any]) -> "Preferences":
        chosen = {name: saved[name] for name, choices in CHOICES.items() if saved.get(name) in choices}
        seen = saved["hints_seen"] if isinstance(saved.get("hints_seen"), list) else []
        return cls(**chosen, hints_seen=[key for key in seen if isinstance(key, str)])

    def histories(self, stored: object = None) -> Histories:
        """Each setting's history, up to its value here. Raises ValueError."""
        known = TypeAdapter(dict[str, Revisions[str]]).validate_python(stored or {})
        return {
            name: History(known.get(name)).note(getattr(self, name), choices[0], max)
            for name, choices in CHOICES.items()
        }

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
    """The settings' histories, for a backup."""
    return _keep(_histories())


def merge(theirs: Histories, hints_seen: list[str], report: Report) -> None:
    """Take a backup's changes. Raises OSError."""
    preferences, histories = Preferences.load(), _histories()
    for name, history in histories.items():
        history.take(theirs[name].revisions)
        if (value := max(history.latest())) != getattr(preferences, name):
            setattr(preferences, name, value)
            report.changes.append(f'The setting "{name}" is now {value}.')
    preferences.hints_seen = list(dict.fromkeys([*preferences.hints_seen, *hints_seen]))
    preferences.save()
    _keep(histories)


def _histories() -> Histories:
    with suppress(OSError, ValueError):
        return Preferences.load().histories(json.loads(_path("preferences-ancestry").read_bytes()))
    return Preferences.load().histories()


def _keep(histories: Histories) -> str:
    text = json.dumps({name: history.revisions for name, history in histories.items()})
    with suppress(OSError):  # A later merge may then see a conflict where there is none.
        write_atomically(_path("preferences-ancestry"), text.encode())
    return text
