"""An action as a key and a label, and the foot of the screen."""

from rival.ui.app.drawing.spans import Span, Spans, flow, gap, over, width_of
from rival.ui.app.drawing.taps import Tap
from rival.ui.pages.sheet import Action, Sheet

_NAMES = {" ": "Space", "escape": "Esc", "backspace": "Bksp", "pageup": "PgUp", "pagedown": "PgDn"}
_CAP, _FILLED = "bold accent on-raised", "bold paper on-accent"


class Keys:
    """Draws a sheet's actions, each by a key that works there now."""

    def __init__(self, sheet: Sheet) -> None:
        self._typing = bool(sheet.field and sheet.field.focused)
        self.entered = sheet.action_for("enter")
        self.asking = bool(sheet.question)
        self._outshone = bool(sheet.question and any(answer.strong for answer in sheet.question.answers))

    def name(self, action: Action) -> str:
        """A field takes every character, so there only a named key will do."""
        key = action.keys[-1 if self._typing else 0] if action.keys else ""
        if len(key) == 1:
            return "" if self._typing else _NAMES.get(key, key)
        return _NAMES.get(key) or key.title().replace("Ctrl+", "^")

    def draw(self, action: Action) -> Spans:
        key = self.name(action)
        if action is self.entered and key != "Enter":
            key = f"Enter/{key}" if key and not action.keys[0].isspace() else "Enter"
        label = [*draw_box(action), draw_label(action)]
        if not key:
            return over([gap(1), *label, gap(1)], "on-raised", action)
        if action.strong and not action.idle:
            return [Span(f" {key} ", _FILLED, action), Span(f" {action.label} ", _FILLED, action)]
        if self._outshone and action.lit:
            return over([Span(f" {key} ", _CAP), gap(1), Span(action.label, action.tone)], tap=action)
        return over([draw_cap(key, action), gap(1), *label], tap=action)


def draw_cap(key: str, action: Action) -> Span:
    if action.idle:
        return Span(f" {key} ", "muted")
    return Span(f" {key} ", _FILLED if action.lit else _CAP)


def draw_label(action: Action) -> Span:
    ink = f"bold {action.tone}" if action.lit or action.strong else action.tone
    return Span(action.label, "italic muted" if action.idle else ink)


def draw_box(action: Action) -> Spans:
    if action.ticked is None:
        return []
    return [Span("[", "muted"), Span("✓" if action.ticked else " ", "bold good"), Span("]", "muted"), gap(1)]


def draw_foot(sheet: Sheet, keys: Keys, width: int) -> list[Spans]:
    """In a game it is one row, which ends in the way to the actions that do not fit."""
    items = [_foot_action(action, keys) for action in sheet.actions]
    if sheet.step:
        more = [item for item, action in zip(items, sheet.actions, strict=True) if action.icon == "more"]
        others = flow((item for item in items if item not in more), width - sum(map(width_of, more)), 0)
        return [[span for item in (*others[:1], *more) for span in item]]
    if sheet.back and not sheet.action_for("escape"):
        items.insert(0, _foot_item("Esc", sheet.back, "back"))
    return flow(items, width, 0)


def _foot_action(action: Action, keys: Keys) -> Spans:
    if action.strong and not action.idle:
        return [gap(1), *keys.draw(action), gap(1)]
    key = keys.name(action) or ("Enter" if action is keys.entered else "")
    return _foot_item(key, action.label, action, action.idle)


def _foot_item(key: str, label: str, tap: Tap, idle: str = "") -> Spans:
    cap = [Span(f" {key}", "muted" if idle else "bold accent", tap)] if key else []
    return [*cap, Span(f" {label} ", "italic muted" if idle else "muted", tap)]
