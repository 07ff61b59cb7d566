"""The sections of each card that are made of lines, and where a free-text line goes in them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from rival.engine.asking import Asker
from rival.engine.cards.card_form import CardForm, Section
from rival.engine.cards.entries import Ask, Say
from rival.engine.cards.examples import ask_moment
from rival.engine.cards.reading import Fields
from rival.engine.errors import Refused
from rival.engine.prompts import Number
from rival.games.wonderland.cards import wording
from rival.games.wonderland.cards.models import Ability, LeaderReward, Rival
from rival.games.wonderland.cards.vocabulary import BATTLE_STARTS, DRAWS_THIS, LANGUAGE, MOMENTS, REMINDER

_REVEALED = "revealed"
_ANY_ONE = "Of several lines, any one is enough."


def _keep_question(key: str, asker: Asker, text: str) -> Fields:
    return {key: (Ask(ask=text, at=ask_moment(asker, LANGUAGE, MOMENTS, text)),)}


def _keep_ability(key: str, usual: Mapping[str, str], asker: Asker, text: str) -> Fields:
    moment = ask_moment(asker, LANGUAGE, {**usual, **MOMENTS}, text)
    if moment == _REVEALED:
        return {"on_reveal": (Say(say=text),)}
    when = Ask(ask=text, at=moment) if moment == REMINDER else moment
    return {key: (Ability.model_validate({"when": when, "do": Say(say=text)}),)}


def _abilities(id: str, title: str, key: str, usual: Mapping[str, str], *headings: str) -> Section:
    return Section(
        id, title, key, (key,), partial(_keep_ability, key, usual), headings=headings, asks_moment=True
    )


def _conditions(key: str, none: str) -> Section:
    title, keep = key.title(), partial(_keep_question, key)
    headings = (f"{title} Condition", f"{title} Conditions")
    return Section(
        f"learn.{key}", title, key, (key,), keep, none, _ANY_ONE, headings, asks_moment=True, needed=True
    )


def _on_a_space(form: CardForm[Rival], read: Fields) -> Fields:
    if not read["upgrade"]:
        return {}
    text, last = "On which space of the track? The Leader starts on 1.", len(form.card.leader or range(12))
    if last < 2:
        raise Refused("Its Leader track has only the space that it starts on.")
    space = form.ask(Number("learn.rival.space", text, low=2, high=last))
    return {"leader_rewards": (LeaderReward(space=space, do=read["upgrade"]),)}


_BATTLE = _abilities(
    "learn.ongoing", "Ability", "ongoing", {_REVEALED: "As the card is revealed"}, "Battle Ability", "Battle"
)
TACTIC = (
    _conditions("halt", "It never halts"),
    _BATTLE._replace(name="battle", keys=("on_reveal", "ongoing")),
    _conditions("restrategize", "It never does"),
)
ABILITIES = _abilities("learn.rival.abilities", "Ability", "abilities", {}, "Abilities", "Special Ability")
UPGRADE = Section(
    "learn.rival.upgrade",
    "Upgrade",
    "upgrade",
    ("upgrade",),
    lambda asker, text: {"upgrade": (Say(say=text),)},
    "Nothing",
    "What it gains in place of a faction upgrade.",
    ("Upgrade Effect", "Faction Upgrade"),
)
FORGED_POWER = _abilities("learn.rival.power", "Forged Power", "forged_power", {})
REWARDS = UPGRADE._replace(
    id="learn.rival.reward",
    title="Leader reward",
    keys=("leader_rewards",),
    word=lambda reward: f"On space {reward.space}: {wording.upgrade(reward.do)}",
    none="None",
    note="What a space of the Leader track gives, if any does.",
    headings=(),
    place=_on_a_space,
)


def _keep_held(form: CardForm[Any], text: str) -> Fields:
    if getattr(form.card, "piece", "") == "figure":
        return _keep_ability("abilities", {BATTLE_STARTS: "As its battle starts"}, form, text)
    return _keep_ability("abilities", {DRAWS_THIS: "As its chip is drawn"}, form, text)


HELD = ABILITIES._replace(id="learn.abilities", keep=_keep_held, needed=True)
"""The one section of a card that either side could hold."""
