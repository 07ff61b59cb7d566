"""Moving around the Tea table, whether the app keeps its chairs or the player counts them."""

from rival.engine.prompts import Choice, Confirm, Option, Several
from rival.engine.reason import Reason
from rival.engine.words import count
from rival.games.wonderland.answers import done
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import Apply
from rival.games.wonderland.components import ALL_CHAIRS, CARDS_EACH, CHAIRS
from rival.games.wonderland.rules.tactics import APP_DRAWS, Reveal, offer_to_draw, take_over_drawing
from rival.games.wonderland.rules.timing import Announce
from rival.games.wonderland.rules.you import leader
from rival.games.wonderland.state import Game, WonderlandStep
from rival.games.wonderland.table import CHAIR_CARDS, tell
from rival.games.wonderland.tea_state import TeaTable

_KEYS = "1234567890e"
_HEAD = Reason("tea.head")
_SMOKE = "Take a Smoke for each Smoke icon that you roll."
_CHESS = "An available Chess Piece may take a supporter's place."
_REMINDERS = {
    "cabbages": "Draw a Quest whenever you add Madness to your bag.",
    "croquet": "Instead of Leader strength, you draw 2 Rover cards.",
    "rabbit hole": "Face up: take a Shard. Face down: ignore its Shards and dice.",
    "mad tea party": "Keep the card face down in your pile.",
}


def _chair_options(table: TeaTable, *occupied: int) -> list[Option]:
    return [
        Option(
            str(chair),
            f"Chair {chair}",
            _KEYS[chair - 1],
            tone="plain" if chair in table.cards else "muted",
            short=str(chair),
        )
        for chair in ALL_CHAIRS
        if chair not in occupied
    ]


def _refill(play: Game, table: TeaTable, *occupied: int, reason: Reason = _HEAD) -> None:
    with CHAIR_CARDS.ordering(play, reason):
        table.cards = [chair for chair in ALL_CHAIRS if chair not in occupied or chair in table.cards]


class YourTurn(WonderlandStep, tag="tea.yours"):
    def run(self, play: Game) -> None:
        state = play.state
        offer, table = offer_to_draw(state), state.tea_table
        power, powers = leader.on_your_turn(state)
        notes = (power, _REMINDERS.get(state.scenario), state.smoke and _SMOKE, state.side.opening and _CHESS)
        text = f"Your turn: take card {state.party.yours + 1} of {CARDS_EACH}."
        note = " ".join(note for note in notes if note)
        if state.party.taken == CARDS_EACH and not (table or powers or offer):
            # No Tactics card is left to keep secret, so the game need not wait.
            play.order(f"{text} {note}".strip(), Reason("tea.card"))
            _count_your_card(play)
            return
        if table:
            options = [*_chair_options(table, table.rival), Option("fix", "Fix chairs", "f")]
            prompt = Choice("tea.chair", f"{text} From which chair?", [*options, *powers, *offer])
        else:
            prompt = Choice("tea.yours", text, [done("Done"), *powers, *offer], "done")
        prompt.note, prompt.whose = note, "you"
        answer = play.ask(prompt)
        state.deck.offered |= bool(offer) and (answer == "done" or answer.isdigit())
        if answer == APP_DRAWS:
            take_over_drawing(play)
        elif answer == leader.GIVE_SHARD:
            leader.give_shard(play)
        elif answer == leader.POISONED:
            leader.poison_card(play, state.party.taken)
        elif answer == leader.STAY:
            _stay_seated(play)
        elif table and answer == "fix":
            _fix_chairs(play, table)
        else:
            if table:
                _move_you(play, table, int(answer))
            _count_your_card(play)


def _count_your_card(play: Game) -> None:
    party = play.state.party
    play.state.you.shards = None
    party.yours, party.reach = min(CARDS_EACH, party.yours + 1), party.reach + 1


def _stay_seated(play: Game) -> None:
    play.state.party.stayed = True
    if table := play.state.tea_table:
        _refill(play, table, table.rival, table.you, reason=Reason("leader.mad-hatter"))
        play.then(TakeAnyCard())
    else:
        text = "Refill the empty chairs, then take any card without moving."
        tell(play, "refill", 1, Reason("leader.mad-hatter"), text=text)


class TakeAnyCard(WonderlandStep, tag="tea.any-card"):
    def run(self, play: Game) -> None:
        if table := play.state.tea_table:
            options = _chair_options(table, table.rival, table.you)
            text = "Stay where you are. From which chair do you take the card?"
            _take_card(play, table, int(play.ask(Choice("tea.chair", text, options, whose="you"))))
            _count_your_card(play)


def _fix_chairs(play: Game, table: TeaTable) -> None:
    options = [option._replace(tone="plain") for option in _chair_options(table, table.rival)]
    now = ", ".join(map(str, table.cards)) or "none"
    table.cards = sorted(
        map(int, play.ask(Several("tea.chairs", "Which chairs have a card now?", options, now)))
    )
    play.say("The chairs are corrected.", Reason("tea.table"))


def _move_you(play: Game, table: TeaTable, chair: int) -> None:
    """A chair that is empty, or behind you, is reached by way of the Head."""
    ahead = (chair < table.you or not table.you) if play.state.side.backwards else chair > table.you
    if not (ahead and chair in table.cards):
        play.say("You pass the Head of the Table: remember your die roll.", _HEAD)
        _refill(play, table, table.rival)
    table.you = chair
    _take_card(play, table, chair)


def _take_card(play: Game, table: TeaTable, chair: int) -> None:
    table.cards = [other for other in table.cards if other != chair]
    play.say(f"You take the card on chair {chair}.", Reason("tea.table"))


def _pass_the_head(play: Game) -> None:
    play.then(Apply(effect="roll the die", name="Passing the Head").because(_HEAD))
    play.then(Announce(event=on.PASSES_HEAD))


class Walk(WonderlandStep, tag="tea.walk"):
    def run(self, play: Game) -> None:
        state, card = play.state, play.state.card
        if card is None:
            play.then(Reveal(), Walk())
            return
        state.party.moves += 1
        reason = Reason("tea.move", f"{card.tactic}'s movement is {card.move}.", card.source)
        if table := state.tea_table:
            self._count_chairs(play, table, card.move, reason)
            return
        cards = count(card.move, "card")
        text = f"Move {state.who} {cards} clockwise, skipping gaps and your chair."
        play.order(text, reason)
        state.party.reach += card.move
        if state.party.reach > CHAIRS:
            play.then(PassHead(move=card.move))

    def _count_chairs(self, play: Game, table: TeaTable, move: int, reason: Reason) -> None:
        ahead = [chair for chair in table.cards if chair > table.rival and chair != table.you]
        if move > len(ahead):
            _refill(play, table, table.you)
            ahead += [chair for chair in table.cards if chair != table.you]
            _pass_the_head(play)
        table.rival = ahead[move - 1]
        table.cards.remove(table.rival)
        play.order(f"Move {play.state.who}'s Leader to chair {table.rival}.", reason)


class PassHead(WonderlandStep, tag="tea.head"):
    move: int

    def run(self, play: Game) -> None:
        note = "Yes, if too few cards lie ahead. The Head itself is not counted."
        text = f"Does {play.state.who} pass the Head of the Table?"
        if play.ask(Confirm("tea.head", text, default="no", note=note, whose="rival")):
            text = f"Refill the empty chairs, then finish {play.state.its} move."
            tell(play, "refill", 1, _HEAD, text=text)
            play.state.party.reach = max(0, self.move + 1)
            _pass_the_head(play)
