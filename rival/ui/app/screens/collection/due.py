"""Whether a game's step calls for a card to be entered."""

from textual.screen import Screen

from rival.session import Session


def due_screen(session: Session, ahead: bool = True) -> Screen[None] | None:
    """The form for the card that the game is asking about or, with `ahead`, for one that it will need."""
    prompt = session.prompt
    if prompt is None or not (prompt.draft or (ahead and session.automaton.forms.wanted(session.state))):
        return None
    # Few steps come this far, and a resumed game should not wait for the forms and the pack reader.
    from rival.ui.app.screens.collection.in_game import form_for

    return form_for(session, ahead)
