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
    """A chip that it drew has moved the tracker already, so a draw goes on from the player's chip."""
    deck, battle = snapshot.get("deck", {}), snapshot.get("battle") or {}
    turning, due = deck.pop("turning", ""), deck.pop("due", [])
    deck.pop("excused", None)
    if battle:
        _battle_to_version_3(battle)
        battle["halt_questions"] = due
    for result in snapshot.get("results", ()):
        result.pop("vp", None)
        result.pop("your_vp", None)
    agenda = [new for step in snapshot.get("agenda", ()) for new in _step_to_version_3(step, snapshot)]
    if turning and battle:
        agenda.insert(-1, {"step": "tactics.reveal", "why": "A Restrategize line was met."})
    return snapshot | {"agenda": agenda}


def _battle_to_version_3(battle: dict[str, Any]) -> None:
    adds, times, card = battle.pop("next_adds", 0), battle.pop("next_times", 1), battle.pop("next_for", "")
    if adds or times != 1:
        battle["promised"] = [{"card": card, "adds": adds, "times": times}]
    for field in ("beyond", "last", "running", "read_later"):
        battle.pop(field, None)


_REASON = ("rule", "why", "source")
_RETIRED_FIELDS = {
    "announce": ("card",),
    "battle.after-draw": ("card",),
    "battle.chip": ("card", "since"),
    "battle.decide": ("started",),
    "battle.read": ("at_end", "answers"),
    "draw.land": _REASON,
    "draw.take": _REASON,
    "setup.tiles": ("place", "answers"),
    "tactics.restrategize": ("asking", "midway", "answers"),
}


def _step_to_version_3(saved: dict[str, Any], snapshot: dict[str, Any]) -> list[dict[str, Any]]:
    """The steps that take this one's place, the last of them first to run."""
    tag = saved.get("step", "")
    step = {field: value for field, value in saved.items() if field not in _RETIRED_FIELDS.get(tag, ())}
    match tag:
        case "tactics.excuse" | "setup.names":
            return []
        case "tactics.restrategize" if saved.get("asking"):
            return [step, {"step": "announce", "event": "asked"}]
        case "battle.after-draw":
            return [{"step": "battle.commit"}, step]
        case "battle.chip":
            step["yours"] = "draw"
        case "battle.you-halt":
            step = {"step": "announce", "event": "you halt"}
        case "battle.award":
            return [step, {"step": "battle.stop", "rule": step.get("rule", ""), "why": step.get("why", "")}]
        case "battle.close":
            return [step, {"step": "battle.result"}]
        case "draw.strike":
            return [{"step": "draw.refresh"}, {"step": tag, "why": f"It drew {step.get('label')}."}]
        case "setup.roll":
            step = {"step": "setup.first"}
        case "setup.first" if step.pop("rolled", 0):
            snapshot["chance"]["counters"]["die"] -= 1  # So the same is rolled again.
    return [step]
