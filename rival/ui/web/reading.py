"""Any screen as text and buttons. A question gives its own outline; the rest is read off what is drawn."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from textual.geometry import Offset
from textual.screen import Screen

from rival.engine.lines import Line
from rival.ui.app.drawing.spans import Spans
from rival.ui.app.outline import Control, Outline
from rival.ui.app.taps import Do, Tap
from rival.ui.app.widgets.canvas import Drawn
from rival.ui.app.widgets.scroller import Scroller

_FRAMES = re.compile("[\u2500-\u259f▸]")
_PAGING: dict[Tap, str] = {Do("page", (-1,)): "Page up", Do("page", (1,)): "Page down"}


def read(screen: Screen[Any], click: Callable[[Offset], object]) -> tuple[Outline, list[str]]:
    """The outline, and the other text on the screen."""
    widgets = [widget for widget in screen.walk_children(Drawn) if widget.region]
    asking = next((each for each in (screen, *widgets) if hasattr(each, "outline")), None)
    outline: Outline = asking.outline() if asking else Outline(moment=screen)
    title, details = outline.title, []
    answers, actions = list(outline.answers), list(outline.actions)
    for widget in widgets:
        if widget is asking:
            continue
        rows = widget.whole if isinstance(widget, Scroller) else widget.rows
        text = [words for row in rows if (words := _words([span for span in row if not span.tap]))]
        if widget.id == "page-title":
            title = " ".join(text)
        else:
            details += text
        if asking is not screen:
            (actions if widget.id == "page-keys" else answers).extend(_controls(widget, click))
    notices = [Line(str(toast.render())) for toast in screen.query("Toast")]
    lines = [*outline.lines, *notices]
    return outline._replace(title=title, lines=lines, answers=answers, actions=actions), details


def _controls(widget: Drawn, click: Callable[[Offset], object]) -> Iterator[Control]:
    labels: dict[Tap, list[str]] = {}
    for row in widget.rows:
        for tap in dict.fromkeys(span.tap for span in row if span.tap):
            labels.setdefault(tap, []).append(_words([span for span in row if span.tap == tap]))
    for tap, region in widget.targets().items():
        if label := _PAGING.get(tap) or " ".join(filter(None, labels[tap])):
            yield Control(label, partial(click, widget.region.offset + region.offset))


def _words(spans: Spans) -> str:
    return " ".join(_FRAMES.sub(" ", "".join(span.text for span in spans)).split())
