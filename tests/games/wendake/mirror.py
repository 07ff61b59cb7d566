"""A player who keeps a table from the text of the orders alone. An order that cannot be followed fails."""

import re
from collections import Counter
from dataclasses import dataclass

from rival.games.wendake import deeds
from rival.games.wendake.automaton import AUTOMATON
from rival.games.wendake.components import ACTIONS
from rival.games.wendake.rules import decks
from rival.storage.content import builtin

SETUP = {step for entry in builtin(AUTOMATON) for step in getattr(entry, "steps", ())}
_ORDERS = []
UNDONE = {deed.undone: deed.words(1) for deed in deeds.DEEDS.values() if deed.undone}


def alike(deed):
    """What the Ghost moved or took is put back, whichever it was and however far it went."""
    deed = re.sub(
        r"(Give the Ghost|Put the Ghost's disk).*(Progress|Advanced|Mask) (tile|space).*", r"grab \2", deed
    )
    return re.sub(r"(?<=Ghost Patrol )\d steps?", "1 step", deed)


def order(pattern):
    def register(method):
        _ORDERS.append((re.compile(pattern), method))
        return method

    return register


@dataclass(eq=False)
class Card:
    place: int
    """Its place in the shuffled deck."""
    level: int = 0
    name: str = ""
    dealt: tuple = ()


class Mirror:
    def __init__(self):
        self.year, self.disk, self.patrols = 1, "the centre", set()
        self.pieces, self.ghost_disk = {}, "the centre"
        self.counts = Counter()
        self.turn_decks = {level: [Card(place, level) for place in range(40)] for level in (1, 2)}
        self.row, self.cards = {}, {"face-up": [], "flipped": [], "discards": []}
        self.adversity_deck = [Card(place) for place in range(99)]
        self.slots, self.struck = {}, []
        self._shuffled = [(deck, deck[:]) for deck in (*self.turn_decks.values(), self.adversity_deck)]

    def follow(self, lines, cards):
        names = [*(entry.title for entry in cards), "The Ghost sails", "The Ghost pushes yours away"]
        self.causes = f"^({'|'.join(map(re.escape, names))}): "
        for text in (line.text for line in lines if line.order):
            if text in SETUP or text.startswith(
                ("Pair the ", "Make room for the Ghost", "Leave the ", "Burden of ")
            ):
                continue
            text = re.sub(self.causes, "", text)
            text, times = re.fullmatch(r"(.*?)(?: \((\d+) times\)\.?)?", text).groups()
            self.times = int(times or 1)
            method, found = next((m, f) for pattern, m in _ORDERS if (f := pattern.fullmatch(text)))
            method(self, *found.groups())

    @order(r"Move the Year marker to year (\d)\.")
    def _year(self, year):
        self.year = int(year)

    @order(r"Move your Alliance disk to (.+)\.")
    def _disk(self, space):
        self.disk = space

    @order(r"(Put|Take) your 2 (\w+) Patrols (?:in your Home|back where they stood on the map|out of play)\.")
    def _patrols(self, verb, nation):
        assert (nation in self.patrols) == (verb == "Take")
        self.patrols ^= {nation}

    @order(r"(Take|Return) (\d.+) (?:from|to) the supply\.")
    def _goods(self, verb, goods):
        for number, good in re.findall(r"(\d+) (\w+)", goods):
            self.counts[good.lower().removesuffix("s")] += int(number) * (1 if verb == "Take" else -1)

    @order(r"(Score|Take) (\d+) points? (?:on|off) the (\w+) track\.")
    def _points(self, verb, number, track):
        self.counts[track.lower()] += int(number) * (1 if verb == "Score" else -1)

    @order(r"Move the Ghost's Alliance disk to (.+)\.")
    def _ghost_disk(self, space):
        self.ghost_disk = space

    @order(r"(Put|Take) the Ghost's 2 (\w+) Patrols (?:in its Home|back where they stood .*|out of play)\.")
    def _ghost_patrols(self, verb, nation):
        self._patrols(verb, f"ghost {nation}")

    @order(r"Put 1 Ghost Canoe on each of (.+)\.")
    def _ghost_launches(self, lakes):
        for lake in re.findall(r"Lake (\w+)", lakes):
            self._ghost_canoes(1, None, lake)

    @order(r"(?:Put|Move|Take) (\d) Ghost Canoes?(?: (?:from|off) Lake (\w+))?(?: (?:on|to) Lake (\w+))?\.")
    def _ghost_canoes(self, number, source, target):
        if source:
            self.counts[f"ghost {source.lower()}"] -= int(number)
            assert self.counts[f"ghost {source.lower()}"] >= 0
        if target:
            self.counts[f"ghost {target.lower()}"] += int(number)

    @order(r"Move (\d+) Canoes? from Lake (\w+) to Lake (\w+)\.")
    def _canoes(self, number, source, target):
        self.counts[source.lower()] -= int(number)
        self.counts[target.lower()] += int(number)

    @order(r"(Put|Take) an Unusable Lake tile (?:on|off) Lake (\w+)\.")
    def _cover(self, verb, lake):
        self.counts[f"cover {lake.lower()}"] += 1 if verb == "Put" else -1

    @order(r"Take both markers off the Turn Order spaces\.")
    def _both_markers(self):
        del self.pieces["your marker"], self.pieces["the Ghost's marker"]

    @order(r"(?:Put|Move|Take) (.+ (?:marker|Ship))(?: (?:from|off) .+? (\w+?))?(?: (?:on|to) .+ (\w+))?\.")
    def _piece(self, piece, source, target):
        assert self.pieces.pop(piece, None) == source
        self.pieces |= {piece: target} if target else {}

    @order(r"For year (\d), deal a Level (\d) Turn card under (.+)\.")
    def _deal(self, year, level, spaces):
        for space in re.findall(r"\d", spaces):
            card = self.turn_decks[int(level)].pop(0)
            card.dealt = space, year
            self._lay(card, space)

    def _lay(self, card, space):
        assert space not in self.row
        self.row[space] = card

    def _pick_up(self, words):
        name = found[1] if (found := re.search(r'"(.*)"', words)) else ""
        if under := re.search(r"under space (\d)$", words):
            card = self.row.pop(under[1])
        elif words.endswith("from its deck"):
            card = Card(-1)  # Searched for, so its place in the deck is not known.
        else:
            pile = self.cards["discards" if words.endswith("discards") else words.split()[1]]
            dealt = tuple(re.findall(r"\d", words))
            card = next(c for c in reversed(pile) if (c.name == name if name else c.dealt == dealt))
            pile.remove(card)
        card.name = name or card.name
        return card

    @order(r"Put (.*Turn card.*) back on top of its deck\.")
    def _undeal(self, words):
        card = self._pick_up(words)
        self.turn_decks.get(card.level, []).insert(0, card)

    @order(r"Put (.*Turn card.*) under space (\d)\.")
    def _put_back(self, words, space):
        self._lay(self._pick_up(words), space)

    @order(r"Discard (.*Turn card.*)\.")
    def _discard(self, words):
        self.cards["discards"].append(self._pick_up(words))

    @order(r"Take (.*Turn card.*), and keep it (face up|flipped)\.")
    def _keep(self, words, side):
        self.cards[side.replace(" ", "-")].append(self._pick_up(words))

    @order(r"Turn over (your (face-up|flipped) Turn card .*)\.")
    def _turn_over(self, words, side):
        self.cards["flipped" if side == "face-up" else "face-up"].append(self._pick_up(words))

    @order(r'(Put|Discard) the Adversity "(.*)"(?: from (?:slot |the )(\w+))?(?: in slot (\d)| back .*)?\.')
    def _adversity(self, verb, name, source, slot):
        if source == "discards":
            card = next(card for card in reversed(self.struck) if card.name == name)
            self.struck.remove(card)
        else:
            card = self.slots.pop(source) if source else self.adversity_deck.pop(0)
        assert card.name in ("", name)
        card.name = name
        if slot:
            assert slot not in self.slots
            self.slots[slot] = card
        elif verb == "Discard":
            self.struck.append(card)
        else:
            self.adversity_deck.insert(0, card)

    @order(r"Take (back )?your ([\w ]+) action\.?")
    def _action(self, back, action):
        self.counts[f"{action.lower()} action"] += -self.times if back else self.times

    @order(r"(Take back what you did for this: )?(.+)")
    def _deed(self, back, text):
        if text in UNDONE:
            back, text = True, UNDONE[text]
        self.counts[alike(text)] += -self.times if back else self.times

    def play(self, answer):
        """An answer to the turn's question that gives no order: the player has just played it."""
        if answer == "tile":
            self.counts[deeds.word("tile:0", done=True)] += 1
        elif (action := answer.removeprefix("progress ")) in ACTIONS and action != "alliance":
            self.counts[f"{action} action"] += 1

    def seen(self):
        return {
            "year": self.year,
            "disk": self.disk,
            "ghost disk": self.ghost_disk,
            "patrols": self.patrols,
            "pieces": self.pieces,
            "counts": {name: number for name, number in self.counts.items() if number},
            "row": sorted(self.row),
            "cards": {
                side: sorted(card.name for card in self.cards[side]) for side in ("face-up", "flipped")
            },
            "discards": len(self.cards["discards"]),
            "slots": {slot: card.name for slot, card in self.slots.items()},
            "struck": sorted(card.name for card in self.struck),
            "decks in order": all(
                now is was or now.name == was.name != ""
                for deck, shuffled in self._shuffled
                for now, was in zip(reversed(deck), reversed(shuffled), strict=False)
            ),
        }


def believed(state):
    """The same picture, read from the state."""
    side, told = {"france": "French", "england": "English"}, state.told
    pieces = {f"the {side[nation]} Ship": lake.title() for nation, lake in state.ships.items()}
    markers = {"your marker": state.your_space, "the Ghost's marker": state.ghost_space}
    turn_cards, adversities = (deck.dealer == "by hand" for deck in (state.turn_deck, state.adversity_deck))
    held = {"face-up": state.face_up * turn_cards, "flipped": state.flipped * turn_cards}
    actions = {f"{action} action": times for action, times in told.actions.items()}
    done, ghost = Counter(), state.ghost
    for key, times in told.deeds.items():
        done[alike(deeds.word(key, done=True))] += times
    ghost_canoes = {f"ghost {lake}": number for lake, number in ghost.canoes.items()}
    covers = {f"cover {lake}": 1 for lake in state.unusable}
    return {
        "year": state.year,
        "disk": f"{side[state.ally]} {state.space}" if state.ally else "the centre",
        "ghost disk": f"{side[ghost.ally]} {ghost.space}" if ghost.ally else "the centre",
        "patrols": {whose + side[ally] for whose, ally in (("", state.ally), ("ghost ", ghost.ally)) if ally},
        "pieces": pieces | {marker: str(space) for marker, space in markers.items() if space},
        "counts": told.goods | told.points | told.canoes | dict(done) | ghost_canoes | actions | covers,
        "row": [str(space) for space, card in enumerate(state.row * turn_cards, 1) if card],
        "cards": {
            side: sorted(decks.turn_card(state, c).title for c in cards) for side, cards in held.items()
        },
        "discards": len(state.turn_deck.discards * turn_cards),
        "slots": {str(t.slot): decks.adversity(state, t.card).name for t in state.threats * adversities},
        "struck": sorted(decks.adversity(state, c).name for c in state.adversity_deck.discards * adversities),
        "decks in order": True,
    }
