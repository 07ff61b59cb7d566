"""Bringing a saved game of an earlier version up to date."""

import re
from typing import Any

from rival.games.wendake.deeds import OWN_WORDS

_DEEDS_OF_VERSION_1 = {
    "tribe": r"Now choose your Tribe card\.",
    "restore tiles": r"Restore your action tiles\. You may swap one for an Advanced tile\.",
    "restore masks": r"Restore the Masks, then your Progress tiles\.",
    "booklet": r"Play the Ghost's turn on the map, from your booklet\.",
    "french patrols": r"Move your French Patrols up to (\d+) steps? in all\.",
    "english patrols": r"Move your English Patrols up to (\d+) steps? in all\.",
    "resources": r"Take (\d+) Resources? of your choice, but no Rifle\.",
    "turtles": r"Look at (\d+) more Turtles? of the pile\. Choose one, and shuffle the others in\.",
    "advanced": r"Look at (\d+) more Advanced tiles?\. Choose one, and shuffle the others in\.",
    "progress": r"Restore one used Progress tile of level (\d+)\.",
    "bring home": r"Bring (\d+) Natives? Home from your Long House(?:, each of a different kind)?\.",
    "long house": r"Send (\d+) Natives? of your choice to your Long House\.",
}


def name_deeds(snapshot: dict[str, Any]) -> dict[str, Any]:
    """Version 1 counted deeds by their sentences. A damaged tally is left for the state to refuse."""
    told = snapshot.get("told")
    if not isinstance(told, dict) or not isinstance(deeds := told.get("deeds"), dict):
        return snapshot
    return snapshot | {"told": told | {"deeds": {_key(text): times for text, times in deeds.items()}}}


def _key(sentence: str) -> str:
    for name, pattern in _DEEDS_OF_VERSION_1.items():
        if found := re.fullmatch(pattern, sentence):
            return f"{name}:{found[1] if found.groups() else 0}"
    return f"{OWN_WORDS}:{sentence}"


def keep_the_ghost(snapshot: dict[str, Any]) -> dict[str, Any]:
    """The Ghost of version 2 took no tiles or Mask spaces. That version also paused at each Adversity."""
    agenda = snapshot.get("agenda")
    if not isinstance(agenda, list):
        return snapshot
    pauses = ("adversity.show", "adversity.suffer")
    kept = [
        _plain_cost(step) for step in agenda if not isinstance(step, dict) or step.get("step") not in pauses
    ]
    return snapshot | {"agenda": kept, "ghost_grabs": False}


def _plain_cost(step: Any) -> Any:
    """In version 2, a cost that is picked had a step of its own, which could put its Adversity back."""
    if not isinstance(step, dict) or step.get("step") != "adversity.pay":
        return step
    retired = ("threat", "place", "later")
    return {key: value for key, value in step.items() if key not in retired} | {"step": "do"}


FROM_VERSION = {1: name_deeds, 2: keep_the_ghost}
