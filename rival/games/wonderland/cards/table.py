"""The Rival's card language, whole. Importing each of these modules puts its entries in the table."""

# ruff: noqa: F401
from rival.games.wonderland.cards import reminders
from rival.games.wonderland.cards.effects import (
    battle_facts,
    chips,
    drawing,
    piece_facts,
    rewards,
    sayings,
    strength,
    triggers,
    units,
)
from rival.games.wonderland.cards.reader import parts
from rival.games.wonderland.cards.vocabulary import LANGUAGE as LANGUAGE
from rival.games.wonderland.corrections import facts
