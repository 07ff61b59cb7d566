"""A sheet's text field: Textual's own editor, laid over the room that the drawing leaves for it."""

from rich.text import Text
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region
from textual.widgets import TextArea
from textual.widgets.text_area import TextAreaTheme

from rival.ui.app.theme import PALETTES, style_of
from rival.ui.pages.sheet import Field, Sheet

_LONGEST = 4000
_INKS = ("plain", "paper on-accent", "on-raised")
_SHELL_KEYS = ("up", "down", "pageup", "pagedown")
_EDITS = {
    binding.key: binding.action
    for binding in Binding.make_bindings(TextArea.BINDINGS)
    if binding.key not in _SHELL_KEYS
}


class TextField(TextArea):
    DEFAULT_CSS = """
    TextField, TextField:focus {
        position: absolute;
        padding: 0;
        scrollbar-size: 0 0;
        text-style: bold;
    }
    TextField .text-area--placeholder {
        color: auto 65%;
        text-style: italic not bold;
    }
    """

    def __init__(self) -> None:
        super().__init__(compact=True, highlight_cursor_line=False)
        self.cursor_blink = self.match_cursor_bracket = False
        self._field = Field("")
        self._owner: object = None
        for name in PALETTES:
            text, cursor, selected = (style_of(ink, name) for ink in _INKS)
            self.register_theme(TextAreaTheme(name, text, cursor_style=cursor, selection_style=selected))

    def follow(self, sheet: Sheet, page: object, region: Region, palette: str) -> None:
        """A text that the page has put here is replaced by typing, unless it is a long one to be mended."""
        field = sheet.field
        assert field
        before, self._field, self.theme = self._field, field, palette
        if (page, field.version) != self._owner:
            self._owner = (page, field.version)
            self.load_text(field.text)
            self.move_cursor(self.document.end)
            if len(field.text) > 1 and not (field.long or field.search):
                self.select_all()
        if field.marks or before.marks:
            self.notify_style_update()
            self.refresh()
        is_filter = field.search and (not sheet.question or sheet.question.layout == "list")
        self.placeholder = Content(field.label if is_filter else "")
        self.styles.offset, (self.styles.width, self.styles.height) = region.offset, region.size
        self.display = True
        self.screen.set_focus(self if field.focused else None, scroll_visible=False)

    def put(self, text: str) -> None:
        """Type or paste at the cursor."""
        lines = ("".join(filter(str.isprintable, " ".join(line.split("\t")))) for line in text.splitlines())
        room = max(0, _LONGEST - len(self.text) + len(self.selected_text))
        typed = ("\n" if self._field.long else " ").join(lines)[:room]
        self.replace(typed, *self.selection, maintain_selection_offset=False)

    async def edit_by(self, key: str) -> bool:
        """False if the key is none of an editor's."""
        if key in _EDITS:
            await self.run_action(_EDITS[key])
        return key in _EDITS

    def get_line(self, line_index: int) -> Text:
        line = super().get_line(line_index)
        start = sum(len(earlier) + 1 for earlier in self.document.lines[:line_index])
        style = style_of("bold underline bad", self.theme)
        for mark in self._field.marks:
            line.stylize(style, max(0, mark.start - start), max(0, mark.end - start))
        return line
