"""The screens that open over a game, and what each does to the game as it closes."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from rival.engine.cards.pickers import Picker
from rival.ui.app.screens.form import FormScreen
from rival.ui.app.screens.play.readers import HelpScreen, LogScreen, PanelsScreen, WhyScreen
from rival.ui.correct import correction_form

if TYPE_CHECKING:
    from rival.ui.app.screens.play.screen import PlayScreen


def open_overlay(play: "PlayScreen", name: str) -> None:
    app, session = play.rival, play.session

    def apply(phrase: str | None) -> None:
        if phrase:
            play.attempt(lambda: session.effect(phrase))

    def correct(correction: Callable[[], None] | None) -> None:
        if correction:
            play.attempt(correction)

    def follow(action: str | None) -> None:
        if action:
            play.perform(action)

    match name:
        case "why":
            app.visit(lambda: WhyScreen(session))
        case "log":
            app.visit(lambda: LogScreen(session))
        case "panels":
            view = play.scene.board.view
            first, then = [*view.left, *view.right], list(view.more)
            # What was out of sight comes first.
            app.visit(lambda: PanelsScreen(then + first if play.scene.panel_shown else first + then))
        case "help":
            app.visit(lambda: HelpScreen(session), follow)
        case "effect":
            language = session.automaton.language
            app.visit(
                lambda: FormScreen(
                    "Effect", lambda asker: Picker(asker, language, learns=False).menu_effect()
                ),
                apply,
            )
        case "correct":
            app.visit(lambda: FormScreen("Correct", correction_form(session)), correct)
        case "rules":
            from rival.ui.app.screens.rules_search import LookupScreen

            app.visit(lambda: LookupScreen(session), apply)
        case "palette":
            app.action_palette()
        case _:
            app.action_open(name)
