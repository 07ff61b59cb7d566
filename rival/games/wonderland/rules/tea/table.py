"""Moving around the Tea table, whether the app keeps its chairs or the player counts them."""

from rival.engine.prompts import Choice, Confirm, Option, Several
from rival.engine.reason import Reason
from rival.engine.words import capital, count
from rival.games.wonderland.answers import done
from rival.games.wonderland.cards.abilities import Apply
from rival.games.wonderland.components import ALL_CHAIRS, CARDS_EACH, CHAIRS
from rival.games.wonderland.rules.tactics import APP_DRAWS, Reveal, offer_to_draw, take_over_drawing
from rival.games.wonderland.state import MOST, Game, TeaTable, WonderlandStep
from rival.games.wonderland.table import CHAIR_CARDS, tell

_KEYS = "1234567890e"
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


def refill(play: Game, table: TeaTable, occupied: int) -> None:
    with CHAIR_CARDS.ordering(play, Reason("tea.head")):
        table.cards = [chair for chair in ALL_CHAIRS if chair != occupied or chair in table.cards]


def _passed_head(play: Game, table: TeaTable, chair: int) -> bool:
    """Whether you passed the Head on your way to a chair. It asks where a faction's ability leaves doubt."""
    side, has_card = play.state.side, chair in table.cards
    if side.backwards and table.you:
        likely = not (has_card and chair < table.you)
    elif has_card and chair > table.you:
        return False
    elif chair <= table.you and not side.refills:
        return True
    else:
        likely = chair < table.you
    text = f"Did you pass the Head of the Table on the way to chair {chair}?"
    return play.ask(Confirm("tea.passed", text, default="yes" if likely else "no"))


class YourTurn(WonderlandStep, tag="tea.yours"):
    def run(self, play: Game) -> None:
        state, party = play.state, play.state.party
        text = f"Your turn: take card {party.yours + 1} of {CARDS_EACH}."
        reminders = (_REMINDERS.get(state.scenario), state.smoke and _SMOKE, state.side.opening and _CHESS)
        note = " ".join(reminder for reminder in reminders if reminder)
        offer = offer_to_draw(state)
        if table := state.tea_table:
            fix = Option("fix", "Refill or fix chairs" if state.side.refills else "Fix chairs", "f")
            options = [*_chair_options(table, table.rival), fix, *offer]
            answer = play.ask(
                Choice("tea.chair", f"{text} From which chair?", options, note=note, whose="you")
            )
        else:
            answer = play.ask(Choice("tea.yours", text, [done("Done"), *offer], "done", note, whose="you"))
        if answer == APP_DRAWS:
            take_over_drawing(play)
            return play.then(YourTurn())
        if table and answer == "fix":
            _fix_chairs(play, table)
            return play.then(YourTurn())
        if table:
            _take_chair(play, table, int(answer))
        state.deck.offered |= bool(offer)
        state.you.shards = None
        party.yours = min(CARDS_EACH, party.yours + 1)
        party.reach = min(MOST, party.reach + 1)
        return None


def _fix_chairs(play: Game, table: TeaTable) -> None:
    options = [option._replace(tone="plain") for option in _chair_options(table, table.rival)]
    now = ", ".join(map(str, table.cards)) or "none"
    table.cards = sorted(
        map(int, play.ask(Several("tea.chairs", "Which chairs have a card now?", options, now)))
    )
    play.say("The chairs are corrected.", Reason("tea.table"))


def _take_chair(play: Game, table: TeaTable, chair: int) -> None:
    if _passed_head(play, table, chair):
        play.say("You pass the Head of the Table: remember your die roll.", Reason("tea.head"))
        refill(play, table, table.rival)
    table.you, table.cards = chair, [other for other in table.cards if other != chair]
    play.say(f"You take the card on chair {chair}.", Reason("tea.table"))


class Walk(WonderlandStep, tag="tea.walk"):
    def run(self, play: Game) -> None:
        state, card = play.state, play.state.card
        if card is None:
            play.then(Reveal(), Walk())
            return
        state.party.moves = min(MOST, state.party.moves + 1)
        reason = Reason("tea.move", f"{card.tactic}'s movement is {card.move}.", card.source)
        if table := state.tea_table:
            self._count_chairs(play, table, card.move, reason)
            return
        cards = count(card.move, "card")
        text = f"Move {state.who} {cards} clockwise, skipping gaps and your chair."
        play.order(text, reason)
        state.party.reach = min(MOST, state.party.reach + card.move)
        if state.party.reach > CHAIRS:
            play.then(PassHead(move=card.move))

    def _count_chairs(self, play: Game, table: TeaTable, move: int, reason: Reason) -> None:
        ahead = [chair for chair in table.cards if chair > table.rival and chair != table.you]
        if move > len(ahead):
            play.say(f"{capital(play.state.who)} passes the Head of the Table.", Reason("tea.head"))
            refill(play, table, table.you)
            ahead += [chair for chair in table.cards if chair != table.you]
            play.then(Apply(effect="roll the die").because(Reason("tea.head")))
        table.rival = ahead[move - 1]
        table.cards.remove(table.rival)
        play.order(f"Move {play.state.who}'s Leader to chair {table.rival}.", reason)


class PassHead(WonderlandStep, tag="tea.head"):
    move: int

    def run(self, play: Game) -> None:
        note = "Yes, if too few cards lie ahead. The Head itself is not counted."
        text = f"Does {play.state.who} pass the Head of the Table?"
        if play.ask(Confirm("tea.head", text, default="no", note=note, whose="rival")):
            tell(
                play,
                "refill",
                1,
                Reason("tea.head"),
                text=f"Refill the empty chairs, then finish {play.state.its} move.",
            )
            play.state.party.reach = max(0, min(CHAIRS, self.move + 1))
            play.then(Apply(effect="roll the die").because(Reason("tea.head")))
