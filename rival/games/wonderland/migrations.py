"""Bringing the snapshots of earlier releases up to date."""

from typing import Any


def to_version_2(snapshot: dict[str, Any]) -> dict[str, Any]:
    """The player's score is rebuilt from what was ordered. Battles fought before have no story."""
    deck, battle, told = snapshot.get("deck", {}), snapshot.get("battle") or {}, snapshot.get("told", {})
    if "faces" in deck:
        deck["cards"] = deck.pop("faces")
    battle.pop("checked", None)
    if battle:
        battle["drawn"] = list(snapshot.get("active", ()))
    snapshot["you"] = {
        "vp": max(0, min(999, told.get("vp", 0))),
        "castles": [max(0, min(2, told.get(f"castle/{region}", 0))) for region in range(5)],
    }
    for step in snapshot.get("agenda", ()):
        _step_to_version_2(step, len(battle.get("drawn", ())))
    return snapshot


def _step_to_version_2(step: dict[str, Any], drawn: int) -> None:
    if step.get("step") == "battle.chip":
        step["since"] = drawn
    if step.get("step") == "effect" and step.get("rule") == "tea.icons":
        # A unit icon used to be saved as the effect that now means supporters only.
        step["effect"] = step["effect"].replace("supporter", "unit")


def to_version_3(snapshot: dict[str, Any]) -> dict[str, Any]:
    return snapshot
