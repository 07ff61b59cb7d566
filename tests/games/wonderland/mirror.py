"""A real table, kept from the words of the orders alone. An order that it cannot read fails the test."""

import re
from collections import Counter

BAG, DECK, HEAD = "bag", "the Tactics deck", "the Head of the Table"
LEADER, ACTIVE, EXHAUSTED = "Leader", "active", "exhausted"
PILES = {"the Rival's bag": BAG} | {
    f"its {name} track": name.lower() for name in ("Active", "Exhausted", "Madness")
}
PILES["its Forged row"] = "forged"
COUNTED = {
    r"Add (\d+) VP to your score": ("vp", 1),
    r"Take (\d+) VP off your score": ("vp", -1),
    r"Take (\d+) Shards? for yourself": ("shards", 1),
    r"Discard (\d+) of your Shards": ("shards", -1),
    r"Add (\d+) Madness to your bag": ("madness", 1),
    r"Take (\d+) Madness out of your bag": ("madness", -1),
    r"Draw (\d+) Quests? for yourself": ("quests", 1),
    r"Put your last (\d*) ?Quests? back on their deck": ("quests", -1),
    r"Take back (\d+) Smoke": ("smoke", 1),
    r"Spend (\d+) Smoke": ("smoke", -1),
    r"Put (\d+) of your units back in (.+)": ("units", 1),
    r"Remove (\d+) of your units from (.+)": ("units", -1),
    r"For the tie, take \d+ VP or a() castle step in (.+)": ("tie", 1),
    r"Take the VP or a castle step for (?:the|each of (\d+)) ties? in (.+)": ("tie", 1),
    r"Give back what you took for (?:the|each of (\d+)) ties? in (.+)": ("tie", -1),
    r"Take (\d+) castle steps? in (.+)": ("castle", 1),
    r"Take back (\d+) of your castle steps in (.+)": ("castle", -1),
    r"Refill the empty chairs(), then take any card without moving": ("refill", 1),
    r"Set the Rival's() Tea Party card aside": ("tea", 1),
    r"Set aside (\d+) Tea Party cards? for the Rival": ("tea", 1),
    r"Put the Rival's last (\d*) ?Tea Party cards? back": ("tea", -1),
    r"Refill the empty chairs(), then finish its move": ("refill", 1),
    r"Refill the empty chairs for (\d+) laps?": ("refill", 1),
    r"Take back the cards of the last (\d*) ?refills?": ("refill", -1),
    r"Give the Rival the() .+ card\. Discard the Wonderlandian queue and refill it": ("recruit", 1),
    r"Give the Rival (\d+) Wonderlandian cards? from the deck, and renew the queue": ("recruit", 1),
    r"Put the Rival's last (\d*) ?Wonderlandian cards? back on the deck, and .+": ("recruit", -1),
    r"The Rival gains (\d+) VP": ("rival vp", 1),
    r"The Rival loses (\d+) VP": ("rival vp", -1),
    r"The Rival gains (\d+) Shards?": ("rival shards", 1),
    r"The Rival discards (\d+) Shards?": ("rival shards", -1),
    r"The Rival scores (\d+) Quests?": ("rival quests", 1),
    r"The Rival gives back (\d+) Quests?": ("rival quests", -1),
}
_LEAD_IN = re.compile(
    r"^(?:(?!Put |Take the Poison|The Rival is not in)[A-Z][^:.]+: )*(?:[A-Z][^.]+\. (?=The Rival))?"
)
_CAUSE = re.compile(r"\b(score|bag|row|VP|Shards?|Quests?) for (?!yourself).+")
READERS = []


def reads(pattern):
    def register(method):
        READERS.append((re.compile(pattern), method))
        return method

    return register


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


class Mirror:
    def __init__(self, keeps_chairs):
        self.pieces = Counter()
        self.keeps_chairs = keeps_chairs
        self.moves = 0

    @property
    def table(self):
        return {where: number for where, number in self.pieces.items() if number}

    def at(self, place):
        return [piece for (piece, there), n in sorted(self.table.items()) if there == place for _ in range(n)]

    def impersonal(self, order):
        """The same order about any Rival."""
        names = "Alice|(?:[Tt]he )?(?:Caterpillar|Cheshire Cat|Mad Hatter|Jabberwock|Red Queen|White Queen)"
        order = re.sub(rf"(?:{names}) supporter", "Rival supporter", order)
        order = re.sub(rf"(^|[.:] )(?:{names})(?= [a-z])", r"\1The Rival", order)
        return re.sub(r"\b(?:her|his)\b", "its", re.sub(names, "the Rival", order))

    def follow(self, order):
        if order.startswith("Your turn: "):
            return  # The app does not know what your own turn moves.
        text = _LEAD_IN.sub("", self.impersonal(order)).removesuffix(".")
        text = _CAUSE.sub(r"\1", re.sub(r", and has \d+$", "", text))
        for pattern, (kind, sign) in COUNTED.items():
            if found := re.fullmatch(pattern, text):
                number, place = (*found.groups(), "counted")[:2]
                self.pieces[kind, place] += sign * int(number or 1)
                return
        for pattern, method in READERS:
            if found := pattern.fullmatch(text):
                method(self, *found.groups())
                return
        raise AssertionError(f"The table cannot follow: {order}")

    def move(self, piece, number, source, target):
        if source:
            assert self.pieces[piece, source] >= number, f"{piece} is not in {source}"
            self.pieces[piece, source] -= number
        if target:
            self.pieces[piece, target] += number

    def put(self, piece, target):
        """A piece of which there is one goes here from wherever it is."""
        for other, place in self.table:
            if other == piece:
                self.pieces[piece, place] = 0
        self.pieces[piece, target] = 1

    def move_all(self, source, target):
        for piece in self.at(source):
            self.move(piece, 1, source, target)

    @reads(r"(Place|Stand|Lay|Take) the Rival's castle (sideways|upright|off)(?: again)?(?: in)? (.+)")
    def castle(self, verb, how, place):
        piece = "castle step"
        assert bool(self.pieces[piece, place]) == (verb != "Place")
        self.pieces[piece, place] = ("off", "sideways", "upright").index(how)

    @reads(r"(?:Put a Tea Party card on|Take the Tea Party card (off)) chairs? (.+)")
    def chairs(self, off, which):
        for chair in numbers(which):
            assert self.pieces["Tea Party card", f"chair {chair}"] == bool(off)
            self.pieces["Tea Party card", f"chair {chair}"] = 0 if off else 1

    def take_card(self, chair):
        self.pieces["Tea Party card", f"chair {chair}"] = 0

    @reads(r"Move the Rival's Leader to chair (\d+)")
    def sit(self, chair):
        self.put(LEADER, f"chair {chair}")
        self.take_card(chair)

    @reads(r"Move the Rival \d cards? clockwise, .+")
    def walk(self):
        self.moves += 1
        self.put(LEADER, f"its turn {self.moves} chair")

    @reads(r"(?:Put|Return) both Leaders (?:at|to) the Head of the Table(?:, and deal .+)?")
    def deal(self):
        self.moves = 0
        self.put(LEADER, HEAD)
        for chair in range(1, 12) if self.keeps_chairs else ():
            self.pieces["Tea Party card", f"chair {chair}"] = 1

    @reads(r"Make (.+) the Active card")
    def activate(self, card):
        self.move_all("the Active space", "the discards")
        self.move(card, 1, None, "the Active space")

    @reads(r"Shuffle the Tactics discards into a new deck")
    def reshuffle(self):
        self.move_all("the discards", None)

    @reads(r"Move (?:(\d+) copies of )?(.+ \(.+\)) from (.+) to (.+)")
    def move_card(self, number, card, source, target):
        self.move(card, int(number or 1), *(None if place == DECK else place for place in (source, target)))

    @reads(r"Put the Rival's Tactics cards (and chips )?away: .+")
    def put_away(self, chips):
        for place in ("the Active space", "the discards", *(PILES.values() if chips else ())):
            self.move_all(place, None)

    @reads(r"Put the (.+? chip) on the Rival's (\w+) track.*")
    def lay_drawn(self, chip, track):
        self.move(chip, 1, BAG, track.lower())

    @reads(r"Take the (Poison chip): .+")
    def take_back(self, chip):
        self.move(chip, 1, BAG, None)

    @reads(r"Keep the .+ chip, and drop the others back into the Rival's bag")
    def drop_back(self):
        """The mirror's chips leave the bag only when an order says where they go."""

    @reads(r"Swap its (.+) for a (.+), which is Exhausted")
    def swap(self, old, new):
        self.move(f"{old} chip", 1, EXHAUSTED, None)
        self.move(f"{new} chip", 1, None, EXHAUSTED)

    @reads(
        r"The Rival is not in .+ alone|Place your Leader in a region|Shuffle the 3 face-up Wonderlandians .+"
    )
    @reads(r"Return your Madness and Exhausted chips to your bag")
    @reads(r"apply any (?:end-of-)?battle ability with Effect")
    def your_own_play(self):
        """The app does not know what these move."""

    @reads(r"Exhaust the Rival's Active chips")
    def exhaust(self):
        self.move_all(ACTIVE, EXHAUSTED)

    @reads(r"Return the Rival's Madness and Exhausted chips to its bag")
    def refresh(self):
        self.move_all(EXHAUSTED, BAG)
        self.move_all("madness", BAG)

    @reads(r"(?:Put|Move|Remove) (\d.+ chips?)(?: from (.+?))?(?: (?:to|in|on) (.+))?")
    def move_chips(self, chips, source, target):
        for part in re.split(r", | and ", chips):
            number, chip = part.split(" ", 1)
            self.move(chip.removesuffix("s"), int(number), PILES.get(source), PILES.get(target))

    @reads(r"(?:Place|Take|Move) (\d+) Rival supporters?(?: (?:off|from) (.+?))?(?: (?:in|to) (.+))?")
    def move_supporters(self, number, source, target):
        self.move("supporter", int(number), source, target)

    @reads(r"\w+ the Rival's (2 )?(.+ figure)s?(?: (?:off|from) (.+?))?(?: (?:in|to) (.+))?")
    def move_figures(self, both, figure, source, target):
        self.move(figure, 2 if both else 1, source, target)

    @reads(r"(?:Place|Move) (the .+? (?:Leader|marker))(?: from (.+?) to| in| on| at) (.+)")
    def move_piece(self, piece, source, target):
        piece = piece.removeprefix("the Rival's ")
        assert source is None or self.pieces[piece, source]
        self.put(piece, target)
        if seat := re.fullmatch(r"its turn (\d) chair", target):
            self.moves = int(seat[1])
        elif target == HEAD:
            self.moves = 0

    @reads(r"Take (the .+? (?:Leader|marker)) off (.+)")
    def remove_piece(self, piece, source):
        self.move(piece.removeprefix("the Rival's "), 1, source, None)

    @reads(r"Set the Tea table (?:back|on) to round I+")
    def other_party(self):
        """The mirror does not tell one round's cards from another's."""
