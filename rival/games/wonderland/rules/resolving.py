"""Once both chips are revealed: Madness, own effects, those on the opponent, and then the trackers."""

from rival.engine.reason import Reason
from rival.engine.words import a, capital
from rival.games.wonderland.cards import vocabulary as on
from rival.games.wonderland.cards.abilities import RIVAL_ABILITY, Occurrence, TrackersAdvance
from rival.games.wonderland.components import chip, on_track
from rival.games.wonderland.rules.allies import ReadCard, unread_card
from rival.games.wonderland.rules.bag import refresh
from rival.games.wonderland.rules.timing import fire, fire_together
from rival.games.wonderland.rules.units import LoseUnits
from rival.games.wonderland.rules.you import draws as you
from rival.games.wonderland.state import MOST, Game, Played, Wonderland, WonderlandStep


def for_card(state: Wonderland, name: str) -> str:
    return f" for {state.its} ability" if name == RIVAL_ABILITY else name and f" for {name}"


def word_chip(state: Wonderland, id: str) -> str:
    """A chip within a sentence: "an Artifact", "a Forge chip", "Madness"."""
    drawn, label = chip(id), state.label(id)
    if drawn.cost:
        return label
    if drawn.ally or drawn.kind == "artifact":
        return a(label)
    return a("Faction chip" if drawn.kind == "faction chip" else f"{label} chip")


class Resolve(WonderlandStep, tag="battle.chip"):
    """Learn the rest about the player's chip, and lay out the draw."""

    chip: str = ""
    """The Rival's, if it drew one."""
    snuffed: bool = False
    yours: str = ""
    """What the player has said of theirs, if they drew one."""

    def run(self, play: Game) -> None:
        state, its = play.state, "" if self.snuffed else self.chip
        mine = you.reveal(play, self.yours, its) if self.yours and state.fight.you == "drawing" else you.NONE
        if self.snuffed:
            fire(play, on.EXHAUSTS_THIS, self.chip)
        its_madness, your_madness = its and chip(its).cost, mine.name and chip(mine.name).cost
        if its_madness or your_madness:
            madness = Madness(chip=its if its_madness else "")
            if your_madness:
                madness.yours, madness.lost, madness.busts = mine.name, mine.lost, mine.busts
            play.then(madness)
        if its in state.active and unread_card(state, its):
            play.then(ReadCard(chip=its))
        played = PlayChips(chip="" if its_madness else its, yours="" if your_madness else mine.name)
        play.then(played, Advance(chip=self.chip, yours=played.yours))


class Madness(WonderlandStep, tag="draw.madness"):
    """Both sides' Madness and Poison."""

    chip: str = ""
    yours: str = ""
    lost: int = 0
    busts: bool = False
    """These two are the player's."""

    def run(self, play: Game) -> None:
        state = play.state
        events = [Occurrence(on.DRAWS, self.chip)] if self.chip else []
        if self.yours:
            events += you.drawn(self.yours, self.chip) + you.take_madness(play, self.lost, self.busts)
        fire_together(play, events)
        if self.chip:
            play.then(Threaten(why=f"{capital(state.who)} drew {state.label(self.chip)}."), Refresh())


class Threaten(WonderlandStep, tag="units.threaten"):
    """The Rival is about to lose units in the battle, unless an ability prevents it."""

    number: int = 0
    """Besides those for a chip just drawn."""
    why: str = ""

    def run(self, play: Game) -> None:
        battle = play.state.fight
        battle.threat = min(MOST, battle.threat + self.number)
        if battle.threat:
            fire(play, on.WOULD_LOSE_UNIT)
            play.then(Strike(why=self.why))


class Strike(WonderlandStep, tag="draw.strike"):
    why: str = ""

    def run(self, play: Game) -> None:
        state, battle = play.state, play.state.fight
        cost, battle.threat = battle.threat, 0
        battle.units_lost = min(MOST, battle.units_lost + min(cost, state.units(state.here)))
        if cost:
            play.then(LoseUnits(number=cost, why=self.why))


class Refresh(WonderlandStep, tag="draw.refresh"):
    """It comes after a bust, so the chips that were Active are refreshed too."""

    def run(self, play: Game) -> None:
        if len(play.state.madness) >= play.state.rival_card.madness_slots:
            refresh(play, Reason("battle.refresh"), f"{play.state.its} Madness track is full")


class PlayChips(WonderlandStep, tag="draw.play"):
    """The abilities of both chips. Those that act on the opponent wait for the rest."""

    chip: str = ""
    yours: str = ""

    def run(self, play: Game) -> None:
        battle = play.state.fight
        its = self.chip if self.chip in battle.playing else ""
        yours = self.yours if battle.you == "drawing" else ""
        events = [Occurrence(on.DRAWS, its)] if its else []
        fire_together(play, [*events, *you.drawn(yours, its)] if yours else events)
        if yours:
            play.then(*you.on_the_rival(play.state, yours))


class Advance(TrackersAdvance, tag="draw.advance"):
    chip: str = ""
    yours: str = ""

    def run(self, play: Game) -> None:
        battle = play.state.fight
        if played := battle.playing.pop(self.chip, None):
            self._advance(play, played)
        if self.yours:
            you.advance(play, self.yours)
        elif self.chip and battle.you != "drawing":
            play.beat()

    def _advance(self, play: Game, played: Played) -> None:
        battle, id = play.state.fight, self.chip
        promised = [bonus for bonus in played.promised if not (bonus.by and id in battle.shielded)]
        # A chip is multiplied with all its bonuses.
        for bonus in sorted(promised, key=lambda bonus: bonus.times):
            gain = min(MOST - played.adds, played.adds * (bonus.times - 1) + bonus.adds)
            played.adds += gain
            played.bonuses[bonus.card] = played.bonuses.get(bonus.card, 0) + gain
        battle.strength = on_track(battle.strength + played.adds)
        if id in battle.played:
            battle.played[id] = played.adds
        if not play.unheard:
            self._tell(play, played)

    def _tell(self, play: Game, played: Played) -> None:
        """A chip and all that it adds are one line, unless something has come between."""
        state, named = play.state, word_chip(play.state, self.chip)
        bonuses = (
            f", {'and' if adds > 0 else 'less'} {abs(adds)}{for_card(state, name)}"
            for name, adds in played.bonuses.items()
            if adds
        )
        worth = f"{state.printed_strength(self.chip) or 0}{''.join(bonuses)}"
        now = f"{capital(state.it)} is at {state.fight.strength}."
        if play.lines and (last := play.lines[-1]).text.endswith(f" {named}."):
            text = f"{last.text.removesuffix('.')}: {worth}. {now}"
            play.lines[-1] = last._replace(text=text, why=f"{last.why} {played.why}".strip())
        else:
            text = f"{capital(state.its)} {named.partition(' ')[2]} adds {worth}. {now}"
            play.say(text, Reason("battle.draw", played.why))
