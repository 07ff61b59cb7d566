"""A game's settings: the rulings that the player can change."""

from functools import partial

from rival.engine.cards.entries import Setting, SettingValue
from rival.engine.cards.forms import Edit
from rival.engine.prompts import Choice, Option
from rival.engine.words import capital
from rival.session.collection import save
from rival.session.reference import rulings
from rival.ui.pages.collection.shelf import Shelf
from rival.ui.pages.form import ask
from rival.ui.pages.sheet import Action, Sheet, Words

TITLE = "House rules"


class HouseRulesPage(Shelf):
    def sheet(self) -> Sheet:
        about = Words("Where no rulebook decides, you do. New games follow these.", "quiet")
        items = list(map(self._row, self.automaton.settings))
        return Sheet(title=TITLE, aside=self.automaton.title, blocks=[about], items=items)

    def _row(self, setting: Setting) -> Action:
        value = self.cards.setting(setting)
        source = "house" if value == next(iter(setting.choices)) else "yours"
        return Action(setting.label, partial(self._ask, setting), value=capital(value), source=source)

    def _ask(self, setting: Setting) -> None:
        options = [Option(value, capital(value), note=meaning) for value, meaning in setting.choices.items()]
        now = self.cards.setting(setting)
        ruling = rulings(self.automaton.name).get(setting.rule)
        question = Choice("collection.setting", setting.label, options, now, ruling.text if ruling else "")
        ask(self.shell, TITLE, question, partial(self._change, setting))

    def _change(self, setting: Setting, value: str) -> None:
        chosen = SettingValue(name=setting.name, value=value)
        if value != self.cards.setting(setting):
            save(self.collection, [Edit(None, chosen)], (), insist=True)
        if self.game and self.game.state.cards.setting(setting) != value:
            self.offer_to_game([(None, chosen)])
