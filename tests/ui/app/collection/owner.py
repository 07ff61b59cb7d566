"""A stand-in for the printed cards on a player's table. They are model-written, not the publisher's."""

from rival.games import registry
from rival.session.collection import Collection
from tests.storage.packs.real_packs import read

HALT, ABILITY, TURNS = (
    "The Rival leads you by three.",
    "Faction chips have +1 Strength.",
    "After losing a Battle",
)
PACK = """
[[rival]]
name = "Alice"
leader = [2, 3, 4, 5]
upgrade = "gain 2 vp"
forged_power = { when = "draws artifact", do = "gain 1 strength per forged" }
abilities = []

[[battle_track]]
forge = [4, 9, 14]

[[board]]
regions = ["Red Keep", "Tulgey Wood", "Garden of Live Flowers", "Pool of Tears", "Wits End"]
"""


def collection(game="wonderland"):
    return Collection(registry.load(game))


def enter_everything():
    """Your Rival card, and a deck of your own with the house deck's icons and lines."""
    house = [entry for entry in collection().cards() if entry.kind in ("card", "tactic")]
    collection().put_all([*read(PACK), *house])


async def line(app, sentence):
    """One part of a card that has one line: its words, Enter to accept them, and Enter to go on."""
    await app.paste(sentence)
    await app.press("enter", "enter")
