"""How the player likes the screen. Nothing here bears on a rule."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from rival.storage.content import hint_for
from rival.storage.files import home, write_atomically

CHOICES = {
    "theme": ("dark", "light"),
    "hints": ("on", "off"),
    "ascii": ("off", "on"),
    "touch": ("auto", "on", "off"),
    "pace": ("on", "off"),
    "voice": ("on", "off"),
    "speech": ("off", "on"),
}


def _path() -> Path:
    return home() / "preferences.json"


@dataclass
class Preferences:
    theme: str = "dark"
    hints: str = "on"
    ascii: str = "off"
    touch: str = "auto"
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
        preferences = cls()
        with suppress(OSError, ValueError, RecursionError):
            preferences._take(json.loads(_path().read_bytes()))
        return preferences

    @classmethod
    def adopt(cls, saved: object) -> None:
        """Take a backup's preferences, except where the player has made a choice here."""
        preferences = cls.load()
        preferences._take(saved)
        preferences.save()

    def _take(self, saved: object) -> None:
        if isinstance(saved, dict):
            for name, choices in CHOICES.items():
                if saved.get(name) in choices and getattr(self, name) == choices[0]:
                    setattr(self, name, saved[name])
            if isinstance(seen := saved.get("hints_seen"), list):
                keys = [key for key in seen if isinstance(key, str)]
                self.hints_seen = list(dict.fromkeys([*self.hints_seen, *keys]))

    def save(self) -> None:
        write_atomically(_path(), json.dumps(asdict(self), indent=2).encode() + b"\n")

    def change(self, name: str, value: str) -> None:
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
        self.hints_seen.append(key)
        saved = self.load()
        saved.hints_seen = list(dict.fromkeys([*saved.hints_seen, key]))
        saved.save()

    def forget_hints(self) -> None:
        self.hints, self.hints_seen = "on", []
        saved = self.load()
        saved.hints, saved.hints_seen = "on", []
        saved.save()
