"""The Rival's card language, whole. Importing each of these modules puts its entries in the table."""

from rival.games.wonderland.cards import facts, reader, reminders, triggers
from rival.games.wonderland.cards.effects import (
    battle_facts,
    chips,
    drawing,
    rewards,
    sayings,
    strength,
    units,
)
from rival.games.wonderland.cards.vocabulary import LANGUAGE
from rival.games.wonderland.corrections import facts as corrections

__all__ = ["ENTRIES", "LANGUAGE"]

ENTRIES = (
    facts,
    battle_facts,
    corrections,
    triggers,
    strength,
    chips,
    drawing,
    units,
    rewards,
    sayings,
    reminders,
    reader,
)
